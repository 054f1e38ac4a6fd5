/* Naked and hidden subsets, of any size.
 *
 *     156  15  156  12  567     Naked: the first three cells of this unit have only three values
 *                               between them. Each takes a different one, so 1, 5 and 6 go from the
 *                               unit's other cells. No cell need have all three.
 *
 * Hidden is the same with cells and values swapped: some values have only as many places between
 * them, so they fill those cells, and every other candidate goes from there.
 *
 * Both are locked sets, and patterns/locked_sets.c searches for them. */
#include "../../patterns/almost_locked_sets.h"
#include "../../patterns/locked_sets.h"
#include "../methods.h"

/* The cells at `positions` use up the `values`, so the unit's other cells lose those. */
static void note_naked_subset(const sd_locked_set_search *search, sd_mask positions, sd_mask values)
{
    sd_finder *finder = search->finder;
    const uint16_t *cells = sd_unit_cells(finder->board->regions, search->unit);
    SD_EACH_BIT (position, search->members) {
        int cell = cells[position];
        if (sd_has_bit(positions, position))
            sd_note_cell_premise(finder, cell);
        else
            sd_note_values(finder, SD_ELIMINATION, cell, finder->board->candidates[cell] & values);
    }
    sd_note_positions(finder, SD_CELL, search->unit, positions, 0);
    sd_note_unit(finder, SD_UNIT, search->unit);
    sd_note_message(finder, SD_SAY(naked_subset));
}

/* Beside every naked subset, the unit's other empty cells form a hidden subset with the same
 * eliminations. Subsets of five or more all have the same rating, so if both are that large, the
 * smaller one makes the simpler step. In a unit with 16 empty cells, for instance, naked subsets of
 * 9 to 11 cells are left to the hidden subsets of 7 to 5. */
static sd_mask naked_sizes(const sd_finder *finder, int unit)
{
    int empty = sd_count_bits(finder->board->empty[unit]);
    int half = empty / 2, largest_left_out = empty - SD_LARGE_PATTERN;
    if (finder->technique->size < SD_LARGE_PATTERN || largest_left_out <= half ||
        !sd_technique_set_includes(finder->techniques, "hidden_subset"))
        return SD_ANY_SIZE;
    return sd_sizes_up_to(half) | ~sd_sizes_up_to(largest_left_out);
}

static void find_naked_subsets(sd_finder *finder, int cursor)
{
    int unit = sd_unit_at_cursor(finder->board->regions, cursor);
    sd_mask candidates[SD_MAX_SIZE];
    sd_charge(finder, finder->board->regions->size);
    sd_candidates_in_unit(finder->board, unit, candidates);
    sd_find_locked_sets(&(sd_locked_set_search){
        .finder = finder,
        .members = finder->board->empty[unit],
        .options = candidates,
        .sizes = naked_sizes(finder, unit),
        .unit = unit,
        .note = note_naked_subset,
    });
}

/* The `values` fill the cells at `positions`, so those cells lose their other candidates. */
static void note_hidden_subset(const sd_locked_set_search *search, sd_mask values,
                               sd_mask positions)
{
    sd_finder *finder = search->finder;
    SD_EACH_BIT (position, positions) {
        int cell = sd_unit_cells(finder->board->regions, search->unit)[position];
        sd_note_values(finder, SD_ELIMINATION, cell, finder->board->candidates[cell] & ~values);
        sd_note(finder, SD_CELL, cell, 0);
    }
    SD_EACH_VALUE (value, values)
        sd_note_value_premise(finder, search->unit, value);
    sd_note_unit(finder, SD_UNIT, search->unit);
    sd_note_message(finder, SD_SAY(hidden_subset));
}

static void find_hidden_subsets(sd_finder *finder, int cursor)
{
    int unit = sd_unit_at_cursor(finder->board->regions, cursor);
    sd_find_locked_sets(&(sd_locked_set_search){
        .finder = finder,
        .members = finder->board->missing[unit],
        .options = sd_places(finder->board, unit),
        .sizes = SD_ANY_SIZE,
        .unit = unit,
        .note = note_hidden_subset,
    });
}

const sd_method sd_naked_subsets = {.prepare = sd_each_unit, .find = find_naked_subsets};

const sd_method sd_hidden_subsets = {.prepare = sd_each_unit, .find = find_hidden_subsets};
