/* A board that only plays singles. It keeps no candidates and no reasons, so it is far quicker than
 * the logic. Where a function takes `evidence`, that says which kinds of single it may use. */
#ifndef SD_GENERATE_CLUES_SINGLES_BOARD_H
#define SD_GENERATE_CLUES_SINGLES_BOARD_H

#include "../request/request.h"

typedef struct {
    const sd_regions *regions;
    uint8_t *values; /* by cell: 0 if it is empty */
    sd_mask *placed; /* by unit: the values that it holds */
} sd_singles_board;

/* If memory runs out, the arena is marked as failed. */
void sd_singles_open(sd_singles_board *singles, const sd_plain_layout *layout, sd_arena *arena);

/* The clues must not clash. */
void sd_singles_load(sd_singles_board *singles, const uint8_t *clues, int64_t *work);
void sd_singles_copy(sd_singles_board *singles, const sd_singles_board *source, int64_t *work);

/* Places a value in an empty cell, or takes it out again. */
static inline void sd_singles_toggle(sd_singles_board *singles, int cell, int value)
{
    singles->values[cell] ^= (uint8_t)value;
    SD_EACH_MEMBERSHIP (in, singles->regions, cell)
        singles->placed[in->unit] ^= sd_value_bit(value);
}

/* The values that no unit of the cell holds. */
static inline sd_mask sd_singles_candidates(const sd_singles_board *singles, int cell)
{
    const sd_membership *in = sd_memberships_begin(singles->regions, cell);
    const sd_membership *end = sd_memberships_end(singles->regions, cell);
    /* Every cell has a row and a column, and it is quicker to take those outside the loop. */
    sd_mask seen = singles->placed[in[SD_ROW].unit] | singles->placed[in[SD_COLUMN].unit];
    for (in += 2; in < end; in++)
        seen |= singles->placed[in->unit];
    return singles->regions->all & ~seen;
}

/* Whether the value is a single in the empty cell right now. It must be one of the cell's
 * candidates. */
bool sd_singles_gives_at_once(const sd_singles_board *singles, int cell, int value,
                              sd_evidence evidence, int64_t *work);

/* Visits each unit once and places its singles. Returns whether there were any. */
bool sd_singles_sweep(sd_singles_board *singles, sd_evidence evidence, int64_t *work);

/* How many candidates the empty cells have, or -1 if one has none. */
int sd_singles_count_candidates(const sd_singles_board *singles, int64_t *work);

#endif
