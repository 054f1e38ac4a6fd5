/* Pigeonhole reasoning, such as that five cells cannot share four values. Clause learning needs
 * exponential time to prove that, and a matching needs almost none. */
#ifndef SD_SEARCH_GENERAL_HALL_H
#define SD_SEARCH_GENERAL_HALL_H

#include "trail.h"

/* How many pairings a layout has to check. hall.c says what they are. */
int sd_hall_pairing_count(const sd_regions *regions);

/* Eliminates, with no reason given, the candidates that fit no perfect matching in one pairing.
 * Returns false if there is no such matching. Propagation must be finished. */
bool sd_hall_filter(sd_trail *trail, int pairing, int64_t *work);

#endif
