/* Reading text. One rule holds throughout: a record is read only when one shape accounts for all
 * of it. Nothing is borrowed from a label or a rating to make up the count of cells, and nothing
 * that could be cells, a region map, a mask or a rule is left over.
 *
 * Each of these files uses only those above it:
 *
 *     fields.c    splits a line into fields
 *     lines.c     says what each line is
 *     runs.c      is a short cut for plain 9x9 lines
 *     cells.c     holds the texts of a square of cells, and alphabet.c gives them values
 *     grids.c     makes a grid of them
 *     one_line.c  finds the cells on a line
 *     blocks.c    finds the rows of one grid
 *     frames.c    reads the walls around those rows
 *     sheets.c    finds the cells in them
 *     pieces.c    tells a line from a block and from a title
 *     records.c   joins the pieces that belong to one puzzle */
#ifndef SD_FORMATS_READER_READER_H
#define SD_FORMATS_READER_READER_H

#include "../../base/error.h"
#include "cells.h"
#include "lines.h"

/* Far more than any 64x64 grid needs, however it is drawn or saved. */
enum { SD_MAX_TEXT_BYTES = 1 << 20 };

typedef struct sd_format sd_format;

/* One puzzle being read. */
typedef struct {
    const sd_context *context;
    const sd_regions *regions; /* these three are the user's, or NULL */
    const sd_symbols *symbols;
    const sd_format *format;
    sd_lines lines; /* those after what has been read */
    sd_file_record record;
    bool wants_one;  /* whether the text is to be one grid */
    bool drops_text; /* whether the text said something that the record does not keep */
    sd_error *error;
} sd_reading;

#define sd_fail_reading(reading, ...) sd_fail((reading)->error, SD_ERROR_PARSE, __VA_ARGS__)
#define sd_refuse_reading(reading, ...) sd_refuse((reading)->error, SD_ERROR_PARSE, __VA_ARGS__)

/* The size that the user's regions demand, or 0. */
static inline int sd_required_size(const sd_reading *reading)
{
    return reading->regions ? reading->regions->size : 0;
}

/* ---- one_line.c ---- */

/* Whether the line holds a whole puzzle, sound or not, and cannot be a row or a title. */
bool sd_is_puzzle_line(const sd_reading *reading, const sd_line *line);

/* Finds the puzzle and any region map, whose count is otherwise 0. The other words become the
 * record's title and comment. */
bool sd_line_cells(sd_reading *reading, const sd_line *line, bool expects_map, sd_cell_texts *cells,
                   sd_cell_texts *map);

/* Makes the words before and after the puzzle the record's title and comment, if they are no more
 * than remarks. */
bool sd_keep_remarks(sd_reading *reading, sd_string before, sd_string after);

/* Refuses words that state a rule, which the grid would be read without. */
bool sd_check_no_rule(sd_reading *reading, sd_string text);

/* ---- blocks.c ---- */

/* A margin, and a column of the cells of a 9x9, have more rows than any grid. */
enum { SD_MAX_ROWS = 3 * SD_MAX_SIZE };

typedef struct {
    sd_string line, cells; /* the second loses any label, margin or outer bar */
    sd_string rule_above;  /* or empty */
    size_t number, width, bars;
    bool is_optional; /* an empty row or a header, which may or may not be part of the grid */
} sd_row;

typedef struct {
    sd_line typical;
    bool has_header;    /* whether the first row counts up, as in 0, 1, 2... or A, B, C... */
    size_t count, sure; /* of all the rows, and of those that are not optional */
    sd_row rows[SD_MAX_ROWS];
} sd_block;

/* Takes the rows of one grid, sound or not. False, with nothing taken, if none starts here. */
bool sd_take_block(const sd_reading *reading, sd_lines *lines, sd_block *block);

/* Whether the cell is item `index` of 1, 2, 3... or 0, 1, 2... or A, B, C..., after `first`. */
bool sd_is_label(sd_string cell, size_t index, sd_string first);

/* ---- sheets.c ---- */

/* Finds the square of cells in the block, and the map that its walls make, whose count stays 0 if
 * they say nothing. The block loses the rows and labels that are not cells. */
bool sd_block_cells(sd_reading *reading, sd_block *block, sd_cell_texts *cells, sd_cell_texts *map);

/* ---- frames.c ---- */

/* For rows whose fields lie between bars. Only all the rows together show whether the spaces before
 * the first bar are a margin or an empty field. Returns the usual number of fields. */
size_t sd_trim_outer_bars(sd_block *block);

/* sd_block_cells where spaces are the empty cells, and there are several between two bars. */
bool sd_frame_cells(sd_reading *reading, const sd_block *block, sd_cell_texts *cells,
                    sd_cell_texts *map);

/* Makes a region map of the walls around a block's cells, if they show the regions. */
bool sd_walls_map(sd_reading *reading, const sd_block *block, sd_cell_texts *map);

/* ---- pieces.c ---- */

typedef enum {
    SD_PIECE_END,
    SD_PIECE_NOTHING, /* an empty line, a comment or a stray rule */
    SD_PIECE_WORDS,   /* a title, or else a bad record */
    SD_PIECE_LINE,
    SD_PIECE_BLOCK,
    SD_PIECE_EITHER, /* one large grid, or a small one on each line */
    SD_PIECE_SECTIONS,
} sd_piece_kind;

typedef struct {
    sd_piece_kind kind;
    sd_lines start;
    sd_line line; /* its first */
    sd_block block;
} sd_piece;

/* `cells` is only room to work in. */
void sd_take_piece(const sd_reading *reading, sd_lines *lines, sd_piece *found,
                   sd_cell_texts *cells);

/* The cells of a line or a block, and the map that goes with them. */
bool sd_piece_cells(sd_reading *reading, sd_piece *found, sd_cell_texts *cells, sd_cell_texts *map);

/* The next line or block of cells, whatever follows it. */
const sd_grid *sd_read_grid_alone(sd_reading *reading);

/* ---- runs.c ---- */

/* Reads 81 digits and blanks, with at least one value, and nothing else. */
bool sd_read_plain_line(sd_string text, uint8_t *values);

/* Whether the line is such cells, with at most a short label and a harmless tail. */
bool sd_is_plain_record(sd_string line);

#endif
