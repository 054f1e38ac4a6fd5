/* Naked and hidden subsets, of any size.
 *
 *     156  15  156  12  567     Naked: three cells of a unit have three values between them, though
 *                               no cell need have all three. Each takes a different one, so 1, 5
 *                               and 6 go from the unit's other cells.
 *
 * Hidden is the same with cells and values swapped: some values have only as many places between
 * them, so they fill those cells, and every other candidate goes from there. */
#include "../../patterns/almost_locked_sets.h"
#include "../methods.h"
#include "../../patterns/locked_sets.h"

static void note_naked_subset(const sd_locked_set_search *search, sd_mask positions, sd_mask values)
{
    sd_finder *finder = search->finder;
    int unit = search->subject[0];
    const uint16_t *cells = sd_unit_cells(finder->board->regions, unit);
    for (sd_mask rest = search->members; rest;) {
        int position = sd_take_bit(&rest);
        if (sd_has_bit(positions, position))
            sd_note_cell_premise(finder, cells[position]);
        else
            sd_note_values(finder, SD_ELIMINATION, cells[position],
                           search->options[position] & values);
    }
    sd_note_positions(finder, SD_CELL, unit, positions, 0);
    sd_note_unit(finder, SD_UNIT, unit);
    sd_note_message(finder, SD_SAY(naked_subset));
}

/* The rest of a unit's empty cells are a hidden subset with the same eliminations. Large subsets of
 * both kinds rate alike, so where that one is large too, but smaller, the step is left to it. */
static sd_mask naked_sizes(const sd_finder *finder, int unit)
{
    int empty = sd_count_bits(finder->board->empty[unit]), most = empty - SD_LARGE_PATTERN;
    if (finder->technique->size < SD_LARGE_PATTERN || most <= empty / 2 ||
        !sd_technique_set_includes(finder->techniques, "hidden_subset"))
        return UINT64_MAX;
    return sd_bits_below(empty / 2) | ~sd_bits_below(most);
}

static void find_naked_subsets(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int unit = sd_unit_at_cursor(board->regions, cursor);
    sd_mask candidates[SD_MAX_SIZE];
    sd_candidates_in_unit(board, unit, candidates);
    finder->work += board->regions->size;
    sd_find_locked_sets(&(sd_locked_set_search){finder,
                                                board->empty[unit],
                                                candidates,
                                                naked_sizes(finder, unit),
                                                {unit},
                                                note_naked_subset});
}

static void note_hidden_subset(const sd_locked_set_search *search, sd_mask values,
                               sd_mask positions)
{
    sd_finder *finder = search->finder;
    int unit = search->subject[0];
    for (sd_mask rest = positions; rest;) {
        int cell = sd_unit_cells(finder->board->regions, unit)[sd_take_bit(&rest)];
        sd_note_values(finder, SD_ELIMINATION, cell, finder->board->candidates[cell] & ~values);
        sd_note(finder, SD_CELL, cell, 0);
    }
    while (values)
        sd_note_value_premise(finder, unit, sd_take_bit(&values) + 1);
    sd_note_unit(finder, SD_UNIT, unit);
    sd_note_message(finder, SD_SAY(hidden_subset));
}

static void find_hidden_subsets(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int unit = sd_unit_at_cursor(board->regions, cursor);
    sd_find_locked_sets(&(sd_locked_set_search){finder,
                                                board->missing[unit],
                                                sd_places(board, unit),
                                                UINT64_MAX,
                                                {unit},
                                                note_hidden_subset});
}

const sd_method sd_naked_subsets = {.prepare = sd_each_unit, .find = find_naked_subsets};

const sd_method sd_hidden_subsets = {.prepare = sd_each_unit, .find = find_hidden_subsets};
