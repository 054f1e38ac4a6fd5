/* Basic fish of any size: X-Wing, swordfish, jellyfish and N-Wing.
 *
 *     . x . . x .     Two rows admit a value only in the same two columns (x). Each row needs the
 *     . - . . - .     value, and they cannot share a column, so they use up both. It goes from the
 *     . x . . x .     rest of those columns (-).
 *
 * The rows are called the bases and the columns the covers, and the two may swap roles. The bases
 * are a locked set, so patterns/locked_sets.c searches for them. */
#include "../../changes.h"
#include "../../patterns/locked_sets.h"
#include "../methods.h"

static void note_fish_base(sd_finder *finder, int unit, int value)
{
    sd_mask places = sd_places_of(finder->board, unit, value);
    const uint16_t *cells = sd_unit_cells(finder->board->regions, unit);
    sd_note_value_premise(finder, unit, value);
    sd_note_positions(finder, SD_CELL, unit, places, 0);
    sd_note_unit(finder, SD_UNIT, unit);
    if (sd_has_two(places))
        sd_note_link(finder, SD_STRONG_LINK, cells[sd_nth_bit(places, 0)], value,
                     cells[sd_nth_bit(places, 1)], value);
}

/* The search's `unit` is the first row or the first column, whichever kind the bases are. */
static void note_basic_fish(const sd_locked_set_search *search, sd_mask bases, sd_mask covers)
{
    sd_finder *finder = search->finder;
    int first_base = search->unit, first_cover = finder->board->regions->size - first_base;
    SD_EACH_BIT (line, search->members) {
        if (sd_has_bit(bases, line))
            note_fish_base(finder, first_base + line, search->value);
        else /* a line that is not a base loses the value where it crosses the covers */
            sd_note_positions(finder, SD_ELIMINATION, first_base + line,
                              search->options[line] & covers, search->value);
    }
    SD_EACH_BIT (line, covers)
        sd_note_unit(finder, SD_UNIT, first_cover + line);
    sd_note_message(finder, SD_SAY(fish));
}

static int prepare_basic_fish(sd_finder *finder)
{
    return sd_list_suspects(finder) ? sd_each_line(finder) : 0;
}

/* The cursor takes each value twice: with rows as the bases, and then with columns. */
static void find_basic_fish(sd_finder *finder, int cursor)
{
    int size = finder->board->regions->size, value = cursor / 2 + 1, first_base = cursor % 2 * size;
    sd_mask places[SD_MAX_SIZE], lines = 0, suspects = 0;
    sd_charge(finder, size);
    for (int line = 0; line < size; line++)
        suspects |= sd_suspects_in(finder, first_base + line);
    if (!(suspects & sd_value_bit(value)))
        return;
    for (int line = 0; line < size; line++) {
        places[line] = sd_places_of(finder->board, first_base + line, value);
        lines |= sd_bit_if(places[line] != 0, line);
    }
    /* Beside a fish in some rows, the columns that it does not cover form a fish with the same
     * eliminations. Only the smaller of the two is wanted, which has at most half of the lines. */
    sd_find_locked_sets(&(sd_locked_set_search){
        .finder = finder,
        .members = lines,
        .options = places,
        .sizes = sd_sizes_up_to(sd_count_bits(lines) / 2),
        .unit = first_base,
        .value = value,
        .note = note_basic_fish,
    });
}

const sd_method sd_basic_fish = {.prepare = prepare_basic_fish, .find = find_basic_fish};
