#include "singles_board.h"

#include <string.h>

void sd_singles_open(sd_singles_board *singles, const sd_plain_layout *layout, sd_arena *arena)
{
    const sd_regions *regions = layout->regions;
    singles->regions = regions;
    singles->values = sd_arena_take(arena, (size_t)regions->cell_count, 1);
    singles->placed = sd_arena_take(arena, (size_t)regions->unit_count, sizeof(sd_mask));
}

/* The set of just that value, or the empty set for 0. It takes no branch. */
static sd_mask value_bit_or_none(int value)
{
    return sd_bit_if(value != 0, (value - 1) & 63);
}

void sd_singles_load(sd_singles_board *singles, const uint8_t *clues, int64_t *work)
{
    const sd_regions *regions = singles->regions;
    memcpy(singles->values, clues, (size_t)regions->cell_count);
    for (int unit = 0; unit < regions->unit_count; unit++) {
        const uint16_t *cells = sd_unit_cells(regions, unit);
        sd_mask placed = 0;
        for (int i = 0; i < regions->size; i++)
            placed |= value_bit_or_none(clues[cells[i]]);
        singles->placed[unit] = placed;
    }
    *work -= (int64_t)regions->unit_count * regions->size;
}

void sd_singles_copy(sd_singles_board *singles, const sd_singles_board *source, int64_t *work)
{
    const sd_regions *regions = singles->regions;
    memcpy(singles->values, source->values, (size_t)regions->cell_count);
    memcpy(singles->placed, source->placed, (size_t)regions->unit_count * sizeof(sd_mask));
    *work -= 20 + regions->unit_count;
}

static bool admits_hidden_singles(const sd_regions *regions, int unit, sd_evidence evidence)
{
    bool is_region = unit >= 2 * regions->size && unit < regions->first_extra;
    return evidence != SD_BY_NAKED_SINGLES &&
           evidence >= (is_region ? SD_BY_REGION_SINGLES : SD_BY_HIDDEN_SINGLES);
}

static bool has_other_place(const sd_singles_board *singles, int unit, int cell, sd_mask value_bit)
{
    const uint16_t *cells = sd_unit_cells(singles->regions, unit);
    for (int i = 0; i < singles->regions->size; i++)
        if (cells[i] != cell && !singles->values[cells[i]] &&
            (sd_singles_candidates(singles, cells[i]) & value_bit))
            return true;
    return false;
}

bool sd_singles_gives_at_once(const sd_singles_board *singles, int cell, int value,
                              sd_evidence evidence, int64_t *work)
{
    const sd_regions *regions = singles->regions;
    sd_mask bit = sd_value_bit(value);
    *work -= 10 * regions->size;
    if (evidence >= SD_BY_SINGLES && sd_singles_candidates(singles, cell) == bit)
        return true; /* a naked single */
    /* Backwards, because a region comes after the lines and is the likeliest to have a single. */
    const sd_membership *first = sd_memberships_begin(regions, cell);
    for (const sd_membership *in = sd_memberships_end(regions, cell); in-- > first;) {
        if ((singles->placed[in->unit] | bit) == regions->all)
            return true; /* the unit's last empty cell */
        if (admits_hidden_singles(regions, in->unit, evidence) &&
            !has_other_place(singles, in->unit, cell, bit))
            return true; /* a hidden single */
    }
    return false;
}

/* Returns whether the unit had any singles to place. */
static bool place_singles_in_unit(sd_singles_board *singles, int unit, sd_evidence evidence,
                                  int64_t *work)
{
    const uint16_t *cells = sd_unit_cells(singles->regions, unit);
    int size = singles->regions->size, count = 0;
    uint16_t empty[SD_MAX_SIZE] = {0};
    for (int i = 0; i < size; i++) {
        empty[count] = cells[i];
        count += !singles->values[cells[i]];
    }
    *work -= 10 + size + 5 * count;

    /* `once` gathers the values that have a place, and `twice` those that have a second. */
    sd_mask candidates[SD_MAX_SIZE], once = 0, twice = 0;
    for (int i = 0; i < count; i++) {
        candidates[i] = sd_singles_candidates(singles, empty[i]);
        twice |= once & candidates[i];
        once |= candidates[i];
    }

    bool found = false, naked = evidence >= SD_BY_SINGLES;
    sd_mask hidden = evidence == SD_BY_NAKED_SINGLES ? 0 : ~twice;
    for (int i = 0; i < count; i++) {
        sd_mask single =
            naked && !sd_has_several(candidates[i]) ? candidates[i] : candidates[i] & hidden;
        /* If the clues have no solution, an earlier cell may just have taken the same value. */
        single &= ~singles->placed[unit];
        if (single) {
            *work -= 20;
            sd_singles_toggle(singles, empty[i], sd_lowest_bit(single) + 1);
            found = true;
        }
    }
    return found;
}

bool sd_singles_sweep(sd_singles_board *singles, sd_evidence evidence, int64_t *work)
{
    const sd_regions *regions = singles->regions;
    bool found = false;
    for (int unit = regions->unit_count - 1; unit >= 0; unit--) {
        sd_mask missing = regions->all & ~singles->placed[unit];
        /* A unit's last empty cell is allowed by every kind of evidence. */
        bool is_searched =
            evidence == SD_BY_NAKED_SINGLES || admits_hidden_singles(regions, unit, evidence);
        if (sd_has_several(missing) ? is_searched : missing != 0)
            found |= place_singles_in_unit(singles, unit, evidence, work);
    }
    *work -= 2 * (int64_t)regions->unit_count;
    return found;
}

int sd_singles_count_candidates(const sd_singles_board *singles, int64_t *work)
{
    int count = 0;
    *work -= 5 * (int64_t)singles->regions->cell_count;
    for (int cell = 0; cell < singles->regions->cell_count; cell++) {
        sd_mask candidates = singles->values[cell] ? 0 : sd_singles_candidates(singles, cell);
        if (!candidates && !singles->values[cell])
            return -1;
        count += sd_count_bits(candidates);
    }
    return count;
}
