/* Wings: a few cells of which one must hold the value z, so that z goes from all that see them.
 *
 *     xy . . | xz      XY-, XYZ- and WXYZ-Wings have as many values as cells, and a pivot that sees
 *     .  . . | .       the other cells. For every value but z, its cells all see each other, so it
 *     yz . . | -       fills at most one. That leaves a cell for z.
 *
 * A W-Wing is two cells of xz. If neither were z, both would be x, and some unit would have no
 * place for x. */
#include "../methods.h"

enum { LARGEST_WING = 4 };

typedef struct {
    sd_finder *finder;
    int size, cells[LARGEST_WING]; /* the pivot is the first */
    sd_cells tips;                 /* the cells that may join it */
} wing;

/* The values that two cells could both take. Nothing if some value is in only one cell. */
static sd_mask repeatable_values(const wing *self, sd_mask values)
{
    const sd_board *board = self->finder->board;
    sd_mask repeatable = 0, shared = 0;
    for (int i = 1; i < self->size; i++) {
        for (int j = 0; j < i; j++) {
            sd_mask both = board->candidates[self->cells[i]] & board->candidates[self->cells[j]];
            shared |= both;
            if (!sd_regions_are_peers(board->regions, self->cells[i], self->cells[j]))
                repeatable |= both;
        }
    }
    return shared == values ? repeatable : 0;
}

static void note_wing(const wing *self, int z)
{
    sd_finder *finder = self->finder;
    const sd_mask *candidates = finder->board->candidates;
    int pivot = self->cells[0];
    sd_note(finder, SD_ARG(pivot), pivot, 0);
    for (int i = 0; i < self->size; i++) {
        int cell = self->cells[i];
        sd_note(finder, SD_CELL, cell, 0);
        sd_note_cell_premise(finder, cell);
        sd_note_values(finder, SD_ARG(places), cell, candidates[cell] & sd_value_bit(z));
        for (sd_mask rest = candidates[cell] & candidates[pivot] & ~sd_value_bit(z);
             i > 0 && rest;) {
            int value = sd_take_bit(&rest) + 1;
            sd_note_link(finder, SD_WEAK_LINK, pivot, value, cell, value);
            sd_note(finder, i == 1 ? SD_ARG(pincer) : SD_ARG(other_pincer), cell, value);
        }
    }
    bool is_xy_wing = self->size == 3 && sd_count_bits(candidates[pivot]) == 2;
    sd_note_message(finder, is_xy_wing ? SD_SAY(xy_wing) : SD_SAY(larger_wing));
}

/* Returns whether more are wanted. */
static bool try_wing(const wing *self, sd_mask values)
{
    const sd_board *board = self->finder->board;
    sd_mask repeatable = repeatable_values(self, values);
    self->finder->work += 30;
    if (sd_count_bits(values) != self->size || !sd_has_one(repeatable))
        return true;
    int z = sd_lowest_bit(repeatable) + 1;
    sd_cells victims;
    sd_cells_copy(board->regions, victims, sd_holders(board, z));
    for (int i = 0; i < self->size; i++)
        if ((board->candidates[self->cells[i]] & repeatable) &&
            !sd_cells_keep_peers(board->regions, victims, self->cells[i]))
            return true;
    sd_note_cells(self->finder, SD_ELIMINATION, victims, z);
    note_wing(self, z);
    return sd_found(self->finder, 0);
}

static bool grow_wing(wing *self, int count, sd_mask values)
{
    const sd_board *board = self->finder->board;
    if (count == self->size || count == LARGEST_WING)
        return try_wing(self, values);
    int tip = count > 1 ? self->cells[count - 1] : -1;
    while ((tip = sd_cells_next(board->regions, self->tips, tip + 1)) >= 0) {
        sd_mask grown = values | board->candidates[tip];
        self->cells[count] = tip;
        self->finder->work += 6;
        if (sd_count_bits(grown) <= self->size &&
            (board->candidates[tip] & board->candidates[self->cells[0]]) &&
            (sd_is_overworked(self->finder) || !grow_wing(self, count + 1, grown)))
            return false;
    }
    return true;
}

static void find_wings_at(sd_finder *finder, int pivot, int fewest, int most)
{
    const sd_board *board = finder->board;
    int size = finder->technique->size, count = sd_count_bits(board->candidates[pivot]);
    const uint64_t *narrow =
        count >= fewest && count <= most ? sd_narrow_cells(finder, size == 3 ? 2 : size) : NULL;
    wing self;
    self.finder = finder;
    self.size = size;
    self.cells[0] = pivot;
    if (narrow &&
        sd_cells_meet(board->regions, self.tips, narrow, sd_peers_of(board->regions, pivot)))
        grow_wing(&self, 1, board->candidates[pivot]);
}

static void find_xy_wings(sd_finder *finder, int pivot)
{
    find_wings_at(finder, pivot, 2, 2);
}

static void find_full_wings(sd_finder *finder, int pivot)
{
    int size = finder->technique->size;
    find_wings_at(finder, pivot, size == 3 ? 3 : 2, size);
}

static bool note_w_wing(sd_finder *finder, const int ends[2], int x, int z, int unit)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    sd_mask places = sd_places(board, unit)[x - 1], seen[2];
    if (sd_count_bits(places) != 2)
        return false;
    for (int i = 0; i < 2; i++)
        seen[i] = sd_positions_among(regions, unit, places, sd_peers_of(regions, ends[i]));
    if (!sd_has_one(seen[0]) || seen[1] != (places & ~seen[0]) ||
        sd_position_in(regions, unit, ends[0]) >= 0 || sd_position_in(regions, unit, ends[1]) >= 0)
        return false;
    sd_cells victims;
    sd_holders_seeing(board, victims, z, ends[0], ends[1]);
    sd_note_cells(finder, SD_ELIMINATION, victims, z);
    int bridge[2];
    for (int i = 0; i < 2; i++) {
        bridge[i] = sd_unit_cells(regions, unit)[sd_lowest_bit(seen[i])];
        sd_note_cell_premise(finder, ends[i]);
        sd_note(finder, SD_CELL, ends[i], 0);
        sd_note(finder, SD_CELL, bridge[i], 0);
        sd_note(finder, SD_ARG(places), ends[i], z);
        sd_note(finder, SD_ARG(bridge), bridge[i], x);
        sd_note_link(finder, SD_WEAK_LINK, ends[i], x, bridge[i], x);
    }
    sd_note_link(finder, SD_STRONG_LINK, bridge[0], x, bridge[1], x);
    sd_note_value_premise(finder, unit, x);
    sd_note_unit(finder, SD_UNIT, unit);
    sd_note_message(finder, SD_SAY(w_wing));
    return true;
}

static void find_w_wings(sd_finder *finder, int cell)
{
    const sd_board *board = finder->board;
    sd_mask pair = board->candidates[cell];
    const uint64_t *narrow = sd_count_bits(pair) == 2 ? sd_narrow_cells(finder, 2) : NULL;
    if (!narrow)
        return;
    SD_EACH_CELL (other, board->regions, narrow) {
        finder->work += 4;
        if (other <= cell || board->candidates[other] != pair ||
            sd_regions_are_peers(board->regions, cell, other))
            continue;
        for (int i = 0; i < 2 && !sd_is_overworked(finder); i++) {
            int x = sd_nth_bit(pair, i) + 1, z = sd_nth_bit(pair, !i) + 1, unit = 0;
            sd_cells victims;
            if (!sd_holders_seeing(board, victims, z, cell, other))
                continue;
            while (unit < board->regions->unit_count &&
                   !note_w_wing(finder, (int[]){cell, other}, x, z, unit))
                unit++;
            finder->work += 8 * (int64_t)unit;
            if (unit < board->regions->unit_count && !sd_found(finder, 0))
                return;
        }
    }
}

const sd_method sd_xy_wings = {.prepare = sd_each_cell, .find = find_xy_wings};

const sd_method sd_full_wings = {
    .prepare = sd_each_cell,
    .find = find_full_wings,
    .traits = SD_SLOW,
    .allowance_ms = 50,
};

const sd_method sd_w_wings = {
    .prepare = sd_each_cell,
    .find = find_w_wings,
    .traits = SD_SLOW,
    .allowance_ms = 50,
};
