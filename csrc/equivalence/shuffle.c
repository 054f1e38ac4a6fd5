/* The job that turns puzzles into random equivalent ones.
 *
 * On any layout the values may be renamed, and the grid turned or mirrored in any way that maps its
 * units onto units. With plain boxes the bands, the stacks and the lines within each may also
 * change places, and in a Latin square any lines may. */
#include "../base/error.h"
#include "../base/job.h"
#include "../base/random.h"
#include "../model/plain.h"

#include <inttypes.h>
#include <string.h>

enum { TRANSPOSES = 1, FLIPS_ROWS = 2, FLIPS_COLUMNS = 4 };

typedef struct {
    sd_job job;
    sd_shuffle_batch batch;
    sd_random random;
    int band_height, stack_width; /* 0 if lines cannot change places */
    int motions[8], motion_count;
} shuffle_job;

/* The new cell at (row, col) comes from the old one at row_offsets[row] + column_offsets[col]. */
typedef struct {
    uint16_t row_offsets[SD_MAX_SIZE], column_offsets[SD_MAX_SIZE];
    uint16_t names[SD_MAX_SIZE + 1];
} shuffling;

static int moved_cell(int size, int motion, int cell)
{
    int row = motion & FLIPS_ROWS ? size - 1 - cell / size : cell / size;
    int col = motion & FLIPS_COLUMNS ? size - 1 - cell % size : cell % size;
    return motion & TRANSPOSES ? col * size + row : row * size + col;
}

static bool unit_moves_onto_unit(const sd_regions *regions, int motion, int unit)
{
    int size = regions->size;
    const uint16_t *cells = sd_unit_cells(regions, unit);
    int first = moved_cell(size, motion, cells[0]);
    const sd_membership *end = sd_memberships_end(regions, first);
    for (const sd_membership *in = sd_memberships_begin(regions, first); in < end; in++) {
        int i = 1;
        while (i < size &&
               sd_position_in(regions, in->unit, moved_cell(size, motion, cells[i])) >= 0)
            i++;
        if (i == size)
            return true;
    }
    return false;
}

static bool motion_keeps_layout(const sd_plain_layout *layout, int motion)
{
    const sd_regions *regions = layout->regions;
    for (int unit = 2 * regions->size; unit < regions->unit_count; unit++)
        if (!unit_moves_onto_unit(regions, motion, unit))
            return false;
    return true;
}

/* Lines in groups of `group`, each times `stride`. */
static void draw_line_order(sd_random *random, int size, int group, bool flipped, int stride,
                            uint16_t *offsets)
{
    uint16_t groups[SD_MAX_SIZE], within[SD_MAX_SIZE];
    if (group == 0) {
        for (int line = 0; line < size; line++)
            offsets[line] = (uint16_t)((flipped ? size - 1 - line : line) * stride);
        return;
    }
    sd_random_permutation(random, groups, size / group);
    for (int i = 0; i < size / group; i++) {
        sd_random_permutation(random, within, group);
        for (int line = 0; line < group; line++)
            *offsets++ = (uint16_t)((groups[i] * group + within[line]) * stride);
    }
}

static void draw_shuffling(const shuffle_job *self, uint64_t index, shuffling *change)
{
    int size = self->batch.regions->size;
    sd_random random = sd_random_fork(self->random, index);
    int motion = self->motions[sd_random_below(&random, self->motion_count)];
    draw_line_order(&random, size, self->band_height, motion & FLIPS_ROWS,
                    motion & TRANSPOSES ? 1 : size, change->row_offsets);
    draw_line_order(&random, size, self->stack_width, motion & FLIPS_COLUMNS,
                    motion & TRANSPOSES ? size : 1, change->column_offsets);
    change->names[0] = 0;
    sd_random_permutation(&random, change->names + 1, size);
    for (int value = 1; value <= size; value++)
        change->names[value]++;
}

static bool shuffle_row(const shuffling *change, int size, uint8_t *values)
{
    uint8_t old[SD_MAX_CELLS], largest = 0;
    for (int cell = 0; cell < size * size; cell++) {
        old[cell] = values[cell];
        largest = old[cell] > largest ? old[cell] : largest;
    }
    if (largest > size)
        return false;
    for (int row = 0; row < size; row++)
        for (int col = 0; col < size; col++)
            *values++ =
                (uint8_t)change->names[old[change->row_offsets[row] + change->column_offsets[col]]];
    return true;
}

static sd_progress advance_shuffle(sd_job *job, int64_t *work, sd_error *error)
{
    const shuffle_job *self = (shuffle_job *)job;
    const sd_shuffle_batch *batch = &self->batch;
    int size = batch->regions->size;
    size_t cells = (size_t)batch->regions->cell_count;
    for (uint64_t *row = &job->outcome.count; *row < batch->length; ++*row) {
        if (*work <= 0)
            return SD_PAUSED;
        *work -= 3 * (int64_t)cells;
        shuffling change;
        draw_shuffling(self, batch->start + *row, &change);
        bool in_range = shuffle_row(&change, size, batch->puzzles + *row * cells);
        if (!in_range ||
            (batch->solutions && !shuffle_row(&change, size, batch->solutions + *row * cells))) {
            sd_set_error(error, SD_ERROR_PARSE, "%s %" PRIu64 " has a value outside 0 to %d",
                         in_range ? "solution" : "puzzle", batch->start + *row + 1, size);
            return SD_FAILED;
        }
    }
    return SD_DONE;
}

static void destroy_shuffle_job(sd_job *job)
{
    sd_release(((shuffle_job *)job)->batch.regions);
}

sd_job *sd_shuffle(const sd_shuffle_batch *batch, sd_error *error)
{
    static const sd_job_kind kind = {advance_shuffle, destroy_shuffle_job};
    const sd_regions *regions = batch->regions;
    const sd_plain_layout *layout = sd_require_plain_layout(regions, "shuffling", error);
    if (!layout)
        return NULL;
    shuffle_job *self = sd_job_new(regions->object.context, &kind, sizeof *self, error);
    if (!self)
        return NULL;
    self->batch = *batch;
    sd_retain(regions);
    self->random = sd_random_from_seed(batch->seed);
    if (layout->regular) {
        self->band_height = sd_has_regions(regions) ? regions->box_height : 1;
        self->stack_width = sd_has_regions(regions) ? regions->box_width : 1;
    }
    for (int motion = 0; motion < 8; motion++)
        if (motion_keeps_layout(layout, motion))
            self->motions[self->motion_count++] = motion;
    return &self->job;
}
