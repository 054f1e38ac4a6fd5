/* Pruning drops the steps of a route that the solution does not rest on.
 *
 * It leaves out one step, and plays the rest. If they still work and fill the grid, the step is
 * dropped. It goes from the last step to the first. All the later steps are then known to be
 * needed, so a trial can end at the first of them that no longer works. */
#ifndef SD_LOGIC_PATHS_PRUNING_H
#define SD_LOGIC_PATHS_PRUNING_H

#include "route.h"

typedef struct {
    sd_route route;
    size_t untried; /* the number of steps, from the first, that have not been left out yet */
    int64_t allowance;

    /* The trial of the route without step number `untried`. */
    enum { SD_BETWEEN_TRIALS, SD_REPLAYING, SD_SEEKING } stage;
    sd_route rest;     /* the later steps, as they have been played */
    size_t next;       /* the next of the route's steps to play */
    size_t kept_parts; /* the length of the planner's list before the trial */
} sd_pruner;

/* Starts on `route`, which the caller has set. Once the allowance of work is spent, the steps that
 * have not been tried are kept. */
void sd_pruner_begin(sd_pruner *self, int64_t allowance);
void sd_pruner_close(sd_pruner *self, const sd_context *context);

/* Makes one move, and returns SD_PAUSED if there are more. */
sd_progress sd_pruner_move(sd_pruner *self, sd_planner *planner, int64_t *work, sd_error *error);

#endif
