/* Writing a route out in full, with its singles.
 *
 * Each step is found again in the position that it now stands in, so that its sentence, its proof
 * and its removals are all true there. If that fails, the simplest step is taken instead. */
#ifndef SD_LOGIC_PATHS_WRITING_H
#define SD_LOGIC_PATHS_WRITING_H

#include "../../steps/trace.h"
#include "route.h"

typedef struct {
    sd_trace *steps;  /* what has been written; only its steps are used */
    sd_route written; /* the same in brief */
    size_t next;      /* the next of the route's steps to write */
    bool strayed;     /* whether some step did not conclude just what was planned */
    enum { SD_SEEKING_SINGLE, SD_SEEKING_PLANNED, SD_SEEKING_SIMPLEST } stage;
} sd_writing;

bool sd_writing_begin(sd_writing *self, sd_planner *planner, const sd_grid *puzzle, int64_t *work,
                      sd_error *error);
void sd_writing_close(sd_writing *self, const sd_context *context);

/* Makes one move, and returns SD_PAUSED if there are more. When it is done the scan's board is
 * full, unless the steps ran out. */
sd_progress sd_writing_move(sd_writing *self, sd_planner *planner, const sd_route *route,
                            int64_t *work, sd_error *error);

#endif
