/* The list of a position's almost locked sets (ALS).
 *
 *     12  23  134     Three cells of a unit have four values between them, one more than they can
 *                     hold. If any one value is ruled out of them, they are a naked triple, and so
 *                     must hold all three of the others.
 *
 * A cell with two candidates is the smallest such set. With rules, any clique will do for the unit.
 */
#ifndef SD_LOGIC_CHAINS_ALS_H
#define SD_LOGIC_CHAINS_ALS_H

#include "../finder.h"

/* A unit of N cells can have nearly 2^N such sets, so large grids need limits. These leave room for
 * all that a 9x9 puzzle has. */
enum { SD_MOST_ALS = 1024, SD_LARGEST_ALS = 8 };

typedef struct {
    int unit;                /* or -1 for a clique */
    const uint16_t *members; /* the cells of that unit or clique, which `positions` picks from */
    int size;                /* the number of its cells */
    sd_mask positions, values;
    sd_mask seen_values; /* those for which sd_als_seen_by has any cells */
    uint64_t *sets;      /* two for each value: see sd_als_cells and sd_als_seen_by */
} sd_als;

typedef struct sd_als_list {
    int count;
    int sizes_done; /* the list is made one size at a time */
    bool is_cut;    /* whether some sets were left out, for want of room or of time */
    sd_als *items;  /* smallest first */
} sd_als_list;

/* Makes a little more of the finder's list. NULL until the list is whole, or for want of memory. */
const sd_als_list *sd_als_list_of(sd_finder *finder);

/* The positions of its cells that have the value. */
sd_mask sd_als_places(const sd_board *board, const sd_als *als, int value);

/* Where the value's two sets of cells begin. It must be one of the set's values. */
static inline int sd_als_offset(const sd_regions *regions, const sd_als *als, int value)
{
    return 2 * regions->peer_words * sd_count_bits(als->values & (sd_value_bit(value) - 1));
}

/* Those of its cells that have the value. */
static inline const uint64_t *sd_als_cells(const sd_regions *regions, const sd_als *als, int value)
{
    return als->sets + sd_als_offset(regions, als, value);
}

/* The other cells that have the value and see all of those. If the set holds it, they cannot. */
static inline const uint64_t *sd_als_seen_by(const sd_regions *regions, const sd_als *als,
                                             int value)
{
    return sd_als_cells(regions, als, value) + regions->peer_words;
}

/* Notes its cells as premises, as the pattern's, and as this argument of the message in hand. */
void sd_note_als(sd_finder *finder, const sd_als *als, int argument);

/* Notes a link from one value in some cells to another value in others. */
void sd_note_group_link(sd_finder *finder, sd_role kind, const uint64_t *cells, int value,
                        const uint64_t *others, int other_value);

#endif
