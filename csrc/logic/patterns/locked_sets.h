/* Locked sets: the pigeonhole argument behind subsets and fish.
 *
 * Each of some members needs an option of its own. If k members have only k options between them,
 * they are locked: they use all those options up, so no other member can have any of them.
 *
 *                      members                   options
 *     naked subset     the cells of a unit       their candidates
 *     hidden subset    the values of a unit      their places
 *     fish             the rows, for one value   the columns where it can go */
#ifndef SD_LOGIC_PATTERNS_LOCKED_SETS_H
#define SD_LOGIC_PATTERNS_LOCKED_SETS_H

#include "../finder.h"

typedef struct sd_locked_set_search sd_locked_set_search;

struct sd_locked_set_search {
    sd_finder *finder;
    sd_mask members;
    const sd_mask *options; /* by member, and none for those that are not members */
    sd_mask sizes;          /* bit k - 1 says whether a set may have k members */
    int subject[2];         /* for `note`: which unit, value or the like the members belong to */
    void (*note)(const sd_locked_set_search *search, sd_mask members, sd_mask options);
};

/* Notes and ends a step for each locked set of the technique's size that takes an option from some
 * other member and holds no smaller locked set. */
void sd_find_locked_sets(const sd_locked_set_search *search);

#endif
