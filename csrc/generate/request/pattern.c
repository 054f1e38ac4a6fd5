/* Reading a pattern of clues. A pattern is kept as a grid, whose filled cells are to hold the
 * clues. */
#include "../../base/error.h"
#include "../../base/utf8.h"
#include "../../model/grid.h"
#include "../../model/shape.h"

/* A text with digits above 1 is taken to be a puzzle, whose clues give the pattern. */
static bool reads_as_puzzle(sd_string text)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.chars[i] >= '2' && text.chars[i] <= '9')
            return true;
    return false;
}

/* Writes 1 for each cell that is to hold a clue and 0 for the others, up to the most cells that a
 * grid can have. Returns how many marks the text has. */
static size_t read_pattern_marks(sd_string text, uint8_t *marks)
{
    size_t count = 0;
    for (text = sd_string_trim(text); text.length > 0;
         text = sd_string_after(text, sd_character_length(text))) {
        uint32_t code = 0;
        sd_decode(text, &code);
        if (sd_is_separator(code))
            continue;
        if (count < SD_MAX_CELLS)
            marks[count] = code != '.' && code != '0' && code != '_' && code != '-';
        count++;
    }
    return count;
}

const sd_grid *sd_pattern_parse(const sd_context *context, sd_string text,
                                const sd_regions *regions, sd_error *error)
{
    /* Text that is not UTF-8 goes to the grid reader too, whose error says where the fault is. */
    if (reads_as_puzzle(text) || sd_valid_length(text) < text.length)
        return sd_grid_parse(context, text, regions, NULL, error);
    uint8_t marks[SD_MAX_CELLS];
    size_t count = read_pattern_marks(text, marks);
    int size = regions ? regions->size : count > SD_MAX_CELLS ? 0 : (int)sd_square_root(count);
    if (size == 0 || count != (size_t)size * (size_t)size)
        return sd_fail(error, SD_ERROR_PARSE,
                       "the pattern has %zu marks, which is not one for each cell of %s", count,
                       regions ? "the grid" : "a square up to 64x64");
    const sd_regions *layout =
        regions ? sd_retain(regions) : sd_regions_default(context, size, error);
    const sd_grid *pattern = layout ? sd_grid_new(layout, NULL, marks, error) : NULL;
    sd_release(layout);
    return pattern;
}

const sd_grid *sd_pattern_from_cells(const sd_regions *regions, const sd_coordinates *cells,
                                     size_t count, sd_error *error)
{
    uint8_t marks[SD_MAX_CELLS] = {0};
    for (size_t i = 0; i < count; i++) {
        int cell;
        if (!sd_regions_locate(regions, cells[i], &cell, error))
            return NULL;
        marks[cell] = 1;
    }
    return sd_grid_new(regions, NULL, marks, error);
}
