#include "als.h"

#include "../patterns/almost_locked_sets.h"
#include "../patterns/cliques.h"

#include <string.h>

/* Cells that lie in two units would be listed twice, so they count only in the first. */
static bool lies_in_earlier_unit(const sd_regions *regions, int unit, sd_mask positions)
{
    int any_cell = sd_unit_cells(regions, unit)[sd_lowest_bit(positions)];
    for (const sd_membership *in = sd_memberships_begin(regions, any_cell); in->unit != unit; in++)
        if (sd_positions_lie_in(regions, unit, positions, in->unit))
            return true;
    return false;
}

sd_mask sd_als_places(const sd_board *board, const sd_als *als, int value)
{
    if (als->unit >= 0)
        return sd_places_of(board, als->unit, value) & als->positions;
    sd_mask places = 0;
    for (int i = 0; i < als->size; i++)
        places |= sd_bit_if(sd_has_bit(board->candidates[als->members[i]], value - 1), i);
    return places;
}

/* A step changes few cells, so most of a list is taken over from the one before. */
typedef struct sd_als_memory {
    sd_als_list list, earlier;
    int next_earlier;    /* the first set of the earlier list that has not been passed */
    int stored;          /* how many sets the finder's `als_arena` holds, in use or not */
    sd_mask *candidates; /* by cell, as the list was made from them */
    bool *has_changed;   /* by unit, since the earlier list */
    sd_mask changed_values;
} als_memory;

/* Works out what sd_als_cells and sd_als_seen_by will return for these values. */
static void fill_als_sets(sd_finder *finder, sd_als *als, sd_mask values)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    SD_EACH_VALUE (value, als->values & values) {
        sd_mask places = sd_als_places(board, als, value);
        uint64_t *cells = als->sets + sd_als_offset(regions, als, value);
        uint64_t *seen_by = cells + regions->peer_words;
        sd_charge(finder, 15 * regions->peer_words);
        sd_cells_add_members(cells, als->members, places);
        sd_cells_copy(regions, seen_by, sd_holders(board, value));
        bool is_seen = sd_cells_keep_peers_of_members(regions, seen_by, als->members, places);
        als->seen_values =
            (als->seen_values & ~sd_value_bit(value)) | sd_bit_if(is_seen, value - 1);
    }
}

static void add_als(sd_finder *finder, sd_als_list *list, sd_als als)
{
    size_t words = (size_t)(2 * finder->board->regions->peer_words * (als.size + 1));
    als.sets = sd_arena_zeros(&finder->als_arena, words, sizeof(uint64_t));
    finder->arena.failed |= !als.sets;
    if (!als.sets)
        return;
    finder->als_memory->stored++;
    fill_als_sets(finder, &als, als.values);
    list->items[list->count++] = als;
}

static void add_als_in_unit(const sd_almost_locked_search *search, sd_mask positions,
                            sd_mask values)
{
    const sd_regions *regions = search->finder->board->regions;
    sd_als_list *list = search->subject;
    if (list->count < SD_MOST_ALS && !lies_in_earlier_unit(regions, search->unit, positions))
        add_als(search->finder, list,
                (sd_als){.unit = search->unit,
                         .members = sd_unit_cells(regions, search->unit),
                         .size = search->size,
                         .positions = positions,
                         .values = values});
}

static bool add_als_in_clique(const sd_clique_search *search, sd_mask values)
{
    sd_als_list *list = search->subject;
    uint16_t *members;
    if (sd_clique_lies_in_unit(search))
        return true;
    if (list->count == SD_MOST_ALS || !SD_TAKE(&search->finder->arena, members, search->size))
        return false;
    memcpy(members, search->cells, (size_t)search->size * sizeof *members);
    add_als(search->finder, list,
            (sd_als){.unit = -1,
                     .members = members,
                     .size = search->size,
                     .positions = sd_bits_below(search->size),
                     .values = values});
    return true;
}

static void search_unit_for_als(sd_finder *finder, sd_als_list *list, int unit, int size)
{
    const sd_board *board = finder->board;
    /* All the empty cells of a unit together are locked, not almost locked. */
    if (size >= sd_count_bits(board->empty[unit]))
        return;
    sd_mask candidates[SD_MAX_SIZE];
    sd_candidates_in_unit(board, unit, candidates);
    sd_charge(finder, board->regions->size);
    sd_almost_locked_search search = {.finder = finder,
                                      .options = candidates,
                                      .size = size,
                                      .subject = list,
                                      .unit = unit,
                                      .visit = add_als_in_unit};
    sd_find_almost_locked_sets(&search, board->empty[unit], 0);
}

/* Both lists are in order of size, and then of unit, with the cliques last. */
static void take_over_earlier_als(sd_finder *finder, als_memory *memory, int unit, int size)
{
    sd_als_list *list = &memory->list;
    for (; memory->next_earlier < memory->earlier.count; memory->next_earlier++) {
        const sd_als *als = &memory->earlier.items[memory->next_earlier];
        if (als->size > size || (als->size == size && (als->unit > unit || als->unit < 0)))
            return;
        sd_charge(finder, 8);
        if (als->size < size || als->unit < unit || list->count == SD_MOST_ALS)
            continue;
        list->items[list->count] = *als;
        fill_als_sets(finder, &list->items[list->count++], memory->changed_values);
    }
}

static void add_als_of_size(sd_finder *finder, als_memory *memory, int size)
{
    const sd_board *board = finder->board;
    sd_als_list *list = &memory->list;
    for (int unit = 0; unit < board->regions->unit_count && list->count < SD_MOST_ALS; unit++)
        if (memory->has_changed[unit])
            search_unit_for_als(finder, list, unit, size);
        else
            take_over_earlier_als(finder, memory, unit, size);
    if (!sd_has_cliques(board->regions, size))
        return;
    sd_clique_search search = {.finder = finder,
                               .size = size,
                               .value_count = size + 1,
                               .visit = add_als_in_clique,
                               .subject = list};
    for (int cell = 0; cell < board->regions->cell_count; cell++)
        sd_find_cliques(&search, cell);
}

/* NULL for want of memory. */
static als_memory *als_memory_of(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    sd_arena *lasting = &finder->lasting;
    if (!finder->als_memory &&
        (finder->als_memory = sd_arena_zeros(lasting, 1, sizeof(als_memory)))) {
        als_memory *memory = finder->als_memory;
        SD_TAKE(lasting, memory->list.items, SD_MOST_ALS);
        SD_TAKE(lasting, memory->earlier.items, SD_MOST_ALS);
        SD_TAKE(lasting, memory->has_changed, regions->unit_count);
        memory->candidates = sd_arena_zeros(lasting, (size_t)regions->cell_count, sizeof(sd_mask));
    }
    finder->arena.failed |= lasting->failed;
    return lasting->failed ? NULL : finder->als_memory;
}

static void begin_als_list(sd_finder *finder, als_memory *memory)
{
    const sd_board *board = finder->board;
    sd_als_list earlier = memory->list;
    memory->list = (sd_als_list){.items = memory->earlier.items};
    memory->earlier = earlier;
    memory->next_earlier = 0;
    memory->changed_values = 0;

    /* The arena takes back only everything at once, so now and then the list starts afresh. */
    bool is_afresh =
        earlier.sizes_done < SD_LARGEST_ALS || earlier.is_cut || memory->stored > 3 * earlier.count;
    if (is_afresh) {
        sd_arena_reset(&finder->als_arena);
        memory->stored = 0;
    }
    memset(memory->has_changed, is_afresh, (size_t)board->regions->unit_count);
    sd_charge(finder, 2 * (int64_t)board->regions->cell_count);
    for (int cell = 0; cell < board->regions->cell_count; cell++) {
        if (memory->candidates[cell] == board->candidates[cell])
            continue;
        memory->changed_values |= memory->candidates[cell] ^ board->candidates[cell];
        memory->candidates[cell] = board->candidates[cell];
        SD_EACH_MEMBERSHIP (in, board->regions, cell)
            memory->has_changed[in->unit] = true;
    }
}

const sd_als_list *sd_als_list_of(sd_finder *finder)
{
    als_memory *memory = als_memory_of(finder);
    if (!memory)
        return NULL;
    if (!finder->workings.als_list)
        begin_als_list(finder, memory);
    sd_als_list *list = finder->workings.als_list = &memory->list;
    if (list->sizes_done == SD_LARGEST_ALS)
        return list;
    add_als_of_size(finder, memory, ++list->sizes_done);
    list->is_cut |= list->count == SD_MOST_ALS || sd_is_overworked(finder);
    return NULL;
}

void sd_note_als(sd_finder *finder, const sd_als *als, int argument)
{
    const uint16_t *cells = als->members;
    SD_EACH_BIT (position, als->positions)
        sd_note(finder, argument, cells[position], 0);
    SD_EACH_BIT (position, als->positions) {
        sd_note_pattern_cell(finder, cells[position]);
        sd_note_cell_premise(finder, cells[position]);
    }
}

void sd_note_group_link(sd_finder *finder, sd_role kind, const uint64_t *cells, int value,
                        const uint64_t *others, int other_value)
{
    sd_open_link(finder, kind);
    sd_note_cells(finder, SD_SOURCE, cells, value);
    sd_note_cells(finder, SD_TARGET, others, other_value);
}
