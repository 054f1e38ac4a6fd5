/* Naked and hidden singles, by sweeps over the values that each cell allows. This needs no set-up,
 * and is all that many puzzles take. */
#ifndef SD_SEARCH_GENERAL_SINGLES_H
#define SD_SEARCH_GENERAL_SINGLES_H

#include "../../model/clash.h"

typedef enum {
    SD_SWEEP_STALLED,
    SD_SWEEP_NARROWED, /* another sweep may find more */
    SD_SWEEP_SOLVED,
    SD_SWEEP_REFUTED,
} sd_sweep;

/* Visits every unit and every pair of extra peers once. */
sd_sweep sd_sweep_singles(const sd_regions *regions, sd_mask *allowed, int64_t *work);

#endif
