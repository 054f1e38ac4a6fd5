/* Finding the rows of one grid. The work is in finding where they end, even when the grid is
 * damaged, so that it never takes rows from the next one. */
#include "../../model/shape.h"
#include "reader.h"

enum { SAMPLED_ROWS = 9, LONGEST_NUMBER_TITLE = 12, LONGEST_STACK = SD_MAX_TEXT_BYTES / 2 };

/* ---- What the rows look like ---- */

static bool may_be_row(const sd_reading *reading, const sd_line *line)
{
    if (line->kind == SD_LINE_EMPTY)
        return sd_is_delimiter(line->split) && line->width <= 2 * SD_MAX_SIZE;
    bool is_text = line->kind == SD_LINE_CELLS ||
                   (line->kind == SD_LINE_WORDS && (line->is_even || line->split == SD_BY_WORD));
    return is_text && (line->kind == SD_LINE_CELLS || *line->text.chars != '[') &&
           ((reading->format && line->width <= SD_MAX_SIZE) || !sd_is_puzzle_line(reading, line));
}

static bool are_alike(const sd_line *line, const sd_line *other)
{
    return line->width == other->width && line->split == other->split;
}

/* A rule with strokes. A line of bars alone may be an empty row. */
static bool is_ruled(const sd_line *line)
{
    return line->kind == SD_LINE_RULE && line->strokes;
}

static size_t sample_rows(const sd_reading *reading, sd_lines lines, sd_line *rows)
{
    size_t count = 0;
    bool was_ruled = false;
    for (size_t others = 0; count < SAMPLED_ROWS && sd_take_line(&lines, &rows[count]);) {
        const sd_line *line = &rows[count];
        bool is_gap = line->kind == SD_LINE_EMPTY && !sd_is_delimiter(line->split);
        if (may_be_row(reading, line) && !(count > 0 && line->opens_grid)) {
            count++;
            others = 0;
        } else if ((!is_gap && line->kind != SD_LINE_RULE) || ++others > 4 ||
                   (is_gap && count >= 4 && count >= rows[count - 1].width) ||
                   (count > 0 && was_ruled && is_ruled(line))) {
            break;
        }
        was_ruled = is_gap ? was_ruled : is_ruled(line);
    }
    return count;
}

/* The commonest shape among the first rows, with what any of them shows. */
static bool find_typical_row(const sd_reading *reading, sd_lines lines, sd_line *typical)
{
    sd_line rows[SAMPLED_ROWS];
    size_t count = sample_rows(reading, lines, rows), most = 0, framed = 0;
    for (size_t i = 0; i < count; i++) {
        size_t alike = 0;
        for (size_t j = 0; j < count; j++)
            alike += are_alike(&rows[i], &rows[j]);
        /* Editors trim the tabs at a line's end, so there the widest row is the whole one. */
        bool are_tabbed = most > 0 && rows[i].split == '\t' && typical->split == '\t';
        if (are_tabbed ? rows[i].width > typical->width
                       : alike > most || (rows[i].split == '\t' && rows[i].width >= 4)) {
            *typical = rows[i];
            most = alike;
        }
    }
    bool has_cells = false;
    typical->has_blank = false;
    for (const sd_line *row = rows; row < rows + count; row++) {
        typical->has_blank |=
            row->has_blank && row > rows; /* The first may be a header: 0, 1, 2... */
        has_cells |= row->kind != SD_LINE_WORDS && are_alike(row, typical);
        framed += row->bars == rows[count - 1].bars && row->bars > 0;
        typical->strokes |= row->strokes;
        typical->has_digit |= row->has_digit && row->kind == SD_LINE_CELLS;
        typical->has_marks |= row->has_marks;
    }
    /* In a frame with no blank marks whose rows are not all full, spaces are the empty cells. */
    bool are_full = count > 0 && most + (rows[0].width != typical->width) >= count &&
                    typical->width + 1 >= count && typical->width >= 4;
    if (count > 1 && framed + 1 >= count && !typical->has_blank && !are_full &&
        !typical->has_marks) {
        *typical = rows[count - 1];
        typical->split = SD_BY_BAR;
        typical->width = sd_count_fields(&typical->cells, SD_BY_BAR);
        return true;
    }
    return has_cells || (most >= 3 && typical->width >= 4) ||
           (count > 0 && typical->width == (size_t)sd_required_size(reading));
}

typedef enum { NO_ROW, ROW_GAP, SURE_ROW, OPTIONAL_ROW } row_role;

static row_role role_in_block(const sd_reading *reading, const sd_block *block, const sd_line *line)
{
    const sd_line *typical = &block->typical;
    size_t width = line->width, usual = typical->width;
    if (line->kind == SD_LINE_EMPTY)
        return line->split == typical->split && may_be_row(reading, line) ? OPTIONAL_ROW : ROW_GAP;
    if (line->kind == SD_LINE_RULE) {
        /* Strokes may be a row only where such strokes mark the other empty cells. */
        bool is_row = typical->split == SD_BY_BAR
                          ? !line->strokes
                          : line->strokes && width == usual && !(line->strokes & ~typical->strokes);
        return is_row ? OPTIONAL_ROW : ROW_GAP;
    }
    if (line->kind == SD_LINE_COMMENT || (line->opens_grid && block->count > 0))
        return NO_ROW;
    if (typical->split == SD_BY_BAR)
        return line->bars > 0 && (block->count > 0 || line->kind == SD_LINE_CELLS) ? SURE_ROW
                                                                                   : NO_ROW;
    /* After a whole grid, a row in another style starts the next. */
    if (block->sure == usual && usual >= 4 && !sd_is_delimiter(typical->split) &&
        (line->split != typical->split || !line->bars != !typical->bars))
        return NO_ROW;
    /* A row that the grid still needs is one, even if a field of it is no cell. */
    if (sd_is_delimiter(typical->split) && block->count > 0 && block->count < usual &&
        sd_count_fields(&(sd_string){line->cells.chars, line->cells.length}, typical->split) ==
            usual)
        return SURE_ROW;
    if (!may_be_row(reading, line))
        return NO_ROW;
    bool is_near = width + 1 >= usual && width <= usual + 1;
    if (line->kind == SD_LINE_WORDS)
        return is_near && line->words == typical->words && !(typical->has_digit && usual <= 9)
                   ? SURE_ROW
                   : NO_ROW;
    if (typical->split == '\t' && (block->count > 0 || line->split == '\t'))
        return SURE_ROW;
    /* A number above a grid is its title, or its size. */
    sd_string digits = line->text;
    bool is_number =
        sd_string_take_digits(&digits).length <= LONGEST_NUMBER_TITLE && !digits.length;
    return is_near || (width >= 4 && !is_number) ? SURE_ROW : NO_ROW;
}

bool sd_is_label(sd_string cell, size_t index, sd_string first)
{
    int number;
    if (cell.length == 2 && first.length == 2 && sd_is_letter(*cell.chars)) /* r1, r2, r3... */
        return sd_is_label(sd_string_after(cell, 1), index, sd_string_after(first, 1));
    if (sd_string_number(cell, &number))
        return first.length == 1 && *first.chars <= '1' &&
               (size_t)number == index + (*first.chars == '1');
    return cell.length == 1 && first.length == 1 && sd_lower_case(*first.chars) == 'a' &&
           (size_t)(sd_lower_case(*cell.chars) - 'a') == index;
}

/* Labels for the columns, perhaps after a corner. Returns the first, or an empty text. Empty fields
 * may follow, and the row then loses them, except where 1, 2, 3... could well be its values. */
static sd_string first_column_label(sd_row *row, char split)
{
    sd_string after_corner = row->cells;
    for (size_t corners = 0; corners < 2 && split != SD_BY_CHARACTER; corners++) {
        sd_string first = sd_take_cell(&after_corner, split), rest = after_corner;
        size_t count = sd_is_label(first, 0, first), fields = row->width - corners;
        bool is_over = count == 0, has_stray = is_over;
        for (size_t i = 1; i < fields && row->width >= 4 && !has_stray; i++) {
            sd_string cell = sd_take_cell(&rest, split);
            is_over = is_over || !sd_is_label(cell, i, first);
            count += !is_over;
            has_stray = is_over && cell.length > 0;
        }
        if (!has_stray && count >= 4 &&
            (count == fields ||
             (*first.chars == '1' ? count + 1 == fields && sd_square_root(count) > 0
                                  : 2 * count > fields))) {
            row->width = corners + count;
            return first;
        }
    }
    return sd_string_of("");
}

/* ---- Where the rows end ---- */

typedef struct {
    const sd_reading *reading;
    sd_block *block;
    sd_lines lines;          /* just past the last row */
    bool is_double_spaced;   /* if so, one empty line is no gap */
    bool is_over, has_break; /* whether the rows are followed by something else; by an empty line */
    bool first_spare, last_spare; /* of every width + 1 rows, whether that one was always spare */
} block_walk;

static void add_row(block_walk *walk, const sd_line *line, sd_string rule_above, row_role role)
{
    sd_block *block = walk->block;
    char split = block->typical.split;
    sd_row row = {.line = line->cells,
                  .cells = line->cells,
                  .rule_above = rule_above,
                  .number = line->number,
                  .width = line->width,
                  .bars = line->bars,
                  .is_optional = role == OPTIONAL_ROW};
    if (split != line->split)
        row.width = sd_count_fields(&row.cells, split);
    size_t place = block->count % (block->typical.width + 1);
    sd_row header = row;
    sd_string label =
        place == 0 || block->sure == 0 ? first_column_label(&header, split) : sd_string_of("");
    walk->first_spare &= place != 0 || row.is_optional || label.length > 0;
    walk->last_spare &= place != block->typical.width || row.is_optional;
    /* Empty rows above a header are a margin. Below them, 1, 2, 3... is likelier the grid's. */
    if (block->count == 0 || (block->sure == 0 && label.length > 0 && *label.chars != '1')) {
        block->count = 0;
        block->has_header = label.length > 0;
        row.width = header.width;
        row.is_optional |= block->has_header;
    }
    block->typical.has_marks |= line->has_marks && split == SD_BY_WORD;
    block->sure += !row.is_optional;
    /* A margin this deep says no more than a deeper one. */
    if (block->sure == 0 && block->count == SD_MAX_SIZE + 1)
        return;
    if (block->count < SD_MAX_ROWS)
        block->rows[block->count] = row;
    block->count++;
}

/* Takes any gap, and the rows up to the next one. */
static void take_paragraph(block_walk *walk, size_t most)
{
    sd_block *block = walk->block;
    sd_lines lines = walk->lines;
    size_t before = block->count, empty_lines = 0, rules = 0, start = lines.rest.length;
    sd_string rule = {"", 0};
    sd_line line;
    walk->is_over = true;
    while (block->count < most && (block->sure == 0 || start - lines.rest.length < LONGEST_STACK) &&
           sd_take_line(&lines, &line)) {
        row_role role = role_in_block(walk->reading, block, &line);
        /* The bottom of one frame and the top of the next. */
        if (role == NO_ROW || (role == ROW_GAP && is_ruled(&line) && ++rules > 1 && block->count))
            return;
        if (role == ROW_GAP) {
            empty_lines += line.kind == SD_LINE_EMPTY;
            rule = line.kind == SD_LINE_RULE && (line.strokes || !rule.length) ? line.cells : rule;
            if (empty_lines > SD_MAX_SIZE)
                return;
            continue;
        }
        walk->is_double_spaced |= block->count == 1 && empty_lines == 1 + rules;
        walk->has_break = empty_lines > (walk->is_double_spaced ? 1 + rules : 0);
        /* With bars for delimiters, a rule is no gap: the count of rows is yet to be found. */
        bool is_gap = walk->has_break || (rules > 0 && block->typical.split != SD_BY_BAR);
        if (is_gap && block->count > before) {
            walk->is_over = false;
            return;
        }
        add_row(walk, &line, rule, role);
        walk->lines = lines;
        empty_lines = rules = rule.length = 0;
        start = block->sure == 0 ? lines.rest.length : start;
    }
    walk->is_over = start - lines.rest.length < LONGEST_STACK;
}

/* Gaps may part a grid's bands. The rows beyond one are taken if they bring it nearer to whole. */
static void take_later_bands(block_walk *walk)
{
    sd_block *block = walk->block;
    size_t size = block->typical.width;
    while (!walk->is_over && block->sure < size && !(block->count >= size && walk->has_break)) {
        block_walk before = *walk;
        size_t count = block->count, sure = block->sure;
        take_paragraph(walk, SD_MAX_ROWS);
        if (sure > 0 && (block->sure - sure >= size || block->sure + sure >= 2 * size)) {
            *walk = before;
            block->count = count;
            block->sure = sure;
            return;
        }
    }
}

/* With no gap between grids, a lost row would shift all that follow. So they are read only if the
 * rows divide evenly, perhaps with an empty row or a header for each. Returns each grid's rows. */
static size_t rows_per_grid(const block_walk *walk, bool is_cut)
{
    size_t size = walk->block->typical.width, count = walk->block->count, spaced = size + 1;
    if (walk->last_spare && (is_cut || (count + 1) % spaced <= 1))
        return spaced;
    if (walk->first_spare && (is_cut || count % spaced == 0))
        return spaced;
    return is_cut || count % size == 0 ? size : 0;
}

bool sd_take_block(const sd_reading *reading, sd_lines *lines, sd_block *block)
{
    block->count = block->sure = 0;
    if (!find_typical_row(reading, *lines, &block->typical))
        return false;
    const block_walk start = {reading, block, *lines, .first_spare = true, .last_spare = true};
    block_walk walk = start;
    size_t size = block->typical.width, stacked = lines->stacked_rows, each = lines->rows_per_grid;
    bool is_sized = block->typical.split != SD_BY_BAR && size > 0 &&
                    (size >= 4 || size == (size_t)sd_required_size(reading));
    take_paragraph(&walk, stacked > 0 ? each : SIZE_MAX);
    if (stacked == 0 && is_sized && block->sure > size + 1) {
        bool is_cut = lines->rest.length - walk.lines.rest.length >= LONGEST_STACK;
        each = rows_per_grid(&walk, is_cut);
        if (each > 0) {
            stacked = block->count - (is_cut ? block->count % each : 0);
            block->count = block->sure = 0;
            walk = start;
            take_paragraph(&walk, each);
        }
    } else if (stacked == 0 && is_sized) {
        take_later_bands(&walk);
    }
    if (block->count == 0)
        return false;
    *lines = walk.lines;
    lines->stacked_rows = stacked > each ? stacked - each : 0;
    lines->rows_per_grid = each;
    sd_line line;
    while (sd_take_line(&walk.lines, &line) && line.kind == SD_LINE_EMPTY && walk.is_double_spaced)
        walk.is_double_spaced = false;
    if (line.kind == SD_LINE_RULE && lines->stacked_rows == 0)
        *lines = walk.lines; /* the bottom of the frame */
    return true;
}
