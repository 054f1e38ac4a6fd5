#include "template_search.h"

/* A value with more places than this has hardly been narrowed down. Its templates are so many that
 * searching them is not worth the time. */
enum { MOST_TEMPLATE_PLACES = 128, TEMPLATE_WORK = 200000 };

/* The answers of sd_removable_cells. Each holds for as long as its value keeps the same places. */
typedef struct sd_removable {
    sd_mask any;              /* the values that have some removable cell */
    uint64_t *places, *cells; /* a set of each for every value */
} removable_sets;

void sd_template_search_begin(sd_template_search *search, sd_finder *finder, int value)
{
    const sd_board *board = finder->board;
    search->finder = finder;
    search->value = value;
    search->unit_count = 0;
    sd_cells_copy(board->regions, search->places, sd_holders(board, value));
    search->work_limit = finder->work + TEMPLATE_WORK;
    sd_charge(finder, board->regions->unit_count);
    for (int unit = 0; unit < board->regions->unit_count; unit++)
        if (board->missing[unit] & sd_value_bit(value))
            search->units[search->unit_count++] = (uint16_t)unit;
}

/* Gives a cell to each of the search's units from `next` on, by backtracking. `open` has the chosen
 * cells, and the places that see none of them. */
static sd_template_answer complete_template(sd_template_search *search, int next,
                                            const uint64_t *open)
{
    const sd_board *board = search->finder->board;
    const sd_regions *regions = board->regions;
    for (; next < search->unit_count; next++) {
        int unit = search->units[next];
        const uint16_t *cells = sd_unit_cells(regions, unit);
        sd_mask places =
            sd_positions_among(regions, unit, sd_places_of(board, unit, search->value), open);
        sd_charge(search->finder, 10);
        /* A unit that has a chosen cell has no other open place, so only its first need
         * be checked. */
        if (places && sd_cells_has(search->chosen, cells[sd_lowest_bit(places)]))
            continue;
        SD_EACH_BIT (place, places) {
            int cell = cells[place];
            sd_cells left;
            if (search->finder->work > search->work_limit)
                return SD_TEMPLATE_UNKNOWN;
            sd_cells_less(regions, left, open, sd_peers_of(regions, cell));
            sd_cells_add(search->chosen, cell);
            sd_template_answer answer = complete_template(search, next + 1, left);
            if (answer != SD_NO_TEMPLATE)
                return answer;
            sd_cells_remove(search->chosen, cell);
        }
        return SD_NO_TEMPLATE;
    }
    return SD_TEMPLATE;
}

sd_template_answer sd_find_template(sd_template_search *search, int cell, bool with)
{
    const sd_board *board = search->finder->board;
    sd_cells open;
    sd_cells_clear(board->regions, search->chosen);
    sd_cells_copy(board->regions, open, search->places);
    if (with && !sd_cells_has(open, cell))
        return SD_NO_TEMPLATE;
    if (with) {
        sd_cells_less(board->regions, open, open, sd_peers_of(board->regions, cell));
        sd_cells_add(search->chosen, cell);
    } else {
        sd_cells_remove(open, cell);
    }
    return complete_template(search, 0, open);
}

/* Takes from `cells` those that are in some template, and returns whether any are left. One
 * template clears all its cells at once. */
static bool drop_cells_that_fit(sd_finder *finder, int value, uint64_t *cells)
{
    const sd_regions *regions = finder->board->regions;
    int count = sd_cells_count(regions, cells);
    if (count == 0 || count > MOST_TEMPLATE_PLACES)
        return count > 0;
    sd_template_search search;
    sd_template_search_begin(&search, finder, value);
    SD_EACH_CELL (cell, regions, cells)
        if (finder->work <= search.work_limit &&
            sd_find_template(&search, cell, true) == SD_TEMPLATE)
            sd_cells_less(regions, cells, cells, search.chosen);
    return sd_cells_next(regions, cells, 0) >= 0;
}

/* It starts with the answer for a value that has no places. NULL for want of memory. */
static removable_sets *removable_sets_of(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    size_t words = (size_t)(regions->size * regions->peer_words);
    if (!finder->removable && SD_TAKE(&finder->lasting, finder->removable, 1))
        *finder->removable =
            (removable_sets){.places = sd_arena_zeros(&finder->lasting, words, sizeof(uint64_t)),
                             .cells = sd_arena_zeros(&finder->lasting, words, sizeof(uint64_t))};
    finder->arena.failed |= finder->lasting.failed;
    return finder->lasting.failed ? NULL : finder->removable;
}

const uint64_t *sd_removable_cells(sd_finder *finder, int value)
{
    const sd_regions *regions = finder->board->regions;
    removable_sets *sets = removable_sets_of(finder);
    if (!sets)
        return NULL;
    const uint64_t *holders = sd_holders(finder->board, value);
    uint64_t *places = sets->places + (value - 1) * regions->peer_words;
    uint64_t *cells = sets->cells + (value - 1) * regions->peer_words;
    sd_mask bit = sd_value_bit(value);
    if (!sd_cells_equal(regions, places, holders)) {
        sd_cells_copy(regions, places, holders);
        sd_cells_copy(regions, cells, holders);
        sets->any = drop_cells_that_fit(finder, value, cells) ? sets->any | bit : sets->any & ~bit;
    }
    return sets->any & bit ? cells : NULL;
}
