/* Singles.
 *
 * A unit holds every value, so a value with one place left in a unit goes there: a hidden single.
 * A cell holds some value, so a cell with one candidate left takes it: a naked single.
 *
 * Hidden singles are the easier to see: easiest in a unit's last empty cell, then in a region. */
#include "../methods.h"

enum { IN_REGION = 2, IN_OTHER_UNIT = 5 }; /* tenths above a last empty cell */

/* Every unit twice: once for last empty cells, and once for the rest. */
static int hidden_single_cursors(sd_finder *finder)
{
    return 2 * finder->board->regions->unit_count;
}

static void find_hidden_singles(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    bool last_cells = cursor < regions->unit_count;
    int unit = sd_unit_at_cursor(regions, last_cells ? cursor : cursor - regions->unit_count);
    if (sd_has_one(board->empty[unit]) != last_cells)
        return;
    for (sd_mask missing = board->missing[unit] & board->scarce[unit]; missing; finder->work++) {
        int value = sd_take_bit(&missing) + 1;
        sd_mask places = sd_places(board, unit)[value - 1];
        if (!sd_has_one(places))
            continue;
        sd_note_positions(finder, SD_PLACEMENT, unit, places, value);
        sd_note_positions(finder, SD_CELL, unit, places, 0);
        sd_note_value_premise(finder, unit, value);
        sd_note_unit(finder, SD_UNIT, unit);
        sd_note_message(finder, last_cells ? SD_SAY(last_empty_cell) : SD_SAY(hidden_single));
        bool in_region = sd_regions_unit(regions, unit).kind == SD_REGION;
        if (!sd_found(finder, last_cells ? 0 : in_region ? IN_REGION : IN_OTHER_UNIT))
            return;
    }
}

static void find_naked_singles(sd_finder *finder, int row)
{
    const sd_board *board = finder->board;
    for (sd_mask empty = board->empty[row]; empty; finder->work++) {
        int cell = sd_unit_cells(board->regions, row)[sd_take_bit(&empty)];
        if (!sd_has_one(board->candidates[cell]))
            continue;
        sd_note_values(finder, SD_PLACEMENT, cell, board->candidates[cell]);
        sd_note(finder, SD_CELL, cell, 0);
        sd_note_cell_premise(finder, cell);
        sd_note_message(finder, SD_SAY(naked_single));
        if (!sd_found(finder, 0))
            return;
    }
}

const sd_method sd_hidden_singles = {.prepare = hidden_single_cursors, .find = find_hidden_singles};

const sd_method sd_naked_singles = {.prepare = sd_each_row, .find = find_naked_singles};
