/* Sets that are almost locked: some members with just one more option than members. */
#ifndef SD_LOGIC_PATTERNS_ALMOST_LOCKED_SETS_H
#define SD_LOGIC_PATTERNS_ALMOST_LOCKED_SETS_H

#include "../finder.h"

typedef struct sd_almost_locked_search sd_almost_locked_search;

struct sd_almost_locked_search {
    sd_finder *finder;
    const sd_mask *options; /* by member */
    int size;               /* of the sets */
    void *subject;          /* for `visit`, as is `unit` */
    int unit;
    void (*visit)(const sd_almost_locked_search *search, sd_mask members, sd_mask options);
};

/* Visits each such set among the members. The `given` options count as every set's. */
void sd_find_almost_locked_sets(const sd_almost_locked_search *search, sd_mask members,
                                sd_mask given);

/* The candidates of a unit's cells, by position. */
void sd_candidates_in_unit(const sd_board *board, int unit, sd_mask *candidates);

#endif
