/* XY-, XYZ- and WXYZ-Wings.
 *
 *     xy . . | xz      The XY-Wing: a pivot (xy) sees two pincers (xz and yz). If the pivot is x,
 *     .  . . | .       the first pincer is z. If it is y, the second is. So z goes from the cells
 *     .  . . | .       (-) that see both pincers.
 *     -------+---
 *     yz . . | -
 *
 * All three wings are one counting argument. Take N cells that have N values between them: a pivot,
 * and pincers that see it. Suppose that z is the only value that can be used twice, because the
 * cells of any other value all see each other. Those other values then fill at most N - 1 cells, so
 * at least one cell is z. */
#include "../../changes.h"
#include "../methods.h"

enum { LARGEST_WING = 4 };

typedef struct {
    sd_finder *finder;
    int size;
    int cells[LARGEST_WING]; /* the pivot, and then the pincers */
    sd_cells pincers;        /* the cells to choose those from */
} wing;

/* The values that two of the cells could both take, because they do not see each other. It gives
 * none unless every value is in at least two cells, as it must be in a wing. */
static sd_mask repeatable_values(const wing *self, sd_mask values)
{
    const sd_board *board = self->finder->board;
    sd_mask repeatable = 0, shared = 0;
    sd_charge(self->finder, 30);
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

static void note_wing(const wing *self, sd_mask values, int z)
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
        if (cell == pivot)
            continue;
        sd_note(finder, SD_ARG(pincers), cell, 0);
        SD_EACH_VALUE (value, candidates[cell] & candidates[pivot] & ~sd_value_bit(z)) {
            sd_note_link(finder, SD_WEAK_LINK, pivot, value, cell, value);
            sd_note(finder, i == 1 ? SD_ARG(pincer) : SD_ARG(other_pincer), cell, value);
        }
    }
    if (self->size == 3) {
        bool has_z = (candidates[pivot] & sd_value_bit(z)) != 0;
        sd_note_message(finder, has_z ? SD_SAY(xyz_wing) : SD_SAY(xy_wing));
        return;
    }
    sd_note_values(finder, SD_ARG(restricted), 0, values & ~sd_value_bit(z));
    sd_note_message(finder, SD_SAY(wxyz_wing));
}

/* The cells have these values between them. Returns whether more steps are wanted. */
static bool try_wing(const wing *self, sd_mask values)
{
    const sd_board *board = self->finder->board;
    sd_mask repeatable = repeatable_values(self, values);
    if (sd_count_bits(values) != self->size || !sd_has_one(repeatable))
        return true;

    /* One of the cells is z, so a victim must see all of them that could be. */
    int z = sd_first_value(repeatable);
    sd_cells victims;
    sd_cells_copy(board->regions, victims, sd_holders(board, z));
    for (int i = 0; i < self->size; i++)
        if ((board->candidates[self->cells[i]] & sd_value_bit(z)) &&
            !sd_cells_keep_peers(board->regions, victims, self->cells[i]))
            return true;
    sd_note_cells(self->finder, SD_ELIMINATION, victims, z);
    note_wing(self, values, z);
    return sd_found(self->finder, 0);
}

/* The wing has `count` cells so far, with these values. Tries each way to add pincers, in the order
 * of their cells. Returns whether to go on. */
static bool grow_wing(wing *self, int count, sd_mask values)
{
    const sd_board *board = self->finder->board;
    if (count == self->size || count == LARGEST_WING)
        return try_wing(self, values);
    int pincer = count > 1 ? self->cells[count - 1] : -1;
    while ((pincer = sd_cells_next(board->regions, self->pincers, pincer + 1)) >= 0) {
        sd_mask own = board->candidates[pincer];
        sd_charge(self->finder, 6);
        /* A pincer must share a value with the pivot, and must not bring too many values. */
        if (!(own & board->candidates[self->cells[0]]) || sd_count_bits(values | own) > self->size)
            continue;
        self->cells[count] = pincer;
        if (sd_is_overworked(self->finder) || !grow_wing(self, count + 1, values | own))
            return false;
    }
    return true;
}

/* The pivot must have from `fewest` to `most` candidates. */
static void find_wings_at(sd_finder *finder, int pivot, int fewest, int most)
{
    const sd_board *board = finder->board;
    int size = finder->technique->size, count = sd_count_bits(board->candidates[pivot]);
    if (count < fewest || count > most)
        return;
    /* In a wing of three cells, each pincer has just two candidates. */
    const uint64_t *narrow = sd_narrow_cells(finder, size == 3 ? 2 : size);
    wing self; /* set field by field, since clearing its set of cells would be slow */
    self.finder = finder;
    self.size = size;
    self.cells[0] = pivot;
    if (narrow &&
        sd_cells_meet(board->regions, self.pincers, narrow, sd_peers_of(board->regions, pivot)))
        grow_wing(&self, 1, board->candidates[pivot]);
}

static void find_xy_wings(sd_finder *finder, int pivot)
{
    find_wings_at(finder, pivot, 2, 2);
}

static int prepare_full_wings(sd_finder *finder)
{
    return sd_list_cells_near_changes(finder, finder->technique->size) ? sd_each_cell(finder) : 0;
}

/* An XYZ-Wing's pivot has all three values. A WXYZ-Wing's may have any two or more. */
static void find_full_wings(sd_finder *finder, int pivot)
{
    int size = finder->technique->size;
    if (sd_cells_has(finder->near_changes, pivot))
        find_wings_at(finder, pivot, size == 3 ? 3 : 2, size);
}

const sd_method sd_xy_wings = {.prepare = sd_each_cell, .find = find_xy_wings};

const sd_method sd_full_wings = {
    .prepare = prepare_full_wings,
    .find = find_full_wings,
    .traits = SD_SLOW,
    .allowance_ms = 50,
};
