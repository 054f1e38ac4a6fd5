#include "reliance.h"

#include "../model/grid.h"
#include "../steps/parts.h"

static void mark_source(const sd_regions *regions, const sd_part *premise, sd_mask *needed)
{
    if (!premise->value) {
        needed[sd_part_cell(premise, regions->size)] = regions->all;
        return;
    }
    for (int position = 0; position < regions->size; position++)
        needed[sd_unit_cells(regions, premise->unit)[position]] |= sd_value_bit(premise->value);
}

void sd_mark_reliance(const sd_step *step, sd_mask *needed)
{
    const sd_regions *regions = sd_step_grid(step)->regions;
    /* An argument from uniqueness rests on more than its premises say, so it may rely on anything.
     */
    if (sd_step_assumes_unique(step)) {
        for (int cell = 0; cell < regions->cell_count; cell++)
            needed[cell] = regions->all;
        return;
    }
    size_t count;
    const sd_part *parts = sd_step_parts(step, &count);
    for (const sd_part *part = parts; part < parts + count; part++)
        if (part->role == SD_PREMISE)
            mark_source(regions, part, needed);
}

bool sd_eliminates_any(const sd_step *step, const sd_mask *needed)
{
    int size = sd_step_grid(step)->regions->size;
    size_t count;
    const sd_part *parts = sd_step_parts(step, &count);
    for (const sd_part *part = parts; part < parts + count; part++)
        if (part->role == SD_ELIMINATION &&
            (needed[part->row * size + part->col] & sd_value_bit(part->value)))
            return true;
    return false;
}
