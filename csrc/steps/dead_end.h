/* Why a position cannot be completed. */
#ifndef SD_STEPS_DEAD_END_H
#define SD_STEPS_DEAD_END_H

#include "../include/stepdoku.h"

/* A cell with no candidate, or else a value with no place in a unit. */
typedef struct {
    bool found;
    int cell; /* or -1 */
    int unit, value;
} sd_dead_end;

/* Both arrays are by cell. A filled cell has no candidates. */
sd_dead_end sd_find_dead_end(const sd_regions *regions, const uint8_t *values,
                             const sd_mask *candidates);

#endif
