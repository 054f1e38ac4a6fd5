#include "als_index.h"

static void add_als_to_index(sd_finder *finder, sd_als_index *index, int number)
{
    const sd_board *board = finder->board;
    const sd_als *als = &finder->workings.als_list->items[number];
    SD_EACH_VALUE (value, als->seen_values) {
        const uint64_t *seen_by = sd_als_seen_by(board->regions, als, value);
        sd_charge(finder, 5 + board->regions->peer_words);
        SD_EACH_CELL (cell, board->regions, seen_by) {
            if (!index->losers[cell]) {
                size_t words = (size_t)(sd_count_bits(board->candidates[cell]) * index->words);
                index->losers[cell] = sd_arena_zeros(&finder->arena, words, sizeof(uint64_t));
            }
            if (finder->arena.failed)
                return;
            sd_als_losing_to(finder, cell, value)[number / 64] |= sd_bit(number % 64);
            sd_charge(finder, 8);
        }
    }
}

const sd_als_index *sd_als_index_of(sd_finder *finder)
{
    const sd_als_list *list = sd_als_list_of(finder);
    if (!list || finder->workings.als_index)
        return finder->workings.als_index;
    sd_als_index *index;
    if (!SD_TAKE(&finder->arena, index, 1))
        return NULL;
    finder->workings.als_index = index;
    index->words = (list->count + 63) / 64;
    index->losers = sd_arena_zeros(&finder->arena, (size_t)finder->board->regions->cell_count,
                                   sizeof *index->losers);
    for (int number = 0; number < list->count && !finder->arena.failed; number++)
        add_als_to_index(finder, index, number);
    return finder->arena.failed ? NULL : index;
}
