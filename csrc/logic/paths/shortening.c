/* The stages run in this order. The needed path ends where the short one first looks ahead.
 *
 *     following -> pruning -> writing -> looking ahead, with a narrow beam and a wide one
 *                    ^  ^________|          |
 *                    |______________________|
 *
 * A route replaces the trace's steps only if it has fewer. If the steps as written remove more
 * than was planned, they are pruned again. */
#include "shortening.h"

/* Pruning gets as much work as finding the route took, and this much more. */
#define EXTRA_PRUNING_WORK (20 * SD_WORK_PER_MS)

/* The first beam has a width of 1. The second is as wide as can be expected to take the first of
 * these amounts of work, and WORK_PER_PLAIN_WORK times that of the plain path besides, up to the
 * second. Looking ahead stops altogether at the third. */
#define LEAST_BEAM_WORK (45 * SD_WORK_PER_MS)
#define MOST_BEAM_WORK (1500 * SD_WORK_PER_MS)
#define MOST_LOOKING_WORK (4000 * SD_WORK_PER_MS)

enum {
    WORK_PER_PLAIN_WORK = 60,
    WIDEST_BEAM = 32,
    SPARE_STEPS = 1, /* a route may be this much longer than the best, since pruning may help it */
};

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
    if (record->rating > planner->hardest_rating)
        planner->hardest_rating = record->rating;
    sd_brief_step step;
    return sd_plan_step(planner, scan->row, record, &step, work, error) &&
           sd_route_add(planner, &self->pruning.route, step, error);
}

void sd_shortening_restart(sd_shortening *self)
{
    self->length = self->pruning.route.count = self->planner.parts.count = 0;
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

/* The width of the next beam, or 0 if there is to be none. */
static size_t next_width(const sd_shortening *self)
{
    if (self->path != SD_SHORT_PATH || self->length == 1 || self->width > 1)
        return 0;
    if (self->width == 0)
        return 1;
    int64_t work = LEAST_BEAM_WORK + WORK_PER_PLAIN_WORK * self->plain_work;
    int64_t width = (work < MOST_BEAM_WORK ? work : MOST_BEAM_WORK) / (self->looking_work + 1);
    return width < 2 ? 0 : width < WIDEST_BEAM ? (size_t)width : WIDEST_BEAM;
}

static sd_progress look_ahead_or_end(sd_shortening *self, int64_t *work, sd_error *error)
{
    self->width = next_width(self);
    if (self->width == 0) {
        self->stage = SD_SHORTENED;
        return SD_PAUSED;
    }
    self->stage = SD_LOOKING_AHEAD;
    self->planner.parts.count = 0;
    return sd_lookahead_begin(&self->lookahead, &self->planner, self->width,
                              MOST_LOOKING_WORK - self->looking_work, work, error)
               ? SD_PAUSED
               : SD_FAILED;
}

/* Goes back to the beam that gave the latest route, if any. */
static sd_progress after_route(sd_shortening *self, int64_t *work, sd_error *error)
{
    if (self->width == 0)
        return look_ahead_or_end(self, work, error);
    self->stage = SD_LOOKING_AHEAD;
    return SD_PAUSED;
}

static sd_progress continue_pruning(sd_shortening *self, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_pruner_move(&self->pruning, &self->planner, work, error);
    if (progress != SD_DONE)
        return progress;
    if (self->pruning.route.count >= self->length)
        return after_route(self, work, error);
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
        return after_route(self, work, error);
    if (!sd_trace_replace_end(self->trace, self->first, writing->steps, error))
        return SD_FAILED;
    *work -= 50 * (int64_t)writing->steps->length + 2 * (int64_t)writing->steps->parts.count;
    self->length = writing->written.count;
    sd_route_swap(&self->pruning.route, &writing->written);
    if (!writing->strayed)
        return after_route(self, work, error);
    return start_pruning(self);
}

static sd_progress continue_looking_ahead(sd_shortening *self, int64_t *work, sd_error *error)
{
    int64_t before = *work;
    sd_progress progress =
        sd_lookahead_move(&self->lookahead, &self->planner, self->length + SPARE_STEPS,
                          &self->pruning.route, work, error);
    self->looking_work += before - *work;
    if (progress == SD_YIELDED)
        return start_pruning(self);
    return progress == SD_DONE ? look_ahead_or_end(self, work, error) : progress;
}

sd_progress sd_shortening_move(sd_shortening *self, int64_t *work, sd_error *error)
{
    if (self->stage == SD_FOLLOWING)
        return start_pruning(self);
    if (self->stage == SD_LOOKING_AHEAD)
        return continue_looking_ahead(self, work, error);
    /* What is done with a beam's routes counts against that beam's allowance. */
    bool serves_a_beam = self->width > 0;
    int64_t before = *work;
    sd_progress progress = self->stage == SD_PRUNING ? continue_pruning(self, work, error)
                                                     : continue_writing(self, work, error);
    self->lookahead.allowance -= serves_a_beam ? before - *work : 0;
    return progress;
}
