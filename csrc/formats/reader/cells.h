/* A square of cells as text, before anyone asks what each one stands for. */
#ifndef SD_FORMATS_READER_CELLS_H
#define SD_FORMATS_READER_CELLS_H

#include "../../model/grid.h"
#include "fields.h"

/* Twice as many as a grid can use, so that a message can name a stray one. */
enum { SD_MAX_SPELLINGS = 2 * SD_MAX_SIZE };

/* All the cells that read the same. */
typedef struct {
    sd_string text;
    int first_cell, uses;
} sd_spelling;

typedef struct {
    int size, count; /* the count is of the cells added so far */
    int spelling_count;
    sd_spelling spellings[SD_MAX_SPELLINGS]; /* in order of appearance */
    uint8_t spelling_of[SD_MAX_CELLS];
} sd_cell_texts;

/* Start, and then add size * size cells. An empty text is an empty cell. */
void sd_cell_texts_start(sd_cell_texts *cells, int size);
void sd_cell_texts_add(sd_cell_texts *cells, sd_string text);

/* All the cells of one line. `size` is the one that they must have, or 0. */
bool sd_cell_texts_split(sd_cell_texts *cells, sd_string text, char split, int size,
                         sd_error *error);

static inline sd_string sd_cell_text(const sd_cell_texts *cells, int cell)
{
    return cells->spellings[cells->spelling_of[cell]].text;
}

/* Whether they are region labels, or a yes or no for each cell, and so no puzzle. */
bool sd_cell_texts_are_map(const sd_cell_texts *cells);
bool sd_cell_texts_are_mask(const sd_cell_texts *cells);

/* The layout in which cells that read the same make a region. */
const sd_regions *sd_cell_texts_layout(const sd_context *context, const sd_cell_texts *cells,
                                       sd_error *error);

/* alphabet.c. Sets each cell's value. With `given` symbols it uses those; otherwise a known
 * alphabet wins, and failing that the spellings are the puzzle's own symbols. `used` becomes the
 * symbols to release later, or NULL for the default ones. */
bool sd_cell_texts_values(const sd_context *context, const sd_cell_texts *cells,
                          const sd_symbols *given, uint8_t *values, const sd_symbols **used,
                          sd_error *error);

#endif
