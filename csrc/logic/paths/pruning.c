#include "pruning.h"

void sd_pruner_begin(sd_pruner *self, int64_t allowance)
{
    self->untried = self->route.count;
    self->allowance = allowance;
    self->stage = SD_BETWEEN_TRIALS;
}

void sd_pruner_close(sd_pruner *self, const sd_context *context)
{
    sd_free(context, self->route.steps);
    sd_free(context, self->rest.steps);
}

static sd_progress begin_trial(sd_pruner *self, sd_planner *planner, int64_t *work)
{
    if (self->untried == 0 || self->allowance <= 0)
        return SD_DONE;
    sd_board *board = planner->scan->board;
    self->next = self->untried--;
    self->rest.count = 0;
    self->kept_parts = planner->parts.count;
    self->stage = SD_REPLAYING;
    sd_set_board(board, planner->start, work);
    for (size_t i = 0; i < self->untried; i++) {
        const sd_brief_step *step = &self->route.steps[i];
        sd_conclude(board, sd_conclusions_of(planner, step), step->conclusions, work);
    }
    sd_play_singles(planner, board, work);
    return SD_PAUSED;
}

static sd_progress keep_the_step(sd_pruner *self, sd_planner *planner)
{
    planner->parts.count = self->kept_parts;
    self->stage = SD_BETWEEN_TRIALS;
    return SD_PAUSED;
}

static sd_progress drop_the_step(sd_pruner *self)
{
    self->route.count = self->untried;
    for (size_t i = 0; i < self->rest.count; i++)
        self->route.steps[self->route.count++] = self->rest.steps[i];
    self->stage = SD_BETWEEN_TRIALS;
    return SD_PAUSED;
}

static sd_progress play_in_trial(sd_pruner *self, sd_planner *planner, sd_brief_step step,
                                 int64_t *work, sd_error *error)
{
    sd_conclude(planner->scan->board, sd_conclusions_of(planner, &step), step.conclusions, work);
    sd_play_singles(planner, planner->scan->board, work);
    self->next++;
    self->stage = SD_REPLAYING;
    return sd_route_add(planner, &self->rest, step, error) ? SD_PAUSED : SD_FAILED;
}

/* A step whose premises stand need not be found again. But a quick one is, because it may now
 * remove candidates that the missing step used to. So is one that assumes uniqueness, because its
 * premises do not tell the whole of its argument. */
static bool can_take_as_it_is(const sd_planner *planner, const sd_brief_step *step, int64_t *work)
{
    unsigned traits = sd_deduction_at(step->row)->method->traits;
    return (traits & (SD_SLOW | SD_COSTLY)) && !(traits & SD_ASSUMES_UNIQUE) &&
           sd_premises_stand(planner, step, work);
}

static sd_progress replay_next_step(sd_pruner *self, sd_planner *planner, int64_t *work,
                                    sd_error *error)
{
    if (planner->scan->board->empty_count == 0)
        return drop_the_step(self);
    if (self->next == self->route.count)
        return keep_the_step(self, planner);
    const sd_brief_step *step = &self->route.steps[self->next];
    if (!sd_is_still_useful(planner, step)) {
        self->next++;
        return SD_PAUSED;
    }
    if (can_take_as_it_is(planner, step, work))
        return play_in_trial(self, planner, *step, work, error);
    sd_seek_again(planner, step, planner->hardest_rating);
    planner->scan->finder.premises_only = true;
    self->stage = SD_SEEKING;
    return SD_PAUSED;
}

static sd_progress seek_in_trial(sd_pruner *self, sd_planner *planner, int64_t *work,
                                 sd_error *error)
{
    sd_record record;
    sd_brief_step step;
    sd_progress progress = sd_seek_next(planner, &record, work, error);
    if (progress != SD_YIELDED)
        return progress == SD_DONE ? keep_the_step(self, planner) : progress;
    if (!sd_plan_step(planner, planner->scan->row, &record, &step, work, error))
        return SD_FAILED;
    step.plain_rating = self->route.steps[self->next].plain_rating;
    return play_in_trial(self, planner, step, work, error);
}

sd_progress sd_pruner_move(sd_pruner *self, sd_planner *planner, int64_t *work, sd_error *error)
{
    int64_t before = *work;
    sd_progress progress = self->stage == SD_BETWEEN_TRIALS ? begin_trial(self, planner, work)
                           : self->stage == SD_REPLAYING
                               ? replay_next_step(self, planner, work, error)
                               : seek_in_trial(self, planner, work, error);
    self->allowance -= before - *work;
    return progress;
}
