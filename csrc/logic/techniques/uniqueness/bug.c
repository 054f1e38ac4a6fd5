/* The bivalue universal grave, or BUG.
 *
 * Suppose every empty cell has two candidates, and every missing value two places in each unit. If
 * one solution exists, giving each cell its other candidate makes a second. So in a grid that is a
 * few extra candidates short of that, one of those is true. */
#include "../../patterns/deadly.h"
#include "../methods.h"

/* The cell's candidates that have too many places in a unit, and no other cell there to blame. */
static sd_mask surplus_of(const sd_board *board, int cell, const uint64_t *narrow)
{
    sd_mask surplus = 0;
    for (sd_mask rest = board->candidates[cell]; rest;) {
        int index = sd_take_bit(&rest);
        SD_EACH_MEMBERSHIP (in, board->regions, cell) {
            sd_mask others = sd_places(board, in->unit)[index] & ~sd_bit(in->position);
            if (!sd_has_one(others) &&
                sd_positions_among(board->regions, in->unit, others, narrow) == others)
                surplus |= sd_bit(index);
        }
    }
    return surplus;
}

static bool is_bug_in_unit(const sd_deadly *pattern, int unit)
{
    const sd_board *board = pattern->finder->board;
    for (sd_mask missing = board->missing[unit]; missing;) {
        int index = sd_take_bit(&missing);
        sd_mask places = sd_places(board, unit)[index];
        for (int i = 0; i < pattern->count; i++, pattern->finder->work += 4) {
            int position = sd_position_in(board->regions, unit, pattern->cells[i]);
            if (position >= 0 && !sd_has_bit(pattern->values[i], index))
                places &= ~sd_bit(position);
        }
        if (sd_count_bits(places) != 2)
            return false;
    }
    return true;
}

static bool find_bug_pattern(sd_deadly *pattern)
{
    const sd_board *board = pattern->finder->board;
    const uint64_t *narrow = sd_narrow_cells(pattern->finder, 2);
    for (int cell = 0; narrow && cell < board->regions->cell_count; cell++) {
        if (!board->candidates[cell] || sd_cells_has(narrow, cell))
            continue;
        sd_mask values = board->candidates[cell] & ~surplus_of(board, cell, narrow);
        pattern->finder->work += 100;
        if (sd_count_bits(values) != 2 || pattern->count == SD_MAX_SIZE)
            return false;
        pattern->cells[pattern->count] = (uint16_t)cell;
        pattern->values[pattern->count++] = values;
    }
    for (int unit = 0; unit < board->regions->unit_count; unit++)
        if (!is_bug_in_unit(pattern, unit))
            return false;
    return pattern->count > 0;
}

static int one_piece(sd_finder *finder)
{
    (void)finder;
    return 1;
}

static void find_bugs(sd_finder *finder, int cursor)
{
    enum { LARGEST_SET = 6 };
    (void)cursor;
    sd_deadly pattern = {finder, SD_BUG, .count = 0};
    if (!find_bug_pattern(&pattern))
        return;
    sd_deadly_settle(&pattern);
    sd_deadly_type_1(&pattern);
    pattern.harder = 1;
    sd_deadly_type_2(&pattern, SD_TYPE_2);
    sd_deadly_type_4(&pattern);
    for (int size = 2; size <= LARGEST_SET; size++)
        SD_EACH_MEMBERSHIP (in, finder->board->regions, pattern.cells[0])
            sd_deadly_type_3(&pattern, in->unit, size, SD_TYPE_3_NAKED);
}

const sd_method sd_bugs = {
    .prepare = one_piece,
    .find = find_bugs,
    .traits = SD_RANKED | SD_ASSUMES_UNIQUE,
};
