/* Cutting a file into pieces: a line or a block of cells, some words, or nothing that matters. */
#include "../../model/shape.h"
#include "../formats.h"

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

/* Anything that is mostly cells, or starts as a numbered row of a table, is a bad record. */
static bool may_be_title(const sd_line *line)
{
    sd_string rest = line->text;
    bool is_numbered = sd_string_take_digits(&rest).length > 0;
    if (line->kind == SD_LINE_CELLS)
        return line->width < 4 ||
               (is_numbered && rest.length == 0 && line->width < SD_FEWEST_CELLS);
    return !(is_numbered && rest.length > 0 && sd_is_one_of(*rest.chars, ",;\t")) &&
           !sd_string_skip(&(sd_string){line->text.chars, line->text.length}, "#") &&
           (line->words > 1 || line->width < 30);
}

/* The lines are just past the piece's first line, and a block moves them on. */
static sd_piece_kind judge_piece(const sd_reading *reading, sd_lines *lines, sd_piece *found,
                                 sd_cell_texts *cells)
{
    const sd_line *line = &found->line;
    bool is_line_format = reading->format && reading->format->shape <= SD_AS_MAPPED_LINE;
    bool is_empty = line->kind == SD_LINE_EMPTY;
    if (line->kind == SD_LINE_COMMENT ||
        (is_empty && (is_line_format || !sd_is_delimiter(line->split))))
        return SD_PIECE_NOTHING;
    if (sd_is_puzzle_line(reading, line))
        return SD_PIECE_LINE;
    if (is_line_format && line->kind == SD_LINE_RULE)
        return SD_PIECE_NOTHING;
    if (is_line_format)
        return line->kind == SD_LINE_WORDS && may_be_title(line) &&
                       !(line->is_even && line->width >= SD_FEWEST_CELLS)
                   ? SD_PIECE_WORDS
                   : SD_PIECE_LINE;
    if (sd_is_section(line, "puzzle"))
        return SD_PIECE_SECTIONS;
    line_verdict verdict = judge_lines(reading, found->start, line, cells);
    if (verdict == LINES_ARE_PUZZLES)
        return SD_PIECE_LINE;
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
            return block->sure + block->has_header == 0 && block->count != width ? SD_PIECE_NOTHING
                   : verdict == LINES_ARE_EITHER                                 ? SD_PIECE_EITHER
                                                                                 : SD_PIECE_BLOCK;
        }
    }
    if (is_empty || line->kind == SD_LINE_RULE)
        return SD_PIECE_NOTHING;
    return may_be_title(line) ? SD_PIECE_WORDS : SD_PIECE_LINE;
}

void sd_take_piece(const sd_reading *reading, sd_lines *lines, sd_piece *found,
                   sd_cell_texts *cells)
{
    found->start = *lines;
    found->kind = sd_take_line(lines, &found->line) ? judge_piece(reading, lines, found, cells)
                                                    : SD_PIECE_END;
    if (found->kind != SD_PIECE_BLOCK && found->kind != SD_PIECE_NOTHING)
        lines->stacked_rows = 0;
}

bool sd_piece_cells(sd_reading *reading, sd_piece *found, sd_cell_texts *cells, sd_cell_texts *map)
{
    if (found->kind == SD_PIECE_LINE)
        return sd_line_cells(reading, &found->line, sd_expects_map(reading), cells, map);
    map->count = 0;
    return sd_check_no_rule(reading, found->line.text) &&
           sd_block_cells(reading, &found->block, cells, map);
}

const sd_grid *sd_read_grid_alone(sd_reading *reading)
{
    sd_piece found;
    sd_cell_texts cells, map;
    sd_lines before = reading->lines;
    do
        sd_take_piece(reading, &reading->lines, &found, &cells);
    while (found.kind == SD_PIECE_NOTHING);
    if (found.kind != SD_PIECE_LINE && found.kind != SD_PIECE_BLOCK) {
        reading->lines = before;
        return sd_fail_reading(reading, "no grid follows line %zu", before.count);
    }
    if (!sd_piece_cells(reading, &found, &cells, &map))
        return NULL;
    return found.kind == SD_PIECE_BLOCK && found.block.typical.has_marks
               ? sd_read_marks(reading, &cells)
               : sd_grid_of_cells(reading, &cells);
}

sd_overlay sd_overlay_in(const sd_context *context, sd_string text)
{
    bool starved = false;
    sd_error error;
    sd_reading reading = {context, .lines = {text, .starved = &starved}, .wants_one = true,
                          .error = &error};
    sd_piece found;
    sd_cell_texts cells, map;
    sd_take_piece(&reading, &reading.lines, &found, &cells);
    if ((found.kind != SD_PIECE_LINE && found.kind != SD_PIECE_BLOCK) ||
        !sd_piece_cells(&reading, &found, &cells, &map))
        return SD_NO_OVERLAY;
    return sd_cell_texts_are_map(&cells)    ? SD_MAP
           : sd_cell_texts_are_mask(&cells) ? SD_MASK
                                            : SD_NO_OVERLAY;
}
