/* Links to sudokuwiki.org, whose puzzle is in "bd=", and to Sudoku Exchange, where it is in "s=".
 *
 * Either takes 81 digits. Sudoku Exchange also shortens them: each character is a digit in base 62,
 * and stands for its units followed by as many empty cells as its tens.
 *
 * sudokuwiki also packs a position, after a header such as "S9B": its kind, size and version. Each
 * cell is a number in base 36: 0 if empty, a given, the size plus an entry, or twice the size plus
 * the set of candidates. A jigsaw has the cell's region, from 0, in the bits above those.
 *
 * Its older packing has no header, and two digits in base 32 for each cell: the set of its values,
 * above a bit that marks a given. */
#include "../../base/bits.h"
#include "../../model/layout_constructors.h"
#include "../formats.h"

static const char BASE_36[] = "0123456789abcdefghijklmnopqrstuvwxyz";

typedef struct {
    char letter;        /* in a packed header */
    const char *page;   /* part of the page's name */
    const char *layout; /* a 9x9 template, or NULL */
} wiki_variant;

static const wiki_variant WIKI_VARIANTS[] = {
    {'x', "sudokux", NULL}, {'w', "windoku", "windoku"}, {'c', "colour", "disjoint"},
    {'j', "jigsaw", NULL},  {'s', "sudoku", NULL},
};

static int base_36_digit(char character)
{
    if (sd_is_digit(character))
        return character - '0';
    return sd_is_letter(character) ? sd_lower_case(character) - 'a' + 10 : -1;
}

enum { MOST_PACKED_CELLS = 25 * 25 };

static size_t count_base_36_digits(sd_string text)
{
    size_t length = 0;
    while (length < text.length && base_36_digit(text.chars[length]) >= 0)
        length++;
    return length;
}

static bool is_packed(sd_string text)
{
    size_t length = count_base_36_digits(text);
    if (length <= 32 || !sd_is_one_of(sd_lower_case(text.chars[0]), "sxwcjlmkdtbuv") ||
        !sd_is_one_of(text.chars[1], "4689GgPp") || !sd_is_one_of(text.chars[2], "BbCc"))
        return false;
    size_t size = (size_t)base_36_digit(text.chars[1]);
    return (length - 3) % (size * size) == 0;
}

static bool find_parameter(sd_string link, const char *key, sd_string *value)
{
    sd_string_cut(&link, '?');
    for (link = sd_string_cut(&link, '#'); link.length > 0;) {
        *value = sd_string_cut(&link, '&');
        sd_string_skip(value, "amp;");
        if (sd_string_skip_any_case(value, key))
            return true;
    }
    return false;
}

bool sd_is_url(sd_string line)
{
    sd_string value, rest = line, address = sd_string_cut(&rest, ' ');
    return is_packed(line) || find_parameter(address, "bd=", &value) ||
           find_parameter(address, "s=", &value);
}

static const sd_regions *layout_of_variant(sd_reading *reading, const wiki_variant *variant,
                                           int size)
{
    if (variant->layout)
        return sd_regions_template(reading->context, sd_string_of(variant->layout), reading->error);
    const sd_regions *boxes = sd_regions_default(reading->context, size, reading->error);
    return variant->letter == 'x' ? sd_add_diagonals(boxes, reading->error) : boxes;
}

/* Too large for any cell if a digit is not of the base. */
static uint64_t take_packed_number(sd_string *text, int digits, int base)
{
    uint64_t number = 0;
    for (int i = 0; i < digits; i++) {
        int digit = base_36_digit(text->chars[i]);
        if (digit < 0 || digit >= base)
            return UINT64_MAX;
        number = (uint64_t)base * number + (uint64_t)digit;
    }
    *text = sd_string_after(*text, (size_t)digits);
    return number;
}

static void *fail_packed_cell(sd_reading *reading, int size, int cell)
{
    return sd_fail_reading(reading, "the packed puzzle is damaged at %s",
                           sd_cell_name(size, cell).chars);
}

/* Takes over the layout. */
static const sd_grid *unpack_cells(sd_reading *reading, int size, const sd_regions *layout,
                                   const int *numbers)
{
    sd_grid *draft = layout ? sd_draft_new(reading, size, layout) : NULL;
    sd_release(layout);
    for (int cell = 0; draft && cell < size * size; cell++) {
        int number = numbers[cell];
        if (number > 2 * size)
            sd_draft_mark(draft, cell, (sd_mask)(number - 2 * size));
        else if (number > size)
            draft->values[cell] = (uint8_t)(number - size);
        else
            draft->values[cell] = draft->givens[cell] = (uint8_t)number;
    }
    return draft ? sd_draft_finish(reading, draft) : NULL;
}

static const sd_grid *read_packed(sd_reading *reading, sd_string text)
{
    const wiki_variant *variant = WIKI_VARIANTS, *end = variant + SD_LENGTH(WIKI_VARIANTS);
    while (variant < end && variant->letter != sd_lower_case(*text.chars))
        variant++;
    if (variant == end)
        return sd_fail_reading(reading,
                               "%s is a puzzle with cages or black cells, such as a "
                               "killer, and those are not supported",
                               sd_quote((sd_string){text.chars, 3}).chars);
    int size = base_36_digit(text.chars[1]), digits = 0, numbers[MOST_PACKED_CELLS] = {0};
    bool jigsaw = variant->letter == 'j';
    uint64_t largest = 2 * (uint64_t)size + sd_bit(size) - 1, region_unit = sd_bit(size + 1);
    uint64_t regions = jigsaw ? (uint64_t)size : 1;
    for (uint64_t rest = (regions - 1) * region_unit + largest; rest > 0; rest /= 36)
        digits++;
    if (text.length != 3 + (size_t)digits * (size_t)(size * size) ||
        sd_lower_case(text.chars[2]) != 'b' || (size != 9 && variant->layout))
        return sd_fail_reading(reading, "the packed puzzle is damaged, or of an unknown version");
    char labels[MOST_PACKED_CELLS];
    text = sd_string_after(text, 3);
    for (int cell = 0; cell < size * size; cell++) {
        uint64_t number = take_packed_number(&text, digits, 36);
        if (number / region_unit >= regions || number % region_unit > largest)
            return fail_packed_cell(reading, size, cell);
        labels[cell] = BASE_36[1 + number / region_unit];
        numbers[cell] = (int)(number % region_unit);
    }
    const sd_regions *layout =
        jigsaw ? sd_regions_from_characters(reading->context, labels, size, reading->error)
               : layout_of_variant(reading, variant, size);
    return unpack_cells(reading, size, layout, numbers);
}

/* It cannot tell a last candidate from an entry. */
static const sd_grid *read_older_packed(sd_reading *reading, sd_string text)
{
    int numbers[81] = {0};
    for (int cell = 0; cell < 81; cell++) {
        uint64_t number = take_packed_number(&text, 2, 32), values = number / 2;
        bool is_given = number % 2, is_filled = sd_has_one(values);
        if (is_given && !is_filled)
            return fail_packed_cell(reading, 9, cell);
        if (is_filled)
            numbers[cell] = sd_lowest_bit(values) + (is_given ? 1 : 10);
        else if (values)
            numbers[cell] = 18 + (int)values;
    }
    return unpack_cells(reading, 9, sd_retain(reading->regions), numbers);
}

static const sd_regions *layout_of_link(sd_reading *reading, sd_string link, int size)
{
    sd_string map, rest = link, page = sd_string_cut(&rest, '?');
    if (reading->regions)
        return sd_retain(reading->regions);
    if (find_parameter(link, "jigmap=", &map))
        return sd_regions_parse(reading->context, map, reading->error);
    const wiki_variant *variant = WIKI_VARIANTS;
    while (variant->letter != 's' && !sd_string_has_any_case(page, variant->page))
        variant++;
    if (variant->letter == 'j')
        return sd_fail_reading(reading, "the jigsaw's link has no region map: give the regions");
    return layout_of_variant(reading, variant, size);
}

static const sd_grid *read_wiki_link(sd_reading *reading, sd_string link, sd_string board)
{
    if (is_packed(board))
        return read_packed(reading, board);
    sd_string rest = link, page = sd_string_cut(&rest, '?');
    if (sd_string_has_any_case(page, "killer") || sd_string_has_any_case(page, "kenken") ||
        sd_string_has_any_case(page, "kendoku"))
        return sd_fail_reading(reading, "this is a killer puzzle, and cages are not supported");
    if (sd_string_has_any_case(page, "str8ts"))
        return sd_fail_reading(reading, "this is a Str8ts puzzle, and those are not supported");
    bool is_older = board.length == 162;
    if (!is_older && board.length != 81 && sd_count_strangers(board) > 0)
        return sd_fail_reading(reading, "the link's puzzle is cut short or damaged");
    sd_reading laid_out = *reading;
    laid_out.regions = layout_of_link(reading, link, board.length == 36 ? 6 : 9);
    if (!laid_out.regions)
        return NULL;
    const sd_grid *grid =
        is_older ? read_older_packed(&laid_out, board) : sd_read_characters(&laid_out, board);
    sd_release(laid_out.regions);
    return grid;
}

static const sd_grid *read_exchange_link(sd_reading *reading, sd_string digits)
{
    if (digits.length >= 81)
        return sd_read_characters(reading, digits);
    char cells[81 * 7];
    size_t count = 0;
    for (size_t i = 0; i < digits.length; i++) {
        char next = digits.chars[i];
        int number = base_36_digit(next) + (next >= 'a' ? 26 : 0);
        if (base_36_digit(next) < 0)
            return sd_read_characters(reading, digits);
        cells[count++] = (char)('0' + number % 10);
        for (int zeros = number / 10; zeros > 0; zeros--)
            cells[count++] = '0';
    }
    if (count != 81)
        return sd_fail_reading(reading, "the link has %zu cells, but should have 81", count);
    return sd_read_characters(reading, (sd_string){cells, count});
}

const sd_grid *sd_read_url(sd_reading *reading, sd_string line)
{
    sd_string value = line;
    if (is_packed(line) || find_parameter(line, "bd=", &value))
        return read_wiki_link(reading, line, value);
    if (find_parameter(line, "s=", &value))
        return read_exchange_link(reading, value);
    return sd_fail_reading(reading, "the link has no puzzle");
}

static void write_packed_cells(sd_writer *out, const sd_grid *grid, bool jigsaw)
{
    for (int cell = 0; cell < 81; cell++) {
        int candidates = (int)sd_grid_candidates(grid, cell), value = grid->values[cell];
        int number = grid->givens[cell] ? value
                     : value            ? 9 + value
                     : candidates       ? 18 + candidates
                                        : 0;
        if (jigsaw) {
            number += 1024 * sd_regions_region_of(grid->regions, cell);
            sd_write_char(out, BASE_36[number / 36 / 36]);
        }
        sd_write_char(out, BASE_36[number / 36 % 36]);
        sd_write_char(out, BASE_36[number % 36]);
    }
}

void sd_write_sudokuwiki(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    const sd_regions *regions = grid->regions;
    bool jigsaw = !sd_has_default_boxes(regions);
    int extra_units = sd_extra_unit_count(regions);
    bool plain = sd_is_classic(regions) && !sd_has_entries(grid) && !sd_grid_has_eliminations(grid);
    sd_write(out, "https://www.sudokuwiki.org/");
    sd_write(out, plain              ? "sudoku.htm?bd="
                  : jigsaw           ? "jigsaw.aspx?bd=J9B"
                  : extra_units == 2 ? "sudokux.aspx?bd=X9B"
                  : extra_units == 4 ? "windoku.aspx?bd=W9B"
                                     : "sudoku.htm?bd=S9B");
    if (plain)
        sd_write_digits(out, grid->values, 81, '0');
    else
        write_packed_cells(out, grid, jigsaw);
    sd_write_char(out, '\n');
}

void sd_write_exchange(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    sd_write(out, "https://sudokuexchange.com/play/?s=");
    sd_write_sdm(out, grid, index);
}
