/* The job that makes a jigsaw layout. Many random layouts have no solution, so it makes one after
 * another until the search quickly fills one. */
#include "../../base/error.h"
#include "../../base/job.h"
#include "../../model/grid.h"
#include "../../search/general.h"
#include "partition.h"

enum { TRADES_PER_CELL = 40, FILLING_WORK_PER_CELL_PAIR = 200 };

typedef struct {
    sd_job job;
    sd_random random;
    sd_partition partition;
    int trades_left;
    const sd_regions *regions; /* the layout that the search is trying to fill, or NULL */
    sd_general *search;
    int64_t allowance; /* the work that the search may still spend on it */
    uint8_t values[SD_MAX_CELLS];
    sd_mask allowed[];
} jigsaw_job;

static void drop_jigsaw_on_trial(sd_job *job)
{
    jigsaw_job *self = (jigsaw_job *)job;
    sd_general_free(self->search);
    sd_release(self->regions);
    self->search = NULL;
    self->regions = NULL;
}

static void restart_jigsaw_partition(jigsaw_job *self, int size)
{
    sd_partition_start(&self->partition, size, &self->random);
    self->trades_left = TRADES_PER_CELL * size * size;
}

/* A layout is dull if it has plain boxes, or a region that lies in one row or reaches from the top
 * row to the bottom. Below 4x4 there may be no other kind. */
static bool is_dull_jigsaw(const sd_regions *regions)
{
    int size = regions->size;
    bool has_line = false;
    for (int unit = 2 * size; unit < 3 * size; unit++) {
        int first = sd_unit_cells(regions, unit)[0], last = sd_unit_cells(regions, unit)[size - 1];
        has_line |= first / size == last / size || last / size - first / size == size - 1;
    }
    return size > 3 && (has_line || regions->box_height > 0);
}

static bool put_jigsaw_on_trial(jigsaw_job *self, int64_t *work, sd_error *error)
{
    int size = self->partition.size;
    sd_partition_read(&self->partition, self->values);
    self->regions =
        sd_regions_build(self->job.object.context,
                         &(sd_layout_parts){.size = size, .region_of = self->values}, error);
    self->search = self->regions ? sd_general_new(self->regions, error) : NULL;
    if (!self->search)
        return false;
    for (int cell = 0; cell < size * size; cell++)
        self->allowed[cell] = self->regions->all;
    sd_general_start(self->search, self->allowed, &self->random);
    self->allowance = is_dull_jigsaw(self->regions)
                          ? 0
                          : (int64_t)FILLING_WORK_PER_CELL_PAIR * size * size * size * size;
    *work -= 1000 + (int64_t)(50 + 3 * size) * size * size;
    return true;
}

static sd_progress try_jigsaw(jigsaw_job *self, int64_t *work, sd_error *error)
{
    sd_share share = sd_share_begin(*work, self->allowance);
    sd_progress progress = sd_general_next(self->search, self->values, &share.left, error);
    self->allowance -= sd_share_end(share, work);
    if (progress == SD_YIELDED) {
        self->job.outcome.grid = sd_grid_empty(self->regions, error);
        return self->job.outcome.grid ? SD_DONE : SD_FAILED;
    }
    if (progress == SD_FAILED || (progress == SD_PAUSED && self->allowance > 0))
        return progress;
    drop_jigsaw_on_trial(&self->job);
    restart_jigsaw_partition(self, self->partition.size);
    return SD_PAUSED;
}

static sd_progress advance_jigsaw(sd_job *job, int64_t *work, sd_error *error)
{
    jigsaw_job *self = (jigsaw_job *)job;
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0) {
        if (self->search)
            progress = try_jigsaw(self, work, error);
        else if (self->trades_left-- > 0)
            sd_partition_trade(&self->partition, &self->random, work);
        else if (!put_jigsaw_on_trial(self, work, error))
            progress = SD_FAILED;
    }
    return progress;
}

sd_job *sd_jigsaw(const sd_context *context, int64_t size, sd_string seed, sd_error *error)
{
    static const sd_job_kind kind = {.advance = advance_jigsaw, .destroy = drop_jigsaw_on_trial};
    if (!sd_check_size(size, SD_ERROR_REGION, error))
        return NULL;
    size_t bytes = sizeof(jigsaw_job) + (size_t)(size * size) * sizeof(sd_mask);
    jigsaw_job *self = sd_job_new(context, &kind, bytes, error);
    if (!self)
        return NULL;
    self->random = sd_random_from_seed(seed);
    restart_jigsaw_partition(self, (int)size);
    return &self->job;
}
