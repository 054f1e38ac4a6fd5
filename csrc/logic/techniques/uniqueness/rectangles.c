/* Unique, hidden and avoidable rectangles.
 *
 *     0 . | 1      Four corners, where every unit has two neighbouring ones or none. If they held a
 *     . . | .      and b crosswise, the two could be swapped. That takes only that the puzzle says
 *     3 . | 2      nothing about those cells: logic may have removed candidates, or filled some. */
#include "../../patterns/deadly.h"
#include "../methods.h"

static bool is_swappable(const sd_deadly *pattern, sd_mask pair)
{
    const sd_grid *origin = pattern->finder->origin;
    const sd_regions *regions = origin->regions;
    const uint16_t *corners = pattern->cells;
    pattern->finder->work += 40;
    for (int i = 0; i < 4; i++) {
        if (origin->values[corners[i]] || (sd_grid_eliminated(origin, corners[i]) & pair))
            return false;
        /* Rows and columns are bound to pass. */
        for (const sd_membership *in = sd_memberships_begin(regions, corners[i]) + 2;
             in < sd_memberships_end(regions, corners[i]); in++)
            if ((sd_position_in(regions, in->unit, corners[(i + 1) % 4]) >= 0) ==
                    (sd_position_in(regions, in->unit, corners[(i + 3) % 4]) >= 0) ||
                sd_position_in(regions, in->unit, corners[(i + 2) % 4]) >= 0)
                return false;
    }
    return true;
}

static void set_corners(sd_deadly *pattern, int cell, int row, int col)
{
    int size = pattern->finder->board->regions->size;
    pattern->count = 4;
    pattern->cells[0] = (uint16_t)cell;
    pattern->cells[1] = (uint16_t)(cell - cell % size + col);
    pattern->cells[2] = (uint16_t)(row * size + col);
    pattern->cells[3] = (uint16_t)(row * size + cell % size);
}

/* Visits the rectangles whose first corner is `cell`, if that has just two candidates. */
static void each_rectangle(sd_finder *finder, int cell, void (*visit)(const sd_deadly *pattern))
{
    const sd_board *board = finder->board;
    sd_mask pair = board->candidates[cell], lines[2];
    if (sd_count_bits(pair) != 2)
        return;
    for (int i = 0; i < 2; i++) {
        const sd_membership *in = sd_memberships_begin(board->regions, cell) + i;
        const sd_mask *places = sd_places(board, in->unit);
        lines[i] =
            (places[sd_nth_bit(pair, 0)] | places[sd_nth_bit(pair, 1)]) & ~sd_bit(in->position);
    }
    sd_deadly pattern = {finder, SD_SWAPPABLE, .values = {pair, pair, pair, pair}};
    for (sd_mask rows = lines[1]; rows && !sd_is_overworked(finder);) {
        int row = sd_take_bit(&rows);
        for (sd_mask cols = lines[0]; cols; finder->work += 10) {
            set_corners(&pattern, cell, row, sd_take_bit(&cols));
            if (!(board->candidates[pattern.cells[2]] & pair) || !is_swappable(&pattern, pair))
                continue;
            sd_deadly_settle(&pattern);
            visit(&pattern);
        }
    }
}

/* Ends a step that rests on the value having no other places along two sides. */
static void end_with_sides(const sd_deadly *pattern, int value, const int sides[2],
                           const int units[2])
{
    sd_finder *finder = pattern->finder;
    sd_note(finder, SD_ARG(value), pattern->cells[0], value);
    for (int i = 0; i < 2; i++) {
        sd_note_unit(finder, SD_ARG(units), units[i]);
        sd_note_unit(finder, SD_UNIT, units[i]);
        sd_note_value_premise(finder, units[i], value);
        sd_note_link(finder, SD_STRONG_LINK, pattern->cells[sides[i]], value,
                     pattern->cells[(sides[i] + 1) % 4], value);
    }
    sd_found(finder, 0);
}

/* Side i runs from corner i to the next. */
static bool is_confined_to_sides(const sd_deadly *pattern, int value, const int sides[2],
                                 int units[2])
{
    for (int i = 0; i < 2; i++)
        units[i] = sd_conjugate_unit(pattern->finder->board, value, pattern->cells[sides[i]],
                                     pattern->cells[(sides[i] + 1) % 4]);
    return units[0] >= 0 && units[1] >= 0;
}

static void rectangle_type_6(const sd_deadly *pattern)
{
    for (int turn = 0; turn < 4; turn++) {
        int value = sd_nth_bit(pattern->values[0], turn / 2) + 1,
            sides[] = {turn % 2, turn % 2 + 2}, units[2];
        if (!is_confined_to_sides(pattern, value, sides, units))
            continue;
        sd_note_victims(pattern->finder, pattern->cells[1], sd_value_bit(value));
        sd_note_victims(pattern->finder, pattern->cells[3], sd_value_bit(value));
        if (sd_deadly_begin_step(pattern, SD_TYPE_6, 0))
            end_with_sides(pattern, value, sides, units);
    }
}

static void conclude_unique_rectangle(const sd_deadly *pattern)
{
    enum { LARGEST_SET = 6 };
    bool two = pattern->guardian_count == 2,
         diagonal = two && pattern->guardians[1] - pattern->guardians[0] == 2;
    sd_deadly_type_1(pattern);
    sd_deadly_type_2(pattern, two && !diagonal ? SD_TYPE_2 : SD_TYPE_5);
    if (diagonal)
        rectangle_type_6(pattern);
    if (!two || diagonal)
        return;
    sd_deadly_type_4(pattern);
    for (int size = 2; size <= LARGEST_SET; size++)
        SD_EACH_MEMBERSHIP (in, pattern->finder->board->regions,
                            pattern->cells[pattern->guardians[0]])
            sd_deadly_type_3(pattern, in->unit, size, SD_TYPE_3_NAKED);
}

static void conclude_hidden_rectangle(const sd_deadly *pattern)
{
    sd_mask pair = pattern->values[0];
    for (int i = 0; i < 2 && pattern->guardian_count > 1; i++) {
        int value = sd_nth_bit(pair, i) + 1, victim = sd_nth_bit(pair, !i) + 1, sides[] = {1, 2},
            units[2];
        if (!is_confined_to_sides(pattern, value, sides, units))
            continue;
        sd_note_victims(pattern->finder, pattern->cells[2], sd_value_bit(victim));
        if (!sd_deadly_begin_step(pattern, SD_TYPE_HIDDEN, 0))
            continue;
        sd_note(pattern->finder, SD_ARG(candidate), pattern->cells[2], victim);
        end_with_sides(pattern, value, sides, units);
    }
}

static void find_unique_rectangles(sd_finder *finder, int cell)
{
    each_rectangle(finder, cell, conclude_unique_rectangle);
}

static void find_hidden_rectangles(sd_finder *finder, int cell)
{
    each_rectangle(finder, cell, conclude_hidden_rectangle);
}

/* The first corner is an entry, and so is one of its neighbours, which gives the other value. */
static void try_avoidable_rectangle(sd_deadly *pattern)
{
    const sd_board *board = pattern->finder->board;
    const uint16_t *corners = pattern->cells;
    int values[] = {board->values[corners[0]],
                    board->values[corners[board->values[corners[1]] ? 1 : 3]]};
    if (!values[1])
        return;
    for (int i = 0; i < 4; i++) {
        pattern->values[i] = sd_value_bit(values[i % 2]);
        if (board->values[corners[i]] != values[i % 2] &&
            !(board->candidates[corners[i]] & pattern->values[i]))
            return;
    }
    if (!is_swappable(pattern, pattern->values[0] | pattern->values[1]))
        return;
    sd_deadly_settle(pattern);
    sd_deadly_type_1(pattern);
    sd_deadly_type_2(pattern, SD_TYPE_2);
}

static void find_avoidable_rectangles(sd_finder *finder, int cell)
{
    const sd_board *board = finder->board;
    int size = board->regions->size, value = board->values[cell];
    if (!value || finder->origin->values[cell])
        return;
    sd_deadly pattern = {finder, SD_AVOIDABLE, .count = 4};
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size && row != cell / size; col++, finder->work += 2) {
            int opposite = row * size + col;
            if (board->values[opposite] != value &&
                !(board->candidates[opposite] & sd_value_bit(value)))
                continue;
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
