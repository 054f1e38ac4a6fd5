/* Almost locked sets: some cells of a unit with one more value between them than there are cells.
 * If any one value is not in them, all the others are. */
#ifndef SD_LOGIC_LINKS_ALS_H
#define SD_LOGIC_LINKS_ALS_H

#include "../finder.h"

typedef struct {
    int unit, size;
    sd_mask positions, values;
    /* For each of its values in turn, two sets: its cells that have the value, and the other cells
     * that have it and see all of those. */
    uint64_t *sets;
} sd_als;

typedef struct sd_als_list {
    int count;
    int sizes_done;
    sd_als *items; /* smallest first */
} sd_als_list;

/* Does a piece of the work. NULL until the list is whole, or for want of memory. */
const sd_als_list *sd_als_list_of(sd_finder *finder);

/* The set must have the value. */
static inline const uint64_t *sd_als_cells(const sd_regions *regions, const sd_als *als, int value)
{
    return als->sets + (size_t)2 * (size_t)(regions->peer_words *
                                            sd_count_bits(als->values & (sd_value_bit(value) - 1)));
}

static inline const uint64_t *sd_als_seen_by(const sd_regions *regions, const sd_als *als,
                                             int value)
{
    return sd_als_cells(regions, als, value) + regions->peer_words;
}

/* Notes its cells as premises and as the pattern's. The first letter gets them too, and the second
 * its values. */
void sd_note_als(sd_finder *finder, const sd_als *als, const char *letters);

/* A link between two groups of cells. */
void sd_note_group_link(sd_finder *finder, sd_role kind, const uint64_t *cells, int value,
                        const uint64_t *others, int other_value);

#endif
