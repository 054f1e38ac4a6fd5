#include "jobs.h"

#include "arguments.h"
#include "clock.h"
#include "errors.h"
#include "objects.h"
#include "options.h"
#include "state.h"

#include <math.h>

/* The clock is read this often: rarely enough to cost nothing, often enough for a game's frame. */
#define SLICE (SD_WORK_PER_MS / 10)

enum { ITEMS_IN_A_SLICE = 32 };

/* ---- Running --------------------------------------------------------------------------------- */

sdlua_job *sdlua_new_job(lua_State *L, int options)
{
    int index = sdlua_option(L, options, "timeout");
    double timeout = index ? sdlua_check_seconds(L, index, "timeout") : HUGE_VAL;
    sdlua_job *job = sdlua_new_object(L, SDLUA_JOB, sizeof *job);
    job->timeout = timeout;
    return job;
}

void sdlua_close_job(sdlua_job *job)
{
    job->must_close = job->busy;
    if (job->busy)
        return;
    sd_release(job->core);
    sd_release(job->grid);
    job->core = NULL;
    job->grid = NULL;
}

static void check_idle(lua_State *L, const sdlua_job *job)
{
    if (job->busy)
        luaL_error(L, "attempt to use a job from inside itself");
}

int sdlua_while_busy(lua_State *L, sdlua_job *job, lua_CFunction body)
{
    int top = lua_gettop(L);
    lua_pushcfunction(L, body);
    lua_pushlightuserdata(L, job);
    check_idle(L, job);
    if (!job->core)
        sdlua_refuse_closed(L, SDLUA_JOB);
    job->busy = true;
    int status = lua_pcall(L, 1, LUA_MULTRET, 0);
    job->busy = false;
    if (job->must_close)
        sdlua_close_job(job);
    return status == 0 ? lua_gettop(L) - top : lua_error(L);
}

static int do_nothing(lua_State *L)
{
    (void)L;
    return 0;
}

/* Ctrl-C in the standalone interpreter only sets a hook, which needs a call to fire. */
static void let_hook_run(lua_State *L)
{
    if (lua_gethook(L)) {
        lua_pushcfunction(L, do_nothing);
        lua_call(L, 0, 0);
    }
}

/* Returns whether there is more to do. */
static bool run_slice(lua_State *L, sdlua_job *job)
{
    let_hook_run(L);
    if (!job->core)
        sdlua_refuse_closed(L, SDLUA_JOB);
    sd_error error; /* the core says it again when asked */
    job->progress = sd_job_run(job->core, SLICE, &error);
    if (job->progress == SD_ASKING) {
        job->progress = SD_PAUSED;
        sdlua_while_busy(L, job, job->answer);
        if (!job->core)
            sdlua_refuse_closed(L, SDLUA_JOB);
    }
    return job->progress == SD_PAUSED;
}

static void run_by_the_clock(lua_State *L, sdlua_job *job, double seconds)
{
    double start = sdlua_now();
    while (run_slice(L, job) && sdlua_now() - start < seconds)
        continue;
    job->time_used += sdlua_now() - start;
}

/* Even a timeout of 0 gets one slice. */
void sdlua_run_job(lua_State *L, sdlua_job *job, double seconds)
{
    double time_left = job->timeout - job->time_used;
    check_idle(L, job);
    job->progress = SD_PAUSED;
    if (seconds > DBL_MAX && time_left > DBL_MAX)
        while (run_slice(L, job))
            continue;
    else if (time_left > 0 || job->time_used == 0)
        run_by_the_clock(L, job, seconds < time_left ? seconds : time_left);
    job->timed_out = job->progress == SD_PAUSED && job->time_used >= job->timeout;
}

bool sdlua_job_succeeded(sdlua_job *job, sd_error *error)
{
    if (job->timed_out)
        sdlua_set_error(error, SD_ERROR_LIMIT, "the timeout of %g seconds ran out", job->timeout);
    else if (job->progress == SD_FAILED)
        sd_job_run(job->core, 0, error);
    else if (job->progress == SD_PAUSED)
        sdlua_set_error(error, SD_ERROR_LIMIT, "the job has not finished");
    else
        return true;
    return false;
}

bool sdlua_keep_time(lua_State *L, sdlua_job *job, double start, size_t item, sd_error *error)
{
    if ((item + 1) % ITEMS_IN_A_SLICE != 0)
        return true;
    let_hook_run(L);
    job->time_used = sdlua_now() - start;
    job->timed_out = job->time_used >= job->timeout;
    return !job->timed_out || sdlua_job_succeeded(job, error);
}

/* Leaves the job on top of the stack, or returns NULL. */
static sdlua_job *start_call(lua_State *L, const sdlua_call *call, sd_error *error)
{
    sdlua_job *job = call->start(L, error);
    if (!job || !job->core)
        return NULL;
    job->call = call;
    return job;
}

static int fail_call(lua_State *L, const sdlua_call *call, const sd_error *error)
{
    bool raises = call->delivery == SDLUA_ALL_OR_RAISE || call->delivery == SDLUA_ONE_BY_ONE;
    return raises ? sdlua_raise(L, error) : sdlua_fail(L, error);
}

static int return_outcome(lua_State *L, sdlua_job *job)
{
    sd_error error;
    bool settles_for_part = job->timed_out && job->call->delivery == SDLUA_ALL_OR_PART;
    if (settles_for_part || sdlua_job_succeeded(job, &error))
        return job->call->push_outcome(L, sd_job_outcome(job->core));
    return fail_call(L, job->call, &error);
}

/* The same, as a body for sdlua_while_busy. */
static int return_shared_outcome(lua_State *L)
{
    return return_outcome(L, lua_touserdata(L, 1));
}

/* ---- A call that waits ----------------------------------------------------------------------- */

int sdlua_call_and_wait(lua_State *L, const sdlua_call *call)
{
    sd_error error;
    sdlua_job *job = start_call(L, call, &error);
    if (!job)
        return fail_call(L, call, &error);
    sdlua_run_job(L, job, HUGE_VAL);
    int results = return_outcome(L, job);
    sdlua_close_job(job);
    return results;
}

/* ---- An iterator ----------------------------------------------------------------------------- */

/* Its upvalue is the job. */
static int next_item(lua_State *L)
{
    sdlua_job *job = lua_touserdata(L, lua_upvalueindex(1));
    if (!sdlua_is_open(L))
        return sdlua_refuse_closed(L, SDLUA_JOB);
    if (job->progress != SD_DONE)
        sdlua_run_job(L, job, HUGE_VAL);
    if (job->progress == SD_DONE) {
        sdlua_close_job(job);
        lua_pushnil(L);
        return 1;
    }
    sd_error error;
    if (!sdlua_job_succeeded(job, &error))
        return sdlua_raise(L, &error);
    return sdlua_while_busy(L, job, return_shared_outcome);
}

int sdlua_call_as_iterator(lua_State *L, const sdlua_call *call)
{
    sd_error error;
    if (!start_call(L, call, &error))
        return sdlua_raise(L, &error);
    int job = lua_gettop(L);
    lua_pushvalue(L, job);
    lua_pushcclosure(L, next_item, 1);
    lua_pushvalue(L, job); /* the loop's state */
    lua_pushnil(L);
    lua_pushvalue(L, job); /* what it closes on leaving */
    return 4;
}

/* ---- A Job ----------------------------------------------------------------------------------- */

int sdlua_call_as_job(lua_State *L, const sdlua_call *call)
{
    sd_error error;
    return start_call(L, call, &error) ? 1 : fail_call(L, call, &error);
}

int sdlua_return_job_result(lua_State *L, sdlua_job *job)
{
    if (!job->cancelled)
        return sdlua_while_busy(L, job, return_shared_outcome);
    sd_error error;
    sdlua_set_error(&error, SD_ERROR_LIMIT, "the job was cancelled");
    return fail_call(L, job->call, &error);
}
