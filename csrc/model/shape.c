#include "shape.h"

#include "../base/error.h"
#include "layout.h"

static size_t root_at_most(size_t number)
{
    size_t root = 0;
    while ((root + 1) * (root + 1) <= number)
        root++;
    return root;
}

size_t sd_square_root(size_t number)
{
    size_t root = root_at_most(number);
    return root * root == number ? root : 0;
}

static size_t rows_of_width(sd_shape shape, size_t width)
{
    size_t count = 0;
    for (size_t row = 0; row < shape.rows; row++)
        count += shape.widths[row] == width;
    return count;
}

/* Whether the lines look like one long line of cells that was wrapped: one cell on each line, some
 * whole rows on each, or a wide margin. Other shapes that add up to a square number are more likely
 * a damaged grid, such as four rows of nine, or several puzzles. */
static bool is_wrapped_line(sd_shape shape, size_t size)
{
    size_t width = shape.widths[0], last = shape.widths[shape.rows - 1];
    if (last == width && sd_square_root(width) >= 4)
        return false;
    return last <= width && rows_of_width(shape, width) + (last < width) == shape.rows &&
           (width == 1 || width % size == 0 || width > 3 * size);
}

static bool refuse_total(const sd_input_rows *input, size_t total, sd_error *error)
{
    size_t size = (size_t)input->size;
    if (size > 0)
        return sd_refuse(error, input->code, "found %zu %s, but a %zux%zu grid has %zu", total,
                         input->items, size, size, size * size);
    if (total == 0)
        return sd_refuse(error, input->code, "found no %s", input->items);
    if (total > SD_MAX_CELLS)
        return sd_refuse(error, input->code, "found %zu %s, but the largest grid is 64x64", total,
                         input->items);
    size = root_at_most(total);
    size += total - size * size > size;
    return sd_refuse(error, input->code,
                     "found %zu %s, which make no square grid: a %zux%zu grid has %zu", total,
                     input->items, size, size, size * size);
}

/* Names the first row of the wrong width. The right width is the expected size if any row has it,
 * and otherwise the one that most rows seem to have. */
static bool refuse_rows(const sd_input_rows *input, sd_error *error)
{
    sd_shape shape = input->shape;
    size_t width = shape.widths[shape.rows / 2];
    if (input->size > 0 && rows_of_width(shape, (size_t)input->size) > 0)
        width = (size_t)input->size;
    else if (rows_of_width(shape, shape.rows) >= rows_of_width(shape, width))
        width = shape.rows;
    else if (rows_of_width(shape, shape.widths[0]) > rows_of_width(shape, width))
        width = shape.widths[0];
    for (size_t row = 0; row < shape.rows; row++)
        if (shape.widths[row] != width)
            return sd_refuse(error, input->code, "%s %zu has %zu %s, but should have %zu",
                             input->lines ? "line" : "row",
                             input->lines ? input->lines[row] : row + 1, shape.widths[row],
                             input->items, width);
    return sd_refuse(error, input->code,
                     "found %zu rows of %zu %s, but one grid has as many rows as columns",
                     shape.rows, width, input->items);
}

bool sd_size_of_rows(const sd_input_rows *input, int *size, sd_error *error)
{
    sd_shape shape = input->shape;
    size_t total = 0;
    for (size_t row = 0; row < shape.rows; row++)
        total += shape.widths[row];
    size_t root = sd_square_root(total);
    if (root == 0)
        return shape.rows > 1 && total > 0 ? refuse_rows(input, error)
                                           : refuse_total(input, total, error);
    bool square = shape.rows == root && rows_of_width(shape, root) == root;
    if (shape.rows > 1 && !square && !(input->lines && is_wrapped_line(shape, root)))
        return refuse_rows(input, error);
    if (!sd_check_size((int64_t)root, input->code, error))
        return false;
    if (input->size > 0 && (size_t)input->size != root)
        return refuse_total(input, total, error);
    *size = (int)root;
    return true;
}
