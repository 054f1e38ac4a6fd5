/* Dividing a file into records: where each puzzle starts, and what belongs to it. */
#include "../../model/shape.h"
#include "../formats.h"

#include <stdio.h>

/* A file may have a long heading. Between puzzles, that many lines are something else. */
enum { MOST_HEADING_LINES = 16, MOST_TITLE_LINES = 3 };

/* ---- Small puzzles, or the rows of a large one ---- */

/* 1 for a line that repeats a value, as no row does; -1 for one with values that only a large grid
 * has; otherwise 0. A sign may be a blank, so only numbers and letters count. */
static int vote_on_line(const sd_line *line, int small_size, sd_cell_texts *cells)
{
    sd_error error;
    int values = 0, number;
    bool too_large = false;
    if (!sd_cell_texts_split(cells, line->cells, line->split, small_size, &error))
        return 0;
    for (const sd_spelling *each = cells->spellings;
         each < cells->spellings + cells->spelling_count; each++) {
        bool is_number = sd_string_number(each->text, &number);
        char first = *each->text.chars;
        if (is_number ? number == 0 : !sd_is_letter(first) || sd_is_blank_mark(first))
            continue;
        if (each->uses > 1)
            return 1;
        too_large |= (is_number && number > small_size) || ++values > small_size;
    }
    return -too_large;
}

typedef enum {
    LINES_MAY_BE_ROWS,
    LINES_ARE_ROWS,
    LINES_ARE_PUZZLES,
    LINES_ARE_EITHER
} line_verdict;

/* A line of 16 cells is a 4x4 puzzle or a row of a 16x16, and so on up to 64. */
static line_verdict judge_lines(const sd_reading *reading, sd_lines lines, const sd_line *first,
                                sd_cell_texts *cells)
{
    size_t width = first->width, count = 0, labelled = 0;
    int small_size = (int)sd_square_root(width), votes = 0;
    if (reading->format || small_size < 4 || lines.stacked_rows > 0 ||
        (first->kind != SD_LINE_CELLS && !(first->kind == SD_LINE_WORDS && first->is_even)))
        return LINES_MAY_BE_ROWS;
    if (reading->regions)
        return reading->regions->size == small_size ? LINES_ARE_PUZZLES : LINES_MAY_BE_ROWS;
    sd_line line;
    for (size_t taken = 0;
         taken < 4 * width && count < width && votes * votes < 4 && sd_take_line(&lines, &line);
         taken++) {
        count += line.width == width;
        labelled += line.width == width + 1; /* as the rows under a header may be */
        votes += line.width == width ? vote_on_line(&line, small_size, cells) : 0;
    }
    if (votes == 0 && count == width)
        return first->bars || reading->wants_one ? LINES_ARE_ROWS : LINES_ARE_EITHER;
    return votes < 0 && count + labelled > 1 ? LINES_ARE_ROWS : LINES_ARE_PUZZLES;
}

/* ---- The pieces of a file ---- */

typedef enum {
    PIECE_END,
    PIECE_NOTHING, /* an empty line, a comment or a stray rule */
    PIECE_WORDS,   /* a title, or else a bad record */
    PIECE_LINE,
    PIECE_BLOCK,
    PIECE_EITHER, /* one large grid, or a small one on each line */
    PIECE_SECTIONS,
} piece_kind;

typedef struct {
    piece_kind kind;
    sd_lines start;
    sd_line line; /* its first */
    sd_block block;
} piece;

/* Anything that is mostly cells, or starts as a numbered row of a table, is a bad record. */
static bool may_be_title(const sd_line *line)
{
    sd_string rest = line->text;
    bool is_numbered = sd_string_take_digits(&rest).length > 0;
    if (line->kind == SD_LINE_CELLS)
        return line->width < 4 ||
               (is_numbered && rest.length == 0 && line->width < SD_FEWEST_CELLS);
    return !(is_numbered && rest.length > 0 && sd_is_one_of(*rest.chars, ",;\t")) &&
           *line->text.chars != '#' && (line->words > 1 || line->width < 30);
}

/* The lines are just past the piece's first line, and a block moves them on. */
static piece_kind judge_piece(const sd_reading *reading, sd_lines *lines, piece *found,
                              sd_cell_texts *cells)
{
    const sd_line *line = &found->line;
    bool is_line_format = reading->format && reading->format->shape <= SD_AS_MAPPED_LINE;
    bool is_empty = line->kind == SD_LINE_EMPTY;
    if (line->kind == SD_LINE_COMMENT ||
        (is_empty && (is_line_format || !sd_is_delimiter(line->split))))
        return PIECE_NOTHING;
    if (sd_is_puzzle_line(reading, line))
        return PIECE_LINE;
    if (is_line_format && line->kind == SD_LINE_RULE)
        return PIECE_NOTHING;
    if (is_line_format)
        return line->kind == SD_LINE_WORDS && may_be_title(line) &&
                       !(line->is_even && line->width >= SD_FEWEST_CELLS)
                   ? PIECE_WORDS
                   : PIECE_LINE;
    if (sd_is_section(line, "puzzle"))
        return PIECE_SECTIONS;
    line_verdict verdict = judge_lines(reading, found->start, line, cells);
    if (verdict == LINES_ARE_PUZZLES)
        return PIECE_LINE;
    sd_lines after = found->start;
    sd_block *block = &found->block;
    if (sd_take_block(reading, &after, block)) {
        size_t width = block->typical.width, total = 0;
        for (size_t i = 0; i < block->count && i < SD_MAX_ROWS; i++)
            total += block->rows[i].width;
        /* A few wide lines are puzzles cut short, unless they are one puzzle that was wrapped. */
        bool are_lines = verdict != LINES_ARE_ROWS && width >= SD_FEWEST_CELLS - 1 &&
                         3 * block->count < width && !is_empty && block->count > 0 &&
                         (total != 81 || block->count == 1);
        bool is_lone = block->count <= 2 && block->count < width + (width < 4 ? 3 : 0) &&
                       may_be_title(line) && width != (size_t)sd_required_size(reading) &&
                       !(reading->format && width == 1 && lines->rest.length == 0) &&
                       !(reading->wants_one && line->kind == SD_LINE_RULE);
        if (!are_lines && !is_lone) {
            *lines = after;
            return block->sure + block->has_header == 0 && block->count != width ? PIECE_NOTHING
                   : verdict == LINES_ARE_EITHER                                 ? PIECE_EITHER
                                                                                 : PIECE_BLOCK;
        }
    }
    if (is_empty || line->kind == SD_LINE_RULE)
        return PIECE_NOTHING;
    return may_be_title(line) ? PIECE_WORDS : PIECE_LINE;
}

static void take_piece(const sd_reading *reading, sd_lines *lines, piece *found,
                       sd_cell_texts *cells)
{
    found->start = *lines;
    found->kind =
        sd_take_line(lines, &found->line) ? judge_piece(reading, lines, found, cells) : PIECE_END;
    if (found->kind != PIECE_BLOCK && found->kind != PIECE_NOTHING)
        lines->stacked_rows = 0;
}

static bool expects_map(const sd_reading *reading)
{
    return reading->format && reading->format->shape == SD_AS_MAPPED_LINE;
}

/* The cells of a line or a block, and the map that goes with them. */
static bool find_cells(sd_reading *reading, piece *found, sd_cell_texts *cells, sd_cell_texts *map)
{
    if (found->kind == PIECE_LINE)
        return sd_line_cells(reading, &found->line, expects_map(reading), cells, map);
    map->count = 0;
    return sd_check_no_rule(reading, found->line.text) &&
           sd_block_cells(reading, &found->block, cells, map);
}

/* ---- What follows the cells ---- */

/* Takes the region map that follows, if one does, perhaps under a title. A mask or a rule there
 * makes the record bad. Notes in `is_followed` whether another puzzle comes at once. */
static bool take_sequel(sd_reading *reading, const sd_cell_texts *cells, sd_cell_texts *map,
                        piece *next, bool *is_followed)
{
    sd_error error;
    sd_reading ahead = *reading;
    ahead.error = &error;
    sd_cell_texts found, walls;
    const char *refusal = NULL;
    bool is_sound = true;
    int titles = 0;
    for (int gaps = 0; gaps <= 2 * SD_MAX_SIZE && titles <= MOST_TITLE_LINES; gaps++) {
        take_piece(&ahead, &ahead.lines, next, &found);
        if (next->kind != PIECE_END && next->line.kind != SD_LINE_COMMENT &&
            (next->kind != PIECE_LINE || next->line.longest_word < SD_FEWEST_CELLS) &&
            !sd_check_no_rule(is_sound ? reading : &ahead, next->line.text)) {
            is_sound = false;
            reading->lines = ahead.lines;
            gaps = titles = 0;
        } else if (next->kind == PIECE_WORDS) {
            titles++;
        } else if (next->kind != PIECE_NOTHING) {
            break;
        }
    }
    *is_followed = titles == 0 && next->kind == PIECE_LINE;
    if (!is_sound || (next->kind != PIECE_LINE && next->kind != PIECE_BLOCK) ||
        !find_cells(&ahead, next, &found, &walls) || found.size != cells->size ||
        (next->kind == PIECE_LINE && walls.count > 0))
        return is_sound;
    if (sd_cell_texts_are_map(cells) && !sd_cell_texts_are_map(&found))
        refusal =
            "a region map comes before the cells: put it after them, or give it as the regions";
    else if (sd_cell_texts_are_mask(&found))
        refusal = "a mask follows the grid, and masks are not read";
    else if (sd_cell_texts_are_map(&found) || (expects_map(reading) && map->count == 0))
        *map = found;
    else
        return true;
    reading->lines = ahead.lines;
    reading->drops_text |= titles > 0;
    *is_followed = false;
    return !refusal || sd_refuse_reading(reading, "%s", refusal);
}

/* ---- Reading a record ---- */

/* For a line in a format that has a syntax of its own. */
static const sd_grid *read_own_syntax(sd_reading *reading, const sd_format *format, sd_string line,
                                      sd_string text)
{
    if (format->read != sd_read_sukaku && !format->matches(text))
        return sd_fail_reading(reading, "%s is not in the %s format", sd_quote(line).chars,
                               format->name);
    sd_string rest = text, label = {line.chars, (size_t)(text.chars - line.chars)};
    if (format->read == sd_read_hodoku)
        rest = sd_string_after(rest, rest.length);
    else
        text = sd_take_word(&rest, true);
    return sd_keep_remarks(reading, label, rest) ? format->read(reading, text) : NULL;
}

static const sd_grid *read_cells_piece(sd_reading *reading, piece *found, bool *is_followed)
{
    sd_cell_texts cells, map;
    const sd_format *format = reading->format;
    bool is_block = found->kind == PIECE_BLOCK;
    bool has_marks =
        is_block && (found->block.typical.has_marks || (format && format->shape == SD_AS_MARKS));
    bool is_starred = is_block && sd_is_starred_rule(&found->line);
    /* A program that names the format may wait for an answer before it sends another line. */
    bool looks_ahead = !format || format->shape != SD_AS_LINE;
    if (!find_cells(reading, found, &cells, &map))
        return is_block ? sd_read_ss_progress(reading, false, NULL) : NULL;
    if (looks_ahead && !(map.count > 0 && expects_map(reading)) &&
        !take_sequel(reading, &cells, &map, found, is_followed))
        return NULL;
    sd_reading mapped = *reading;
    if (!reading->regions && map.count > 0 &&
        !(mapped.regions = sd_cell_texts_layout(reading->context, &map, reading->error)))
        return NULL;
    const sd_grid *grid =
        has_marks ? sd_read_marks(&mapped, &cells) : sd_grid_of_cells(&mapped, &cells);
    if (!reading->regions)
        sd_release(mapped.regions);
    return is_block ? sd_read_ss_progress(reading, is_starred, grid) : grid;
}

static const sd_grid *read_piece(sd_reading *reading, piece *found, bool *is_followed)
{
    if (found->kind == PIECE_SECTIONS)
        return sd_read_sdk(reading);
    if (found->kind == PIECE_EITHER)
        return sd_fail_reading(reading,
                               "these lines are either one %zux%zu grid or a small puzzle each: "
                               "give the regions, or the format \"block\" or \"line\"",
                               found->line.width, found->line.width);
    sd_string line = found->line.text, text = line;
    const sd_format *own = found->kind == PIECE_LINE ? sd_format_of_line(line, &text) : NULL;
    const sd_format *format = reading->format ? reading->format : own;
    return format && format->read ? read_own_syntax(reading, format, line, own ? text : line)
                                  : read_cells_piece(reading, found, is_followed);
}

typedef struct {
    int count;
    sd_line first;
    sd_lines after_first;
    sd_string rule; /* a line among them that states one, or empty */
} title_lines;

/* Takes the next piece that holds cells, unless there are too many words before it. `kept` is left
 * at the first line that matters, for a caller that must try again. */
static void pass_titles(sd_reading *reading, sd_reader *reader, sd_lines *kept, piece *found,
                        title_lines *titles)
{
    sd_cell_texts cells;
    int most = reader->has_begun ? MOST_TITLE_LINES : MOST_HEADING_LINES;
    do {
        if (titles->count == 0 && !*kept->starved) {
            *kept = reading->lines;
            reader->has_dropped_text |= reading->drops_text;
        }
        take_piece(reading, &reading->lines, found, &cells);
        reading->drops_text |= found->kind == PIECE_NOTHING && found->line.kind == SD_LINE_COMMENT;
        if (found->kind != PIECE_WORDS)
            continue;
        reading->drops_text |= titles->count > 0;
        reading->record.title = found->line.text;
        if (titles->count++ == 0)
            *titles = (title_lines){1, found->line, reading->lines, {"", 0}};
        if (!sd_check_no_rule(reading, found->line.text)) {
            titles->rule = found->line.text;
            titles->count = 1;
        }
    } while (found->kind != PIECE_END && found->kind <= PIECE_WORDS && titles->count <= most);
}

/* Words are a title at the top of a file, above a block, and where each line has one above it.
 * Anywhere else they are a bad record, so that no row of the input goes unanswered. */
static sd_progress find_and_read_record(sd_reading *reading, sd_reader *reader, sd_lines *kept,
                                        bool *has_title)
{
    piece found;
    title_lines titles = {0};
    pass_titles(reading, reader, kept, &found, &titles);
    bool has_cells = found.kind > PIECE_WORDS, is_followed = false;
    if (!has_cells && titles.count == 0)
        return SD_DONE;
    bool is_doubtful = titles.count > 0 && found.kind == PIECE_LINE && reader->has_begun;
    bool is_read = has_cells && (!is_doubtful || reader->had_title || titles.rule.length > 0);
    reading->record.line = is_read ? found.line.number : titles.first.number;
    const sd_grid *grid = is_read ? read_piece(reading, &found, &is_followed) : NULL;
    if (titles.rule.length > 0) {
        sd_check_no_rule(reading, titles.rule);
    } else if (!is_read || (is_doubtful && is_followed)) {
        reading->lines = titles.after_first;
        reading->record.line = titles.first.number;
        (void)sd_fail_reading(reading, "%s is not a puzzle", sd_quote(titles.first.text).chars);
    } else {
        *has_title = titles.count > 0;
        reading->record.grid = grid;
        return grid ? SD_YIELDED : SD_FAILED;
    }
    sd_release(grid);
    return SD_FAILED;
}

const sd_grid *sd_read_grid_alone(sd_reading *reading)
{
    piece found;
    sd_cell_texts cells, map;
    sd_lines before = reading->lines;
    do
        take_piece(reading, &reading->lines, &found, &cells);
    while (found.kind == PIECE_NOTHING);
    if (found.kind != PIECE_LINE && found.kind != PIECE_BLOCK) {
        reading->lines = before;
        return sd_fail_reading(reading, "no grid follows line %zu", before.count);
    }
    if (!find_cells(reading, &found, &cells, &map))
        return NULL;
    return found.kind == PIECE_BLOCK && found.block.typical.has_marks
               ? sd_read_marks(reading, &cells)
               : sd_grid_of_cells(reading, &cells);
}

sd_overlay sd_overlay_in(const sd_context *context, sd_string text)
{
    bool starved = false;
    sd_error error;
    sd_reading reading = {context, .lines = {text, .starved = &starved}, .wants_one = true,
                          .error = &error};
    piece found;
    sd_cell_texts cells, map;
    take_piece(&reading, &reading.lines, &found, &cells);
    if ((found.kind != PIECE_LINE && found.kind != PIECE_BLOCK) ||
        !find_cells(&reading, &found, &cells, &map))
        return SD_NO_OVERLAY;
    return sd_cell_texts_are_map(&cells)    ? SD_MAP
           : sd_cell_texts_are_mask(&cells) ? SD_MASK
                                            : SD_NO_OVERLAY;
}

/* ---- The reader ---- */

static void move_reader(sd_reader *reader, const sd_lines *lines)
{
    reader->text = lines->rest;
    reader->lines_read = lines->count;
    reader->stacked_rows = lines->stacked_rows;
    reader->rows_per_grid = lines->rows_per_grid;
}

/* Returns whether the line has ended. */
static bool skip_long_line(sd_reader *reader)
{
    sd_string rest = reader->text, line = sd_cut_line(&rest);
    reader->is_in_long_line = rest.length == 0 && reader->more;
    reader->text = reader->is_in_long_line ? sd_string_after(reader->text, line.length) : rest;
    reader->lines_read += !reader->is_in_long_line;
    return !reader->is_in_long_line;
}

/* Bytes that are not UTF-8 are the likeliest cause of a bad record, and spoil any text it keeps. */
static bool check_encoding(sd_reading *reading, const sd_lines *start, bool is_all)
{
    const sd_file_record *record = &reading->record;
    if (!is_all && sd_valid_length(record->title) == record->title.length &&
        sd_valid_length(record->comment) == record->comment.length)
        return true;
    sd_string text = {start->rest.chars, start->rest.length - reading->lines.rest.length};
    for (size_t number = start->count + 1; text.length > 0; number++) {
        sd_string line = sd_cut_line(&text);
        size_t valid = sd_valid_length(line);
        if (valid == line.length || (is_all && number < record->line))
            continue;
        if (sd_string_skip(&line, "\xff\xfe") || sd_string_skip(&line, "\xfe\xff"))
            return sd_refuse_reading(reading, "line %zu is not UTF-8, but UTF-16", number);
        return sd_refuse_reading(reading, "line %zu is not UTF-8, from byte %zu on", number,
                                 valid + 1);
    }
    return true;
}

sd_progress sd_read_record(sd_reader *reader, sd_reading *reading)
{
    bool starved = false, has_title = false;
    const sd_symbols *symbols = reading->symbols = reader->symbols;
    reading->context = reader->context;
    reading->regions = reader->regions;
    if (!sd_format_named(reader->format, &reading->format, reading->error))
        return SD_FAILED;
    if (reader->is_in_long_line && !skip_long_line(reader))
        return SD_PAUSED;
    sd_lines kept = {reader->text,
                     reader->lines_read,
                     reader->more,
                     &starved,
                     symbols && sd_symbols_are_words(symbols, symbols->count),
                     reader->stacked_rows,
                     reader->rows_per_grid};
    reading->lines = kept;
    sd_progress progress = find_and_read_record(reading, reader, &kept, &has_title);
    bool is_waiting = starved && kept.rest.length <= SD_MAX_TEXT_BYTES;
    bool is_unreadable = progress == SD_FAILED && reading->error->code != SD_ERROR_MEMORY;
    if (is_waiting || ((is_unreadable || (progress == SD_YIELDED && reader->keeps_text)) &&
                       !check_encoding(reading, &kept, is_unreadable))) {
        sd_release(reading->record.grid);
        reading->record.grid = NULL;
        progress = SD_FAILED;
    }
    move_reader(reader, is_waiting ? &kept : &reading->lines);
    if (is_waiting || (starved && progress == SD_DONE && reader->text.length <= SD_MAX_TEXT_BYTES))
        return SD_PAUSED;
    if (starved && progress == SD_DONE) {
        reader->is_in_long_line = true;
        reading->record.line = reader->lines_read + 1;
        (void)sd_fail_reading(reading, "the line is over 1 MiB long, too long for a puzzle");
        progress = SD_FAILED;
    }
    reader->has_begun = true;
    reader->had_title = has_title;
    reader->has_dropped_text |= reading->drops_text;
    return progress;
}

sd_progress sd_read_next(sd_reader *reader, sd_file_record *record, sd_error *error)
{
    sd_reading reading = {.error = error};
    sd_progress progress = sd_read_record(reader, &reading);
    *record = reading.record;
    if (progress == SD_FAILED && error->code != SD_ERROR_MEMORY &&
        error->code != SD_ERROR_ARGUMENT && strncmp(error->message, "line ", 5) != 0) {
        sd_error cause = *error;
        snprintf(error->message, sizeof error->message, "line %zu: %.290s", record->line,
                 cause.message);
    }
    return progress;
}
