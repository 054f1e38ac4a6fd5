/* From the texts of a square of cells to a grid. */
#include "../formats.h"

const sd_grid *sd_grid_of_cells(sd_reading *reading, const sd_cell_texts *cells)
{
    const sd_context *context = reading->context;
    const sd_regions *regions = reading->regions;
    const sd_symbols *used;
    uint8_t values[SD_MAX_CELLS];
    char sukaku[729];
    if (!regions && !reading->symbols && !reading->format && sd_are_spread_marks(cells, sukaku))
        return sd_read_sukaku(reading, (sd_string){sukaku, sizeof sukaku});
    if (!sd_cell_texts_values(context, cells, reading->symbols, values, &used, reading->error))
        return NULL;
    regions =
        regions ? sd_retain(regions) : sd_regions_default(context, cells->size, reading->error);
    const sd_grid *grid = regions ? sd_grid_new(regions, used, values, reading->error) : NULL;
    sd_release(regions);
    sd_release(used);
    return grid;
}

const sd_grid *sd_read_characters(sd_reading *reading, sd_string text)
{
    sd_cell_texts cells;
    return sd_cell_texts_split(&cells, text, SD_BY_CHARACTER, sd_required_size(reading),
                               reading->error)
               ? sd_grid_of_cells(reading, &cells)
               : NULL;
}
