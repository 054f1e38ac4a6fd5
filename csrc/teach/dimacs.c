/* A grid as a formula for a SAT solver: the rules, which only the layout decides, and then the
 * clues. Each constraint is one clause for "at least one" and a clause for each pair for "at most
 * one". Extra peers have such a clause for each value. */
#include "../base/job.h"
#include "../base/text.h"
#include "exact_cover.h"

enum { DIMACS_WORK_PER_BYTE = 4 };

/* The parts are the header, each constraint, each cell's extra peers, then each cell's clues. */
typedef struct {
    sd_job job;
    const sd_grid *grid;
    int next_part;
} dimacs_job;

static void write_dimacs_literal(sd_writer *out, const sd_regions *regions, sd_assignment subject,
                                 bool is_true)
{
    if (!is_true)
        sd_write_char(out, '-');
    sd_write_number(out, (uint64_t)sd_assignment_number(regions, subject) + 1);
    sd_write_char(out, ' ');
}

/* A filled cell's clue is its value. An empty cell's are its eliminations. */
static sd_mask dimacs_clues(const sd_grid *grid, int cell)
{
    return grid->values[cell] ? sd_value_bit(grid->values[cell]) : sd_grid_eliminated(grid, cell);
}

static void write_dimacs_header(sd_writer *out, const sd_grid *grid)
{
    const sd_regions *regions = grid->regions;
    uint64_t size = (uint64_t)regions->size;
    uint64_t clauses = (uint64_t)sd_exactly_one_count(regions) * (1 + size * (size - 1) / 2);
    SD_EACH_EXTRA_PAIR (pair, regions)
        clauses += pair->cell < pair->other ? size : 0;
    for (int cell = 0; cell < regions->cell_count; cell++)
        clauses += (uint64_t)sd_count_bits(dimacs_clues(grid, cell));
    sd_write(out, "c Sudoku: variable (row * N + col) * N + value, with row and col from 0, N = ");
    sd_write_number(out, size);
    sd_write(out, "\np cnf ");
    sd_write_number(out, size * size * size);
    sd_write_char(out, ' ');
    sd_write_number(out, clauses);
    sd_write_char(out, '\n');
}

static void write_not_both(sd_writer *out, const sd_regions *regions, sd_assignment one,
                           sd_assignment other)
{
    write_dimacs_literal(out, regions, one, false);
    write_dimacs_literal(out, regions, other, false);
    sd_write(out, "0\n");
}

static void write_exactly_one(sd_writer *out, const sd_regions *regions, int constraint)
{
    sd_assignment options[SD_MAX_SIZE];
    int size = regions->size;
    for (int i = 0; i < size; i++) {
        options[i] = sd_constraint_option(regions, constraint, i);
        write_dimacs_literal(out, regions, options[i], true);
    }
    sd_write(out, "0\n");
    for (int i = 0; i < size; i++)
        for (int j = i + 1; j < size; j++)
            write_not_both(out, regions, options[i], options[j]);
}

static void write_extra_peers(sd_writer *out, const sd_regions *regions, int cell)
{
    SD_EACH_EXTRA_PEER (pair, regions, cell)
        for (int value = 1; cell < pair->other && value <= regions->size; value++)
            write_not_both(out, regions, (sd_assignment){cell, value},
                           (sd_assignment){pair->other, value});
}

static void write_dimacs_clues(sd_writer *out, const sd_grid *grid, int cell)
{
    for (sd_mask clues = dimacs_clues(grid, cell); clues;) {
        sd_assignment clue = {cell, sd_take_bit(&clues) + 1};
        write_dimacs_literal(out, grid->regions, clue, grid->values[cell] != 0);
        sd_write(out, "0\n");
    }
}

static sd_progress advance_dimacs(sd_job *job, int64_t *work, sd_error *error)
{
    enum { PIECE_BYTES = 1 << 15 };
    dimacs_job *self = (dimacs_job *)job;
    const sd_regions *regions = self->grid->regions;
    int first_peers = 1 + sd_exactly_one_count(regions);
    int first_clue = first_peers + regions->cell_count, end = first_clue + regions->cell_count;
    sd_release(job->outcome.text);
    job->outcome.text = NULL;
    if (self->next_part == end)
        return SD_DONE;
    sd_writer out = {.context = job->object.context};
    while (self->next_part < end && out.length < PIECE_BYTES && !out.failed) {
        int part = self->next_part++;
        if (part == 0)
            write_dimacs_header(&out, self->grid);
        else if (part < first_peers)
            write_exactly_one(&out, regions, part - 1);
        else if (part < first_clue)
            write_extra_peers(&out, regions, part - first_peers);
        else
            write_dimacs_clues(&out, self->grid, part - first_clue);
    }
    *work -= (int64_t)out.length * DIMACS_WORK_PER_BYTE;
    job->outcome.text = sd_writer_finish(&out, error);
    return job->outcome.text ? SD_YIELDED : SD_FAILED;
}

static void destroy_dimacs(sd_job *job)
{
    sd_release(((dimacs_job *)job)->grid);
}

sd_job *sd_to_dimacs(const sd_grid *grid, sd_error *error)
{
    static const sd_job_kind kind = {advance_dimacs, destroy_dimacs};
    dimacs_job *self = sd_job_new(grid->object.context, &kind, sizeof *self, error);
    if (self)
        self->grid = sd_retain(grid);
    return (sd_job *)self;
}
