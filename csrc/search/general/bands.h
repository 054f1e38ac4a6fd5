/* A random full grid for boxes or a Latin square, built a band at a time with no search. */
#ifndef SD_SEARCH_GENERAL_BANDS_H
#define SD_SEARCH_GENERAL_BANDS_H

#include "../../base/random.h"
#include "../../model/plain.h"

/* How many bands there are to build, or 0 if the layout cannot be filled this way. */
int sd_band_count(const sd_plain_layout *layout);

/* Fills one band of `values`, below those that are filled already. It cannot fail. */
void sd_band_fill(const sd_plain_layout *layout, int band, uint8_t *values, sd_random *random,
                  int64_t *work);

#endif
