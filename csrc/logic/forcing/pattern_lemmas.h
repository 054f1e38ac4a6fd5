/* Getting a stalled inference going again with locked candidates, pairs and X-Wings. */
#ifndef SD_LOGIC_FORCING_PATTERN_LEMMAS_H
#define SD_LOGIC_FORCING_PATTERN_LEMMAS_H

#include "inference.h"

/* Pointing, claiming, hidden pairs, naked pairs and X-Wings. */
enum { SD_LEMMA_PATTERN_COUNT = 5 };

/* Looks for those patterns, in that order, in the position that the inference has reached. It adds
 * a lemma for every instance of the first kind that has any; pointing and claiming count as one
 * kind. `room` is memory for a board, and `finder` is a spare finder that asks for all steps. */
void sd_add_pattern_lemmas(sd_inference *inference, void *room, sd_finder *finder, int64_t *work);

#endif
