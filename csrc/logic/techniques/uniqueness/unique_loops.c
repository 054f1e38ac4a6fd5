/* Unique loops, which are deadly patterns of two values in six or more cells.
 *
 *     a b . | . . .      Take cells that all have the candidates a and b. Colour them with two
 *     . . . | . . .      colours, so that every unit has either one cell of each colour or none
 *     ------+------      at all. If the cells held only a and b, one colour would be a and the
 *     b . . | a . .      other b. Swapping the two would leave every unit valid, and so give a
 *     . a . | b . .      second solution.
 *
 * patterns/deadly.h draws the conclusions. A loop is grown from a cell that has only a and b. While
 * some unit has just one colour, the search tries each way to give it a cell of the other. */
#include "../../patterns/deadly.h"
#include "../methods.h"

enum { FIRST_COLOUR = 1, SECOND_COLOUR = 2, BOTH_COLOURS = FIRST_COLOUR | SECOND_COLOUR };

typedef struct {
    sd_deadly pattern;
    sd_mask pair;
    uint8_t in_unit[SD_MAX_UNITS]; /* by unit: the colours that it has */
} loop_search;

/* In tenths above a rectangle, as Sudoku Explainer rates loops. */
static int loop_rating(int cells)
{
    return cells >= 10 ? 5 : cells / 2 - 2;
}

/* A subset with more than half of a unit's empty cells is left to its smaller complement. */
static void try_loop_subsets(const sd_deadly *pattern)
{
    const sd_board *board = pattern->finder->board;
    for (int size = 2; 2 * size <= board->regions->size; size++) {
        SD_EACH_MEMBERSHIP (in, board->regions, pattern->cells[pattern->guardians[0]]) {
            int empty = sd_count_bits(board->empty[in->unit]);
            if (2 * size <= empty)
                sd_deadly_type_3_naked(pattern, in->unit, size);
            if (2 * size < empty)
                sd_deadly_type_3_hidden(pattern, in->unit, size);
        }
    }
}

static void try_unique_loop(sd_deadly *pattern)
{
    pattern->harder = loop_rating(pattern->count) - loop_rating(pattern->finder->technique->size);
    sd_deadly_find_guardians(pattern);
    sd_deadly_type_1(pattern);
    sd_deadly_type_2(pattern, SD_TYPE_2);
    if (pattern->guardian_count == 2) {
        try_loop_subsets(pattern);
        sd_deadly_type_4(pattern);
    }
}

/* A unit that has only one colour, or -1 if the loop is complete. */
static int unbalanced_unit(const loop_search *self)
{
    const sd_deadly *pattern = &self->pattern;
    for (int i = 0; i < pattern->count; i++) {
        SD_EACH_MEMBERSHIP (in, pattern->finder->board->regions, pattern->cells[i]) {
            sd_charge(pattern->finder, 2);
            if (self->in_unit[in->unit] != BOTH_COLOURS)
                return in->unit;
        }
    }
    return -1;
}

/* The loop has this many guardians so far, with these extras between them. */
static bool can_join_loop(const loop_search *self, int cell, int colour, int guardians,
                          sd_mask extras)
{
    const sd_deadly *pattern = &self->pattern;
    const sd_board *board = pattern->finder->board;
    sd_mask own_extras = board->candidates[cell] & ~self->pair;
    sd_charge(pattern->finder, 12);
    /* With three guardians or more, only type 2 can apply, and that allows just one extra value. */
    if (own_extras && guardians >= 2 && sd_has_several(extras | own_extras))
        return false;
    /* So that a loop is found only once, it is grown from the first of its cells without extras. */
    if (!own_extras && cell < pattern->cells[0])
        return false;
    SD_EACH_MEMBERSHIP (in, board->regions, cell)
        if (self->in_unit[in->unit] & colour)
            return false;
    for (int i = 0; i < pattern->count; i++)
        if (pattern->cells[i] == cell)
            return false;
    return true;
}

/* Gives the colour to each unit of the cell, or takes it away again. */
static void toggle_loop_colour(loop_search *self, int cell, int colour)
{
    SD_EACH_MEMBERSHIP (in, self->pattern.finder->board->regions, cell)
        self->in_unit[in->unit] ^= (uint8_t)colour;
}

/* Adds the cell if it can join, tries each way to complete the loop, and takes the cell
 * out again. */
static void grow_loop(loop_search *self, int cell, int colour, int guardians, sd_mask extras)
{
    sd_deadly *pattern = &self->pattern;
    const sd_board *board = pattern->finder->board;
    if (!can_join_loop(self, cell, colour, guardians, extras) || sd_is_overworked(pattern->finder))
        return;
    sd_mask own_extras = board->candidates[cell] & ~self->pair;
    toggle_loop_colour(self, cell, colour);
    pattern->cells[pattern->count] = (uint16_t)cell;
    pattern->values[pattern->count++] = self->pair;

    int unit = unbalanced_unit(self);
    if (unit >= 0) {
        int missing_colour = BOTH_COLOURS & ~self->in_unit[unit];
        sd_mask with_pair = sd_places_of(board, unit, sd_first_value(self->pair)) &
                            sd_places_of(board, unit, sd_second_value(self->pair));
        SD_EACH_BIT (position, with_pair)
            grow_loop(self, sd_unit_cells(board->regions, unit)[position], missing_colour,
                      guardians + (own_extras != 0), extras | own_extras);
    } else if (pattern->count >= pattern->finder->technique->size) {
        try_unique_loop(pattern);
    }

    pattern->count--;
    toggle_loop_colour(self, cell, colour);
}

static void find_unique_loops(sd_finder *finder, int cell)
{
    sd_mask pair = finder->board->candidates[cell];
    if (!sd_has_two(pair))
        return;
    sd_charge(finder, 50);
    loop_search self = {
        .pattern = {.finder = finder, .kind = SD_SWAPPABLE, .cells = {(uint16_t)cell}},
        .pair = pair};
    grow_loop(&self, cell, FIRST_COLOUR, 0, 0);
}

const sd_method sd_unique_loops = {
    .prepare = sd_each_cell,
    .find = find_unique_loops,
    .traits = SD_RANKED | SD_ASSUMES_UNIQUE,
    .allowance_ms = 50,
};
