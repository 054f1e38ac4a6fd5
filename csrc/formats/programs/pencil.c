/* The formats that list each cell's candidates: pencil-mark grids, SudoCue's .sdx and sukaku.
 *
 * None of them tells a given from a cell with one candidate. But a given is gone from its peers, so
 * a lone digit that a peer still lists is a candidate, unless no marks were ever rubbed out. */
#include "../formats.h"

static bool is_listed_by_peer(const sd_regions *regions, const sd_mask *marks, int cell)
{
    for (int peer = 0; peer < regions->cell_count; peer++)
        if (sd_has_several(marks[peer]) && (marks[peer] & marks[cell]) &&
            sd_regions_are_peers(regions, cell, peer))
            return true;
    return false;
}

/* The draft already has any entries. */
static const sd_grid *finish_marks(sd_reading *reading, sd_grid *draft, const sd_mask *marks)
{
    int cells = draft->regions->cell_count, lone = 0, listed = 0;
    for (int cell = 0; cell < cells; cell++) {
        lone += sd_has_one(marks[cell]);
        listed += sd_has_one(marks[cell]) && is_listed_by_peer(draft->regions, marks, cell);
    }
    bool never_rubbed_out = listed == lone && lone >= draft->regions->size;
    for (int cell = 0; cell < cells; cell++) {
        if (draft->values[cell])
            continue;
        if (sd_has_one(marks[cell]) &&
            (never_rubbed_out || !is_listed_by_peer(draft->regions, marks, cell)))
            draft->values[cell] = draft->givens[cell] = (uint8_t)(sd_lowest_bit(marks[cell]) + 1);
        else
            sd_draft_mark(draft, cell, marks[cell]);
    }
    return sd_draft_finish(reading, draft);
}

/* Signs and letters only point at a cell, except that "u" makes it the player's entry. */
static bool read_marked_cell(sd_reading *reading, sd_grid *draft, int cell, sd_string word,
                             sd_mask *marks)
{
    int size = draft->regions->size;
    bool sound = true;
    *marks = 0;
    for (size_t i = 0; i < word.length; i++) {
        char next = word.chars[i];
        if (next >= '1' && next <= '0' + size)
            *marks |= sd_value_bit(next - '0');
        else if (next == '0' || next == '.')
            sound &= word.length == 1;
        else
            sound &= sd_is_letter(next) || sd_is_one_of(next, "*#@-+^");
    }
    if (sd_lower_case(*word.chars) == 'u' && sd_has_one(*marks))
        draft->values[cell] = (uint8_t)(sd_lowest_bit(*marks) + 1);
    if (sound && (*marks || !sd_is_letter(*word.chars)))
        return true;
    sd_set_error(reading->error, SD_ERROR_PARSE,
                 "%s at %s is not a list of candidates from 1 to %d", sd_quote(word).chars,
                 sd_cell_name(size, cell).chars, size);
    sd_error_mark(reading->error, cell / size, cell % size);
    return false;
}

const sd_grid *sd_read_marks(sd_reading *reading, const sd_cell_texts *cells)
{
    if (cells->size > 9)
        return sd_fail_reading(reading, "a grid of pencil marks has at most 9 rows, not %d",
                               cells->size);
    sd_grid *draft = sd_draft_new(reading, cells->size, NULL);
    sd_mask marks[81] = {0};
    for (int cell = 0; draft && cell < cells->count; cell++)
        if (!read_marked_cell(reading, draft, cell, sd_cell_text(cells, cell), &marks[cell]))
            return sd_draft_abandon(draft);
    return draft ? finish_marks(reading, draft, marks) : NULL;
}

/* A 27x27 line is as long, but does not keep its digits in their own columns. */
bool sd_is_sukaku(sd_string line)
{
    sd_string word = line.length >= 729 ? sd_take_word(&line, true) : line;
    size_t in_place = 0, astray = 0;
    for (size_t i = 0; word.length == 729 && i < 729; i++) {
        bool is_own_digit = word.chars[i] == (char)('1' + i % 9);
        in_place += is_own_digit;
        astray += !is_own_digit && !sd_is_blank_mark(word.chars[i]);
    }
    return in_place >= 72 && astray <= 2;
}

bool sd_are_spread_marks(const sd_cell_texts *cells, char sukaku[729])
{
    for (int in_squares = 0; cells->size == 27 && in_squares < 2; in_squares++) {
        for (int i = 0; i < 729; i++) {
            int row = i / 81 * 3 + i % 9 / 3, col = i / 9 % 9 * 3 + i % 3;
            sukaku[i] = *sd_cell_text(cells, in_squares ? 27 * row + col : i).chars;
        }
        if (sd_is_sukaku((sd_string){sukaku, 729}))
            return true;
    }
    return false;
}

const sd_grid *sd_read_sukaku(sd_reading *reading, sd_string line)
{
    if (line.length != 729)
        return sd_fail_reading(reading, "found %zu characters, but a sukaku has 729", line.length);
    sd_mask marks[81] = {0};
    for (int i = 0; i < 729; i++) {
        if (line.chars[i] == '1' + i % 9)
            marks[i / 9] |= sd_bit(i % 9);
        else if (!sd_is_blank_mark(line.chars[i]))
            return sd_fail_reading(reading, "%s stands where a sukaku has the %d of %s or a blank",
                                   sd_quote((sd_string){line.chars + i, 1}).chars, i % 9 + 1,
                                   sd_cell_name(9, i / 9).chars);
    }
    sd_grid *draft = sd_draft_new(reading, 9, NULL);
    for (int cell = 0; draft && cell < 81; cell++)
        draft->eliminated[cell] = marks[cell] ? 0 : draft->regions->all;
    return draft ? finish_marks(reading, draft, marks) : NULL;
}

/* If a lone candidate would be read as a given, the marks that peers rule out are all left in. */
static void choose_marks(const sd_grid *grid, sd_mask marks[81])
{
    const sd_regions *regions = grid->regions;
    bool would_mislead = false;
    for (int cell = 0; cell < regions->cell_count; cell++)
        marks[cell] =
            grid->values[cell] ? sd_value_bit(grid->values[cell]) : sd_grid_candidates(grid, cell);
    for (int cell = 0; cell < regions->cell_count; cell++)
        would_mislead |= !grid->values[cell] && !sd_has_several(marks[cell]) &&
                         !is_listed_by_peer(regions, marks, cell);
    for (int cell = 0; would_mislead && cell < regions->cell_count; cell++)
        if (!grid->values[cell])
            marks[cell] = regions->all & ~sd_grid_eliminated(grid, cell);
}

void sd_write_candidates(sd_writer *out, sd_mask candidates)
{
    while (candidates)
        sd_write_char(out, (char)('1' + sd_take_bit(&candidates)));
}

static void write_marks_rule(sd_writer *out, const sd_regions *regions, const int *widths,
                             const char corners[2])
{
    for (int col = 0; col < regions->size; col++) {
        if (col % regions->box_width == 0) {
            sd_write_char(out, corners[col > 0]);
            sd_write_char(out, '-');
        }
        sd_write_repeated(out, '-', widths[col] + 1);
    }
    sd_write_char(out, corners[0]);
    sd_write_char(out, '\n');
}

void sd_write_marks(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    sd_mask shown[81] = {0};
    choose_marks(grid, shown);
    const sd_regions *regions = grid->regions;
    int size = regions->size, widths[9] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int width = sd_count_bits(shown[cell] | !shown[cell]);
        widths[cell % size] = width > widths[cell % size] ? width : widths[cell % size];
    }
    sd_write(out, index > 0 ? "\n" : "");
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % (size * regions->box_height) == 0)
            write_marks_rule(out, regions, widths, cell == 0 ? ".." : ":+");
        sd_mask marks = shown[cell];
        sd_write(out, cell % regions->box_width == 0 ? "| " : "");
        sd_write_candidates(out, marks);
        sd_write(out, marks ? "" : ".");
        sd_write_repeated(out, ' ', widths[cell % size] - sd_count_bits(marks | !marks) + 1);
        sd_write(out, cell % size == size - 1 ? "|\n" : "");
    }
    write_marks_rule(out, regions, widths, "''");
}

void sd_write_sdx(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    sd_mask shown[81] = {0};
    choose_marks(grid, shown);
    sd_write(out, index > 0 ? "\n" : "");
    for (int cell = 0; cell < 81; cell++) {
        sd_mask marks = shown[cell];
        sd_write(out, !marks ? "0" : grid->values[cell] != grid->givens[cell] ? "u" : "");
        sd_write_candidates(out, marks);
        sd_write_char(out, cell % 9 == 8 ? '\n' : ' ');
    }
}

void sd_write_sukaku(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    sd_mask shown[81] = {0};
    choose_marks(grid, shown);
    (void)index;
    for (int cell = 0; cell < 81; cell++) {
        sd_mask marks = shown[cell];
        for (int i = 0; i < 9; i++)
            sd_write_char(out, (char)(sd_has_bit(marks, i) ? '1' + i : '.'));
    }
    sd_write_char(out, '\n');
}
