/* Result: what solving found. The userdata is an sd_result that owns its grids, and a field is
 * built only when it is read. */
#include "types.h"

#include "../support/errors.h"
#include "../support/stack.h"
#include "../support/state.h"

static const sd_result *open_result(lua_State *L, const sd_result *result)
{
    if (result && (!result->puzzle || !sdlua_is_open(L)))
        sdlua_refuse_closed(L, SDLUA_RESULT);
    return result;
}

static const sd_result *check_result(lua_State *L)
{
    return open_result(L, luaL_checkudata(L, 1, SDLUA_RESULT));
}

static void fill_result(sd_result *copy, const sd_result *result)
{
    *copy = *result;
    sd_retain(copy->puzzle);
    sd_retain(copy->solutions[0]);
    sd_retain(copy->solutions[1]);
}

int sdlua_push_result(lua_State *L, const sd_result *result)
{
    fill_result(sdlua_new_object(L, SDLUA_RESULT, sizeof *result), result);
    return 1;
}

/* The grid and the job have no box to own them, so nothing here may call Lua until they are
 * released. */
bool sdlua_solve_at_once(lua_State *L, sd_string text)
{
    sd_error ignored;
    sd_result *result = sdlua_new_object(L, SDLUA_RESULT, sizeof *result);
    const sd_grid *grid = sd_grid_parse(sdlua_context(L), text, NULL, NULL, &ignored);
    sd_job *job = grid ? sd_solve(grid, true, &ignored) : NULL;
    bool done = job && sd_job_run(job, SD_WORK_PER_MS, &ignored) == SD_DONE;
    if (done)
        fill_result(result, &sd_job_outcome(job)->result);
    sd_release(job);
    sd_release(grid);
    if (!done)
        lua_pop(L, 1);
    return done;
}

static int result_close(lua_State *L)
{
    sd_result *result = luaL_checkudata(L, 1, SDLUA_RESULT);
    sd_release(result->puzzle);
    sd_release(result->solutions[0]);
    sd_release(result->solutions[1]);
    *result = (sd_result){0};
    return 0;
}

int sdlua_push_solutions(lua_State *L, const sd_result *result)
{
    lua_createtable(L, 2, 0);
    for (int i = 0; i < 2 && result->solutions[i]; i++) {
        sdlua_push_borrowed(L, SDLUA_GRID, result->solutions[i]);
        sdlua_append(L);
    }
    return 1;
}

static int result_status(lua_State *L)
{
    lua_pushstring(L, sd_status_name(check_result(L)->status));
    return 1;
}

static int result_puzzle(lua_State *L)
{
    return sdlua_push_borrowed(L, SDLUA_GRID, check_result(L)->puzzle);
}

static int result_solution(lua_State *L)
{
    return sdlua_push_borrowed(L, SDLUA_GRID, check_result(L)->solutions[0]);
}

static int result_solutions(lua_State *L)
{
    return sdlua_push_solutions(L, check_result(L));
}

static bool are_same_grid(const sd_grid *grid, const sd_grid *other)
{
    return grid && other ? sd_grid_equal(grid, other) : grid == other;
}

static int result_equal(lua_State *L)
{
    const sd_result *result = open_result(L, luaL_testudata(L, 1, SDLUA_RESULT));
    const sd_result *other = open_result(L, luaL_testudata(L, 2, SDLUA_RESULT));
    lua_pushboolean(L, result && other && result->status == other->status &&
                           are_same_grid(result->puzzle, other->puzzle) &&
                           are_same_grid(result->solutions[0], other->solutions[0]) &&
                           are_same_grid(result->solutions[1], other->solutions[1]));
    return 1;
}

static int result_tostring(lua_State *L)
{
    const sd_result *result = check_result(L);
    sd_error error;
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    text->object = sd_result_format(result, &error);
    return sdlua_return_text(L, text, &error);
}

static int write_result_in(lua_State *L, const sd_text *(*write)(const sd_result *,
                                                                 const sd_catalogue *, sd_error *))
{
    check_result(L);
    const sd_catalogue *catalogue = sdlua_check_language(L, 2);
    sd_error error;
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    text->object = write(check_result(L), catalogue, &error);
    return sdlua_return_text(L, text, &error);
}

static int result_text_in(lua_State *L)
{
    return write_result_in(L, sd_result_text_in);
}

static int result_verdict_in(lua_State *L)
{
    return write_result_in(L, sd_result_verdict_in);
}

static const luaL_Reg RESULT_METHODS[] = {
    {"text_in", result_text_in},
    {"verdict_in", result_verdict_in},
    {NULL, NULL},
};

static const luaL_Reg RESULT_FIELDS[] = {
    {"puzzle", result_puzzle},
    {"solution", result_solution},
    {"solutions", result_solutions},
    {"status", result_status},
    {NULL, NULL},
};

static const luaL_Reg RESULT_METAMETHODS[] = {
    {"__eq", result_equal},
    {"__gc", result_close},
    {"__tostring", result_tostring},
    {NULL, NULL},
};

const sdlua_type sdlua_result_type = {
    .name = SDLUA_RESULT,
    .fields = RESULT_FIELDS,
    .methods = RESULT_METHODS,
    .metamethods = RESULT_METAMETHODS,
};
