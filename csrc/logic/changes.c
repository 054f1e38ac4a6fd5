#include "changes.h"

#include <string.h>

/* The board on which one technique last found nothing. */
typedef struct sd_vain_search {
    struct sd_vain_search *next;
    const sd_method *method;
    int size;
    sd_mask candidates[]; /* by cell */
} vain_search;

static vain_search *last_vain_search(const sd_finder *finder)
{
    const sd_technique_row *technique = finder->technique;
    vain_search *search = finder->vain_searches;
    while (search && (search->method != technique->method || search->size != technique->size))
        search = search->next;
    return search;
}

bool sd_list_changed_cells(sd_finder *finder)
{
    const sd_board *board = finder->board;
    const vain_search *last = last_vain_search(finder);
    uint64_t *changed =
        sd_arena_zeros(&finder->arena, (size_t)board->regions->peer_words, sizeof *changed);
    sd_mask gained = !last;
    for (int cell = 0; last && cell < board->regions->cell_count; cell++)
        gained |= board->candidates[cell] & ~last->candidates[cell];
    for (int cell = 0; changed && cell < board->regions->cell_count; cell++)
        if (gained || last->candidates[cell] != board->candidates[cell])
            sd_cells_add(changed, cell);
    sd_charge(finder, 2 * (int64_t)board->regions->cell_count);
    finder->changed = changed;
    return changed != NULL;
}

bool sd_list_cells_near_changes(sd_finder *finder, int most)
{
    const sd_regions *regions = finder->board->regions;
    const uint64_t *narrow = sd_narrow_cells(finder, most);
    uint64_t *near;
    if (!narrow || !sd_list_changed_cells(finder) ||
        !SD_TAKE(&finder->arena, near, regions->peer_words))
        return false;
    sd_cells_copy(regions, near, finder->changed);
    SD_EACH_CELL (cell, regions, finder->changed) {
        if (sd_cells_has(narrow, cell))
            sd_cells_join(regions, near, sd_peers_of(regions, cell));
        sd_charge(finder, 2 + regions->peer_words);
    }
    finder->near_changes = near;
    return true;
}

bool sd_list_suspects(sd_finder *finder)
{
    const sd_board *board = finder->board;
    if (finder->technique->size == 2)
        return true;
    const vain_search *last = last_vain_search(finder);
    sd_mask *suspects =
        sd_arena_zeros(&finder->arena, (size_t)board->regions->unit_count, sizeof *suspects);
    if (!suspects || !sd_list_changed_cells(finder))
        return false;
    if (!last || sd_cells_count(board->regions, finder->changed) == board->regions->cell_count)
        return true;
    SD_EACH_CELL (cell, board->regions, finder->changed)
        SD_EACH_MEMBERSHIP (in, board->regions, cell)
            suspects[in->unit] |= last->candidates[cell] & ~board->candidates[cell];
    finder->suspects = suspects;
    return true;
}

void sd_remember_vain_search(sd_finder *finder)
{
    size_t bytes = (size_t)finder->board->regions->cell_count * sizeof(sd_mask);
    vain_search *search = last_vain_search(finder);
    if (!search) {
        search = sd_arena_take(&finder->lasting, 1, sizeof *search + bytes);
        finder->arena.failed |= !search;
        if (!search)
            return;
        search->next = finder->vain_searches;
        search->method = finder->technique->method;
        search->size = finder->technique->size;
        finder->vain_searches = search;
    }
    memcpy(search->candidates, finder->board->candidates, bytes);
}
