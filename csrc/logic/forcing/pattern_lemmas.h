/* Getting a stalled inference going again with locked candidates, pairs and X-Wings. */
#ifndef SD_LOGIC_FORCING_PATTERN_LEMMAS_H
#define SD_LOGIC_FORCING_PATTERN_LEMMAS_H

#include "stall.h"

/* Pointing, claiming, hidden pairs, naked pairs and X-Wings. */
enum { SD_LEMMA_PATTERN_COUNT = 5 };

/* Start one as {.finder = finder}, with a spare finder that asks for all steps. */
typedef struct {
    sd_finder *finder;
    sd_stall base, now;
    bool has_base;    /* clear this when the inference gets another base */
    bool has_stalled; /* and this at each supposition */
} sd_pattern_search;

/* Looks for those patterns, in that order, in the position that the inference has reached. It adds
 * a lemma for every instance of the first kind that has any; pointing and claiming count as one
 * kind. */
void sd_add_pattern_lemmas(sd_inference *inference, sd_pattern_search *search, int64_t *work);

#endif
