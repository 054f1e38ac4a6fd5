/* Unique, hidden and avoidable rectangles.
 *
 *     a . | b      b . | a      Four cells lie in two rows, two columns and two boxes. If the
 *     . . | .      . . | .      solution had a and b there crosswise, swapping them would leave
 *     b . | a      a . | b      every unit valid, and so give a second solution.
 *
 * The puzzle has only one, so the corners must not end up like that. patterns/deadly.h draws most
 * of the conclusions. The swap has only to be possible in the puzzle as it was first given. It does
 * not matter if logic has since removed some of those candidates, or filled some corners.
 *
 *     0 - 1      The corners are numbered around the rectangle,
 *     3 - 2      and side i runs from corner i to the next. */
#include "../../patterns/deadly.h"
#include "../methods.h"

#include <string.h>

enum { LARGEST_RECTANGLE_SUBSET = 6 };

/* Numbers past 3 go on around the rectangle. */
static int corner_cell(const sd_deadly *pattern, int corner)
{
    return pattern->cells[corner % 4];
}

static bool has_corner(const sd_deadly *pattern, int unit, int corner)
{
    return sd_position_in(pattern->finder->board->regions, unit, corner_cell(pattern, corner)) >= 0;
}

/* Whether swapping the pair in the corners would turn one solution into another. */
static bool is_swappable(const sd_deadly *pattern, sd_mask pair)
{
    const sd_grid *origin = pattern->finder->origin;
    const sd_regions *regions = origin->regions;
    sd_charge(pattern->finder, 40);
    for (int i = 0; i < 4; i++) {
        int cell = corner_cell(pattern, i);
        if (origin->values[cell] || (sd_grid_eliminated(origin, cell) & pair))
            return false;
        /* A unit stays valid if it has one a and one b: this corner and just one of its neighbours.
         * That is always so for the row and the column, which are a cell's first two units. */
        for (const sd_membership *in = sd_memberships_begin(regions, cell) + 2;
             in < sd_memberships_end(regions, cell); in++)
            if (has_corner(pattern, in->unit, i + 1) == has_corner(pattern, in->unit, i + 3) ||
                has_corner(pattern, in->unit, i + 2))
                return false;
    }
    return true;
}

/* Corner 0 is the cell, and corner 2 is at that row and column. */
static void set_corners(sd_deadly *pattern, int cell, int row, int col)
{
    int size = pattern->finder->board->regions->size;
    pattern->count = 4;
    pattern->cells[0] = (uint16_t)cell;
    pattern->cells[1] = (uint16_t)(cell - cell % size + col);
    pattern->cells[2] = (uint16_t)(row * size + col);
    pattern->cells[3] = (uint16_t)(row * size + cell % size);
}

/* The other positions in the cell's row or column where either value of the pair is a candidate. */
static sd_mask places_in_line(const sd_board *board, int cell, sd_unit_kind kind, sd_mask pair)
{
    const sd_membership *in = &sd_memberships_begin(board->regions, cell)[kind];
    sd_mask places = sd_places_of(board, in->unit, sd_first_value(pair)) |
                     sd_places_of(board, in->unit, sd_second_value(pair));
    return places & ~sd_bit(in->position);
}

/* If the cell has just two candidates, visits each deadly rectangle that has it as corner 0. */
static void each_rectangle(sd_finder *finder, int cell, void (*visit)(const sd_deadly *pattern))
{
    const sd_board *board = finder->board;
    sd_mask pair = board->candidates[cell];
    if (!sd_has_two(pair))
        return;
    sd_mask rows = places_in_line(board, cell, SD_COLUMN, pair);
    sd_mask cols = places_in_line(board, cell, SD_ROW, pair);
    sd_deadly pattern = {
        .finder = finder, .kind = SD_SWAPPABLE, .values = {pair, pair, pair, pair}};
    SD_EACH_BIT (row, rows) {
        if (sd_is_overworked(finder))
            return;
        SD_EACH_BIT (col, cols) {
            set_corners(&pattern, cell, row, col);
            if ((board->candidates[pattern.cells[2]] & pair) && is_swappable(&pattern, pair)) {
                sd_deadly_find_guardians(&pattern);
                visit(&pattern);
            }
            sd_charge(finder, 10);
        }
    }
}

/* ---- Arguments from two sides ---------------------------------------------------------------- */

/* Two sides of the rectangle, each of whose corners are a unit's only places for the value. */
typedef struct {
    int value;
    int sides[2], units[2];
} strong_sides;

/* Sets `units`, and returns whether both sides have one. */
static bool are_strong_sides(const sd_deadly *pattern, strong_sides *strong)
{
    for (int i = 0; i < 2; i++)
        strong->units[i] = sd_conjugate_unit(pattern->finder->board, strong->value,
                                             corner_cell(pattern, strong->sides[i]),
                                             corner_cell(pattern, strong->sides[i] + 1));
    return strong->units[0] >= 0 && strong->units[1] >= 0;
}

static void note_strong_sides(const sd_deadly *pattern, const strong_sides *strong)
{
    sd_finder *finder = pattern->finder;
    int value = strong->value;
    sd_note(finder, SD_ARG(value), pattern->cells[0], value);
    for (int i = 0; i < 2; i++) {
        sd_note_unit(finder, SD_ARG(units), strong->units[i]);
        sd_note_unit(finder, SD_UNIT, strong->units[i]);
        sd_note_value_premise(finder, strong->units[i], value);
        sd_note_link(finder, SD_STRONG_LINK, corner_cell(pattern, strong->sides[i]), value,
                     corner_cell(pattern, strong->sides[i] + 1), value);
    }
}

/* Type 6: the guardians are corners 1 and 3, and two opposite sides are strong in a. Then a fills
 * one diagonal or the other. If it filled the guardians', corners 0 and 2 would both be b, which
 * completes the deadly pattern. So neither guardian is a. */
static void try_rectangle_type_6(const sd_deadly *pattern)
{
    SD_EACH_VALUE (a, pattern->values[0]) {
        for (int side = 0; side < 2; side++) {
            strong_sides strong = {.value = a, .sides = {side, side + 2}};
            if (!are_strong_sides(pattern, &strong))
                continue;
            sd_note_victims(pattern->finder, pattern->cells[1], sd_value_bit(a));
            sd_note_victims(pattern->finder, pattern->cells[3], sd_value_bit(a));
            if (!sd_deadly_begin_step(pattern, SD_TYPE_6, 0))
                continue;
            note_strong_sides(pattern, &strong);
            sd_found(pattern->finder, 0);
        }
    }
}

/* The hidden rectangle: both sides at corner 2 are strong in a. If corner 2 were b, then corners 1
 * and 3 would be a, and corner 0 would be b, which completes the deadly pattern. So corner 2 is not
 * b. */
static void try_hidden_rectangle(const sd_deadly *pattern)
{
    sd_mask pair = pattern->values[0];
    if (pattern->guardian_count < 2) /* type 1 is simpler */
        return;
    SD_EACH_VALUE (a, pair) {
        int b = sd_first_value(pair & ~sd_value_bit(a));
        strong_sides strong = {.value = a, .sides = {1, 2}};
        if (!are_strong_sides(pattern, &strong))
            continue;
        sd_note_victims(pattern->finder, pattern->cells[2], sd_value_bit(b));
        if (!sd_deadly_begin_step(pattern, SD_TYPE_HIDDEN, 0))
            continue;
        sd_note(pattern->finder, SD_ARG(candidate), pattern->cells[2], b);
        note_strong_sides(pattern, &strong);
        sd_found(pattern->finder, 0);
    }
}

static void find_hidden_rectangles(sd_finder *finder, int cell)
{
    each_rectangle(finder, cell, try_hidden_rectangle);
}

/* ---- Unique rectangles ----------------------------------------------------------------------- */

/* Which types can apply depends on where the guardians are. */
static void try_unique_rectangle(const sd_deadly *pattern)
{
    bool two = pattern->guardian_count == 2;
    bool diagonal = two && pattern->guardians[1] - pattern->guardians[0] == 2;
    bool side_by_side = two && !diagonal;
    sd_deadly_type_1(pattern);
    sd_deadly_type_2(pattern, side_by_side ? SD_TYPE_2 : SD_TYPE_5);
    if (diagonal)
        try_rectangle_type_6(pattern);
    if (!side_by_side)
        return;
    sd_deadly_type_4(pattern);
    int guardian = pattern->cells[pattern->guardians[0]];
    for (int size = 2; size <= LARGEST_RECTANGLE_SUBSET; size++)
        SD_EACH_MEMBERSHIP (in, pattern->finder->board->regions, guardian)
            sd_deadly_type_3_naked(pattern, in->unit, size);
}

static void find_unique_rectangles(sd_finder *finder, int cell)
{
    each_rectangle(finder, cell, try_unique_rectangle);
}

/* ---- Avoidable rectangles -----------------------------------------------------------------------
 *
 * Some corners have been filled by the solver. They are not givens, so they could still
 * be swapped. */

static bool holds_or_admits(const sd_board *board, int cell, int value)
{
    return board->values[cell] == value || (board->candidates[cell] & sd_value_bit(value));
}

/* Corner 0 is filled, which gives a. One of its neighbours must be filled too, to give b. */
static void try_avoidable_rectangle(sd_deadly *pattern)
{
    const sd_board *board = pattern->finder->board;
    const uint16_t *corners = pattern->cells;
    int a = board->values[corners[0]];
    int b = board->values[corners[1]] ? board->values[corners[1]] : board->values[corners[3]];
    if (!b)
        return;
    for (int i = 0; i < 4; i++) {
        int value = i % 2 == 0 ? a : b;
        if (!holds_or_admits(board, corners[i], value))
            return;
        pattern->values[i] = sd_value_bit(value);
    }
    if (!is_swappable(pattern, sd_value_bit(a) | sd_value_bit(b)))
        return;
    sd_deadly_find_guardians(pattern);
    sd_deadly_type_1(pattern);
    sd_deadly_type_2(pattern, SD_TYPE_2);
}

static void find_avoidable_rectangles(sd_finder *finder, int cell)
{
    const sd_board *board = finder->board;
    int size = board->regions->size, a = board->values[cell];
    if (!a || finder->origin->values[cell])
        return;
    sd_charge(finder, 2 * size * (size - 1));
    sd_deadly pattern = {.finder = finder, .kind = SD_AVOIDABLE};
    for (int row = 0; row < size; row++) {
        if (row == cell / size)
            continue;
        /* Corner 2 must hold the value or admit it. */
        const uint8_t *values = board->values + row * size, *held = memchr(values, a, (size_t)size);
        SD_EACH_BIT (col, held ? sd_bit((int)(held - values)) : sd_places_of(board, row, a)) {
            set_corners(&pattern, cell, row, col);
            try_avoidable_rectangle(&pattern);
        }
    }
}

enum { RECTANGLE_TRAITS = SD_RANKED | SD_ASSUMES_UNIQUE };

const sd_method sd_unique_rectangles = {
    .prepare = sd_each_cell,
    .find = find_unique_rectangles,
    .traits = RECTANGLE_TRAITS,
    .allowance_ms = 50,
};

const sd_method sd_hidden_rectangles = {
    .prepare = sd_each_cell,
    .find = find_hidden_rectangles,
    .traits = RECTANGLE_TRAITS,
    .allowance_ms = 50,
};

const sd_method sd_avoidable_rectangles = {
    .prepare = sd_each_cell,
    .find = find_avoidable_rectangles,
    .traits = RECTANGLE_TRAITS,
    .allowance_ms = 50,
};
