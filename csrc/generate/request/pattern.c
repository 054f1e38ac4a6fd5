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

/* The marks read so far. It counts them all, but keeps only as many as a grid can have. */
typedef struct {
    size_t count;
    uint8_t is_clue[SD_MAX_CELLS];
} pattern_marks;

static void add_pattern_mark(pattern_marks *marks, sd_string mark)
{
    bool is_blank = mark.length == 0 || (mark.length == 1 && sd_is_one_of(*mark.chars, ".0_-"));
    if (marks->count < SD_MAX_CELLS)
        marks->is_clue[marks->count] = !is_blank;
    marks->count++;
}

static const sd_grid *pattern_of_marks(const sd_context *context, const pattern_marks *marks,
                                       const sd_regions *regions, sd_error *error)
{
    size_t count = marks->count;
    int size = regions ? regions->size : count > SD_MAX_CELLS ? 0 : (int)sd_square_root(count);
    if (size == 0 || count != (size_t)size * (size_t)size)
        return sd_fail(error, SD_ERROR_PARSE,
                       "the pattern has %zu marks, which is not one for each cell of %s", count,
                       regions ? "the grid" : "a square up to 64x64");
    const sd_regions *layout = sd_regions_choose(context, &(int64_t){size}, regions, error);
    const sd_grid *pattern = layout ? sd_grid_new(layout, NULL, marks->is_clue, error) : NULL;
    sd_release(layout);
    return pattern;
}

const sd_grid *sd_pattern_parse(const sd_context *context, sd_string text,
                                const sd_regions *regions, sd_error *error)
{
    /* Text that is not UTF-8 also goes to the grid reader, whose error says where the fault is. */
    if (reads_as_puzzle(text) || sd_valid_length(text) < text.length)
        return sd_grid_parse(context, text, regions, NULL, error);
    pattern_marks marks = {0};
    for (text = sd_string_trim(text); text.length > 0;
         text = sd_string_after(text, sd_character_length(text))) {
        uint32_t code;
        sd_string mark = {text.chars, sd_decode(text, &code)};
        if (!sd_is_separator(code))
            add_pattern_mark(&marks, mark);
    }
    return pattern_of_marks(context, &marks, regions, error);
}

const sd_grid *sd_pattern_from_marks(const sd_context *context, const sd_string *marks,
                                     size_t count, const sd_regions *regions, sd_error *error)
{
    pattern_marks read = {0};
    for (size_t i = 0; i < count; i++)
        add_pattern_mark(&read, sd_string_trim(marks[i]));
    return pattern_of_marks(context, &read, regions, error);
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
