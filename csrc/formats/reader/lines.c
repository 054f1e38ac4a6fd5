#include "lines.h"

#include "../../base/bits.h"

/* ---- What a line is ---- */

/* Also what qqwing prints around its puzzles, and NumPy after an array. */
static bool is_comment(sd_string text)
{
    static const char *const openings[] = {
        "//",         "```",         "dtype=",      "number of ", "difficulty:",     "time:",
        "there are ", "there is no", "puzzle has ", "puzzle is ", "the solution to "};
    static const char *const after_number[] = {". round: ", " puzzle generated", " puzzle solved",
                                               " puzzles generated", " puzzles solved"};
    static const char *const spreadsheet_errors[] = {"n/a",  "num!",   "value!",
                                                     "ref!", "div/0!", "name?"};
    bool is_hash = sd_string_skip(&text, "#");
    for (size_t i = 0; is_hash && i < SD_LENGTH(spreadsheet_errors); i++)
        if (sd_string_skip_any_case(&text, spreadsheet_errors[i]))
            return false;
    if (is_hash) { /* In "#12 53..7....", the hash is part of a puzzle's number. */
        sd_string_skip(&text, " ");
        bool is_numbered = sd_string_take_digits(&text).length > 0 && text.length > 0 &&
                           sd_is_one_of(*text.chars, " \t,;:");
        sd_string_skip(&text, ":");
        sd_string word = sd_take_word(&text, false);
        return !is_numbered || word.length < 16 || sd_count_strangers(word) > 0;
    }
    bool is_numbered = sd_string_take_digits(&text).length > 0;
    const char *const *list = is_numbered ? after_number : openings;
    for (size_t i = 0; i < (is_numbered ? SD_LENGTH(after_number) : SD_LENGTH(openings)); i++)
        if (sd_string_skip_any_case(&text, list[i]))
            return true;
    return false;
}

/* The highest of some rising digits, among which solvers may put signs and a letter to point at the
 * cell. 0 for any other word. */
static size_t highest_candidate(sd_string word)
{
    char last = '0';
    size_t letters = 0;
    for (size_t i = 0; i < word.length; i++) {
        char next = word.chars[i];
        if (sd_is_digit(next) && next > last)
            last = next;
        else if (sd_is_letter(next) ? ++letters > 1 : !sd_is_one_of(next, "*#@-+^"))
            return 0;
    }
    return (size_t)(last - '0');
}

typedef struct {
    size_t characters, bytes, strangers; /* for the last, see sd_count_strangers */
    size_t singles, pairs; /* words that are surely one cell; words such as 12, which may be two */
    size_t lists, lone_blanks, highest; /* of candidates */
    bool has_prose, has_long_stray, has_lower_case;
} word_tally;

static void tally_word(sd_line *line, word_tally *tally, sd_string word)
{
    size_t length = sd_character_count(word), strangers = sd_count_strangers(word), letters = 0;
    sd_string bare = sd_bare_cell(word);
    line->is_even &= line->words++ == 0 || length == line->longest_word;
    line->longest_word = length > line->longest_word ? length : line->longest_word;
    line->has_blank |= bare.length > 0 && (sd_is_blank_mark(*bare.chars) || *bare.chars == '?');
    for (size_t i = 0; i < word.length; i++) {
        line->has_digit |= word.chars[i] >= '1' && word.chars[i] <= '9';
        letters += sd_is_letter(word.chars[i]);
        strangers -= word.chars[i] == '?';
        tally->has_lower_case |= word.chars[i] >= 'a' && word.chars[i] <= 'z';
    }
    tally->characters += length;
    tally->bytes += word.length;
    tally->strangers += strangers;
    tally->has_prose |= letters == word.length && strangers >= 3;
    if (sd_fits_a_cell(bare)) {
        bool is_single = length != 2 || sd_string_is(word, "-1");
        tally->singles += is_single;
        tally->pairs += !is_single;
    }
    tally->has_long_stray |= bare.length >= SD_FEWEST_CELLS && !sd_fits_a_cell(bare);
    size_t highest = highest_candidate(word);
    tally->lists += highest > 0;
    tally->highest = highest > tally->highest ? highest : tally->highest;
    tally->lone_blanks += sd_string_is(word, ".") || sd_string_is(word, "0");
}

/* Returns whether the line has nothing but walls and strokes. Dots and colons may be its corners.
 */
static bool tally_strokes(sd_line *line)
{
    static const char strokes[] = "-_*=+~";
    enum { DASH = 1 << 6 };
    size_t corners = 0, drawn = 0, others = 0;
    for (sd_string rest = line->cells; rest.length > 0;) {
        uint32_t code = (uint8_t)*rest.chars;
        size_t width = code < 0x80 ? 1 : sd_decode(rest, &code);
        rest = sd_string_after(rest, width + (width == 0));
        others += code >= '0' && code <= '9';
        if (code == ' ' || (code >= '0' && code <= '9'))
            continue;
        const char *stroke = code < 0x80 ? memchr(strokes, (int)code, sizeof strokes - 1) : NULL;
        if (sd_bar_weight(code)) {
            line->bars++;
        } else if (stroke || (code >= 0x2010 && code <= 0x2015) || code == 0x203e ||
                   code == 0x2212 || (code >= 0x2500 && code <= 0x257f)) {
            line->strokes |= stroke ? 1U << (stroke - strokes) : DASH;
            drawn++;
        } else if (code == '.' || code == ':' || code == '\'') {
            corners += code == '.' || drawn == 0;
        } else {
            others += !sd_is_space(code) && !(code < 0x80 && sd_is_one_of((char)code, ",;[]{}()"));
        }
    }
    return others == 0 && (corners == 0 || corners < drawn);
}

size_t sd_count_fields(sd_string *text, char split)
{
    size_t count = 0;
    if (split == SD_BY_BAR) {
        sd_string rest = *text;
        if (sd_string_trim(sd_take_field(&rest, split)).length == 0)
            *text = rest;
    }
    sd_string rest = *text, field = {rest.chars, 0};
    for (; rest.length > 0; count += sd_is_delimiter(split) || field.length > 0)
        field = sd_take_field(&rest, split);
    bool is_open = field.chars + field.length == text->chars + text->length;
    if (split == SD_BY_BAR)
        return count - (is_open && count > 0 && sd_string_trim(field).length == 0);
    return count + (sd_is_delimiter(split) && !is_open);
}

/* A row of a spreadsheet, in which an empty field is a cell. A stray word does not hide one. */
static bool splits_at(sd_line *line, char delimiter)
{
    size_t filled = 0, strays = 0;
    if (line->cells.length == 0 || !memchr(line->cells.chars, delimiter, line->cells.length))
        return false;
    for (sd_string rest = line->cells; rest.length > 0;) {
        sd_string cell = sd_take_cell(&rest, delimiter);
        strays += !sd_fits_a_cell(cell) || (cell.length > 0 && sd_is_one_of(*cell.chars, "[|"));
        filled += cell.length > 0;
    }
    size_t width = sd_count_fields(&line->cells, delimiter);
    if (width < (delimiter == '\t' && filled > 0 ? 2U : 4U) ||
        (strays > 0 && (filled == width || 2 * strays >= filled)))
        return false;
    line->split = delimiter;
    line->width = width;
    line->kind = filled > 0 ? SD_LINE_CELLS : SD_LINE_EMPTY;
    return true;
}

/* As in 2026-12-25, which might pass for ten cells. */
static bool is_date(sd_string text)
{
    size_t length = text.length;
    for (int part = 0; part < 3; part++)
        if (sd_string_take_digits(&text).length < 2 ||
            (part < 2 && !sd_string_skip(&text, "-") && !sd_string_skip(&text, "/")))
            return false;
    return length == 10 && text.length == 0;
}

static void classify_line(sd_line *line, bool by_word)
{
    word_tally tally = {0};
    bool is_drawn = tally_strokes(line);
    /* Between walls, a hash points at a cell. */
    for (size_t i = 1; i < line->cells.length && line->bars < 2; i++)
        if (line->cells.chars[i] == '#' && sd_is_one_of(line->cells.chars[i - 1], " \t") &&
            !memchr(line->cells.chars + i, '\t', line->cells.length - i))
            line->cells.length = i - 1;
    sd_string rest = line->cells, only = sd_take_word(&rest, false);
    if (only.length > 5 && sd_is_one_of(*only.chars, "\"'") &&
        sd_take_word(&rest, false).length == 0)
        line->cells = sd_bare_cell(only); /* a row in quotes */
    line->is_even = true;
    rest = line->cells;
    for (sd_string word; (word = sd_take_word(&rest, false)).length > 0;)
        tally_word(line, &tally, word);
    size_t words = line->words, cells = tally.singles + (words > 9 ? tally.pairs : 0);
    /* A long row may have a stray word or two, which is then the one to blame. */
    bool are_cells = line->is_list ||
                     (words >= 4 && cells + (words > 9 ? 2 : 0) >= words && !tally.has_long_stray);
    line->has_marks = !are_cells && words >= 4 && words <= 9 && tally.highest <= words &&
                      tally.lists + tally.lone_blanks == words &&
                      tally.lone_blanks <= words - tally.singles &&
                      !(line->is_even && words == 4 && tally.strangers > 0);
    line->split = are_cells || line->has_marks || by_word ? SD_BY_WORD : SD_BY_CHARACTER;
    line->width = line->split == SD_BY_WORD ? words : tally.characters;
    if (is_drawn && !line->is_list)
        line->kind = line->strokes || line->bars ? SD_LINE_RULE : SD_LINE_EMPTY;
    else if (are_cells || line->has_marks || (by_word && line->has_blank) ||
             (line->bars > 0 && !tally.has_lower_case) ||
             (4 * tally.strangers <= tally.bytes && !tally.has_prose && !is_date(line->text)))
        line->kind = SD_LINE_CELLS;
    else
        line->kind = SD_LINE_WORDS;
    for (const char *delimiter = "\t;,";
         !line->is_list && !line->bars && !tally.has_long_stray && *delimiter; delimiter++)
        if (splits_at(line, *delimiter))
            break;
}

/* ---- Lists ---- */

/* Enough for the largest grid with each cell on an indented line of its own. */
enum { LONGEST_LIST = 1 << 18, LONGEST_LIST_NAME = 64 };

/* The length of the cells up to a closing bracket, or 0 if something else comes first. */
static size_t measure_list(const sd_lines *lines, sd_string text)
{
    size_t length = 0, cells = 0;
    for (int calls = 0; length < text.length && length < LONGEST_LIST; length++) {
        char next = text.chars[length];
        if (next == '(' && length > 0 && !sd_is_one_of(text.chars[length - 1], " \t\r\n,("))
            calls++; /* np.int64(5) */
        else if (next == ')' && calls > 0)
            calls--;
        else if (sd_is_one_of(next, "[]{}():"))
            break;
    }
    *lines->starved |= length == text.length && lines->more;
    if (length == text.length || !sd_is_one_of(text.chars[length], "]})"))
        return 0;
    sd_string rest = {text.chars, length}, after = sd_string_after(text, length + 1);
    for (sd_string word; (word = sd_take_word(&rest, false)).length > 0; cells++)
        if (!sd_fits_a_cell(sd_bare_cell(word)) && !(lines->by_word && word.length > 2))
            return 0;
    /* In [5 3 .][. 7 .], brackets are only walls. */
    while (sd_string_skip(&after, " "))
        continue;
    return cells >= 2 && !sd_string_skip(&after, "[") ? length : 0;
}

static size_t count_line_ends(sd_string text)
{
    size_t count = 0;
    while (text.length > 0) {
        size_t before = text.length;
        count += sd_cut_line(&text).length < before;
    }
    return count;
}

/* On the text's first line. Most lines have none, and this is quicker than looking for a list. */
static bool has_opening_bracket(sd_string text)
{
    for (size_t i = 0; i < text.length && !sd_is_one_of(text.chars[i], "\r\n"); i++)
        if (sd_is_one_of(text.chars[i], "[{("))
            return true;
    return false;
}

/* Takes the list that opens on this line, after any name, call or outer brackets. */
static bool take_list(sd_lines *lines, sd_line *line)
{
    sd_string text = sd_string_trim((sd_string){lines->rest.chars, 0}), rest = lines->rest;
    char last = '=', outer = 0;
    if (!has_opening_bracket(rest))
        return false;
    size_t length = 0, named = 0;
    while (length == 0 && rest.length > 0 && named < LONGEST_LIST_NAME) {
        char next = *rest.chars;
        rest = sd_string_after(rest, 1);
        if ((next == '\n' || next == '\r') && !sd_is_one_of(last, "[{"))
            return false;
        if (sd_is_space((uint8_t)next) && (uint8_t)next < 0x80)
            continue;
        if (named++ == 0) {
            text.chars = rest.chars - 1;
            if (is_comment((sd_string){text.chars, rest.length + 1}))
                return false;
        }
        if (sd_is_one_of(next, "[{(") && sd_is_one_of(last, "=:,([{\""))
            length = measure_list(lines, rest);
        outer = last;
        last = next;
    }
    if (length == 0)
        return false;
    sd_string cells = {rest.chars, length};
    rest = sd_string_after(rest, length + 1);
    text.length = (size_t)(rest.chars - text.chars);
    while (rest.length > 0 && sd_is_one_of(*rest.chars, " \t,;]})\""))
        rest = sd_string_after(rest, 1);
    *lines->starved |= lines->more && rest.length < 2;
    sd_string_skip(&rest, "\r");
    sd_string_skip(&rest, "\n");
    *line = (sd_line){text, cells, lines->count + 1, .is_list = true, .opens_grid = outer == last};
    line->number += count_line_ends((sd_string){text.chars, (size_t)(cells.chars - text.chars)});
    lines->count += count_line_ends((sd_string){text.chars, (size_t)(rest.chars - text.chars)});
    lines->rest = rest;
    return true;
}

/* ---- Walking ---- */

bool sd_take_line(sd_lines *lines, sd_line *line)
{
    sd_string_skip(&lines->rest, "\xef\xbb\xbf");
    if (!take_list(lines, line)) {
        sd_string rest = lines->rest, raw = sd_cut_line(&rest);
        /* Even after a CR, the LF may be still to come. */
        bool is_unfinished =
            rest.length == 0 && (lines->rest.length == 0 || rest.chars[-1] != '\n');
        *lines->starved |= lines->more && is_unfinished;
        if (lines->rest.length == 0 || (lines->more && is_unfinished))
            return false;
        lines->rest = rest;
        *line = (sd_line){sd_string_trim(raw), raw, ++lines->count, .kind = SD_LINE_COMMENT};
        if (is_comment(line->text))
            return true;
    }
    classify_line(line, lines->by_word);
    return true;
}

bool sd_take_filled_line(sd_lines *lines, sd_line *line)
{
    while (sd_take_line(lines, line))
        if (line->kind != SD_LINE_EMPTY)
            return true;
    return false;
}

bool sd_is_section(const sd_line *line, const char *name)
{
    sd_string text = line->text;
    if (!sd_string_skip(&text, "["))
        return false;
    if (name)
        return sd_string_skip_any_case(&text, name) && sd_string_is(text, "]");
    size_t letters = 0;
    while (letters < text.length && sd_is_letter(text.chars[letters]))
        letters++;
    return letters >= 3 && sd_string_is(sd_string_after(text, letters), "]");
}
