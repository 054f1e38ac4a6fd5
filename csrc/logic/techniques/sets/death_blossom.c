/* The death blossom.
 *
 * Take one cell, the stem. For each of its candidates x, take an almost locked set, a petal, that
 * has both x and some value z, and whose cells with x all see the stem.
 *
 * Whatever the stem turns out to be, one petal loses its x, and so must hold all its other values,
 * including z. So z goes from the cells that see every z in every petal.
 *
 * The search goes the other way. It supposes that a victim is z, works out what that would take
 * from each cell by way of some set, and looks for a cell that would have nothing left. */
#include "../../chains/als.h"
#include "../methods.h"

#include <string.h>

/* Whether the set has the value, and would lose it if the cell took it. */
static bool would_lose_to(const sd_regions *regions, const sd_als *als, int cell, int value)
{
    return (als->values & sd_value_bit(value)) &&
           sd_cells_has(sd_als_seen_by(regions, als, value), cell);
}

/* The smallest set that would lose z to the victim and x to the stem. There is known to be one. */
static const sd_als *find_petal(sd_finder *finder, int victim, int z, int stem, int x)
{
    const sd_regions *regions = finder->board->regions;
    const sd_als *als = finder->workings.als_list->items;
    sd_mask both = sd_value_bit(x) | sd_value_bit(z);
    sd_charge(finder, 1000);
    while ((als->values & both) != both || !would_lose_to(regions, als, victim, z) ||
           !would_lose_to(regions, als, stem, x))
        als++;
    return als;
}

static void note_petal(sd_finder *finder, const sd_als *petal, int stem, int x, int z)
{
    const sd_regions *regions = finder->board->regions;
    sd_note_line(finder,
                 petal->size == 1 ? SD_SAY(death_blossom_cell) : SD_SAY(death_blossom_petal), 1);
    sd_note(finder, SD_ARG(candidate), stem, x);
    sd_note_als(finder, petal, SD_ARG(set));
    sd_note_values(finder, SD_ARG(locked), 0, petal->values & ~sd_value_bit(x));
    sd_note_cells(finder, SD_ARG(places), sd_als_cells(regions, petal, z), z);
    sd_open_link(finder, SD_WEAK_LINK);
    sd_note(finder, SD_SOURCE, stem, x);
    sd_note_cells(finder, SD_TARGET, sd_als_cells(regions, petal, x), x);
}

/* The petals are chosen for one victim, but they may have others too. */
static void note_death_blossom(sd_finder *finder, int victim, int z, int stem)
{
    const sd_board *board = finder->board;
    const sd_als *petals[SD_MAX_SIZE + 1]; /* by candidate of the stem */
    int cost = 0;
    sd_cells victims;
    sd_cells_copy(board->regions, victims, sd_holders(board, z));
    sd_mask stem_values = board->candidates[stem];
    SD_EACH_VALUE (x, stem_values) {
        petals[x] = find_petal(finder, victim, z, stem, x);
        cost += 1 + petals[x]->size;
        sd_cells_meet(board->regions, victims, victims,
                      sd_als_seen_by(board->regions, petals[x], z));
    }
    sd_note_cells(finder, SD_ELIMINATION, victims, z);
    if (!sd_is_worth_proving(finder, (uint32_t)cost))
        return;
    sd_note_message(finder, SD_SAY(death_blossom));
    sd_note(finder, SD_ARG(stem), stem, 0);
    sd_note(finder, SD_CELL, stem, 0);
    sd_note_cell_premise(finder, stem);
    SD_EACH_VALUE (x, stem_values)
        note_petal(finder, petals[x], stem, x, z);
    sd_found(finder, 0);
}

/* Writes, by cell, the candidates that would be lost if the victim were z. Each set that loses z
 * must hold all its other values, which then go from the cells that see them. */
static void suppose_blossom_victim(sd_finder *finder, int victim, int z, sd_mask *lost)
{
    const sd_regions *regions = finder->board->regions;
    const sd_als_list *list = finder->workings.als_list;
    sd_charge(finder, 5 * list->count + 2 * regions->cell_count);
    memset(lost, 0, (size_t)regions->cell_count * sizeof *lost);
    for (const sd_als *als = list->items; als < list->items + list->count; als++) {
        if (!would_lose_to(regions, als, victim, z))
            continue;
        sd_charge(finder, 20 * als->size);
        SD_EACH_VALUE (x, als->values & ~sd_value_bit(z)) {
            const uint64_t *seen_by = sd_als_seen_by(regions, als, x);
            SD_EACH_CELL (cell, regions, seen_by)
                lost[cell] |= sd_value_bit(x);
        }
    }
}

/* The cursor gives the victim's cell, and then its value. */
static int each_candidate_with_als(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return sd_als_list_of(finder) ? regions->size * regions->cell_count : SD_NOT_READY;
}

static void find_death_blossoms(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int victim = cursor / board->regions->size, z = cursor % board->regions->size + 1;
    if (!(board->candidates[victim] & sd_value_bit(z)))
        return;
    sd_mask lost[SD_MAX_CELLS];
    suppose_blossom_victim(finder, victim, z, lost);
    for (int stem = 0; stem < board->regions->cell_count && !sd_is_overworked(finder); stem++)
        if (sd_has_several(lost[stem]) && lost[stem] == board->candidates[stem])
            note_death_blossom(finder, victim, z, stem);
}

const sd_method sd_death_blossoms = {
    .prepare = each_candidate_with_als,
    .find = find_death_blossoms,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
