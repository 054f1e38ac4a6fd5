/* Common peers.
 *
 * A unit needs a value in one of its places. A cell that sees all those places therefore cannot
 * take the value. With ordinary boxes, such a cell shares one unit with them all, and the step is
 * locked candidates. In a jigsaw or with extra units, it can see them by way of different units:
 *
 *     x . . -     A diagonal has only two places (x) for the value.
 *     . . . .     The cell (-) sees one of them along its row,
 *     . . . .     and the other along its column.
 *     . . . x */
#include "../../../model/plain.h"
#include "../methods.h"

/* Whether one of the cell's own units holds all the places, so that locked candidates would do. */
static bool shares_unit_with_all(const sd_regions *regions, int cell, int unit, sd_mask places)
{
    SD_EACH_MEMBERSHIP (in, regions, cell)
        if (sd_positions_lie_in(regions, unit, places, in->unit))
            return true;
    return false;
}

/* Returns whether more steps are wanted. */
static bool try_common_peers(sd_finder *finder, int unit, int value)
{
    const sd_regions *regions = finder->board->regions;
    sd_mask places = sd_places_of(finder->board, unit, value);
    sd_cells victims;
    sd_cells_copy(regions, victims, sd_holders(finder->board, value));
    if (!places || !sd_cells_keep_peers_of_all(regions, victims, unit, places))
        return true;
    SD_EACH_CELL (cell, regions, victims)
        if (!shares_unit_with_all(regions, cell, unit, places))
            sd_note(finder, SD_ELIMINATION, cell, value);
    if (!sd_has_noted(finder))
        return true;
    sd_note_positions(finder, SD_CELL, unit, places, 0);
    sd_note_value_premise(finder, unit, value);
    sd_note_unit(finder, SD_UNIT, unit);
    sd_note_message(finder, SD_SAY(common_peers));
    return sd_found(finder, 0);
}

static int each_unit_if_irregular(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return sd_is_regular(regions) ? 0 : regions->unit_count;
}

static void find_common_peers(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int unit = sd_unit_at_cursor(board->regions, cursor);
    SD_EACH_VALUE (value, board->missing[unit]) {
        if (!try_common_peers(finder, unit, value))
            return;
        sd_charge(finder, 10 * board->regions->peer_words);
    }
}

const sd_method sd_common_peers = {.prepare = each_unit_if_irregular, .find = find_common_peers};
