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
#include "../../chains/als_index.h"
#include "../../changes.h"
#include "../methods.h"

/* The smallest set that would lose z to the victim and x to the stem. There is known to be one. */
static const sd_als *find_petal(sd_finder *finder, int victim, int z, int stem, int x)
{
    const uint64_t *losing_z = sd_als_losing_to(finder, victim, z);
    const uint64_t *losing_x = sd_als_losing_to(finder, stem, x);
    int i = 0;
    while (!(losing_z[i] & losing_x[i]))
        i++;
    sd_charge(finder, 50);
    return &finder->workings.als_list->items[64 * i + sd_lowest_bit(losing_z[i] & losing_x[i])];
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

/* Writes, for each value, the cells that would lose it if the victim were z. Each of the `losers`
 * of z must hold all its other values, which then go from the cells that see them. */
static void suppose_blossom_victim(sd_finder *finder, const uint64_t *losers, int z, sd_cells *lost)
{
    const sd_regions *regions = finder->board->regions;
    for (int x = 1; x <= regions->size; x++)
        sd_cells_clear(regions, lost[x - 1]);
    for (int i = 0; i < finder->workings.als_index->words; i++) {
        SD_EACH_BIT (bit, losers[i]) {
            const sd_als *als = &finder->workings.als_list->items[64 * i + bit];
            sd_charge(finder, (5 + regions->peer_words) * als->size);
            SD_EACH_VALUE (x, als->seen_values & ~sd_value_bit(z))
                sd_cells_join(regions, lost[x - 1], sd_als_seen_by(regions, als, x));
        }
    }
}

/* The cells that would lose two or more candidates, and keep none. */
static void list_stems(sd_finder *finder, sd_cells *lost, uint64_t *stems)
{
    const sd_regions *regions = finder->board->regions;
    sd_charge(finder, 4 * regions->size * regions->peer_words);
    for (int i = 0; i < regions->peer_words; i++) {
        uint64_t once = 0, twice = 0, keeping = 0;
        for (int x = 1; x <= regions->size; x++) {
            twice |= once & lost[x - 1][i];
            once |= lost[x - 1][i];
            keeping |= sd_holders(finder->board, x)[i] & ~lost[x - 1][i];
        }
        stems[i] = twice & ~keeping;
    }
}

/* Marks as suspects the candidates to which the set would lose a value. */
static void suspect_victims_of(sd_finder *finder, const sd_als *als)
{
    const sd_regions *regions = finder->board->regions;
    sd_charge(finder, (5 + regions->peer_words) * als->size);
    SD_EACH_VALUE (z, als->seen_values)
        sd_cells_join(regions, finder->workings.blossom_victims + (z - 1) * regions->peer_words,
                      sd_als_seen_by(regions, als, z));
}

/* A new blossom has a petal that has changed, or else a stem that has. Such a stem has a petal for
 * its first candidate. Either way, the victims are among that petal's. */
static bool may_be_new_petal(sd_finder *finder, const sd_als *als)
{
    const sd_board *board = finder->board;
    sd_cells stems;
    bool is_new = false;
    SD_EACH_BIT (position, als->positions)
        is_new |= sd_cells_has(finder->changed, als->members[position]);
    SD_EACH_VALUE (x, als->seen_values)
        if (sd_cells_meet(board->regions, stems, finder->changed,
                          sd_als_seen_by(board->regions, als, x)))
            SD_EACH_CELL (stem, board->regions, stems)
                is_new |= sd_first_value(board->candidates[stem]) == x;
    return is_new;
}

/* The cursor gives the victim's cell, and then its value. */
static int each_candidate_with_als(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    if (!sd_als_index_of(finder))
        return SD_NOT_READY;
    const sd_als_list *list = finder->workings.als_list;
    finder->workings.blossom_victims = sd_arena_zeros(
        &finder->arena, (size_t)(regions->size * regions->peer_words), sizeof(uint64_t));
    /* A set that has not changed can still be new to a list that is cut short. */
    if (!finder->workings.blossom_victims || (!list->is_cut && !sd_list_changed_cells(finder)))
        return 0;
    for (int i = 0; i < list->count; i++)
        if (list->is_cut || may_be_new_petal(finder, &list->items[i]))
            suspect_victims_of(finder, &list->items[i]);
    return regions->size * regions->cell_count;
}

static void find_death_blossoms(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int victim = cursor / board->regions->size, z = cursor % board->regions->size + 1;
    if (!sd_cells_has(finder->workings.blossom_victims + (z - 1) * board->regions->peer_words,
                      victim) ||
        !sd_is_wanted_victim(finder, victim, z))
        return;
    const uint64_t *losers = sd_als_losing_to(finder, victim, z);
    sd_cells lost[SD_MAX_SIZE], stems;
    suppose_blossom_victim(finder, losers, z, lost);
    list_stems(finder, lost, stems);
    SD_EACH_CELL (stem, board->regions, stems)
        if (!sd_is_overworked(finder))
            note_death_blossom(finder, victim, z, stem);
}

const sd_method sd_death_blossoms = {
    .prepare = each_candidate_with_als,
    .find = find_death_blossoms,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
