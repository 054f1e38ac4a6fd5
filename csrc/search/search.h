/* Finding a puzzle's solutions with whichever engine suits it. */
#ifndef SD_SEARCH_SEARCH_H
#define SD_SEARCH_SEARCH_H

#include "../model/layout.h"

typedef struct sd_search sd_search;

typedef enum {
    SD_FASTEST,    /* only the number of solutions may steer anything */
    SD_REPEATABLE, /* the same work and the same solutions on every CPU path */
} sd_search_mode;

/* A search of any number of puzzles in turn, on one layout that must outlive it. */
sd_search *sd_search_new(const sd_regions *regions, sd_search_mode mode, sd_error *error);
void sd_search_free(sd_search *search); /* NULL is fine */

/* Starts on `values` by cell, less what is `eliminated` from empty cells if that is not NULL. Both
 * must stay as they are during the search. Clashes and values out of range give no solutions. */
void sd_search_start(sd_search *search, const uint8_t *values, const sd_mask *eliminated);

/* Yields each solution once, and then is done. */
sd_progress sd_search_next(sd_search *search, int64_t *work, sd_error *error);

/* Searches on until `limit` solutions have been found since the start, or there are no more. It
 * yields nothing, and keeps only the first two. */
sd_progress sd_search_up_to(sd_search *search, uint64_t limit, int64_t *work, sd_error *error);

uint64_t sd_search_found(const sd_search *search);

/* Borrowed values by cell. Solution 0 is the first. Solution 1 is the second, or the latest that
 * sd_search_next yielded after the first. */
const uint8_t *sd_search_solution(const sd_search *search, int index);

/* What it means to have found this many of at most two solutions, or of one without `verify`. */
static inline sd_status sd_search_status(int found, bool verify)
{
    return found == 0 ? SD_NONE : found > 1 ? SD_MULTIPLE : verify ? SD_UNIQUE : SD_UNVERIFIED;
}

#endif
