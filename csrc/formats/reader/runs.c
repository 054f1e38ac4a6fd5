/* Runs: plain 9x9 puzzles on adjacent lines, read straight into rows of values.
 *
 * These are short cuts. Each stops at the first line that the full reader might take otherwise. */
#include "reader.h"

enum { LONGEST_RUN_LINE = 4096, LONGEST_RUN_LABEL = 15, LONGEST_RUN_TAIL = 30 };

/* ---- 81 digits and blanks, in loops that compilers vectorise ---- */

/* Arithmetic, since a conditional would be mispredicted at every other cell. GCC turns tests that
 * are joined by | into a look-up, which it does not vectorise. */
static uint8_t value_of_cell(uint8_t character)
{
    int is_blank = (character == '.') + (character == '-') + (character == '_') +
                   (character == '*') + (character == 'x');
    return (uint8_t)((character - '0') & (is_blank - 1));
}

bool sd_read_plain_line(sd_string text, uint8_t *values)
{
    if (text.length != 81)
        return false;
    uint8_t line[80], largest = values[80] = value_of_cell((uint8_t)text.chars[80]);
    memcpy(line, text.chars, sizeof line);
    for (int cell = 0; cell < 80; cell++) {
        line[cell] = value_of_cell(line[cell]);
        largest = line[cell] > largest ? line[cell] : largest;
    }
    memcpy(values, line, sizeof line);
    return largest >= 1 && largest <= 9; /* blanks alone may be a rule */
}

/* ---- Lines ---- */

/* How many bytes come before the character, or else the length. */
static size_t length_before(sd_string text, char character)
{
    const char *found = text.length > 0 ? memchr(text.chars, character, text.length) : NULL;
    return found ? (size_t)(found - text.chars) : text.length;
}

static sd_string at_most(sd_string text, size_t length)
{
    return (sd_string){text.chars, length < text.length ? length : text.length};
}

static sd_string after_spaces(sd_string text)
{
    while (text.length > 0 && *text.chars == ' ')
        text = sd_string_after(text, 1);
    return text;
}

/* Its end must have arrived, and after a CR an LF may be still to come. */
static bool take_run_line(sd_string *text, sd_string *line)
{
    sd_string start = at_most(*text, LONGEST_RUN_LINE);
    *line = at_most(start, length_before(at_most(start, length_before(start, '\n')), '\r'));
    sd_string end = sd_string_after(start, line->length);
    if (line->length < 81 || end.length == 0 || (end.length == 1 && *end.chars == '\r'))
        return false;
    bool is_crlf = end.chars[0] == '\r' && end.chars[1] == '\n';
    *text = sd_string_after(*text, line->length + 1 + is_crlf);
    return true;
}

static bool ends_a_word(char character)
{
    return character == ' ' || character == '\t' || character == ',' || character == ';' ||
           character == '|' || character == ':' || character == '"';
}

/* A number or a hash may stand before the cells, and so may a quote. */
static sd_string after_run_label(sd_string line)
{
    if (line.length <= 81)
        return line;
    size_t length = 0;
    while (length < LONGEST_RUN_LABEL && (sd_is_digit(line.chars[length]) ||
                                          (line.chars[length] >= 'a' && line.chars[length] <= 'f')))
        length++;
    return ends_a_word(line.chars[length]) ? after_spaces(sd_string_after(line, length + 1)) : line;
}

/* Full, with each value once in each row. */
static bool is_solution(const char *cells)
{
    static const uint16_t bits[256] = {['1'] = 1,  ['2'] = 2,  ['3'] = 4,   ['4'] = 8,  ['5'] = 16,
                                       ['6'] = 32, ['7'] = 64, ['8'] = 128, ['9'] = 256};
    unsigned in_all_rows = 0x1ff;
    for (int row = 0; row < 9; row++) {
        unsigned in_row = 0;
        for (int col = 0; col < 9; col++)
            in_row |= bits[(uint8_t)cells[9 * row + col]];
        in_all_rows &= in_row;
    }
    return in_all_rows == 0x1ff;
}

/* Too short to hold many numbers, with no word long enough to be cells, and no rule. */
static bool is_harmless_remark(sd_string text)
{
    size_t word = 0, longest = 0, letters = 0;
    for (size_t i = 0; i < text.length && text.length <= LONGEST_RUN_TAIL; i++) {
        word = ends_a_word(text.chars[i]) || text.chars[i] == '=' ? 0 : word + 1;
        longest = word > longest ? word : longest;
        letters += text.chars[i] >= 'A';
    }
    return text.length <= LONGEST_RUN_TAIL && longest < SD_FEWEST_CELLS &&
           (letters < 4 || !sd_rule_stated(text));
}

/* Perhaps a solution, then a harmless remark, and then any comment. */
static bool is_harmless_tail(sd_string tail)
{
    if (tail.length == 0 || !ends_a_word(*tail.chars))
        return tail.length == 0;
    sd_string rest = tail.length > 81 ? after_run_label(sd_string_after(tail, 1)) : tail;
    if (rest.length >= 81 && is_solution(rest.chars) &&
        (rest.length == 81 || ends_a_word(rest.chars[81])))
        tail = sd_string_after(rest, 81);
    size_t length = tail.length > LONGEST_RUN_TAIL ? length_before(tail, '#') : tail.length;
    bool has_comment = length > 0 && length < tail.length && tail.chars[length - 1] == ' ' &&
                       length_before(tail, '\t') == tail.length &&
                       length_before(tail, '|') == tail.length;
    return is_harmless_remark(has_comment ? at_most(tail, length) : tail);
}

/* A region map in digits has few zeros, and a mask has only ones. */
static bool is_map_or_mask(sd_string text, const uint8_t *values)
{
    uint8_t zeros = 0, all = 0;
    for (int cell = 0; cell < 80; cell++) {
        zeros = (uint8_t)(zeros + (values[cell] == 0));
        all |= values[cell];
    }
    sd_cell_texts cells;
    sd_error error;
    return (zeros <= 10 || all <= 1) &&
           sd_cell_texts_split(&cells, text, SD_BY_CHARACTER, 9, &error) &&
           (sd_cell_texts_are_map(&cells) || sd_cell_texts_are_mask(&cells));
}

static bool read_run_line(sd_string line, uint8_t *values)
{
    if (!sd_read_plain_line(at_most(line, 81), values)) {
        line = after_run_label(line);
        if (!sd_read_plain_line(at_most(line, 81), values))
            return false;
    }
    return is_harmless_tail(sd_string_after(line, 81)) &&
           !is_map_or_mask(at_most(line, 81), values);
}

bool sd_is_plain_record(sd_string line)
{
    uint8_t values[81];
    return read_run_line(line, values);
}

size_t sd_read_plain_lines(sd_reader *reader, uint8_t *rows, size_t capacity)
{
    bool any_line = reader->format.length == 0 || sd_string_is(reader->format, "line") ||
                    sd_string_is(reader->format, "sdm");
    if (!any_line || reader->symbols || (reader->regions && reader->regions->size != 9) ||
        reader->is_in_long_line || reader->keeps_text)
        return 0;
    sd_string rest = reader->text, last = rest, line;
    size_t count = 0;
    for (; count < capacity; count++) {
        sd_string here = rest;
        if (!take_run_line(&rest, &line) || !read_run_line(line, rows + 81 * count))
            break;
        last = here;
    }
    /* The last line stays, since what follows it may be its region map. */
    if (count < 2)
        return 0;
    reader->text = last;
    reader->lines_read += count - 1;
    reader->has_begun = true;
    reader->had_title = false;
    return count - 1;
}

/* ---- Rows of a table ---- */

/* Fails for a quoted field that goes on past the line or its quote. */
static bool take_run_field(sd_string *row, char delimiter, sd_string *field)
{
    sd_string rest = after_spaces(*row);
    bool is_quoted = rest.length > 0 && *rest.chars == '"';
    size_t end = is_quoted ? 0 : length_before(rest, delimiter);
    while (is_quoted && end < rest.length && rest.chars[end] == '"')
        end += 2 + length_before(sd_string_after(rest, end + 1), '"');
    if (end > rest.length || (end < rest.length && rest.chars[end] != delimiter))
        return false;
    *field = is_quoted ? (sd_string){rest.chars + 1, end - 2} : at_most(rest, end);
    *row = sd_string_after(rest, end + (end < rest.length));
    return true;
}

/* A spreadsheet that takes a puzzle for a number leaves it ending in zeros. */
static bool may_be_rounded(sd_string cells)
{
    static const char zeros[] = "00000000000000000000000000000000";
    return memcmp(cells.chars + 81 - (sizeof zeros - 1), zeros, sizeof zeros - 1) == 0;
}

/* Whether the rest of a row, from the start of a field, closes its quotes and has at most `most`
 * fields. A last quote that follows other text can neither open a field nor be the second of a
 * pair, which spares most rows the walk. */
static bool ends_soundly(sd_string row, char delimiter, size_t most)
{
    const char *end = row.chars + row.length;
    uint16_t delimiters = 0;
    for (size_t i = 0; i < row.length; i++)
        delimiters = (uint16_t)(delimiters + (row.chars[i] == delimiter));
    bool is_closed = (row.length >= 2 && end[-1] == '"' && end[-2] != '"' && end[-2] != ' ' &&
                      end[-2] != delimiter) ||
                     length_before(row, '"') == row.length;
    if (is_closed && delimiters < most)
        return true;
    for (sd_string field; row.length > 0; most--)
        if (most == 0 || !take_run_field(&row, delimiter, &field))
            return false;
    return true;
}

static bool read_run_row(sd_string row, sd_table table, uint8_t *values)
{
    sd_string cells;
    for (size_t i = 0; i <= table.column; i++)
        if (row.length == 0 || !take_run_field(&row, table.delimiter, &cells))
            return false;
    while (cells.length > 81 && cells.chars[cells.length - 1] == ' ')
        cells.length--;
    return sd_read_plain_line(cells, values) && !may_be_rounded(cells) &&
           ends_soundly(row, table.delimiter, table.width - table.column - 1);
}

size_t sd_read_plain_rows(sd_string *text, sd_table table, uint8_t *rows, size_t capacity)
{
    size_t count = 0;
    for (sd_string rest = *text, row; count < capacity; count++, *text = rest)
        if (!take_run_line(&rest, &row) || rest.chars[-1] != '\n' ||
            !read_run_row(row, table, rows + 81 * count))
            break;
    return count;
}
