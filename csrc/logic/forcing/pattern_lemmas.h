/* Getting a stalled inference going again with locked candidates, pairs and X-Wings. */
#ifndef SD_LOGIC_IMPLICATIONS_PATTERNS_H
#define SD_LOGIC_IMPLICATIONS_PATTERNS_H

#include "inference.h"

/* Pointing, claiming, hidden pairs, naked pairs and X-Wings. */
enum { SD_LEMMA_PATTERN_COUNT = 5 };

/* Adds a lemma for every instance of the first kind of pattern that has any. `room` is for a board.
 * `finder` is a spare one that wants all steps. */
void sd_add_pattern_lemmas(sd_inference *inference, void *room, sd_finder *finder, int64_t *work);

#endif
