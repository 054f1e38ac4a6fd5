/* A line of HoDoKu's library.
 *
 *     :technique:digits:cells:eliminated:...
 *
 * A "+" comes before each entry. Each eliminated candidate is its value, its row and its column.
 * The later fields describe a step that is yet to be taken, so they are no part of the position. */
#include "../formats.h"

bool sd_is_hodoku(sd_string line)
{
    return sd_string_skip(&line, ":") && sd_string_take_digits(&line).length >= 4 &&
           line.length > 0 && sd_is_one_of(*line.chars, ":-");
}

static bool read_hodoku_cells(sd_string cells, sd_grid *draft, sd_error *error)
{
    size_t count = 0;
    for (; cells.length > 0; count++, cells = sd_string_after(cells, 1)) {
        bool is_entry = cells.length > 1 && sd_string_skip(&cells, "+");
        char next = *cells.chars;
        if (count >= 81 || next == '.')
            continue;
        if (!sd_is_digit(next))
            return sd_refuse(error, SD_ERROR_PARSE, "%s at %s is not a value of a 9x9 grid",
                             sd_quote((sd_string){cells.chars, 1}).chars,
                             sd_cell_name(9, (int)count).chars);
        draft->values[count] = (uint8_t)(next - '0');
        draft->givens[count] = is_entry ? 0 : draft->values[count];
    }
    if (count != 81)
        return sd_refuse(error, SD_ERROR_PARSE, "found %zu cells, but a HoDoKu line has 81", count);
    return true;
}

static bool read_hodoku_eliminations(sd_string list, sd_grid *draft, sd_error *error)
{
    for (sd_string word; (word = sd_take_word(&list, false)).length > 0;) {
        int number;
        if (word.length != 3 || !sd_string_number(word, &number) || memchr(word.chars, '0', 3))
            return sd_refuse(error, SD_ERROR_PARSE,
                             "the eliminated candidate %s is not a value, a row and a column",
                             sd_quote(word).chars);
        int cell = (number / 10 % 10 - 1) * 9 + number % 10 - 1;
        draft->eliminated[cell] |= sd_value_bit(number / 100);
    }
    return true;
}

const sd_grid *sd_read_hodoku(sd_reading *reading, sd_string line)
{
    for (int field = 0; field < 3; field++)
        sd_string_cut(&line, ':');
    sd_string cells = sd_string_trim(sd_string_cut(&line, ':'));
    sd_grid *draft = sd_draft_new(reading, 9, NULL);
    if (!draft || !read_hodoku_cells(cells, draft, reading->error) ||
        !read_hodoku_eliminations(sd_string_cut(&line, ':'), draft, reading->error))
        return sd_draft_abandon(draft);
    reading->drops_text |= sd_count_strangers(line) < line.length;
    return sd_draft_finish(reading, draft);
}

void sd_write_hodoku(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    sd_write(out, ":0000:x:");
    for (int cell = 0; cell < 81; cell++) {
        sd_write(out, grid->values[cell] != grid->givens[cell] ? "+" : "");
        sd_write_digits(out, grid->values + cell, 1, '.');
    }
    sd_write_char(out, ':');
    const char *gap = "";
    for (int cell = 0; cell < 81; cell++)
        for (sd_mask gone = sd_grid_eliminated(grid, cell); gone; gap = " ") {
            int triple = 100 * (sd_take_bit(&gone) + 1) + 10 * (cell / 9 + 1) + cell % 9 + 1;
            sd_write(out, gap);
            sd_write_number(out, (uint64_t)triple);
        }
    sd_write(out, "::\n");
}
