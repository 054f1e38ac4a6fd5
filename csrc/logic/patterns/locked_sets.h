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

/* Sets of sizes, in which bit k - 1 stands for k members. */
#define SD_ANY_SIZE UINT64_MAX

static inline sd_mask sd_sizes_up_to(int most)
{
    return sd_bits_below(most);
}

typedef struct sd_locked_set_search sd_locked_set_search;

struct sd_locked_set_search {
    sd_finder *finder;
    sd_mask members;
    const sd_mask *options; /* by member; empty for a number that is not a member */
    sd_mask sizes;          /* that a set may have */

    /* The search calls `note` for each set. `unit` and `value` are there for `note` to read. */
    int unit, value;
    void (*note)(const sd_locked_set_search *search, sd_mask members, sd_mask options);
};

/* Finds each locked set of the technique's size that takes an option from some other member, and
 * that holds no smaller locked set. It has the step noted, and then ends it with sd_found. */
void sd_find_locked_sets(const sd_locked_set_search *search);

#endif
