/* Locked candidates in the forms that only irregular layouts and extra units have.
 *
 * Common peers: a cell that sees all of a value's places in a unit cannot take the value, even if
 * it sees them by way of different units.
 *
 * The law of leftovers: some lines and as many regions hold a value equally often. If the lines
 * have no place for it outside the regions, the regions have none outside the lines. */
#include "../../../model/leftovers.h"
#include "../../../model/plain.h"
#include "../methods.h"

static int irregular_unit_count(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return sd_is_regular(regions) ? 0 : regions->unit_count;
}

static bool shares_unit_with_all(const sd_board *board, int cell, int unit, int value)
{
    SD_EACH_MEMBERSHIP (in, board->regions, cell)
        if (sd_positions_lie_in(board->regions, unit, sd_places(board, unit)[value - 1], in->unit))
            return true;
    return false;
}

static void find_common_peers(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    int unit = sd_unit_at_cursor(regions, cursor);
    for (sd_mask missing = board->missing[unit]; missing;
         finder->work += 10 * (int64_t)regions->peer_words) {
        int value = sd_take_bit(&missing) + 1;
        sd_mask places = sd_places(board, unit)[value - 1];
        sd_cells victims;
        sd_cells_copy(regions, victims, sd_holders(board, value));
        if (!places || !sd_cells_keep_peers_of_all(regions, victims, unit, places))
            continue;
        SD_EACH_CELL (cell, regions, victims)
            if (!shares_unit_with_all(board, cell, unit, value))
                sd_note(finder, SD_ELIMINATION, cell, value);
        if (!sd_has_noted(finder))
            continue;
        sd_note_positions(finder, SD_CELL, unit, places, 0);
        sd_note_value_premise(finder, unit, value);
        sd_note_unit(finder, SD_UNIT, unit);
        sd_note_message(finder, SD_SAY(common_peers));
        if (!sd_found(finder, 0))
            return;
    }
}

/* By number of lines, then rows and columns, then the first line. */
static int leftover_cursors(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return regions->box_height == 0 && sd_has_regions(regions) ? 2 * regions->size * regions->size
                                                               : 0;
}

typedef struct {
    int first;
    sd_mask members;
} unit_range;

static sd_mask units_missing(const sd_board *board, unit_range units, int value)
{
    sd_mask missing = 0;
    while (units.members) {
        int member = sd_take_bit(&units.members);
        missing |= board->missing[units.first + member] & sd_value_bit(value) ? sd_bit(member) : 0;
    }
    return missing;
}

static void note_unit_range(sd_finder *finder, int role, unit_range units)
{
    while (units.members) {
        int unit = units.first + sd_take_bit(&units.members);
        sd_note_unit(finder, role, unit);
        sd_note_unit(finder, SD_UNIT, unit);
    }
}

/* The `side` has no leftover cell that can take the value, or has it already. */
static bool note_leftovers(sd_finder *finder, const sd_leftover_sets *leftovers,
                           const unit_range sides[2], int side, int value)
{
    sd_mask bases = units_missing(finder->board, sides[side], value);
    if (!sd_has_several(bases))
        return false;
    for (int i = 0; i < leftovers->count; i++)
        sd_note_victims(finder, leftovers->cells[!side][i], sd_value_bit(value));
    while (bases)
        sd_note_value_premise(finder, sides[side].first + sd_take_bit(&bases), value);
    for (int i = 0; i < leftovers->count; i++) {
        sd_note(finder, SD_ARG(leftovers), leftovers->cells[side][i], 0);
        sd_note(finder, SD_ARG(other_leftovers), leftovers->cells[!side][i], 0);
        sd_note(finder, SD_CELL, leftovers->cells[side][i], 0);
    }
    note_unit_range(finder, SD_ARG(units), sides[side]);
    note_unit_range(finder, SD_ARG(other_units), sides[!side]);
    sd_note_message(finder, SD_SAY(law_of_leftovers));
    return true;
}

static void find_leftovers(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int size = board->regions->size, count = cursor / (2 * size) + 2, first = cursor % (2 * size);
    if (first % size + count > size || count > size - 2)
        return;
    sd_leftover_sets leftovers;
    unit_range sides[] = {
        {first, sd_bits_below(count)},
        {2 * size, sd_leftovers_of_lines(board->regions, first, count, &leftovers)}};
    sd_mask possible[2] = {0, 0}, placed[2] = {0, 0};
    finder->work += 10 * (int64_t)board->regions->cell_count;
    for (int i = 0; i < 2 * leftovers.count; i++) {
        int cell = leftovers.cells[i % 2][i / 2];
        possible[i % 2] |= board->candidates[cell];
        placed[i % 2] |= board->values[cell] ? sd_value_bit(board->values[cell]) : 0;
    }
    for (int side = 0; side < 2; side++)
        for (sd_mask values = possible[!side] & ~possible[side] & ~placed[side]; values;)
            if (note_leftovers(finder, &leftovers, sides, side, sd_take_bit(&values) + 1) &&
                !sd_found(finder, 0))
                return;
}

const sd_method sd_common_peers = {.prepare = irregular_unit_count, .find = find_common_peers};

const sd_method sd_leftovers = {
    .prepare = leftover_cursors,
    .find = find_leftovers,
    .traits = SD_SLOW,
    .allowance_ms = 50,
};
