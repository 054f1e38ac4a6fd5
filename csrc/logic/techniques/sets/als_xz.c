/* ALS-XZ: two almost locked sets that act on each other.
 *
 * An almost locked set has one more value than it has cells, so it lacks exactly one of its values.
 * A value x is restricted between two sets if all its cells in the one see all its cells in the
 * other. The sets cannot then both hold x.
 *
 * So one of the sets lacks x, and holds all its other values. Any other value z that both sets have
 * is therefore in one of them, and goes from the cells that see every z in both.
 *
 * With two restricted values, the sets are doubly linked. Neither set can lack both, so each holds
 * one of the two and lacks the other. Each must then hold all the rest of its values. */
#include "../../chains/als_index.h"
#include "../../chains/chain.h"
#include "../../chains/rival_chains.h"
#include "../methods.h"

#include <string.h>

/* With more cells than this, a smaller chain that has the same result is easier to follow. */
enum { MOST_CELLS_BEFORE_CHAINS = 6 };

static sd_mask restricted_values(sd_finder *finder, const sd_als *a, const sd_als *b)
{
    const sd_regions *regions = finder->board->regions;
    sd_mask restricted = 0;
    SD_EACH_VALUE (value, a->values & b->values) {
        if (sd_cells_within(regions, sd_als_cells(regions, b, value),
                            sd_als_seen_by(regions, a, value)))
            restricted |= sd_value_bit(value);
        sd_charge(finder, 8);
    }
    return restricted;
}

/* What to note of each value that has victims: first the victims, and later the reason. */
typedef enum { ALS_VICTIMS, ALS_PLACES } als_note;

/* Each of these values is in `a` or in `b`, so it goes from the cells that see all its places in
 * both. The two may be the same set. */
static void note_held_values(sd_finder *finder, const sd_als *a, const sd_als *b, sd_mask values,
                             als_note what)
{
    const sd_regions *regions = finder->board->regions;
    SD_EACH_VALUE (value, values) {
        sd_cells victims, places;
        sd_charge(finder, 10);
        if (!sd_cells_meet(regions, victims, sd_als_seen_by(regions, a, value),
                           sd_als_seen_by(regions, b, value)))
            continue;
        if (what == ALS_VICTIMS) {
            sd_note_victim_cells(finder, victims, value);
            continue;
        }
        sd_cells_copy(regions, places, sd_als_cells(regions, a, value));
        sd_cells_join(regions, places, sd_als_cells(regions, b, value));
        sd_note_message(finder, SD_SAY(als_xz_places));
        sd_note_cells(finder, SD_ARG(places), places, value);
    }
}

static void note_all_held_values(sd_finder *finder, const sd_als *a, const sd_als *b,
                                 sd_mask restricted, als_note what)
{
    if (sd_has_one(restricted)) {
        note_held_values(finder, a, b, a->values & b->values & ~restricted, what);
        return;
    }
    note_held_values(finder, a, b, restricted, what);
    note_held_values(finder, a, a, a->values & ~restricted, what);
    note_held_values(finder, b, b, b->values & ~restricted, what);
}

static uint32_t cost_of_als_xz(const sd_als *a, const sd_als *b)
{
    return (uint32_t)(a->size + b->size);
}

static void try_als_xz(sd_finder *finder, const sd_als *a, const sd_als *b)
{
    const sd_regions *regions = finder->board->regions;
    sd_mask restricted = restricted_values(finder, a, b);
    if (!restricted)
        return;
    note_all_held_values(finder, a, b, restricted, ALS_VICTIMS);
    int cell_count = a->size + b->size;
    if (cell_count > MOST_CELLS_BEFORE_CHAINS && sd_give_way_to_chain(finder, cell_count))
        return;
    if (!sd_is_worth_proving(finder, cost_of_als_xz(a, b)))
        return;
    sd_note_message(finder, SD_SAY(als_xz_sets));
    sd_note_als(finder, a, SD_ARG(set));
    sd_note_values(finder, SD_ARG(set_values), 0, a->values);
    sd_note_als(finder, b, SD_ARG(other_set));
    sd_note_values(finder, SD_ARG(other_set_values), 0, b->values);
    sd_note_message(finder, sd_has_one(restricted) ? SD_SAY(als_xz) : SD_SAY(als_xz_doubly_linked));
    sd_note_values(finder, SD_ARG(restricted), 0, restricted);
    note_all_held_values(finder, a, b, restricted, ALS_PLACES);
    sd_note_message(finder, SD_SAY(remove));
    SD_EACH_VALUE (x, restricted)
        sd_note_group_link(finder, SD_WEAK_LINK, sd_als_cells(regions, a, x), x,
                           sd_als_cells(regions, b, x), x);
    sd_found(finder, 0);
}

static int each_als(sd_finder *finder)
{
    int may_exist = sd_chains_may_exist(finder); /* ALS-XZ is a chain through two sets */
    if (may_exist <= 0)
        return may_exist;
    return sd_als_index_of(finder) ? finder->workings.als_list->count : SD_NOT_READY;
}

/* Writes, as the first `words` of a row of the index, the sets with which the value is restricted.
 */
static void list_restricted_sets(sd_finder *finder, const sd_als *b, int value, int words,
                                 uint64_t *sets)
{
    memset(sets, 0xff, (size_t)words * sizeof *sets);
    SD_EACH_BIT (position, sd_als_places(finder->board, b, value)) {
        const uint64_t *row = sd_als_losing_to(finder, b->members[position], value);
        for (int i = 0; i < words; i++)
            sets[i] &= row ? row[i] : 0;
        sd_charge(finder, 5 + words);
    }
}

/* Likewise, the sets that share with `b` a cell that sees all their places for the value. */
static void list_sets_sharing_victims(sd_finder *finder, const sd_als *b, int value, int words,
                                      uint64_t *sets)
{
    const sd_regions *regions = finder->board->regions;
    const uint64_t *victims = sd_als_seen_by(regions, b, value);
    memset(sets, 0, (size_t)words * sizeof *sets);
    SD_EACH_CELL (victim, regions, victims) {
        const uint64_t *row = sd_als_losing_to(finder, victim, value);
        for (int i = 0; i < words; i++)
            sets[i] |= row[i];
        sd_charge(finder, 5 + words);
    }
}

/* The sets that are worth pairing with `b`: those with two restricted values, and those with one
 * and with victims of another value. */
static void list_partners(sd_finder *finder, const sd_als *b, int words, uint64_t *partners)
{
    uint64_t restricted[SD_MOST_ALS_WORDS], sharing[SD_MOST_ALS_WORDS];
    uint64_t with_x[SD_MOST_ALS_WORDS] = {0}, with_z[SD_MOST_ALS_WORDS] = {0};
    SD_EACH_VALUE (value, b->seen_values) {
        list_restricted_sets(finder, b, value, words, restricted);
        list_sets_sharing_victims(finder, b, value, words, sharing);
        for (int i = 0; i < words; i++) {
            with_z[i] |= (with_x[i] & restricted[i]) | (sharing[i] & ~restricted[i]);
            with_x[i] |= restricted[i];
        }
    }
    for (int i = 0; i < words; i++)
        partners[i] = with_x[i] & with_z[i];
}

/* Whether the set would lose a value to a candidate that is wanted. */
static bool has_wanted_victim(const sd_finder *finder, const sd_als *als)
{
    const sd_regions *regions = finder->board->regions;
    for (const sd_part *part = finder->wanted; part < finder->wanted + finder->wanted_count; part++)
        if ((als->seen_values & sd_value_bit(part->value)) &&
            sd_cells_has(sd_als_seen_by(regions, als, part->value),
                         sd_part_cell(part, regions->size)))
            return true;
    return false;
}

/* Pairs one set with those that come before it. The smallest come first, so once a pair is too
 * large to be worth proving, the rest are too. Where only some victims are wanted, one of the two
 * sets must have one, so just those sets are paired, but with all the others. */
static void find_als_xz(sd_finder *finder, int cursor)
{
    const sd_als *sets = finder->workings.als_list->items, *b = &sets[cursor];
    uint64_t partners[SD_MOST_ALS_WORDS];
    int end = finder->wanted_count ? finder->workings.als_list->count : cursor;
    int words = (end + 63) / 64;
    if (cost_of_als_xz(sets, b) >= sd_cost_bound(finder) ||
        (finder->wanted_count && !has_wanted_victim(finder, b)))
        return;
    list_partners(finder, b, words, partners);
    for (int i = 0; i < words; i++) {
        SD_EACH_BIT (bit, partners[i]) {
            const sd_als *a = &sets[64 * i + bit];
            if (a >= sets + end || cost_of_als_xz(a, b) >= sd_cost_bound(finder))
                return;
            if (a->members != b->members)
                try_als_xz(finder, a < b ? a : b, a < b ? b : a);
        }
    }
}

const sd_method sd_als_xz = {
    .prepare = each_als,
    .find = find_als_xz,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
