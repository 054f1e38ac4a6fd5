#include "reliance.h"

#include "../model/grid.h"

typedef struct {
    const sd_regions *regions;
    const sd_mask *candidates;
    const sd_part *options;
    int count;
} premise_view;

static int cell_in_view(const premise_view *view, int index)
{
    return view->options[index].row * view->regions->size + view->options[index].col;
}

static bool view_covers_cell(const premise_view *view, int cell)
{
    for (int i = 0; i < view->count; i++)
        if (cell_in_view(view, i) != cell)
            return false;
    return sd_count_bits(view->candidates[cell]) == view->count;
}

static bool view_covers_unit(const premise_view *view, int unit, int value)
{
    for (int i = 0; i < view->count; i++)
        if (view->options[i].value != value ||
            sd_position_in(view->regions, unit, cell_in_view(view, i)) < 0)
            return false;
    const uint16_t *cells = sd_unit_cells(view->regions, unit);
    int places = 0;
    for (int i = 0; i < view->regions->size; i++)
        places += sd_has_bit(view->candidates[cells[i]], value - 1);
    return places == view->count;
}

/* A premise does not say which cell or unit it is about, so every reading of it counts. */
static void mark_view(const premise_view *view, sd_mask *needed)
{
    const sd_regions *regions = view->regions;
    int cell = cell_in_view(view, 0), value = view->options[0].value;
    if (view_covers_cell(view, cell))
        needed[cell] = regions->all;
    const sd_membership *end = sd_memberships_end(regions, cell);
    for (const sd_membership *in = sd_memberships_begin(regions, cell); in < end; in++)
        if (view_covers_unit(view, in->unit, value))
            for (int i = 0; i < regions->size; i++)
                needed[sd_unit_cells(regions, in->unit)[i]] |= sd_value_bit(value);
}

void sd_mark_reliance(const sd_step *step, sd_mask *needed, sd_mask *scratch)
{
    const sd_grid *grid = sd_step_grid(step);
    if (sd_step_assumes_unique(step)) { /* which stands outside the proofs */
        for (int cell = 0; cell < grid->regions->cell_count; cell++)
            needed[cell] = grid->regions->all;
        return;
    }
    sd_grid_all_candidates(grid, scratch);
    size_t count;
    const sd_part *parts = sd_step_parts(step, &count), *end = parts + count;
    for (const sd_part *part = parts; part < end; part++)
        if (part->role == SD_PREMISE) {
            premise_view view = {grid->regions, scratch, part + 1, 0};
            while (part + 1 + view.count < end && part[1 + view.count].role == SD_OPTION)
                view.count++;
            mark_view(&view, needed);
        }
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
