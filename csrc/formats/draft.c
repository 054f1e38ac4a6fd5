/* Building a position cell by cell, for the formats that hold more than givens. */
#include "formats.h"

sd_grid *sd_draft_from(sd_reading *reading, const sd_grid *grid)
{
    sd_grid *draft = grid ? sd_grid_copy(grid, true, reading->error) : NULL;
    sd_release(grid);
    return draft;
}

sd_grid *sd_draft_new(sd_reading *reading, int size, const sd_regions *own)
{
    const sd_regions *regions =
        sd_regions_choose(reading->context, &(int64_t){size},
                          reading->regions ? reading->regions : own, reading->error);
    const sd_grid *empty = regions ? sd_grid_empty(regions, reading->error) : NULL;
    sd_release(regions);
    return sd_draft_from(reading, empty);
}

void sd_draft_mark(sd_grid *draft, int cell, sd_mask marks)
{
    if (marks)
        draft->eliminated[cell] = draft->regions->all & ~marks;
}

const sd_grid *sd_draft_abandon(sd_grid *draft)
{
    sd_release(draft);
    return NULL;
}

/* A mark that is missing because a peer holds the value was not eliminated: it returns if the peer
 * is cleared. */
const sd_grid *sd_draft_finish(sd_reading *reading, sd_grid *draft)
{
    for (int cell = 0; cell < draft->regions->cell_count; cell++) {
        sd_mask missing = draft->eliminated[cell];
        draft->eliminated[cell] = 0;
        if (missing)
            draft->eliminated[cell] = missing & sd_grid_candidates(draft, cell);
    }
    sd_grid_trim_eliminations(draft);
    if (!reading->symbols)
        return draft;
    const sd_grid *grid = sd_grid_with_symbols(draft, reading->symbols, reading->error);
    sd_release(draft);
    return grid;
}

bool sd_draft_advance(sd_grid *draft, const sd_grid *state)
{
    int cells = draft->regions->cell_count;
    if (state->regions->cell_count != cells)
        return false;
    for (int cell = 0; cell < cells; cell++)
        if (draft->values[cell] && draft->values[cell] != state->values[cell])
            return false;
    for (int cell = 0; cell < cells; cell++) {
        draft->values[cell] = state->values[cell];
        draft->eliminated[cell] = sd_grid_eliminated(state, cell);
    }
    return true;
}

bool sd_has_entries(const sd_grid *grid)
{
    return memcmp(grid->values, grid->givens, (size_t)grid->regions->cell_count) != 0;
}

const sd_regions *sd_add_diagonals(const sd_regions *regions, sd_error *error)
{
    if (!regions)
        return NULL;
    int size = regions->size;
    sd_coordinates cells[2 * SD_MAX_SIZE];
    for (int i = 0; i < size; i++) {
        cells[i] = (sd_coordinates){i, i};
        cells[size + i] = (sd_coordinates){i, size - 1 - i};
    }
    const size_t widths[] = {(size_t)size, (size_t)size};
    const sd_regions *crossed = sd_regions_with_units(regions, cells, (sd_shape){widths, 2}, error);
    sd_release(regions);
    return crossed;
}
