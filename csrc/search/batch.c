/* The job that solves many puzzles: in lanes where they suit, and otherwise one by one. */
#include "../base/job.h"
#include "../model/grid.h"
#include "lanes.h"
#include "search.h"

typedef struct {
    sd_job job;
    sd_batch batch;
    sd_lanes *lanes; /* or NULL */
    sd_search *search;
    bool searching; /* on `row` */
    size_t row;
} batch_job;

static void destroy_batch_job(sd_job *job)
{
    batch_job *self = (batch_job *)job;
    sd_free(job->object.context, self->lanes);
    sd_search_free(self->search);
    sd_release(self->batch.regions);
}

/* Yields the next row that needs a search of its own. */
static sd_progress find_row_to_search(batch_job *self, int64_t *work)
{
    if (self->lanes)
        return sd_lanes_run(self->lanes, &self->row, &self->job.outcome.count, work);
    self->row = (size_t)self->job.outcome.count;
    return self->row == self->batch.length ? SD_DONE : *work > 0 ? SD_YIELDED : SD_PAUSED;
}

static sd_progress advance_batch(sd_job *job, int64_t *work, sd_error *error)
{
    batch_job *self = (batch_job *)job;
    const sd_batch *batch = &self->batch;
    size_t cells = (size_t)batch->regions->cell_count;
    for (;;) {
        if (!self->searching) {
            sd_progress progress = find_row_to_search(self, work);
            if (progress != SD_YIELDED)
                return progress;
            sd_search_start(self->search, batch->puzzles + self->row * cells, NULL);
            self->searching = true;
            *work -= (int64_t)cells;
        }
        sd_progress progress = sd_search_up_to(self->search, batch->verify ? 2 : 1, work, error);
        if (progress != SD_DONE)
            return progress;
        sd_batch_finish_row(batch, self->row, (int)sd_search_found(self->search),
                            sd_search_solution(self->search, 0));
        self->searching = false;
        job->outcome.count++;
    }
}

sd_job *sd_solve_many(const sd_batch *batch, sd_error *error)
{
    static const sd_job_kind kind = {advance_batch, destroy_batch_job};
    batch_job *self = sd_job_new(batch->regions->object.context, &kind, sizeof *self, error);
    if (!self)
        return NULL;
    self->batch = *batch;
    sd_retain(batch->regions);
    self->search = sd_search_new(batch->regions, SD_FASTEST, error);
    if (!self->search)
        return sd_job_abandon(&self->job);
    const sd_plain_layout *plain = sd_plain_layout_of(batch->regions);
    if (plain && sd_lanes_suit(plain, batch->length)) {
        self->lanes = sd_lanes_new(plain, &self->batch, error);
        if (!self->lanes)
            return sd_job_abandon(&self->job);
    }
    return &self->job;
}

bool sd_batch_accepts(const sd_regions *regions, const sd_grid *grid)
{
    return !grid->eliminated && sd_regions_equal(regions, grid->regions);
}
