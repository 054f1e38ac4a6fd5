#include "writing.h"

static void seek_a_single(sd_writing *self, sd_planner *planner)
{
    sd_seek_single(planner);
    self->stage = SD_SEEKING_SINGLE;
}

bool sd_writing_begin(sd_writing *self, sd_planner *planner, const sd_grid *puzzle, int64_t *work,
                      sd_error *error)
{
    sd_release(self->steps);
    self->steps = sd_trace_new(puzzle, error);
    self->next = self->written.count = 0;
    self->strayed = false;
    sd_set_board(planner->scan->board, planner->start, work);
    seek_a_single(self, planner);
    return self->steps != NULL;
}

void sd_writing_close(sd_writing *self, const sd_context *context)
{
    sd_release(self->steps);
    sd_free(context, self->written.steps);
}

static sd_progress write_found_step(sd_writing *self, sd_planner *planner, const sd_record *record,
                                    int64_t *work, sd_error *error)
{
    sd_board *board = planner->scan->board;
    sd_brief_step step;
    if (self->stage != SD_SEEKING_SINGLE) {
        if (!sd_plan_step(planner, planner->scan->row, record, &step, work, error) ||
            !sd_route_add(planner, &self->written, step, error))
            return SD_FAILED;
        self->strayed |= step.conclusions != planner->scan->finder.wanted_count;
    }
    if (!sd_trace_add(self->steps, record, error))
        return SD_FAILED;
    sd_board_apply(board, record->parts, record->part_count);
    *work -= sd_work_of_a_step(board);
    seek_a_single(self, planner);
    return board->empty_count > 0 ? SD_PAUSED : SD_DONE;
}

/* The search in hand found nothing, so this starts the next kind. */
static sd_progress seek_further(sd_writing *self, sd_planner *planner, const sd_route *route)
{
    if (self->stage == SD_SEEKING_SIMPLEST)
        return SD_DONE;
    while (self->next < route->count && !sd_is_still_useful(planner, &route->steps[self->next]))
        self->next++;
    if (self->stage == SD_SEEKING_SINGLE && self->next < route->count) {
        const sd_brief_step *planned = &route->steps[self->next];
        sd_seek_again(planner, planned, planned->plain_rating);
        self->stage = SD_SEEKING_PLANNED;
    } else {
        sd_seek_beyond_singles(planner, true);
        self->stage = SD_SEEKING_SIMPLEST;
    }
    return SD_PAUSED;
}

sd_progress sd_writing_move(sd_writing *self, sd_planner *planner, const sd_route *route,
                            int64_t *work, sd_error *error)
{
    sd_record record;
    sd_progress progress = sd_seek_next(planner, &record, work, error);
    if (progress == SD_YIELDED)
        return write_found_step(self, planner, &record, work, error);
    return progress == SD_DONE ? seek_further(self, planner, route) : progress;
}
