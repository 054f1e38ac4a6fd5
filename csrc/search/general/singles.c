#include "singles.h"

static sd_sweep sweep_unit_singles(const sd_regions *regions, int unit, sd_mask *allowed)
{
    const uint16_t *cells = sd_unit_cells(regions, unit);
    int size = regions->size;
    /* The values that at least one cell allows, that at least two allow, and that a solved cell
     * holds. */
    sd_mask once = 0, twice = 0, placed = 0, clashes = 0;
    uint64_t open = 0;
    for (int i = 0; i < size; i++) {
        sd_mask values = allowed[cells[i]];
        uint64_t several = sd_has_several(values);
        sd_mask single = values & (several - 1); /* 0 if there are several */
        clashes |= (placed & single) | (values == 0);
        placed |= single;
        twice |= once & values;
        once |= values;
        open |= several << i;
    }
    if (clashes || once != regions->all)
        return SD_SWEEP_REFUTED;
    if (!open)
        return SD_SWEEP_SOLVED;

    sd_mask hidden = once & ~twice & ~placed;
    if (!hidden && !(placed & twice))
        return SD_SWEEP_STALLED;
    while (open) {
        sd_mask *values = &allowed[cells[sd_take_bit(&open)]];
        sd_mask forced = *values & hidden;
        if (sd_has_several(forced))
            return SD_SWEEP_REFUTED;
        *values = forced ? forced : *values & ~placed;
    }
    return SD_SWEEP_NARROWED;
}

/* Returns whether it removed any value. If that empties a cell, the next sweep finds out. */
static bool sweep_extra_peers(const sd_regions *regions, sd_mask *allowed, int64_t *work)
{
    bool narrowed = false;
    SD_EACH_EXTRA_PAIR (pair, regions) {
        sd_mask placed = sd_has_one(allowed[pair->cell]) ? allowed[pair->cell] : 0;
        narrowed |= (allowed[pair->other] & placed) != 0;
        allowed[pair->other] &= ~placed;
        *work -= 2;
    }
    return narrowed;
}

sd_sweep sd_sweep_singles(const sd_regions *regions, sd_mask *allowed, int64_t *work)
{
    *work -= (int64_t)regions->unit_count * (10 + 2 * regions->size);
    unsigned seen = 0;
    for (int unit = 0; unit < regions->unit_count; unit++) {
        sd_sweep result = sweep_unit_singles(regions, unit, allowed);
        if (result == SD_SWEEP_REFUTED)
            return result;
        seen |= 1U << result;
    }
    if (sweep_extra_peers(regions, allowed, work) || sd_has_bit(seen, SD_SWEEP_NARROWED))
        return SD_SWEEP_NARROWED;
    return sd_has_bit(seen, SD_SWEEP_STALLED) ? SD_SWEEP_STALLED : SD_SWEEP_SOLVED;
}
