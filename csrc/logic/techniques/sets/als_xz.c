/* Almost locked sets that act on each other.
 *
 * ALS-XZ: a value x is restricted if its cells in one set all see its cells in the other. One set
 * then lacks x and holds all its other values, so a value z of both is in one of them. With two
 * restricted values, each set has one of those, and both hold all their others.
 *
 * Death blossom: each candidate of a stem cell would take a value from some set that has z. */
#include "../../chains/als.h"
#include "../methods.h"

#include <string.h>

static int each_als(sd_finder *finder)
{
    const sd_als_list *list = sd_als_list_of(finder);
    return list ? list->count : SD_NOT_READY;
}

static void note_seen_by_both_sets(sd_finder *finder, const sd_als *a, const sd_als *b,
                                   sd_mask values)
{
    const sd_regions *regions = finder->board->regions;
    while (values) {
        int value = sd_take_bit(&values) + 1;
        sd_cells victims;
        finder->work += 10;
        if (sd_cells_meet(regions, victims, sd_als_seen_by(regions, a, value),
                          sd_als_seen_by(regions, b, value)))
            sd_note_victim_cells(finder, victims, value);
    }
}

static void try_als_xz(sd_finder *finder, const sd_als *a, const sd_als *b)
{
    const sd_regions *regions = finder->board->regions;
    sd_mask shared = a->values & b->values, restricted = 0;
    for (sd_mask rest = shared; rest; finder->work += 8) {
        int value = sd_take_bit(&rest) + 1;
        if (sd_cells_within(regions, sd_als_cells(regions, b, value),
                            sd_als_seen_by(regions, a, value)))
            restricted |= sd_value_bit(value);
    }
    if (!restricted)
        return;
    bool doubly = sd_has_several(restricted);
    note_seen_by_both_sets(finder, a, b, doubly ? restricted : shared & ~restricted);
    if (doubly) {
        note_seen_by_both_sets(finder, a, a, a->values & ~restricted);
        note_seen_by_both_sets(finder, b, b, b->values & ~restricted);
    }
    if (!sd_is_worth_proving(finder, (uint32_t)(a->size + b->size)))
        return;
    sd_note_message(finder, doubly ? SD_SAY(als_xz_doubly_linked) : SD_SAY(als_xz));
    sd_note_als(finder, a, SD_ARG(set), SD_ARG(set_values));
    sd_note_als(finder, b, SD_ARG(other_set), SD_ARG(other_set_values));
    sd_note_values(finder, SD_ARG(restricted), 0, restricted);
    while (restricted) {
        int value = sd_take_bit(&restricted) + 1;
        sd_note_group_link(finder, SD_WEAK_LINK, sd_als_cells(regions, a, value), value,
                           sd_als_cells(regions, b, value), value);
    }
    sd_found(finder, 0);
}

static void find_als_xz(sd_finder *finder, int cursor)
{
    const sd_als *items = finder->workings.als_list->items, *b = items + cursor;
    for (const sd_als *a = items; a < b && (uint32_t)(a->size + b->size) < sd_cost_bound(finder);
         a++, finder->work += 2)
        if (sd_has_several(a->values & b->values) && a->unit != b->unit)
            try_als_xz(finder, a, b);
}

/* The smallest set that the victim and this candidate of the stem would leave short. */
static const sd_als *find_petal(const sd_finder *finder, int victim, int z, int stem, int x)
{
    const sd_regions *regions = finder->board->regions;
    sd_mask both = sd_value_bit(x) | sd_value_bit(z);
    const sd_als *als = finder->workings.als_list->items;
    while ((als->values & both) != both || !sd_cells_has(sd_als_seen_by(regions, als, z), victim) ||
           !sd_cells_has(sd_als_seen_by(regions, als, x), stem))
        als++;
    return als;
}

static void note_death_blossom(sd_finder *finder, int victim, int z, int stem)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    const sd_als *petals[SD_MAX_SIZE];
    int count = 0, cells = 0;
    sd_cells victims;
    sd_cells_copy(regions, victims, sd_holders(board, z));
    for (sd_mask rest = board->candidates[stem]; rest; count++, finder->work += 1000) {
        petals[count] = find_petal(finder, victim, z, stem, sd_take_bit(&rest) + 1);
        cells += petals[count]->size;
        sd_cells_meet(regions, victims, victims, sd_als_seen_by(regions, petals[count], z));
    }
    sd_note_cells(finder, SD_ELIMINATION, victims, z);
    if (!sd_is_worth_proving(finder, (uint32_t)(count + cells)))
        return;
    sd_note_message(finder, SD_SAY(death_blossom));
    sd_note(finder, SD_ARG(stem), stem, 0);
    sd_note(finder, SD_CELL, stem, 0);
    sd_note_cell_premise(finder, stem);
    for (int i = 0; i < count; i++) {
        int x = sd_nth_bit(board->candidates[stem], i) + 1;
        sd_note_line(finder, SD_SAY(death_blossom_petal), 1);
        sd_note(finder, SD_ARG(candidate), stem, x);
        sd_note_als(finder, petals[i], SD_ARG(set), SD_ARG(set_values));
        sd_note_cells(finder, SD_ARG(places), sd_als_cells(regions, petals[i], z), z);
        sd_open_link(finder, SD_WEAK_LINK);
        sd_note(finder, SD_SOURCE, stem, x);
        sd_note_cells(finder, SD_TARGET, sd_als_cells(regions, petals[i], x), x);
    }
    sd_found(finder, 0);
}

static int each_candidate_with_als(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return sd_als_list_of(finder) ? regions->size * regions->cell_count : SD_NOT_READY;
}

static void find_death_blossoms(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    const sd_als_list *list = finder->workings.als_list;
    int victim = cursor / regions->size, z = cursor % regions->size + 1;
    if (!(board->candidates[victim] & sd_value_bit(z)))
        return;
    sd_mask lost[SD_MAX_CELLS]; /* by cell: what the victim would take from it by way of a set */
    memset(lost, 0, (size_t)regions->cell_count * sizeof *lost);
    for (const sd_als *als = list->items; als < list->items + list->count; als++) {
        if (!(als->values & sd_value_bit(z)) ||
            !sd_cells_has(sd_als_seen_by(regions, als, z), victim))
            continue;
        for (sd_mask rest = als->values & ~sd_value_bit(z); rest; finder->work += 20) {
            int x = sd_take_bit(&rest) + 1;
            const uint64_t *seen_by = sd_als_seen_by(regions, als, x);
            SD_EACH_CELL (cell, regions, seen_by)
                lost[cell] |= sd_value_bit(x);
        }
    }
    finder->work += 5 * list->count + 2 * regions->cell_count;
    for (int stem = 0; stem < regions->cell_count && !sd_is_overworked(finder); stem++)
        if (sd_has_several(lost[stem]) && lost[stem] == board->candidates[stem])
            note_death_blossom(finder, victim, z, stem);
}

const sd_method sd_als_xz = {
    .prepare = each_als,
    .find = find_als_xz,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};

const sd_method sd_death_blossoms = {
    .prepare = each_candidate_with_als,
    .find = find_death_blossoms,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
