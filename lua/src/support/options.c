#include "options.h"

#include "arguments.h"
#include "stack.h"
#include "state.h"

#include <string.h>

static int64_t check_count(lua_State *L, int index, const char *name, const char *expected)
{
    int64_t count;
    if (!sdlua_to_integer(L, index, &count) || count < 0)
        sdlua_refuse_value(L, index, name, expected);
    return count;
}

static bool is_among(lua_State *L, int key, const char *const *names)
{
    if (lua_type(L, key) != LUA_TSTRING)
        return false;
    sd_string name = sdlua_to_string(L, key);
    for (; *names; names++)
        if (sdlua_string_is(name, *names))
            return true;
    return false;
}

/* The order of a table's keys changes from run to run. Naming the first unknown option in
 * alphabetical order keeps the error the same. */
static bool comes_before(lua_State *L, int key, int other)
{
    if (lua_type(L, other) != LUA_TSTRING)
        return lua_isnil(L, other) || lua_type(L, key) == LUA_TSTRING;
    return lua_type(L, key) == LUA_TSTRING &&
           strcmp(lua_tostring(L, key), lua_tostring(L, other)) < 0;
}

static int refuse_option(lua_State *L, int key, const char *const *names)
{
    lua_pushfstring(L, "unknown option '%s': use %s", luaL_tolstring(L, key, NULL), *names);
    while (*++names) {
        lua_pushfstring(L, "%s%s", names[1] ? ", " : " or ", *names);
        lua_concat(L, 2);
    }
    return luaL_error(L, "%s", lua_tostring(L, -1));
}

void sdlua_check_options(lua_State *L, int options, const char *const *names)
{
    lua_settop(L, options);
    luaL_checkstack(L, 2 * LUA_MINSTACK, "options"); /* which stay there once they are read */
    if (lua_isnil(L, options))
        return;
    sdlua_check_table(L, options, "options");
    int unknown = options + 1, key = options + 2;
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, options); lua_pop(L, 1)) {
        if (!is_among(L, key, names) && comes_before(L, key, unknown)) {
            lua_pushvalue(L, key);
            lua_replace(L, unknown);
        }
    }
    if (!lua_isnil(L, unknown))
        refuse_option(L, unknown, names);
    lua_pop(L, 1);
}

int sdlua_option(lua_State *L, int options, const char *name)
{
    if (lua_isnil(L, options))
        return 0;
    if (lua_getfield(L, options, name) != LUA_TNIL)
        return lua_gettop(L);
    lua_pop(L, 1);
    return 0;
}

bool sdlua_flag_option(lua_State *L, int options, const char *name, bool fallback)
{
    int index = sdlua_option(L, options, name);
    if (index && !lua_isboolean(L, index))
        sdlua_refuse_value(L, index, name, "boolean");
    return index ? lua_toboolean(L, index) : fallback;
}

sd_string sdlua_string_option(lua_State *L, int options, const char *name, const char *fallback)
{
    int index = sdlua_option(L, options, name);
    return index ? sdlua_check_string(L, index, name) : (sd_string){fallback, strlen(fallback)};
}

uint64_t sdlua_count_option(lua_State *L, int options, const char *name)
{
    int index = sdlua_option(L, options, name);
    return index ? (uint64_t)check_count(L, index, name, "non-negative integer") : UINT64_MAX;
}

/* A float that may have been rounded would mean another puzzle in another Lua. */
static int64_t check_integer_seed(lua_State *L, int index)
{
    int64_t seed = check_count(L, index, "seed", "non-negative integer or string");
    if (!lua_isinteger(L, index) && (double)seed >= SDLUA_FIRST_INEXACT)
        luaL_error(L, "bad seed (too large for a number to hold exactly: write it as a string)");
    return seed;
}

sd_string sdlua_seed_option(lua_State *L, int options)
{
    int index = sdlua_option(L, options, "seed");
    if (!index)
        sdlua_push_fresh_seed(L);
    else if (lua_type(L, index) != LUA_TSTRING)
        sdlua_push_digits(L, check_integer_seed(L, index));
    return sdlua_to_string(L, -1);
}
