#include "cells.h"

#include "../../base/error.h"
#include "../../model/layout_constructors.h"
#include "../../model/shape.h"
#include "lines.h"

void sd_cell_texts_start(sd_cell_texts *cells, int size)
{
    cells->size = size;
    cells->count = cells->spelling_count = 0;
}

void sd_cell_texts_add(sd_cell_texts *cells, sd_string text)
{
    text = text.length > 0 ? text : sd_string_of(".");
    sd_spelling *same = cells->spellings, *end = same + cells->spelling_count;
    while (same < end && (*same->text.chars != *text.chars || !sd_string_equal(same->text, text)))
        same++;
    if (same == cells->spellings + SD_MAX_SPELLINGS)
        same--; /* There are already too many to be read. */
    else if (same == end)
        cells->spellings[cells->spelling_count++] = (sd_spelling){text, cells->count, 0};
    same->uses++;
    cells->spelling_of[cells->count++] = (uint8_t)(same - cells->spellings);
}

bool sd_cell_texts_split(sd_cell_texts *cells, sd_string text, char split, int size,
                         sd_error *error)
{
    size_t count = sd_count_fields(&text, split);
    /* A loop that prints each cell and a comma leaves one more field, which is empty. */
    if (sd_is_delimiter(split) && count > 2 && sd_square_root(count - 1) > 0 &&
        sd_string_trim(text).chars[sd_string_trim(text).length - 1] == split)
        count--;
    sd_input_rows input = {{&count, 1}, NULL, size, "cells", SD_ERROR_PARSE};
    if (!sd_size_of_rows(&input, &size, error))
        return false;
    for (sd_cell_texts_start(cells, size); count > 0; count--)
        sd_cell_texts_add(cells, sd_take_cell(&text, split));
    return true;
}

/* Neighbours in a map often have one label. In a grid they never have one value, and a grid with
 * many empty neighbours has more blanks than a region has cells. */
bool sd_cell_texts_are_map(const sd_cell_texts *cells)
{
    int size = cells->size, alike = 0;
    for (int i = 0; i < cells->spelling_count; i++)
        if (cells->spellings[i].uses > size + 1)
            return false;
    const uint8_t *labels = cells->spelling_of;
    for (int cell = 0; cell < cells->count; cell++) {
        alike += cell % size > 0 && labels[cell] == labels[cell - 1];
        alike += cell >= size && labels[cell] == labels[cell - size];
    }
    return size >= 4 && 2 * alike >= size * (size - 1);
}

/* Two spellings, such as 0 and 1, each in more cells than a value can fill. */
bool sd_cell_texts_are_mask(const sd_cell_texts *cells)
{
    for (int i = 0; i < cells->spelling_count; i++) {
        char first = *cells->spellings[i].text.chars;
        if (cells->spellings[i].uses <= cells->size || (first >= '2' && first <= '9'))
            return false;
    }
    return cells->spelling_count == 2;
}

const sd_regions *sd_cell_texts_layout(const sd_context *context, const sd_cell_texts *cells,
                                       sd_error *error)
{
    if (cells->spelling_count > cells->size + 2)
        return sd_fail(error, SD_ERROR_PARSE,
                       "the map has %d areas, too many for the regions of a %dx%d grid: killer "
                       "cages are not supported",
                       cells->spelling_count, cells->size, cells->size);
    sd_string *labels = sd_allocate(context, (size_t)cells->count, sizeof *labels, error);
    if (!labels)
        return NULL;
    for (int cell = 0; cell < cells->count; cell++)
        labels[cell] = sd_cell_text(cells, cell);
    const sd_regions *regions = sd_regions_from_labels(context, labels, cells->size, error);
    sd_free(context, labels);
    return regions;
}
