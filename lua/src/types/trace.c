/* Trace: a list of steps, and the result that they lead to. */
#include "types.h"

#include "../support/arguments.h"
#include "../support/errors.h"
#include "../support/state.h"

static const sd_trace *check_trace(lua_State *L)
{
    return sdlua_check_box(L, 1, SDLUA_TRACE);
}

static const sd_result *check_trace_result(lua_State *L)
{
    return sd_trace_result(check_trace(L));
}

static int trace_from_json(lua_State *L)
{
    sd_string json = sdlua_check_string(L, 1, "JSON");
    sd_error error;
    sdlua_box *box = sdlua_new_box(L, SDLUA_TRACE);
    box->object = sd_trace_from_json(sdlua_context(L), json, &error);
    return sdlua_return_box(L, box, &error);
}

/* ---- Steps ----------------------------------------------------------------------------------- */

static int trace_length(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)sd_trace_length(check_trace(L)));
    return 1;
}

/* Gives nil outside the trace, as a list does, which is also what ends ipairs. */
static int trace_step(lua_State *L)
{
    const sd_trace *trace = check_trace(L);
    int64_t index;
    if (!sdlua_to_integer(L, 2, &index) || index < 1 || index > (int64_t)sd_trace_length(trace))
        return 0;
    sd_error error;
    sdlua_box *box = sdlua_new_box(L, SDLUA_STEP);
    box->object = sd_trace_step(trace, index - 1, &error);
    return sdlua_return_box(L, box, &error);
}

/* The range is checked here, since the core's message would count from 0. */
static int trace_grid_at(lua_State *L)
{
    const sd_trace *trace = check_trace(L);
    int64_t index = sdlua_check_integer(L, 2, "index");
    int end = (int)sd_trace_length(trace) + 1;
    if (index < 1 || index > end)
        return luaL_error(L, "bad index (1 to %d expected, got %s)", end,
                          luaL_tolstring(L, 2, NULL));
    sd_error error;
    sdlua_box *box = sdlua_new_box(L, SDLUA_GRID);
    box->object = sd_trace_grid_at(trace, index - 1, &error);
    return sdlua_return_box(L, box, &error);
}

static int trace_guesses(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)sd_trace_guesses(check_trace(L)));
    return 1;
}

static int trace_counts(lua_State *L)
{
    const sd_trace *trace = check_trace(L);
    sd_string technique;
    size_t uses;
    lua_newtable(L);
    for (size_t i = 0; sd_trace_tally(trace, i, &technique, &uses); i++) {
        lua_pushlstring(L, technique.chars, technique.length);
        lua_pushinteger(L, (lua_Integer)uses);
        lua_rawset(L, -3);
    }
    return 1;
}

/* ---- The result ------------------------------------------------------------------------------ */

static int trace_status(lua_State *L)
{
    lua_pushstring(L, sd_status_name(check_trace_result(L)->status));
    return 1;
}

static int trace_puzzle(lua_State *L)
{
    return sdlua_push_borrowed(L, SDLUA_GRID, check_trace_result(L)->puzzle);
}

static int trace_solution(lua_State *L)
{
    return sdlua_push_borrowed(L, SDLUA_GRID, check_trace_result(L)->solutions[0]);
}

static int trace_solutions(lua_State *L)
{
    return sdlua_push_solutions(L, check_trace_result(L));
}

/* ---- Text ------------------------------------------------------------------------------------ */

static int write_trace(lua_State *L, const sd_trace *trace,
                       const sd_text *(*format)(const sd_trace *, sd_error *))
{
    sd_error error;
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    text->object = format(trace, &error);
    return sdlua_return_text(L, text, &error);
}

static int trace_tostring(lua_State *L)
{
    return write_trace(L, check_trace(L), sd_trace_format);
}

static int trace_to_json(lua_State *L)
{
    return write_trace(L, check_trace(L), sd_trace_to_json);
}

static int write_trace_in(lua_State *L, const sd_text *(*write)(const sd_trace *,
                                                                const sd_catalogue *, sd_error *))
{
    check_trace(L);
    const sd_catalogue *catalogue = sdlua_check_language(L, 2);
    sd_error error;
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    text->object = write(check_trace(L), catalogue, &error);
    return sdlua_return_text(L, text, &error);
}

static const sd_text *verdict_of_trace(const sd_trace *trace, const sd_catalogue *catalogue,
                                       sd_error *error)
{
    return sd_result_verdict_in(sd_trace_result(trace), catalogue, error);
}

static int trace_text_in(lua_State *L)
{
    return write_trace_in(L, sd_trace_text_in);
}

static int trace_counts_in(lua_State *L)
{
    return write_trace_in(L, sd_trace_counts_in);
}

static int trace_verdict_in(lua_State *L)
{
    return write_trace_in(L, verdict_of_trace);
}

static int trace_equal(lua_State *L)
{
    const sd_trace *trace = sdlua_test_box(L, 1, SDLUA_TRACE);
    const sd_trace *other = sdlua_test_box(L, 2, SDLUA_TRACE);
    bool equal = false;
    sd_error error;
    if (trace && other && !sd_trace_equal(trace, other, &equal, &error))
        return sdlua_raise(L, &error);
    lua_pushboolean(L, equal);
    return 1;
}

static int trace_new(lua_State *L)
{
    return luaL_error(L, "a Trace comes from explain or from Trace.from_json");
}

static const luaL_Reg TRACE_STATICS[] = {
    {"from_json", trace_from_json},
    {NULL, NULL},
};

static const luaL_Reg TRACE_FIELDS[] = {
    {"counts", trace_counts},
    {"guesses", trace_guesses},
    {"puzzle", trace_puzzle},
    {"solution", trace_solution},
    {"solutions", trace_solutions},
    {"status", trace_status},
    {NULL, NULL},
};

static const luaL_Reg TRACE_METHODS[] = {
    {"counts_in", trace_counts_in}, {"grid_at", trace_grid_at},       {"text_in", trace_text_in},
    {"to_json", trace_to_json},     {"verdict_in", trace_verdict_in}, {NULL, NULL},
};

static const luaL_Reg TRACE_METAMETHODS[] = {
    {"__eq", trace_equal},
    {"__len", trace_length},
    {"__tostring", trace_tostring},
    {NULL, NULL},
};

const sdlua_type sdlua_trace_type = {
    .name = SDLUA_TRACE,
    .construct = trace_new,
    .statics = TRACE_STATICS,
    .fields = TRACE_FIELDS,
    .item = trace_step,
    .methods = TRACE_METHODS,
    .metamethods = TRACE_METAMETHODS,
};
