/* rate_many: the scores of a list of puzzles, one job after another on one timeout. */
#include "calls.h"

#include "../support/clock.h"
#include "../support/convert.h"
#include "../support/errors.h"
#include "../support/lists.h"
#include "../support/options.h"

#include <math.h>

enum { RATED_PUZZLES = 1, RATING_OPTIONS = 2 };

static double max_score_option(lua_State *L)
{
    int index = sdlua_option(L, RATING_OPTIONS, "max_score");
    if (index && (lua_type(L, index) != LUA_TNUMBER || !(lua_tonumber(L, index) >= 0)))
        luaL_error(L, "max_score must be a number that is at least 0");
    return index ? (double)lua_tonumber(L, index) * (1 + SDLUA_ROUNDING) : HUGE_VAL;
}

/* Rates the puzzle on top of the stack. */
static bool rate_puzzle(lua_State *L, sdlua_job *job, const sd_regions *regions, double max_score,
                        sd_error *error)
{
    sdlua_close_job(job);
    job->grid = sdlua_read_grid(L, lua_gettop(L), regions, NULL, error);
    job->core = job->grid ? sd_rate(job->grid, max_score, error) : NULL;
    if (!job->core)
        return false;
    sdlua_run_job(L, job, HUGE_VAL);
    return sdlua_job_succeeded(job, error);
}

int sdlua_rate_many(lua_State *L)
{
    static const char *const names[] = {"regions", "max_score", "timeout", NULL};
    sdlua_check_options(L, RATING_OPTIONS, names);
    size_t count = sdlua_check_list(L, RATED_PUZZLES, "puzzles");
    double max_score = max_score_option(L);
    sdlua_job *job = sdlua_new_job(L, RATING_OPTIONS);
    const sd_regions *regions;
    sd_error error;
    if (!sdlua_regions_option(L, RATING_OPTIONS, &regions, &error))
        return sdlua_fail(L, &error);
    lua_createtable(L, (int)count, 0);
    double start = sdlua_now();
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, RATED_PUZZLES, (lua_Integer)i + 1);
        bool rated = sdlua_keep_time(L, job, start, i, &error) &&
                     rate_puzzle(L, job, regions, max_score, &error);
        lua_pop(L, 1);
        if (!rated && (error.code == SD_ERROR_MEMORY || job->timed_out))
            return sdlua_fail(L, &error);
        if (rated)
            lua_pushnumber(L, (lua_Number)sd_job_outcome(job->core)->rating.score);
        else
            lua_pushboolean(L, false);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    sdlua_close_job(job);
    return 1;
}
