/* Templates: the ways to give one value a place in every unit.
 *
 * An argument about a single value can only remove candidates that are in no template. Those are
 * rare and quick to find, so such techniques look at them alone. */
#ifndef SD_LOGIC_PATTERNS_TEMPLATE_SEARCH_H
#define SD_LOGIC_PATTERNS_TEMPLATE_SEARCH_H

#include "../finder.h"

/* The value's cells that have not been shown to be in a template. NULL if there are none, or for
 * want of memory. Where the search would be too long, they are all its cells. */
const uint64_t *sd_removable_cells(sd_finder *finder, int value);

typedef struct {
    sd_finder *finder;
    int value, unit_count;
    uint16_t units[SD_MAX_UNITS]; /* that need a place */
    int64_t work_limit;           /* for the finder's work */
    sd_cells places, chosen;
} sd_template_search;

/* Lists all the units that lack the value, and all its places. */
void sd_template_search_begin(sd_template_search *search, sd_finder *finder, int value);

typedef enum { SD_NO_TEMPLATE, SD_TEMPLATE, SD_TEMPLATE_UNKNOWN } sd_template_answer;

/* Looks for a template with the cell in it, or without, and leaves it in `chosen`. */
sd_template_answer sd_find_template(sd_template_search *search, int cell, bool with);

#endif
