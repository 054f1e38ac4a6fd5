/* Finding the square of cells in a block's rows: past a header, labels for the rows, and the margin
 * of a spreadsheet. Where the square could lie in two places, neither is chosen. */
#include "../../model/shape.h"
#include "reader.h"

static void drop_rows(sd_block *block, size_t first, size_t count)
{
    block->count = count;
    memmove(block->rows, block->rows + first, count * sizeof *block->rows);
}

static void drop_optional_rows(sd_block *block)
{
    size_t kept = 0;
    for (size_t i = 0; i < block->count; i++)
        if (!block->rows[i].is_optional)
            block->rows[kept++] = block->rows[i];
    block->count = kept;
}

/* ---- Labels ---- */

/* 1, 2, 3... might also be the grid's first row. From 0 it is pandas' header, even above too few
 * rows, except in a grid so small that such a row is common, and whose other rows have zeros. */
static bool drop_header(sd_reading *reading, sd_block *block)
{
    sd_row *header = block->rows;
    if (!block->has_header)
        return true;
    sd_string rest = header->cells, first = sd_take_cell(&rest, block->typical.split);
    size_t size = header->width;
    bool has_corner = size != block->typical.width || !sd_is_label(first, 0, first);
    bool is_sure = has_corner || block->sure >= size ||
                   (*first.chars == '0' && (size > 4 || !block->typical.has_blank)) ||
                   (sd_is_letter(*first.chars) && block->typical.has_digit && size <= 9);
    if (!is_sure && block->count > size && *first.chars != '0')
        return sd_refuse_reading(reading,
                                 "line %zu is either a header or the grid's first row: remove it, "
                                 "or else the empty row",
                                 header->number);
    if (is_sure || block->count > size)
        drop_rows(block, 1, block->count - 1);
    else
        block->sure += !(header->is_optional = false);
    return true;
}

static void drop_row_labels(sd_block *block)
{
    char split = block->typical.split;
    if (split == SD_BY_CHARACTER || block->sure < 4 || block->sure + 1 != block->typical.width)
        return;
    sd_string first = {"", 0};
    for (size_t i = 0, index = 0; i < block->count; i++) {
        sd_string rest = block->rows[i].cells, label = sd_take_cell(&rest, split);
        first = index == 0 ? label : first;
        if (!block->rows[i].is_optional && !sd_is_label(label, index++, first))
            return;
    }
    drop_optional_rows(block);
    for (sd_row *row = block->rows; row < block->rows + block->count; row++) {
        sd_take_field(&row->cells, split);
        row->width--;
    }
    block->typical.width--;
}

/* ---- The margin of a spreadsheet ---- */

/* Along one direction: how many fields there are, and which of them hold anything. */
typedef struct {
    size_t length, first, end;
} filled_span;

static void widen_span(filled_span *span, size_t place)
{
    span->first = span->end == 0 || place < span->first ? place : span->first;
    span->end = place >= span->end ? place + 1 : span->end;
}

/* Whether there is just one place for `size` fields that leaves out nothing. */
static bool place_grid(filled_span span, size_t size, size_t *start)
{
    *start = span.end > size ? span.end - size : 0;
    return span.length >= size && *start <= span.first &&
           (*start == span.first || *start + size == span.length);
}

/* Returns the size that the values need. */
static size_t measure_sheet(const sd_block *block, filled_span *rows, filled_span *columns)
{
    int largest = 0, value;
    for (size_t i = 0; i < block->count; i++) {
        sd_string rest = block->rows[i].cells;
        for (size_t column = 0; rest.length > 0; column++) {
            sd_string cell = sd_take_cell(&rest, block->typical.split);
            if (cell.length > 0) {
                widen_span(rows, i);
                widen_span(columns, column);
            }
            largest = sd_string_number(cell, &value) && value > largest ? value : largest;
        }
    }
    size_t size = columns->end - columns->first;
    size = block->sure > size ? block->sure : size;
    return (size_t)largest > size ? (size_t)largest : size;
}

/* Editors trim the tabs that end a line, and a last line may lack the comma that ends the others.
 * Any other row of the wrong width has lost or gained a cell. */
static bool is_trimmed(const sd_block *block, filled_span columns)
{
    size_t short_rows = 0, gaps = 0, open_ends = 0, width = columns.length;
    for (const sd_row *row = block->rows; row < block->rows + block->count; row++) {
        sd_string rest = row->cells, cell = {"", 0};
        for (size_t i = 0; i < row->width; i++)
            gaps += (cell = sd_take_cell(&rest, block->typical.split)).length == 0;
        open_ends += cell.length == 0;
        short_rows += row->width < width;
        if (row->width > width)
            return false;
    }
    if (short_rows == 1)
        return columns.end < width && block->rows[block->count - 1].width + 1 == width &&
               open_ends + 1 == block->count && gaps == open_ends;
    return short_rows == 0 || (block->typical.split == '\t' && gaps > 0 && open_ends == 0);
}

/* Leaves the grid's rows, if it can tell them, each of the grid's width. */
static bool drop_margins(sd_reading *reading, sd_block *block)
{
    filled_span rows = {.length = block->count}, columns = {.length = block->typical.width};
    size_t size = measure_sheet(block, &rows, &columns), top = 0, left = 0;
    if (!is_trimmed(block, columns))
        return true;
    /* A 9x9 whose first column is empty, and which has no 9, is still no 8x8 with a margin. */
    bool is_narrower = size >= 4 && size < columns.length && size != 5 && size != 7 &&
                       (sd_square_root(columns.length) == 0 || columns.first >= 2);
    size = reading->regions ? (size_t)reading->regions->size : is_narrower ? size : columns.length;
    bool is_placed = place_grid(columns, size, &left);
    if (block->sure == size) {
        drop_optional_rows(block);
    } else if (block->typical.split == SD_BY_BAR && block->count == size + 1 && rows.first > 0) {
        drop_rows(block, 1, size); /* Markdown's header, left empty */
    } else if (block->count >= size) {
        /* A spreadsheet leaves out empty rows at the end, so the grid may lie lower than it seems.
         */
        is_placed &= place_grid(rows, size, &top) && (top >= left || top == rows.first);
        if (is_placed)
            drop_rows(block, top, size);
    }
    if (!is_placed && rows.length == columns.length && !reading->regions && left + top == 0)
        size = columns.length;
    else if (!is_placed && block->count >= size && columns.length >= size)
        return sd_refuse_reading(
            reading,
            "among %zu rows of %zu fields, empty ones leave in doubt where the "
            "grid lies: put its first cell in the first row and column",
            rows.length, columns.length);
    for (sd_row *row = block->rows; row < block->rows + block->count; row++) {
        for (size_t i = 0; i < left && is_placed; i++)
            sd_take_field(&row->cells, block->typical.split);
        row->width = columns.length < size || block->count < size ? columns.length : size;
    }
    return true;
}

/* ---- The cells ---- */

static bool find_block_size(sd_reading *reading, const sd_block *block, int *size)
{
    size_t widths[SD_MAX_ROWS], numbers[SD_MAX_ROWS];
    for (size_t i = 0; i < block->count; i++) {
        widths[i] = block->rows[i].width;
        numbers[i] = block->rows[i].number;
    }
    sd_input_rows input = {
        {widths, block->count}, numbers, sd_required_size(reading), "cells", SD_ERROR_PARSE};
    return sd_size_of_rows(&input, size, reading->error);
}

bool sd_block_cells(sd_reading *reading, sd_block *block, sd_cell_texts *cells, sd_cell_texts *map)
{
    char split = block->typical.split;
    if (block->typical.width == 3 && block->count > 3 && split != SD_BY_BAR)
        return sd_refuse_reading(reading,
                                 "found %zu rows of 3, which may be triples of a row, a column and "
                                 "a value: only whole grids are read",
                                 block->count);
    if (block->count > SD_MAX_ROWS && block->sure > block->typical.width + 1)
        return sd_refuse_reading(reading, "found %zu rows of %zu cells, which make no whole grids",
                                 block->count, block->typical.width);
    block->count = block->count < SD_MAX_ROWS ? block->count : SD_MAX_ROWS;
    if (split == SD_BY_BAR) {
        size_t fields = block->typical.width = sd_trim_outer_bars(block);
        if (block->sure > fields + 1 || block->count == 2 * fields)
            return sd_frame_cells(reading, block, cells, map);
    }
    if (!drop_header(reading, block))
        return false;
    drop_row_labels(block);
    if (sd_is_delimiter(split) && !drop_margins(reading, block))
        return false;
    if (!sd_is_delimiter(split) && block->count != block->typical.width)
        drop_optional_rows(block);
    int size;
    if (!find_block_size(reading, block, &size))
        return false;
    sd_cell_texts_start(cells, size);
    for (const sd_row *row = block->rows; row < block->rows + block->count; row++) {
        sd_string rest = row->cells;
        for (size_t i = 0; i < row->width; i++) {
            sd_string field = sd_take_field(&rest, split);
            sd_string cell = block->typical.has_marks ? field : sd_bare_cell(field);
            if (sd_is_delimiter(split) && !sd_fits_a_cell(cell) && !reading->symbols)
                return sd_refuse_reading(reading, "line %zu: %s is not a cell", row->number,
                                         sd_quote(cell).chars);
            sd_cell_texts_add(cells, cell);
        }
    }
    return reading->regions || sd_walls_map(reading, block, map);
}
