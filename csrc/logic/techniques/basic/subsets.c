/* Naked and hidden subsets, of any size.
 *
 *     156  15  156  12  567     Naked: the first three cells of this unit have only three values
 *                               between them. Each takes a different one, so 1, 5 and 6 go from the
 *                               unit's other cells. No cell need have all three.
 *
 * Hidden is the same with cells and values swapped: some values have only as many places between
 * them, so they fill those cells, and every other candidate goes from there.
 *
 * Both are locked sets, and patterns/locked_sets.c searches for them. With rules, the cells of a
 * naked subset need not share a unit, if they all see each other: see patterns/cliques.h. */
#include "../../changes.h"
#include "../../patterns/almost_locked_sets.h"
#include "../../patterns/cliques.h"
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

static bool has_smaller_subset(const sd_clique_search *search)
{
    for (sd_mask some = 1; some < sd_bits_below(search->size); some++) {
        sd_mask values = 0;
        SD_EACH_BIT (i, some)
            values |= search->finder->board->candidates[search->cells[i]];
        if (sd_count_bits(values) <= sd_count_bits(some))
            return true;
    }
    return false;
}

/* The clique uses up the value, so it goes from the cells that see all its places there. If the
 * clique lies in a unit, those that see them by units alone are left to the usual steps. */
static void note_clique_victims(const sd_clique_search *search, int value, bool lies_in_unit)
{
    const sd_board *board = search->finder->board;
    sd_cells victims, by_units;
    sd_cells_copy(board->regions, victims, sd_holders(board, value));
    sd_cells_copy(board->regions, by_units, victims);
    sd_charge(search->finder, 10 * search->size);
    for (int i = 0; i < search->size; i++) {
        if (!sd_has_bit(board->candidates[search->cells[i]], value - 1))
            continue;
        sd_cells_keep_peers(board->regions, victims, search->cells[i]);
        sd_cells_meet(board->regions, by_units, by_units,
                      sd_peers_of(board->regions->without_rules, search->cells[i]));
    }
    if (lies_in_unit)
        sd_cells_less(board->regions, victims, victims, by_units);
    sd_note_cells(search->finder, SD_ELIMINATION, victims, value);
}

static bool try_naked_clique(const sd_clique_search *search, sd_mask values)
{
    sd_finder *finder = search->finder;
    if (has_smaller_subset(search))
        return true;
    bool lies_in_unit = sd_clique_lies_in_unit(search);
    SD_EACH_VALUE (value, values)
        note_clique_victims(search, value, lies_in_unit);
    if (!sd_has_noted(finder))
        return true;
    for (int i = 0; i < search->size; i++) {
        sd_note_cell_premise(finder, search->cells[i]);
        sd_note(finder, SD_CELL, search->cells[i], 0);
    }
    sd_note_message(finder, SD_SAY(naked_subset_of_peers));
    return sd_found(finder, 0);
}

static int each_suspect_unit(sd_finder *finder)
{
    return sd_list_suspects(finder) ? sd_each_unit(finder) : 0;
}

/* The cursor gives each unit, and then each cell as the first of a clique. */
static int each_unit_and_clique(sd_finder *finder)
{
    bool has_cliques = sd_has_cliques(finder->board->regions, finder->technique->size);
    return each_suspect_unit(finder) + (has_cliques ? sd_each_cell(finder) : 0);
}

static void find_naked_subsets(sd_finder *finder, int cursor)
{
    int size = finder->technique->size, first = cursor - finder->board->regions->unit_count;
    if (first >= 0) {
        sd_find_cliques(
            &(sd_clique_search){
                .finder = finder, .size = size, .value_count = size, .visit = try_naked_clique},
            first);
        return;
    }
    int unit = sd_unit_at_cursor(finder->board->regions, cursor);
    if (!sd_suspects_in(finder, unit))
        return;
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
    if (!sd_suspects_in(finder, unit))
        return;
    sd_find_locked_sets(&(sd_locked_set_search){
        .finder = finder,
        .members = finder->board->missing[unit],
        .options = sd_places(finder->board, unit),
        .sizes = SD_ANY_SIZE,
        .unit = unit,
        .note = note_hidden_subset,
    });
}

const sd_method sd_naked_subsets = {.prepare = each_unit_and_clique, .find = find_naked_subsets};

const sd_method sd_hidden_subsets = {.prepare = each_suspect_unit, .find = find_hidden_subsets};
