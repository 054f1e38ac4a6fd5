/* The search for almost locked sets: k members that have k + 1 options between them, one too many
 * to be locked. As in locked_sets.h, the members may be cells and the options values, or the other
 * way round. */
#ifndef SD_LOGIC_PATTERNS_ALMOST_LOCKED_SETS_H
#define SD_LOGIC_PATTERNS_ALMOST_LOCKED_SETS_H

#include "../finder.h"

typedef struct sd_almost_locked_search sd_almost_locked_search;

struct sd_almost_locked_search {
    sd_finder *finder;
    const sd_mask *options; /* by member */
    int size;               /* the number of members that a set is to have */

    /* The search calls `visit` for each set. `subject` and `unit` are there for `visit` to read. */
    void *subject;
    int unit;
    void (*visit)(const sd_almost_locked_search *search, sd_mask members, sd_mask options);
};

/* Visits each such set among the members. Every set is taken to have the `given` options as well as
 * those of its members. */
void sd_find_almost_locked_sets(const sd_almost_locked_search *search, sd_mask members,
                                sd_mask given);

/* Writes the candidates of a unit's cells by position, ready to be a search's `options`. */
void sd_candidates_in_unit(const sd_board *board, int unit, sd_mask *candidates);

#endif
