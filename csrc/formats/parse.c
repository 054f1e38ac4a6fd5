/* Text in: one grid, region labels and symbols. */
#include "../model/layout_constructors.h"
#include "../model/shape.h"
#include "saved_grid.h"
#include "formats.h"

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

static bool check_length(sd_string text, sd_code code, sd_error *error)
{
    return text.length <= SD_MAX_TEXT_BYTES ||
           sd_refuse(error, code,
                     "%zu bytes of text are too many for one grid: the largest is 64x64",
                     text.length);
}

const sd_grid *sd_grid_parse(const sd_context *context, sd_string text, const sd_regions *regions,
                             const sd_symbols *symbols, sd_error *error)
{
    uint8_t values[81];
    sd_string trimmed = sd_string_trim(text), rest = trimmed;
    if (!symbols && (!regions || regions->size == 9) && sd_read_plain_line(trimmed, values))
        return sd_grid_new(regions ? regions : context->common[9], NULL, values, error);
    if (!check_length(text, SD_ERROR_PARSE, error))
        return NULL;
    sd_reader reader = {context, regions, symbols, .text = text};
    sd_reading first = {.wants_one = true, .error = error};
    sd_progress progress = sd_read_record(&reader, &first);
    /* In a file, a tiny grid or one in odd symbols might be a title, a rule or a comment. */
    bool is_tiny = trimmed.length < SD_FEWEST_CELLS && sd_count_strangers(trimmed) == 0;
    if (progress == SD_DONE || (progress == SD_FAILED && is_tiny && error->code == SD_ERROR_PARSE))
        return sd_read_characters(
            &first, sd_cut_line(&rest).length == trimmed.length ? trimmed : sd_string_of(""));
    sd_file_record second = {0};
    sd_progress later = progress == SD_YIELDED ? sd_read_next(&reader, &second, error) : SD_DONE;
    if (later == SD_DONE)
        return first.record.grid;
    sd_release(first.record.grid);
    sd_release(second.grid);
    if (later == SD_FAILED)
        return NULL;
    return sd_fail_reading(&first, "a second puzzle starts on line %zu: use read for several",
                           second.line);
}

bool sd_batch_read_row(const sd_regions *regions, sd_string text, uint8_t *row, bool *plain,
                       sd_error *error)
{
    sd_string trimmed = text.length == 81 ? text : sd_string_trim(text);
    *plain = true;
    if (regions->size == 9 && sd_read_plain_line(trimmed, row))
        return true;
    memset(row, UINT8_MAX, (size_t)regions->cell_count);
    const sd_context *context = regions->object.context;
    const sd_grid *grid = sd_grid_parse(context, text, NULL, NULL, error);
    if (!grid && error->code == SD_ERROR_REGION)
        grid = sd_grid_parse(context, text, regions, NULL, error);
    if (!grid)
        return error->code != SD_ERROR_MEMORY;
    *plain = !grid->eliminated && !sd_is_dump(sd_string_trim(text)) &&
             (sd_regions_are_default(grid->regions) || sd_regions_equal(grid->regions, regions));
    if (*plain && grid->regions->size == regions->size)
        memcpy(row, grid->values, (size_t)regions->cell_count);
    sd_release(grid);
    return true;
}

/* Whether labels are words, as in "12 12 7", or characters, as in "AAB ACB CCB". N words of nearly
 * N characters are rows with a slip or two: as labels themselves they could make no layout. */
static bool labels_are_words(sd_string text)
{
    size_t lines = 0, words = 0, characters = 0, longest = 0;
    while (text.length > 0) {
        sd_string line = sd_cut_line(&text);
        lines += sd_string_trim(line).length > 0;
        for (sd_string word; (word = sd_take_word(&line, true)).length > 0; words++) {
            size_t length = sd_character_count(word);
            characters += length;
            longest = length > longest ? length : longest;
        }
    }
    size_t size = sd_square_root(words), whole = words * words;
    size_t slips = whole > characters ? whole - characters : characters - whole;
    if (words == lines ||
        (sd_square_root(characters) > 0 && (characters == words * longest || !size)))
        return false;
    return 2 * words >= characters || (size > 0 && (slips == 0 || slips >= size));
}

const sd_regions *sd_regions_parse(const sd_context *context, sd_string text, sd_error *error)
{
    if (!check_length(text, SD_ERROR_REGION, error))
        return NULL;
    if (sd_valid_length(text) < text.length)
        return sd_fail(error, SD_ERROR_REGION, "the labels are not UTF-8, from byte %zu on",
                       sd_valid_length(text) + 1);
    /* Room for one label and one row more than any layout has is enough to refuse the rest. */
    enum { ROOM = SD_MAX_CELLS + 1 };
    struct {
        sd_string labels[ROOM];
        size_t widths[ROOM], numbers[ROOM];
    } *found = sd_allocate(context, 1, sizeof *found, error);
    if (!found)
        return NULL;
    bool by_word = labels_are_words(text);
    size_t rows = 0, count = 0;
    for (size_t number = 1; text.length > 0 && rows < ROOM; number++) {
        sd_string line = sd_cut_line(&text), word = {"", 0};
        size_t before = count;
        for (; word.length > 0 || (word = sd_take_word(&line, true)).length > 0; count++) {
            sd_string label = {word.chars, by_word ? word.length : sd_character_length(word)};
            word = sd_string_after(word, label.length);
            found->labels[count < ROOM ? count : ROOM - 1] = label;
        }
        found->widths[rows] = count - before;
        found->numbers[rows] = number;
        rows += count > before;
    }
    int size;
    sd_input_rows input = {{found->widths, rows}, found->numbers, 0, "labels", SD_ERROR_REGION};
    const sd_regions *regions = sd_size_of_rows(&input, &size, error)
                                    ? sd_regions_from_labels(context, found->labels, size, error)
                                    : NULL;
    sd_free(context, found);
    return regions;
}

/* One short word is more likely a misspelt name than the labels of a 4x4 layout. */
static bool looks_like_template_name(sd_string text)
{
    for (size_t i = 0; i < text.length; i++)
        if (sd_is_one_of(text.chars[i], " \t\r\n"))
            return false;
    return text.length > 0 && sd_character_count(text) <= 24;
}

const sd_regions *sd_regions_from_text(const sd_context *context, sd_string text, sd_error *error)
{
    const sd_regions *regions = sd_regions_template(context, text, error);
    if (regions || error->code != SD_ERROR_REGION)
        return regions;
    sd_error as_labels;
    regions = sd_regions_parse(context, text, &as_labels);
    if (!regions &&
        (as_labels.code == SD_ERROR_MEMORY || !looks_like_template_name(sd_string_trim(text))))
        *error = as_labels;
    return regions;
}

const sd_symbols *sd_symbols_parse(const sd_context *context, sd_string text, sd_error *error)
{
    sd_string symbols[SD_MAX_SIZE];
    size_t count = 0;
    text = sd_string_trim(text);
    bool words = text.length > 0 && memchr(text.chars, ' ', text.length);
    for (; text.length > 0; count++) {
        sd_string symbol = {text.chars, sd_character_length(text)};
        if (words)
            symbol = sd_string_cut(&text, ' ');
        else
            text = sd_string_after(text, symbol.length);
        while (sd_string_skip(&text, " "))
            continue;
        if (count < SD_MAX_SIZE)
            symbols[count] = symbol;
    }
    return sd_symbols_new(context, symbols, count, error);
}
