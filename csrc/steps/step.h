/* Steps: the bare record that engines pass around, and the object that users get. */
#ifndef SD_LOGIC_STEP_H
#define SD_LOGIC_STEP_H

#include "../base/context.h"
#include "../logic/table.h"

/* A view of a step that owns nothing. */
typedef struct {
    sd_string technique;
    sd_string text; /* with NULL chars, the technique's method words it when asked */
    int rating;     /* in tenths */
    bool assumes_unique;
    const sd_part *parts;
    size_t part_count;
} sd_record;

struct sd_step {
    sd_object object;
    const sd_grid *grid; /* or NULL */
    sd_record record;    /* its text is written, and its parts are sorted by section */
};

/* The lists that a step's parts fall into, in the order that a step keeps them. */
typedef enum {
    SD_PLACEMENTS,
    SD_ELIMINATIONS,
    SD_RETRACTIONS,
    SD_RESTORATIONS,
    SD_PREMISES,
    SD_LINKS,
    SD_CELLS,
    SD_UNITS,
    SD_SECTION_COUNT
} sd_section;

/* SD_SECTION_COUNT for a part that serves only the sentence. */
sd_section sd_section_of(const sd_part *part);

sd_record sd_record_of(const sd_table_row *technique, const sd_part *parts, size_t count);

/* Copies the record. One with no text yet needs the grid that it was found in. */
const sd_step *sd_step_make(const sd_context *context, const sd_record *record, const sd_grid *grid,
                            sd_error *error);

/* Carries out one part, which must fit the grid. The grid must have room for eliminations. */
void sd_grid_change(sd_grid *grid, const sd_part *part);

#endif
