#include "als.h"

#include "../patterns/almost_locked_sets.h"

/* A unit has up to 2^N of them. These limits hold all that a 9x9 puzzle has. */
enum { MOST_ALS = 1024, LARGEST_ALS = 8 };

static bool lies_in_earlier_unit(const sd_regions *regions, int unit, sd_mask positions)
{
    const uint16_t *cells = sd_unit_cells(regions, unit);
    for (const sd_membership *in = sd_memberships_begin(regions, cells[sd_lowest_bit(positions)]);
         in->unit != unit; in++)
        if (sd_positions_lie_in(regions, unit, positions, in->unit))
            return true;
    return false;
}

static void add_als(const sd_almost_locked_search *search, sd_mask positions, sd_mask values)
{
    sd_als_list *list = search->subject;
    const sd_board *board = search->finder->board;
    const sd_regions *regions = board->regions;
    size_t words = (size_t)regions->peer_words;
    if (list->count == MOST_ALS || lies_in_earlier_unit(regions, search->unit, positions))
        return;
    uint64_t *sets = sd_arena_zeros(&search->finder->arena, 2 * words * (size_t)(search->size + 1),
                                    sizeof *sets);
    if (!sets)
        return;
    list->items[list->count++] = (sd_als){search->unit, search->size, positions, values, sets};
    for (; values; sets += 2 * words, search->finder->work += 15 * (int64_t)words) {
        int value = sd_take_bit(&values) + 1;
        sd_mask places = sd_places(board, search->unit)[value - 1] & positions;
        sd_cells_add_positions(regions, sets, search->unit, places);
        sd_cells_copy(regions, sets + words, sd_holders(board, value));
        sd_cells_keep_peers_of_all(regions, sets + words, search->unit, places);
    }
}

const sd_als_list *sd_als_list_of(sd_finder *finder)
{
    const sd_board *board = finder->board;
    if (!finder->workings.als_list)
        finder->workings.als_list = sd_arena_zeros(&finder->arena, 1, sizeof(sd_als_list));
    sd_als_list *list = finder->workings.als_list;
    if (!list || (!list->items && !SD_TAKE(&finder->arena, list->items, MOST_ALS)))
        return NULL;
    if (list->sizes_done == LARGEST_ALS)
        return list;
    sd_mask candidates[SD_MAX_SIZE];
    sd_almost_locked_search search = {finder, candidates, ++list->sizes_done, list, 0, add_als};
    for (; search.unit < board->regions->unit_count && list->count < MOST_ALS; search.unit++) {
        if (search.size >= sd_count_bits(board->empty[search.unit]))
            continue;
        sd_candidates_in_unit(board, search.unit, candidates);
        finder->work += board->regions->size;
        sd_find_almost_locked_sets(&search, board->empty[search.unit], 0);
    }
    return NULL;
}

void sd_note_als(sd_finder *finder, const sd_als *als, const char *letters)
{
    const uint16_t *cells = sd_unit_cells(finder->board->regions, als->unit);
    sd_note_positions(finder, letters[0], als->unit, als->positions, 0);
    sd_note_values(finder, letters[1], 0, als->values);
    for (sd_mask rest = als->positions; rest;) {
        int cell = cells[sd_take_bit(&rest)];
        sd_note_pattern_cell(finder, cell);
        sd_note_cell_premise(finder, cell);
    }
}

void sd_note_group_link(sd_finder *finder, sd_role kind, const uint64_t *cells, int value,
                        const uint64_t *others, int other_value)
{
    sd_open_link(finder, kind);
    sd_note_cells(finder, SD_SOURCE, cells, value);
    sd_note_cells(finder, SD_TARGET, others, other_value);
}
