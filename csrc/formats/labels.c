/* Reading region labels and symbols from text. */
#include "../model/layout_constructors.h"
#include "../model/shape.h"
#include "formats.h"

bool sd_check_length(sd_string text, sd_code code, sd_error *error)
{
    return text.length <= SD_MAX_TEXT_BYTES ||
           sd_refuse(error, code,
                     "%zu bytes of text are too many for one grid: the largest is 64x64",
                     text.length);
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
    if (!sd_check_length(text, SD_ERROR_REGION, error))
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
