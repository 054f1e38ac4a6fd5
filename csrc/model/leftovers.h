/* Leftovers: two sets of cells that must hold the same values, because of the layout alone.
 *
 * Take some lines and as many regions. Both groups hold every value the same number of times. Now
 * remove from both the cells that they share. What is left over of the lines must hold the same
 * values as what is left over of the regions. This is the law of leftovers. For one unit against
 * one other, it is the rule of locked candidates. */
#ifndef SD_MODEL_LEFTOVERS_H
#define SD_MODEL_LEFTOVERS_H

#include "layout.h"

enum { SD_MAX_LEFTOVER_CELLS = 2 * SD_MAX_SIZE };

typedef struct {
    int count; /* of cells in each set */
    uint16_t cells[2][SD_MAX_LEFTOVER_CELLS];
} sd_leftover_sets;

/* The cells that two units do not share. */
void sd_leftovers_of_units(const sd_regions *regions, int unit, int other,
                           sd_leftover_sets *leftovers);

/* The leftovers of `count` adjacent rows or columns, from the unit `first`, and of the `count`
 * regions that lie most within them. Returns those regions, or none if too much is left over. The
 * layout must have regions. */
sd_mask sd_leftovers_of_lines(const sd_regions *regions, int first, int count,
                              sd_leftover_sets *leftovers);

#endif
