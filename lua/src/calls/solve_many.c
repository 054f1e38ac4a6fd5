/* solve_many: a list of puzzles through the core's batch solver.
 *
 * The list of solutions starts as a list of puzzles, each in a Grid that nobody else has seen, and
 * each solution then takes its puzzle's place in the same box. */
#include "calls.h"

#include "../support/clock.h"
#include "../support/convert.h"
#include "../support/errors.h"
#include "../support/lists.h"
#include "../support/objects.h"
#include "../support/options.h"
#include "../support/state.h"
#include "../support/tables.h"

#include <math.h>
#include <string.h>

enum { PUZZLES = 1, BATCH_OPTIONS = 2 };

typedef struct {
    lua_State *L;
    sd_batch batch;
    const sd_regions *given_regions; /* or NULL, and then each puzzle has its own */
    uint8_t *rows;                   /* the batch's puzzles, and then its solutions */
    size_t cells;
    int solutions;  /* the stack index of that list */
    sdlua_job *job; /* runs one core job after another, on one timeout */
    double start;
    sd_error error;
} batch_call;

static bool has_time_for(batch_call *self, size_t i)
{
    return sdlua_keep_time(self->L, self->job, self->start, i, &self->error);
}

static uint8_t *row_of(const batch_call *self, size_t i)
{
    return self->rows + i * self->cells;
}

static bool is_out_of_memory(const batch_call *self)
{
    return self->error.code == SD_ERROR_MEMORY;
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Takes the layout of the first readable puzzle, or else the default. */
static bool infer_regions(batch_call *self)
{
    lua_State *L = self->L;
    sdlua_box *box = sdlua_new_box(L, SDLUA_TEMPORARY);
    for (size_t i = 0; i < self->batch.length && !box->object; i++) {
        lua_rawgeti(L, PUZZLES, (lua_Integer)i + 1);
        box->object = sdlua_read_grid(L, lua_gettop(L), NULL, NULL, &self->error);
        lua_pop(L, 1);
        if (!box->object && (is_out_of_memory(self) || !has_time_for(self, i)))
            return false;
    }
    if (box->object)
        self->batch.regions = sd_grid_regions(box->object);
    else
        self->batch.regions = box->object =
            sd_regions_choose(sdlua_context(L), NULL, NULL, &self->error);
    return box->object != NULL;
}

/* A puzzle that the batch cannot take gets a row that it refuses at once. */
static bool load_puzzle(batch_call *self, size_t i)
{
    lua_State *L = self->L;
    uint8_t *row = row_of(self, i);
    lua_rawgeti(L, PUZZLES, (lua_Integer)i + 1);
    int item = lua_gettop(L);
    sdlua_box *box = sdlua_new_box(L, SDLUA_GRID);
    const sd_grid *puzzle = box->object =
        sdlua_read_grid(L, item, self->given_regions, NULL, &self->error);
    lua_rawseti(L, self->solutions, (lua_Integer)i + 1);
    lua_pop(L, 1);
    if (puzzle && sd_batch_accepts(self->batch.regions, puzzle))
        memcpy(row, sd_grid_values(puzzle), self->cells);
    else
        memset(row, UINT8_MAX, self->cells);
    return puzzle || !is_out_of_memory(self);
}

/* ---- Solving --------------------------------------------------------------------------------- */

/* Makes `core` the job's, and runs it to its end. */
static bool run_core(batch_call *self, sd_job *core)
{
    sdlua_close_job(self->job);
    self->job->core = core;
    if (!core)
        return false;
    sdlua_run_job(self->L, self->job, HUGE_VAL);
    return sdlua_job_succeeded(self->job, &self->error);
}

static bool needs_own_search(const batch_call *self, const sd_grid *puzzle)
{
    return puzzle && !sd_batch_accepts(self->batch.regions, puzzle) &&
           sd_regions_size(sd_grid_regions(puzzle)) == sd_regions_size(self->batch.regions);
}

/* Fills in the row and its count as the batch would have. */
static bool solve_alone(batch_call *self, size_t i, const sd_grid *puzzle)
{
    if (!run_core(self, sd_solve(puzzle, self->batch.verify, &self->error)))
        return self->error.code == SD_ERROR_CONFLICT;
    const sd_grid *const *found = sd_job_outcome(self->job->core)->result.solutions;
    self->batch.counts[i] = (int8_t)((found[0] != NULL) + (found[1] != NULL));
    if (found[0])
        memcpy(row_of(self, i), sd_grid_values(found[0]), self->cells);
    return true;
}

static bool store_solution(batch_call *self, size_t i)
{
    lua_State *L = self->L;
    lua_rawgeti(L, self->solutions, (lua_Integer)i + 1);
    sdlua_box *box = lua_touserdata(L, -1);
    lua_pop(L, 1);
    const sd_grid *puzzle = box->object;
    if (needs_own_search(self, puzzle) && !solve_alone(self, i, puzzle))
        return false;
    if (self->batch.counts[i] <= 0) {
        lua_pushboolean(L, false);
        lua_rawseti(L, self->solutions, (lua_Integer)i + 1);
        return true;
    }
    box->object = sd_grid_solved(puzzle, row_of(self, i), &self->error);
    sd_release(puzzle);
    return box->object != NULL;
}

static bool solve_all(batch_call *self)
{
    lua_State *L = self->L;
    sd_batch *batch = &self->batch;
    size_t size = (size_t)sd_regions_size(batch->regions);
    self->cells = size * size;
    batch->puzzles = batch->solutions = self->rows = sdlua_new_array(L, batch->length, self->cells);
    batch->counts = sdlua_new_array(L, batch->length, sizeof *batch->counts);
    lua_createtable(L, (int)batch->length, 0);
    self->solutions = lua_gettop(L);

    for (size_t i = 0; i < batch->length; i++)
        if (!has_time_for(self, i) || !load_puzzle(self, i))
            return false;
    if (!run_core(self, sd_solve_many(batch, &self->error)))
        return false;
    for (size_t i = 0; i < batch->length; i++)
        if (!has_time_for(self, i) || !store_solution(self, i))
            return false;
    return true;
}

static int return_answers(const batch_call *self)
{
    lua_State *L = self->L;
    sdlua_new_table(L, SDLUA_BATCH_RESULT, 2);
    lua_pushvalue(L, self->solutions);
    lua_setfield(L, -2, "solutions");
    lua_createtable(L, (int)self->batch.length, 0);
    for (size_t i = 0; i < self->batch.length; i++) {
        lua_pushinteger(L, self->batch.counts[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "counts");
    return 1;
}

int sdlua_solve_many(lua_State *L)
{
    static const char *const names[] = {"regions", "verify", "timeout", NULL};
    sdlua_check_options(L, BATCH_OPTIONS, names);
    batch_call self = {.L = L, .start = sdlua_now()};
    self.batch.length = sdlua_check_list(L, PUZZLES, "puzzles");
    self.batch.verify = sdlua_flag_option(L, BATCH_OPTIONS, "verify", true);
    self.job = sdlua_new_job(L, BATCH_OPTIONS);
    if (!sdlua_regions_option(L, BATCH_OPTIONS, &self.batch.regions, &self.error))
        return sdlua_fail(L, &self.error);
    self.given_regions = self.batch.regions;
    bool solved = (self.given_regions || infer_regions(&self)) && solve_all(&self);
    sdlua_close_job(self.job);
    return solved ? return_answers(&self) : sdlua_fail(L, &self.error);
}
