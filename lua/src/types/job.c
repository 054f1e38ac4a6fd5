/* Job: a long call that the user runs a little at a time. */
#include "types.h"

#include "../support/arguments.h"
#include "../support/errors.h"
#include "../support/state.h"

static bool has_stopped(const sdlua_job *job)
{
    return job->progress != SD_PAUSED || job->timed_out || job->cancelled;
}

static sdlua_job *check_job(lua_State *L)
{
    sdlua_job *job = luaL_checkudata(L, 1, SDLUA_JOB);
    if (!sdlua_is_open(L) || (!job->cancelled && (!job->core || !job->call)))
        sdlua_refuse_closed(L, SDLUA_JOB);
    if (job->call && job->call->delivery == SDLUA_ONE_BY_ONE)
        luaL_error(L, "attempt to use a loop's state as a job");
    return job;
}

/* The core's estimate falls when it backtracks, and a progress bar should not. */
static void note_fraction_done(sdlua_job *job)
{
    double estimate = 0.99 * sd_job_outcome(job->core)->fraction_done;
    if (job->progress != SD_PAUSED)
        job->fraction_done = 1;
    else if (estimate > job->fraction_done)
        job->fraction_done = estimate;
}

static int job_run(lua_State *L)
{
    sdlua_job *job = check_job(L);
    double seconds = lua_isnoneornil(L, 2) ? DBL_MAX : sdlua_check_seconds(L, 2, "seconds");
    if (!has_stopped(job)) {
        sdlua_run_job(L, job, seconds);
        note_fraction_done(job);
    }
    sdlua_report_memory(L);
    lua_pushboolean(L, has_stopped(job));
    return 1;
}

static int job_result(lua_State *L)
{
    return sdlua_return_job_result(L, check_job(L));
}

static int job_progress(lua_State *L)
{
    sdlua_job *job = check_job(L);
    lua_pushnumber(L, (lua_Number)job->fraction_done);
    lua_pushnumber(L, (lua_Number)job->time_used);
    return 2;
}

static int job_cancel(lua_State *L)
{
    sdlua_job *job = check_job(L);
    sdlua_close_job(job);
    job->cancelled = true;
    return 0;
}

static int job_close(lua_State *L)
{
    sdlua_close_job(luaL_checkudata(L, 1, SDLUA_JOB));
    return 0;
}

static const luaL_Reg JOB_METHODS[] = {
    {"cancel", job_cancel}, {"progress", job_progress}, {"result", job_result}, {"run", job_run},
    {NULL, NULL},
};

static const luaL_Reg JOB_METAMETHODS[] = {
    {"__close", job_close},
    {"__gc", job_close},
    {NULL, NULL},
};

const sdlua_type sdlua_job_type = {
    .name = SDLUA_JOB,
    .methods = JOB_METHODS,
    .metamethods = JOB_METAMETHODS,
};
