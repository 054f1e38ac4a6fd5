/* The bivalue universal grave, or BUG.
 *
 * Suppose that every empty cell has exactly two candidates, and every missing value has exactly two
 * places in each unit. Given any solution, switching each of those cells to its other candidate
 * gives a second one. So a puzzle with one solution never comes to that.
 *
 * If a position would be a BUG but for a few extra candidates, one of those extras is true.
 * patterns/deadly.h draws the conclusions. Only the cells with extras are listed in its pattern. */
#include "../../patterns/deadly.h"
#include "../methods.h"

enum { LARGEST_BUG_SUBSET = 6 };

/* Which of the cell's candidates must be extras. One must be if, in some unit, its value would not
 * have exactly two places, and all its other places there are in bivalue cells, which have none to
 * spare. */
static sd_mask extras_of_cell(sd_finder *finder, int cell, const uint64_t *bivalue)
{
    const sd_board *board = finder->board;
    sd_mask extras = 0;
    sd_charge(finder, 100);
    SD_EACH_VALUE (value, board->candidates[cell]) {
        SD_EACH_MEMBERSHIP (in, board->regions, cell) {
            sd_mask others = sd_places_of(board, in->unit, value) & ~sd_bit(in->position);
            if (!sd_has_one(others) &&
                sd_positions_among(board->regions, in->unit, others, bivalue) == others)
                extras |= sd_value_bit(value);
        }
    }
    return extras;
}

static sd_mask places_without_extras(const sd_deadly *pattern, int unit, int value)
{
    const sd_board *board = pattern->finder->board;
    sd_mask places = sd_places_of(board, unit, value);
    sd_charge(pattern->finder, 4 * pattern->count);
    for (int i = 0; i < pattern->count; i++) {
        int position = sd_position_in(board->regions, unit, pattern->cells[i]);
        if (position >= 0 && !(pattern->values[i] & sd_value_bit(value)))
            places &= ~sd_bit(position);
    }
    return places;
}

/* Lists the cells that have extras, and returns whether the position is a BUG without them. */
static bool find_bug_pattern(sd_deadly *pattern)
{
    const sd_board *board = pattern->finder->board;
    const uint64_t *bivalue = sd_narrow_cells(pattern->finder, 2);
    if (!bivalue)
        return false;

    /* Without its extras, every empty cell must have two candidates. */
    for (int cell = 0; cell < board->regions->cell_count; cell++) {
        if (!board->candidates[cell] || sd_cells_has(bivalue, cell))
            continue;
        sd_mask values = board->candidates[cell] & ~extras_of_cell(pattern->finder, cell, bivalue);
        if (!sd_has_two(values) || pattern->count == SD_MAX_SIZE)
            return false;
        pattern->cells[pattern->count] = (uint16_t)cell;
        pattern->values[pattern->count++] = values;
    }

    /* And every missing value must have two places in each unit. */
    for (int unit = 0; unit < board->regions->unit_count; unit++)
        SD_EACH_VALUE (value, board->missing[unit])
            if (!sd_has_two(places_without_extras(pattern, unit, value)))
                return false;
    return pattern->count > 0;
}

/* A BUG is a property of the whole position, so the search has only one piece. */
static int one_piece(sd_finder *finder)
{
    (void)finder;
    return 1;
}

static void find_bugs(sd_finder *finder, int cursor)
{
    (void)cursor;
    sd_deadly pattern = {.finder = finder, .kind = SD_BUG};
    if (!find_bug_pattern(&pattern))
        return;
    sd_deadly_find_guardians(&pattern);
    sd_deadly_type_1(&pattern);
    pattern.harder = 1; /* the other types rate a tenth higher */
    sd_deadly_type_2(&pattern, SD_TYPE_2);
    sd_deadly_type_4(&pattern);
    for (int size = 2; size <= LARGEST_BUG_SUBSET; size++)
        SD_EACH_MEMBERSHIP (in, finder->board->regions, pattern.cells[0])
            sd_deadly_type_3_naked(&pattern, in->unit, size);
}

const sd_method sd_bugs = {
    .prepare = one_piece,
    .find = find_bugs,
    .traits = SD_RANKED | SD_ASSUMES_UNIQUE,
};
