/* Basic fish, or N-Wings, of any size.
 *
 *     . x . . x .     Two rows admit a value only in the same two columns (x). Each row needs the
 *     . - . . - .     value, and they cannot share a column, so they use up both. It goes from the
 *     . x . . x .     rest of those columns (-). Rows and columns may swap roles.
 *
 * The other columns and the other rows make a fish with the same eliminations, so only the smaller
 * of the two is looked for. */
#include "../methods.h"
#include "../../patterns/locked_sets.h"

static void note_fish(const sd_locked_set_search *search, sd_mask base, sd_mask cover)
{
    sd_finder *finder = search->finder;
    const sd_regions *regions = finder->board->regions;
    int value = search->subject[0], first_base = search->subject[1];
    for (sd_mask rest = search->members; rest;) {
        int line = sd_take_bit(&rest), unit = first_base + line;
        sd_mask places = search->options[line];
        if (!sd_has_bit(base, line)) {
            sd_note_positions(finder, SD_ELIMINATION, unit, places & cover, value);
            continue;
        }
        sd_note_value_premise(finder, unit, value);
        sd_note_positions(finder, SD_CELL, unit, places, 0);
        sd_note_unit(finder, SD_UNIT, unit);
        const uint16_t *cells = sd_unit_cells(regions, unit);
        if (sd_count_bits(places) == 2)
            sd_note_link(finder, SD_STRONG_LINK, cells[sd_nth_bit(places, 0)], value,
                         cells[sd_nth_bit(places, 1)], value);
    }
    while (cover)
        sd_note_unit(finder, SD_UNIT, regions->size - first_base + sd_take_bit(&cover));
    sd_note_message(finder, SD_SAY(fish));
}

/* Each value, by rows and then by columns. */
static void find_fish(sd_finder *finder, int cursor)
{
    int size = finder->board->regions->size, value = cursor / 2 + 1, first_base = cursor % 2 * size;
    sd_mask places[SD_MAX_SIZE], lines = 0;
    for (int line = 0; line < size; line++) {
        places[line] = sd_places(finder->board, first_base + line)[value - 1];
        lines |= places[line] ? sd_bit(line) : 0;
    }
    finder->work += size;
    sd_find_locked_sets(&(sd_locked_set_search){finder,
                                                lines,
                                                places,
                                                sd_bits_below(sd_count_bits(lines) / 2),
                                                {value, first_base},
                                                note_fish});
}

const sd_method sd_basic_fish = {.prepare = sd_each_line, .find = find_fish};
