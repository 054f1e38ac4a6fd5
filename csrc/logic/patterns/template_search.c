#include "template_search.h"

/* With more places than this a value has hardly been narrowed, and a search is not worth making. */
enum { MOST_TEMPLATE_PLACES = 128, TEMPLATE_WORK = 200000 };

typedef struct sd_removable {
    sd_mask known, any; /* by value */
    uint64_t *cells[SD_MAX_SIZE];
} removable_sets;

void sd_template_search_begin(sd_template_search *search, sd_finder *finder, int value)
{
    const sd_board *board = finder->board;
    search->finder = finder;
    search->value = value;
    search->unit_count = 0;
    sd_cells_copy(board->regions, search->places, sd_holders(board, value));
    search->work_limit = finder->work + TEMPLATE_WORK;
    for (int unit = 0; unit < board->regions->unit_count; unit++, finder->work++)
        if (board->missing[unit] & sd_value_bit(value))
            search->units[search->unit_count++] = (uint16_t)unit;
}

/* `open` includes the chosen cells, so a unit that has one has no other choice. */
static sd_template_answer complete_template(sd_template_search *search, int next,
                                            const uint64_t *open)
{
    const sd_board *board = search->finder->board;
    const sd_regions *regions = board->regions;
    for (; next < search->unit_count; next++) {
        int unit = search->units[next];
        const uint16_t *cells = sd_unit_cells(regions, unit);
        sd_mask places =
            sd_positions_among(regions, unit, sd_places(board, unit)[search->value - 1], open);
        search->finder->work += 10;
        if (places && sd_cells_has(search->chosen, cells[sd_lowest_bit(places)]))
            continue;
        while (places) {
            int cell = cells[sd_take_bit(&places)];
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

const uint64_t *sd_removable_cells(sd_finder *finder, int value)
{
    const sd_regions *regions = finder->board->regions;
    if (!finder->workings.removable)
        finder->workings.removable = sd_arena_zeros(&finder->arena, 1, sizeof(removable_sets));
    removable_sets *sets = finder->workings.removable;
    sd_mask bit = sd_value_bit(value);
    if (sets && !(sets->known & bit) &&
        SD_TAKE(&finder->arena, sets->cells[value - 1], regions->peer_words)) {
        sd_cells_copy(regions, sets->cells[value - 1], sd_holders(finder->board, value));
        sets->known |= bit;
        sets->any |= drop_cells_that_fit(finder, value, sets->cells[value - 1]) ? bit : 0;
    }
    return sets && (sets->any & bit) ? sets->cells[value - 1] : NULL;
}
