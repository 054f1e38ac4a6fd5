#include "dead_end.h"

#include "../model/grid.h"

sd_dead_end sd_find_dead_end(const sd_regions *regions, const uint8_t *values,
                             const sd_mask *candidates)
{
    for (int cell = 0; cell < regions->cell_count; cell++)
        if (!values[cell] && !candidates[cell])
            return (sd_dead_end){.found = true, .cell = cell};
    for (int unit = 0; unit < regions->unit_count; unit++) {
        sd_mask placeless = regions->all;
        for (int position = 0; position < regions->size; position++) {
            int cell = sd_unit_cells(regions, unit)[position];
            placeless &= ~(values[cell] ? sd_value_bit(values[cell]) : candidates[cell]);
        }
        if (placeless)
            return (sd_dead_end){
                .found = true, .cell = -1, .unit = unit, .value = sd_lowest_bit(placeless) + 1};
    }
    return (sd_dead_end){.cell = -1};
}
