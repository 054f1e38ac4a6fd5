/* The W-Wing.
 *
 *     xz . . | . -  .     Two cells, the ends, have the same two candidates x and z. Some unit,
 *     .  . . | . .  .     here the bottom row, has only two places for x, and each end sees one
 *     .  . . | . xz .     of them. If neither end were z, both would be x, and that unit would
 *     -------+-------     have no place for x. So one end is z, and z goes from the cells (-)
 *     x  . . | . x  .     that see both.
 *
 * The unit's two places are called the bridge. */
#include "../methods.h"

typedef struct {
    int ends[2];
    int x, z;
    int unit, bridge[2]; /* each cell of the bridge sees the end with the same index */
} w_wing;

/* Whether the unit's places for x are a bridge between the ends. If so, it sets `bridge`. */
static bool has_bridge_in(const sd_board *board, w_wing *self, int unit)
{
    const sd_regions *regions = board->regions;
    sd_mask places = sd_places_of(board, unit, self->x), seen[2];
    if (!sd_has_two(places))
        return false;
    for (int i = 0; i < 2; i++)
        seen[i] = sd_positions_among(regions, unit, places, sd_peers_of(regions, self->ends[i]));
    bool see_one_each = sd_has_one(seen[0]) && seen[1] == (places & ~seen[0]);
    if (!see_one_each || sd_position_in(regions, unit, self->ends[0]) >= 0 ||
        sd_position_in(regions, unit, self->ends[1]) >= 0)
        return false;
    for (int i = 0; i < 2; i++)
        self->bridge[i] = sd_unit_cells(regions, unit)[sd_lowest_bit(seen[i])];
    return true;
}

/* Sets `unit` and `bridge` from the first unit that has a bridge. Returns false if none has. */
static bool find_bridge(sd_finder *finder, w_wing *self)
{
    int unit = 0, unit_count = finder->board->regions->unit_count;
    while (unit < unit_count && !has_bridge_in(finder->board, self, unit))
        unit++;
    sd_charge(finder, 8 * unit);
    self->unit = unit;
    return unit < unit_count;
}

static void note_w_wing(sd_finder *finder, const w_wing *self)
{
    int x = self->x;
    for (int i = 0; i < 2; i++) {
        sd_note_cell_premise(finder, self->ends[i]);
        sd_note(finder, SD_CELL, self->ends[i], 0);
        sd_note(finder, SD_CELL, self->bridge[i], 0);
        sd_note(finder, SD_ARG(places), self->ends[i], self->z);
        sd_note(finder, SD_ARG(bridge), self->bridge[i], x);
        sd_note_link(finder, SD_WEAK_LINK, self->ends[i], x, self->bridge[i], x);
    }
    sd_note_link(finder, SD_STRONG_LINK, self->bridge[0], x, self->bridge[1], x);
    sd_note_value_premise(finder, self->unit, x);
    sd_note_unit(finder, SD_UNIT, self->unit);
    sd_note_message(finder, SD_SAY(w_wing));
}

/* Returns whether more steps are wanted. */
static bool try_w_wing(sd_finder *finder, int end, int other_end, int x, int z)
{
    w_wing self = {.ends = {end, other_end}, .x = x, .z = z};
    sd_cells victims;
    if (sd_is_overworked(finder) || !sd_holders_seeing(finder->board, victims, z, end, other_end) ||
        !find_bridge(finder, &self))
        return true;
    sd_note_cells(finder, SD_ELIMINATION, victims, z);
    note_w_wing(finder, &self);
    return sd_found(finder, 0);
}

static void find_w_wings(sd_finder *finder, int end)
{
    const sd_board *board = finder->board;
    sd_mask pair = board->candidates[end];
    const uint64_t *bivalue = sd_has_two(pair) ? sd_narrow_cells(finder, 2) : NULL;
    if (!bivalue)
        return;
    int a = sd_first_value(pair), b = sd_second_value(pair);
    SD_EACH_CELL (other, board->regions, bivalue) {
        sd_charge(finder, 4);
        /* Two such cells that see each other would be a naked pair. */
        if (other <= end || board->candidates[other] != pair ||
            sd_regions_are_peers(board->regions, end, other))
            continue;
        if (!try_w_wing(finder, end, other, a, b) || !try_w_wing(finder, end, other, b, a))
            return;
    }
}

const sd_method sd_w_wings = {
    .prepare = sd_each_cell,
    .find = find_w_wings,
    .traits = SD_SLOW,
    .allowance_ms = 50,
};
