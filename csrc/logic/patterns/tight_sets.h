/* The pigeonhole argument behind subsets and fish.
 *
 * Each of some members needs an option of its own: cells need values, values need cells, rows need
 * columns. A set of k members is tight if it has only k options between them. It then uses them all
 * up, so no other member can have any. */
#ifndef SD_LOGIC_TECHNIQUES_TIGHT_SETS_H
#define SD_LOGIC_TECHNIQUES_TIGHT_SETS_H

#include "../finder.h"

typedef struct sd_tight_search sd_tight_search;

struct sd_tight_search {
    sd_finder *finder;
    sd_mask members;
    const sd_mask *options; /* by member, and none for those that are not members */
    sd_mask sizes;          /* bit k - 1 says whether a set may have k members */
    int subject[2];         /* for `note`: which unit, value or the like the members belong to */
    void (*note)(const sd_tight_search *search, sd_mask members, sd_mask options);
};

/* Notes and ends a step for each tight set of the technique's size that takes an option from some
 * other member and holds no smaller tight set. */
void sd_find_tight_sets(const sd_tight_search *search);

#endif
