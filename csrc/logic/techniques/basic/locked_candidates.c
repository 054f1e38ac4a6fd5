/* Locked candidates.
 *
 *     x x . | - - - | - - -     The box admits a value only in cells (x) that also lie in one row.
 *     . . . |                   The box needs the value, so the row has it there, and it goes from
 *     . . . |                   the rest of the row (-).
 *
 * This holds for any two units that overlap. It is called pointing when the first is a region or an
 * extra unit, and claiming when it is a row or a column. */
#include "../../patterns/intersections.h"
#include "../methods.h"

static void find_locked(sd_finder *finder, int base)
{
    const sd_board *board = finder->board;
    const sd_mask *places = sd_places(board, base);
    sd_mask spread = board->missing[base] & ~board->scarce[base];
    if (!spread)
        return;
    for (const sd_intersection *intersection = sd_intersections_of(finder, base);
         intersection->here; intersection++) {
        const sd_mask *others = sd_places(board, intersection->other);
        sd_mask locked = 0;
        if (!sd_has_several(board->empty[base] & intersection->here))
            continue;
        for (sd_mask rest = spread; rest; finder->work += 3) {
            int i = sd_take_bit(&rest);
            locked |= (sd_mask)(!(places[i] & ~intersection->here) &
                                ((others[i] & ~intersection->there) != 0))
                      << i;
        }
        while (locked) {
            int index = sd_take_bit(&locked);
            sd_note_positions(finder, SD_ELIMINATION, intersection->other,
                              others[index] & ~intersection->there, index + 1);
            sd_note_positions(finder, SD_CELL, base, places[index], 0);
            sd_note_value_premise(finder, base, index + 1);
            sd_note_unit(finder, SD_UNIT, base);
            sd_note_unit(finder, SD_UNIT, intersection->other);
            sd_note_message(finder, SD_SAY(locked_candidates));
            if (!sd_found(finder, 0))
                return;
        }
    }
}

static int other_unit_count(sd_finder *finder)
{
    return finder->board->regions->unit_count - sd_each_line(finder);
}

static void find_pointing(sd_finder *finder, int cursor)
{
    find_locked(finder, sd_each_line(finder) + cursor);
}

const sd_method sd_pointing = {.prepare = other_unit_count, .find = find_pointing};

const sd_method sd_claiming = {.prepare = sd_each_line, .find = find_locked};
