#include "leftovers.h"

void sd_leftovers_of_units(const sd_regions *regions, int unit, int other,
                           sd_leftover_sets *leftovers)
{
    const int units[] = {unit, other};
    for (int side = 0; side < 2; side++) {
        const uint16_t *cells = sd_unit_cells(regions, units[side]);
        leftovers->count = 0;
        for (int i = 0; i < regions->size; i++)
            if (sd_position_in(regions, units[!side], cells[i]) < 0)
                leftovers->cells[side][leftovers->count++] = cells[i];
    }
}

static sd_mask regions_most_within(const sd_regions *regions, int first, int count)
{
    int within[SD_MAX_SIZE] = {0};
    for (int i = 0; i < count * regions->size; i++)
        within[sd_regions_region_of(regions, sd_unit_cells(regions, first)[i])]++;
    sd_mask chosen = 0;
    int shared = 0;
    for (int turn = 0; turn < count; turn++) {
        int best = sd_lowest_bit(~chosen);
        for (int region = best; region < regions->size; region++)
            best = !sd_has_bit(chosen, region) && within[region] > within[best] ? region : best;
        chosen |= sd_bit(best);
        shared += within[best];
    }
    return count * regions->size - shared <= SD_MAX_LEFTOVER_CELLS ? chosen : 0;
}

sd_mask sd_leftovers_of_lines(const sd_regions *regions, int first, int count,
                              sd_leftover_sets *leftovers)
{
    sd_mask chosen = regions_most_within(regions, first, count);
    int counts[2] = {0, 0}, size = regions->size;
    for (int cell = 0; chosen && cell < regions->cell_count; cell++) {
        int line = sd_memberships_begin(regions, cell)[first / size].unit;
        bool in_regions = sd_has_bit(chosen, sd_regions_region_of(regions, cell));
        if ((line >= first && line < first + count) != in_regions)
            leftovers->cells[in_regions][counts[in_regions]++] = (uint16_t)cell;
    }
    leftovers->count = counts[0];
    return chosen;
}
