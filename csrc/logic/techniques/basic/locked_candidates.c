/* Locked candidates.
 *
 *     x x . | - - - | - - -     The box admits a value only in cells (x) that also lie in one row.
 *     . . . |                   The box needs the value, so the row has it there, and it goes from
 *     . . . |                   the rest of the row (-).
 *
 * This holds for any two units that overlap. The first is called the base and the second the cover.
 * The step is called pointing when the base is a region or an extra unit, and claiming when it is a
 * row or a column. */
#include "../../patterns/intersections.h"
#include "../methods.h"

/* Whether the base has the value only within the intersection, while the cover has it outside. */
static bool is_locked_in(const sd_finder *finder, int base, const sd_intersection *shared,
                         int value)
{
    bool is_confined = (sd_places_of(finder->board, base, value) & ~shared->here) == 0;
    bool has_victims = (sd_places_of(finder->board, shared->other, value) & ~shared->there) != 0;
    return is_confined & has_victims;
}

/* Returns whether more steps are wanted. */
static bool note_locked(sd_finder *finder, int base, const sd_intersection *shared, int value)
{
    int cover = shared->other;
    sd_mask rest_of_cover = sd_places_of(finder->board, cover, value) & ~shared->there;
    sd_note_positions(finder, SD_ELIMINATION, cover, rest_of_cover, value);
    sd_note_positions(finder, SD_CELL, base, sd_places_of(finder->board, base, value), 0);
    sd_note_value_premise(finder, base, value);
    sd_note_unit(finder, SD_UNIT, base);
    sd_note_unit(finder, SD_UNIT, cover);
    sd_note_message(finder, SD_SAY(locked_candidates));
    return sd_found(finder, 0);
}

static void find_locked(sd_finder *finder, int base)
{
    const sd_board *board = finder->board;
    /* A value with only one place is a single, so this takes values that have at least two. */
    sd_mask values = board->missing[base] & ~board->scarce[base] & sd_suspects_in(finder, base);
    if (!values)
        return;
    const sd_intersection *all = sd_intersections_of(finder, base);
    sd_mask locked = 0;
    SD_EACH_VALUE (value, values) {
        const sd_intersection *shared = all;
        for (; shared->here; shared++)
            locked |= sd_bit_if(is_locked_in(finder, base, shared, value), value - 1);
        sd_charge(finder, 2 * (shared - all));
    }
    /* The steps are given one intersection at a time. */
    for (const sd_intersection *shared = all; locked && shared->here; shared++)
        SD_EACH_VALUE (value, locked)
            if (is_locked_in(finder, base, shared, value) &&
                !note_locked(finder, base, shared, value))
                return;
}

/* The regions and extra units are numbered after the lines. */
static int each_unit_but_lines(sd_finder *finder)
{
    return finder->board->regions->unit_count - sd_each_line(finder);
}

static void find_pointing(sd_finder *finder, int cursor)
{
    find_locked(finder, sd_each_line(finder) + cursor);
}

const sd_method sd_pointing = {.prepare = each_unit_but_lines, .find = find_pointing};

const sd_method sd_claiming = {.prepare = sd_each_line, .find = find_locked};
