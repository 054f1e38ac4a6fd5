#include "singles_board.h"

#include <string.h>

void sd_singles_open(sd_singles_board *singles, const sd_plain_layout *layout, sd_arena *arena)
{
    const sd_regions *regions = layout->regions;
    singles->regions = regions;
    singles->values = sd_arena_take(arena, (size_t)regions->cell_count, 1);
    singles->placed = sd_arena_take(arena, (size_t)regions->unit_count, sizeof(sd_mask));
}

void sd_singles_load(sd_singles_board *singles, const uint8_t *clues, int64_t *work)
{
    const sd_regions *regions = singles->regions;
    memcpy(singles->values, clues, (size_t)regions->cell_count);
    for (int unit = 0; unit < regions->unit_count; unit++) {
        const uint16_t *cells = sd_unit_cells(regions, unit);
        sd_mask placed = 0;
        for (int i = 0; i < regions->size; i++)
            placed |= (sd_mask)(clues[cells[i]] != 0) << ((clues[cells[i]] - 1) & 63);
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
    return evidence >= (is_region ? SD_BY_REGION_SINGLES : SD_BY_HIDDEN_SINGLES);
}

bool sd_singles_gives_at_once(const sd_singles_board *singles, int cell, int value,
                              sd_evidence evidence, int64_t *work)
{
    const sd_regions *regions = singles->regions;
    sd_mask bit = sd_value_bit(value);
    *work -= 10 * regions->size;
    if (evidence >= SD_BY_SINGLES && sd_singles_candidates(singles, cell) == bit)
        return true;
    const sd_membership *begin = sd_memberships_begin(regions, cell);
    for (const sd_membership *in = sd_memberships_end(regions, cell); in-- > begin;) {
        if ((singles->placed[in->unit] | bit) == regions->all)
            return true;
        if (!admits_hidden_singles(regions, in->unit, evidence))
            continue;
        const uint16_t *cells = sd_unit_cells(regions, in->unit);
        int i = 0;
        while (i < regions->size && (cells[i] == cell || singles->values[cells[i]] ||
                                     !(sd_singles_candidates(singles, cells[i]) & bit)))
            i++;
        if (i == regions->size)
            return true;
    }
    return false;
}

static bool close_unit(sd_singles_board *singles, int unit, bool naked, int64_t *work)
{
    const uint16_t *cells = sd_unit_cells(singles->regions, unit);
    int size = singles->regions->size, count = 0;
    uint16_t open[SD_MAX_SIZE] = {0};
    sd_mask candidates[SD_MAX_SIZE], once = 0, twice = 0;
    for (int i = 0; i < size; i++) {
        open[count] = cells[i];
        count += !singles->values[cells[i]];
    }
    for (int i = 0; i < count; i++) {
        candidates[i] = sd_singles_candidates(singles, open[i]);
        twice |= once & candidates[i];
        once |= candidates[i];
    }
    *work -= 10 + size + 5 * count;
    bool found = false;
    for (int i = 0; i < count; i++) {
        sd_mask single =
            naked && !sd_has_several(candidates[i]) ? candidates[i] : candidates[i] & ~twice;
        /* Where the clues have no solution, two cells can want one value. */
        single &= ~singles->placed[unit];
        if (single) {
            sd_singles_toggle(singles, open[i], sd_lowest_bit(single) + 1);
            *work -= 20;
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
        if (sd_has_several(missing) ? admits_hidden_singles(regions, unit, evidence) : missing != 0)
            found |= close_unit(singles, unit, evidence >= SD_BY_SINGLES, work);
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
