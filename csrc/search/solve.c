/* The jobs that solve, count and list the solutions of one grid. */
#include "../base/job.h"
#include "../model/grid.h"
#include "search.h"

typedef struct {
    sd_job job;
    const sd_grid *grid;
    sd_search *search;
    uint64_t limit;
} search_job;

static void destroy_search_job(sd_job *job)
{
    search_job *self = (search_job *)job;
    sd_search_free(self->search);
    sd_release(self->grid);
}

static sd_job *start_search_job(const sd_grid *grid, const sd_job_kind *kind, uint64_t limit,
                                sd_error *error)
{
    search_job *self = sd_job_new(grid->object.context, kind, sizeof *self, error);
    if (!self)
        return NULL;
    self->grid = sd_retain(grid);
    self->limit = limit;
    self->search = sd_search_new(grid->regions, SD_FASTEST, error);
    if (!self->search)
        return sd_job_abandon(&self->job);
    sd_search_start(self->search, grid->values, grid->eliminated);
    return &self->job;
}

static sd_progress advance_solve(sd_job *job, int64_t *work, sd_error *error)
{
    search_job *self = (search_job *)job;
    sd_result *result = &job->outcome.result;
    sd_progress progress = sd_search_up_to(self->search, self->limit, work, error);
    int found = (int)sd_search_found(self->search);
    for (int i = 0; i < found && progress != SD_FAILED; i++) {
        if (!result->solutions[i])
            result->solutions[i] =
                sd_grid_solved(self->grid, sd_search_solution(self->search, i), error);
        if (!result->solutions[i])
            return SD_FAILED;
    }
    if (progress != SD_DONE)
        return progress;
    /* A grid with a clash has no solution, so only such a grid needs to be checked for one. */
    if (found == 0 && !sd_grid_check_clashes(self->grid, error))
        return SD_FAILED;
    result->status = sd_search_status(found, self->limit == 2);
    return SD_DONE;
}

sd_job *sd_solve(const sd_grid *grid, bool verify, sd_error *error)
{
    static const sd_job_kind kind = {advance_solve, destroy_search_job};
    sd_job *job = start_search_job(grid, &kind, verify ? 2 : 1, error);
    if (job)
        job->outcome.result.puzzle = sd_retain(grid);
    return job;
}

static sd_progress advance_count(sd_job *job, int64_t *work, sd_error *error)
{
    search_job *self = (search_job *)job;
    sd_progress progress = sd_search_up_to(self->search, self->limit, work, error);
    job->outcome.count = sd_search_found(self->search);
    return progress;
}

sd_job *sd_count(const sd_grid *grid, uint64_t limit, sd_error *error)
{
    static const sd_job_kind kind = {advance_count, destroy_search_job};
    return sd_grid_check_clashes(grid, error) ? start_search_job(grid, &kind, limit, error) : NULL;
}

static sd_progress advance_solutions(sd_job *job, int64_t *work, sd_error *error)
{
    search_job *self = (search_job *)job;
    sd_release(job->outcome.grid);
    job->outcome.grid = NULL;
    sd_progress progress = sd_search_next(self->search, work, error);
    if (progress != SD_YIELDED)
        return progress;
    const uint8_t *latest = sd_search_solution(self->search, sd_search_found(self->search) > 1);
    job->outcome.grid = sd_grid_solved(self->grid, latest, error);
    return job->outcome.grid ? SD_YIELDED : SD_FAILED;
}

sd_job *sd_solutions(const sd_grid *grid, sd_error *error)
{
    static const sd_job_kind kind = {advance_solutions, destroy_search_job};
    return sd_grid_check_clashes(grid, error) ? start_search_job(grid, &kind, 0, error) : NULL;
}
