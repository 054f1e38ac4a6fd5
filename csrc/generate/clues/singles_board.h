/* What singles of some kinds make of a set of clues. It keeps no reasons, so it is far quicker than
 * the logic. */
#ifndef SD_GENERATE_SINGLES_BOARD_H
#define SD_GENERATE_SINGLES_BOARD_H

#include "../request/request.h"

typedef struct {
    const sd_regions *regions;
    uint8_t *values; /* by cell */
    sd_mask *placed; /* by unit */
} sd_singles_board;

/* The arena fails for want of memory. */
void sd_singles_open(sd_singles_board *singles, const sd_plain_layout *layout, sd_arena *arena);

/* The clues must not clash. */
void sd_singles_load(sd_singles_board *singles, const uint8_t *clues, int64_t *work);
void sd_singles_copy(sd_singles_board *singles, const sd_singles_board *source, int64_t *work);

/* Places a value in an empty cell, or takes it out again. */
static inline void sd_singles_toggle(sd_singles_board *singles, int cell, int value)
{
    singles->values[cell] ^= (uint8_t)value;
    const sd_membership *end = sd_memberships_end(singles->regions, cell);
    for (const sd_membership *in = sd_memberships_begin(singles->regions, cell); in < end; in++)
        singles->placed[in->unit] ^= sd_value_bit(value);
}

/* The values that no unit of the cell holds. */
static inline sd_mask sd_singles_candidates(const sd_singles_board *singles, int cell)
{
    const sd_membership *in = sd_memberships_begin(singles->regions, cell);
    const sd_membership *end = sd_memberships_end(singles->regions, cell);
    sd_mask seen = singles->placed[in[SD_ROW].unit] | singles->placed[in[SD_COLUMN].unit];
    for (in += 2; in < end; in++)
        seen |= singles->placed[in->unit];
    return singles->regions->all & ~seen;
}

/* Whether one single puts the value, which must be a candidate, in the empty cell. */
bool sd_singles_gives_at_once(const sd_singles_board *singles, int cell, int value,
                              sd_evidence evidence, int64_t *work);

/* Places the singles that one visit to each unit finds, and returns whether there were any. */
bool sd_singles_sweep(sd_singles_board *singles, sd_evidence evidence, int64_t *work);

/* How many candidates the empty cells have, or -1 if one has none. */
int sd_singles_count_candidates(const sd_singles_board *singles, int64_t *work);

#endif
