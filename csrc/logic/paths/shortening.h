/* Turning the plain path into the needed path or the short one.
 *
 * Only the last stretch of a trace is shortened: the steps that lead to the solution after the last
 * guess, backtrack or step of the user's own. The steps before those show how far logic got, and
 * they stay as they are. So does a trace that reaches no solution. */
#ifndef SD_LOGIC_PATHS_SHORTENING_H
#define SD_LOGIC_PATHS_SHORTENING_H

#include "lookahead.h"
#include "pruning.h"
#include "writing.h"

typedef enum { SD_PLAIN_PATH, SD_NEEDED_PATH, SD_SHORT_PATH } sd_path;

typedef struct {
    sd_path path;
    sd_planner planner;
    sd_trace *trace;      /* borrowed */
    size_t first;         /* the index in the trace of the stretch's first step beyond singles */
    size_t length;        /* the number of steps beyond singles that the trace now has from there */
    int64_t plain_work;   /* that the stretch took */
    int64_t looking_work; /* that has gone into looking ahead */
    size_t width;         /* of the latest beam, or 0 */
    enum { SD_FOLLOWING, SD_PRUNING, SD_WRITING, SD_LOOKING_AHEAD, SD_SHORTENED } stage;
    sd_pruner pruning;
    sd_writing writing;
    sd_lookahead lookahead;
} sd_shortening;

/* Takes a zeroed one. The scan is the one that finds the plain path. */
void sd_shortening_open(sd_shortening *self, sd_path path, sd_scan *scan, sd_trace *trace);
void sd_shortening_close(sd_shortening *self); /* a zeroed one is fine */

/* Call this with each step that the scan finds, before the trace and the board get it. */
bool sd_shortening_follow(sd_shortening *self, const sd_record *record, int64_t *work,
                          sd_error *error);

/* Call this at any other kind of step, since a new stretch begins after it. */
void sd_shortening_restart(sd_shortening *self);

/* Whether there is work to do, now that the plain path has filled the board. */
static inline bool sd_can_shorten(const sd_shortening *self)
{
    return self->length > 1 && self->stage != SD_SHORTENED;
}

/* Makes one move, and returns SD_PAUSED or SD_FAILED. It uses the scan and its board. Between
 * moves, the trace always leads to the solution. */
sd_progress sd_shortening_move(sd_shortening *self, int64_t *work, sd_error *error);

#endif
