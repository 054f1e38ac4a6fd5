/* Which earlier eliminations a step relies on, read from its proof alone.
 *
 * A premise is all that remains of a cell, or of a value in a unit. So it relies on whatever else
 * has gone from there, and on nothing more. */
#ifndef SD_PLAY_RELIANCE_H
#define SD_PLAY_RELIANCE_H

#include "../include/stepdoku.h"

/* Adds to `needed`, which is by cell, the candidates whose absence the step may rely on. The step
 * must be one that a technique found, so that it has a grid and its premises name their sources. */
void sd_mark_reliance(const sd_step *step, sd_mask *needed);

bool sd_eliminates_any(const sd_step *step, const sd_mask *needed);

#endif
