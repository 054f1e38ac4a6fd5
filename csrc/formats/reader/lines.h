/* Walking a file's lines, and what each one is, judged alone.
 *
 * A list of cells in brackets counts as one line, however it is wrapped and whatever shares its
 * line. So [[5, 3, ...], [6, None, ...]] has a line for each row, as a block has. */
#ifndef SD_FORMATS_READER_LINES_H
#define SD_FORMATS_READER_LINES_H

#include "fields.h"

/* To look ahead, walk a copy. */
typedef struct {
    sd_string rest;
    size_t count;  /* of the line ends passed so far */
    bool more;     /* whether the file goes on after `rest` */
    bool *starved; /* set if anyone asks for a line that has not arrived */
    bool by_word;  /* whether the user's symbols are words */
    /* Where grids follow each other with no gap: the rows that are left, and those for each. */
    size_t stacked_rows, rows_per_grid;
} sd_lines;

typedef enum {
    SD_LINE_EMPTY,
    SD_LINE_COMMENT,
    SD_LINE_RULE,  /* walls and strokes: part of a frame, or a row of empty cells */
    SD_LINE_CELLS, /* separate cells, or mostly digits and blank marks */
    SD_LINE_WORDS, /* prose, or cells written in letters */
} sd_line_kind;

typedef struct {
    sd_string text;  /* trimmed */
    sd_string cells; /* not trimmed, but less any comment, or a list's brackets and name */
    size_t number;
    size_t width; /* how many cells it splits into */
    size_t words, longest_word, bars;
    unsigned strokes; /* a bit for each kind of stroke that it has */
    sd_line_kind kind;
    char split;
    bool is_even;              /* whether its words are all of one length */
    bool has_digit, has_blank; /* from 1 to 9; a word that starts with a blank mark */
    bool has_marks;            /* whether its words are lists of candidates */
    bool is_list, opens_grid;  /* the second if it is the first in an outer list */
} sd_line;

/* Each returns false at the end. The second passes over empty lines. */
bool sd_take_line(sd_lines *lines, sd_line *line);
bool sd_take_filled_line(sd_lines *lines, sd_line *line);

/* Whether the line is a heading such as [Puzzle]. A NULL name matches any. */
bool sd_is_section(const sd_line *line, const char *name);

static inline bool sd_is_delimiter(char split)
{
    return split != SD_BY_CHARACTER && split != SD_BY_WORD;
}

/* How many fields the text has. If those are between bars, it loses the bars at its ends. */
size_t sd_count_fields(sd_string *text, char split);

#endif
