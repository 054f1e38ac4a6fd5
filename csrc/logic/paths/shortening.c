/* The stages run in this order. The needed path ends where the short one first looks ahead.
 *
 *     following -> pruning -> writing -> looking ahead, each time with a wider beam
 *                    ^  ^________|          |
 *                    |______________________|
 *
 * A route replaces the trace's steps only if it has fewer. If the steps as written remove more
 * than was planned, they are pruned again. */
#include "shortening.h"

/* Pruning gets as much work as finding the route took, and this much more. */
#define EXTRA_PRUNING_WORK (20 * SD_WORK_PER_MS)

/* A wider beam is tried while looking ahead has taken less than the first of these in all. No beam
 * goes on past the second. */
#define WIDENING_WORK (12 * SD_WORK_PER_MS)
#define MOST_LOOKING_WORK (4000 * SD_WORK_PER_MS)

enum { WIDENING_FACTOR = 3, WIDEST_BEAM = 81 };

void sd_shortening_open(sd_shortening *self, sd_path path, sd_scan *scan, sd_trace *trace)
{
    self->path = path;
    self->trace = trace;
    self->planner.context = self->planner.parts.context = trace->object.context;
    self->planner.scan = scan;
    self->planner.techniques = scan->finder.techniques;
}

void sd_shortening_close(sd_shortening *self)
{
    const sd_context *context = self->planner.context;
    if (!context)
        return;
    sd_pruner_close(&self->pruning, context);
    sd_writing_close(&self->writing, context);
    sd_lookahead_close(&self->lookahead, context);
    sd_free(context, self->planner.start);
    sd_free(context, self->planner.parts.items);
}

bool sd_shortening_follow(sd_shortening *self, const sd_record *record, int64_t *work,
                          sd_error *error)
{
    sd_planner *planner = &self->planner;
    const sd_scan *scan = planner->scan;
    if (self->path == SD_PLAIN_PATH || scan->row < SD_FIRST_ROW_BEYOND_SINGLES)
        return true;
    if (self->length++ == 0) {
        if (!planner->start)
            planner->start = sd_board_blank(scan->board->regions, error);
        if (!planner->start)
            return false;
        sd_set_board(planner->start, scan->board, work);
        self->first = self->trace->length;
    }
    if (scan->row > planner->hardest_row)
        planner->hardest_row = scan->row;
    if (record->rating > planner->hardest_rating)
        planner->hardest_rating = record->rating;
    sd_brief_step step;
    return sd_plan_step(planner, scan->row, record, &step, work, error) &&
           sd_route_add(planner, &self->pruning.route, step, error);
}

void sd_shortening_restart(sd_shortening *self)
{
    self->length = self->pruning.route.count = self->planner.parts.count = 0;
    self->planner.hardest_row = 0;
    self->planner.hardest_rating = 0;
    self->plain_work = 0;
}

static sd_progress start_pruning(sd_shortening *self)
{
    int64_t allowance = self->plain_work + self->looking_work + EXTRA_PRUNING_WORK;
    sd_pruner_begin(&self->pruning, allowance);
    self->stage = SD_PRUNING;
    return SD_PAUSED;
}

static sd_progress look_ahead_or_end(sd_shortening *self, int64_t *work, sd_error *error)
{
    if (self->path != SD_SHORT_PATH || self->looking_work >= WIDENING_WORK ||
        self->width >= WIDEST_BEAM) {
        self->stage = SD_SHORTENED;
        return SD_PAUSED;
    }
    self->width = self->width > 0 ? WIDENING_FACTOR * self->width : 1;
    self->stage = SD_LOOKING_AHEAD;
    self->planner.parts.count = 0;
    return sd_lookahead_begin(&self->lookahead, &self->planner, self->width,
                              MOST_LOOKING_WORK - self->looking_work, work, error)
               ? SD_PAUSED
               : SD_FAILED;
}

static sd_progress continue_pruning(sd_shortening *self, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_pruner_move(&self->pruning, &self->planner, work, error);
    if (progress != SD_DONE)
        return progress;
    if (self->pruning.route.count >= self->length)
        return look_ahead_or_end(self, work, error);
    self->stage = SD_WRITING;
    return sd_writing_begin(&self->writing, &self->planner, self->trace->result.puzzle, work, error)
               ? SD_PAUSED
               : SD_FAILED;
}

static sd_progress continue_writing(sd_shortening *self, int64_t *work, sd_error *error)
{
    sd_writing *writing = &self->writing;
    sd_progress progress =
        sd_writing_move(writing, &self->planner, &self->pruning.route, work, error);
    if (progress != SD_DONE)
        return progress;
    if (self->planner.scan->board->empty_count > 0 || writing->written.count >= self->length)
        return look_ahead_or_end(self, work, error);
    if (!sd_trace_replace_end(self->trace, self->first, writing->steps, error))
        return SD_FAILED;
    *work -= 50 * (int64_t)writing->steps->length + 2 * (int64_t)writing->steps->parts.count;
    self->length = writing->written.count;
    sd_route_swap(&self->pruning.route, &writing->written);
    if (!writing->strayed)
        return look_ahead_or_end(self, work, error);
    return start_pruning(self);
}

static sd_progress continue_looking_ahead(sd_shortening *self, int64_t *work, sd_error *error)
{
    int64_t before = *work;
    sd_progress progress =
        sd_lookahead_move(&self->lookahead, &self->planner, &self->pruning.route, work, error);
    self->looking_work += before - *work;
    if (progress == SD_YIELDED)
        return start_pruning(self);
    return progress == SD_DONE ? look_ahead_or_end(self, work, error) : progress;
}

sd_progress sd_shortening_move(sd_shortening *self, int64_t *work, sd_error *error)
{
    if (self->stage == SD_FOLLOWING)
        return start_pruning(self);
    if (self->stage == SD_PRUNING)
        return continue_pruning(self, work, error);
    return self->stage == SD_WRITING ? continue_writing(self, work, error)
                                     : continue_looking_ahead(self, work, error);
}
