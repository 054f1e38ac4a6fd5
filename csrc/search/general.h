/* The search for any size and layout.
 *
 * It does the same work in the same order on every platform, however it is sliced. So a generator
 * or a trace may depend on its work and on which solution it finds, and still be repeatable. */
#ifndef SD_SEARCH_GENERAL_H
#define SD_SEARCH_GENERAL_H

#include "../base/random.h"
#include "../model/layout.h"

typedef struct sd_general sd_general;

/* An engine for one layout, which it retains. It can search any number of puzzles in turn. */
sd_general *sd_general_new(const sd_regions *regions, sd_error *error);
void sd_general_free(sd_general *search); /* NULL is fine */

/* Forgets the last puzzle and copies in the next: the values that each cell allows. A clue is a
 * cell that allows one value. It need not be removed from its peers, and clues may clash.
 *
 * With `random`, which is used only during this call, the first solution is a random one. What the
 * engine then does depends on nothing but these arguments. */
void sd_general_start(sd_general *search, const sd_mask *allowed, sd_random *random);

/* Yields each solution exactly once, as `values` by cell, and then is done. It writes `values` only
 * when it yields, and fails only for want of memory. */
sd_progress sd_general_next(sd_general *search, uint8_t *values, int64_t *work, sd_error *error);

#endif
