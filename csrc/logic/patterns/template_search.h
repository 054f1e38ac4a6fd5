/* Templates. A template is one way to place a value everywhere: a cell in every unit that lacks the
 * value, with no two of those cells seeing each other.
 *
 * An argument that looks at only one value, such as a fish or colouring, cannot remove a candidate
 * that is in some template, because the template is a counterexample. Candidates that are in none
 * are rare and quick to find, so those techniques find them first and then look for a reason. */
#ifndef SD_LOGIC_PATTERNS_TEMPLATE_SEARCH_H
#define SD_LOGIC_PATTERNS_TEMPLATE_SEARCH_H

#include "../finder.h"

/* The cells from which an argument about the value alone might remove it: all but those that were
 * found to be in a template. Where that search would take too long, more cells are left in. NULL if
 * there are none, or for want of memory. */
const uint64_t *sd_removable_cells(sd_finder *finder, int value);

typedef struct {
    sd_finder *finder;
    int value, unit_count;
    uint16_t units[SD_MAX_UNITS]; /* the units in which a template must have a cell */
    int64_t work_limit;           /* the search gives up when the finder's work passes this */
    sd_cells places;              /* the cells that a template may use */
    sd_cells chosen;              /* the cells of the template in hand */
} sd_template_search;

/* Starts with all the units that lack the value, and all its places. The caller may drop some. */
void sd_template_search_begin(sd_template_search *search, sd_finder *finder, int value);

typedef enum { SD_NO_TEMPLATE, SD_TEMPLATE, SD_TEMPLATE_UNKNOWN } sd_template_answer;

/* Looks for a template that has the cell, or one that lacks it, and leaves that in `chosen`. */
sd_template_answer sd_find_template(sd_template_search *search, int cell, bool with);

#endif
