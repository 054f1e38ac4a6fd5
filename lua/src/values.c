/* Arguments and options on their way in, and small tables on their way out. */
#include "binding.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* ---- Arguments ------------------------------------------------------------------------------- */

static int refuse_value(lua_State *L, int index, const char *name, const char *expected)
{
    const char *found = lua_type(L, index) == LUA_TNUMBER ? luaL_tolstring(L, index, NULL)
                                                          : luaL_typename(L, index);
    return luaL_error(L, "bad %s (%s expected, got %s)", name, expected, found);
}

sd_string sdlua_to_string(lua_State *L, int index)
{
    sd_string string;
    string.chars = lua_tolstring(L, index, &string.length);
    return string;
}

bool sdlua_string_is(sd_string string, const char *literal)
{
    return strlen(literal) == string.length && memcmp(literal, string.chars, string.length) == 0;
}

int64_t sdlua_check_integer(lua_State *L, int index, const char *name)
{
    int64_t integer;
    if (!sdlua_to_integer(L, index, &integer))
        refuse_value(L, index, name, "integer");
    return integer;
}

sd_string sdlua_check_string(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) != LUA_TSTRING)
        refuse_value(L, index, name, "string");
    return sdlua_to_string(L, index);
}

double sdlua_check_seconds(lua_State *L, int index, const char *name)
{
    bool valid = lua_type(L, index) == LUA_TNUMBER && lua_tonumber(L, index) >= 0; /* not NaN */
    if (!valid)
        refuse_value(L, index, name, "non-negative number");
    return (double)lua_tonumber(L, index);
}

void sdlua_check_table(lua_State *L, int index, const char *name)
{
    if (!lua_istable(L, index))
        refuse_value(L, index, name, "table");
}

static int64_t check_count(lua_State *L, int index, const char *name, const char *expected)
{
    int64_t count;
    if (!sdlua_to_integer(L, index, &count) || count < 0)
        refuse_value(L, index, name, expected);
    return count;
}

/* ---- Cells ----------------------------------------------------------------------------------- */

static int64_t check_position(lua_State *L, int index, const char *name)
{
    int64_t position = sdlua_check_integer(L, index, name);
    return position == INT64_MIN ? position : position - 1;
}

sd_coordinates sdlua_check_coordinates(lua_State *L, int index)
{
    int64_t row = check_position(L, index, "row");
    return (sd_coordinates){row, check_position(L, index + 1, "column")};
}

int sdlua_check_cell(lua_State *L, int index, const sd_regions *regions)
{
    sd_error error;
    int cell = 0;
    if (!sd_regions_locate(regions, sdlua_check_coordinates(L, index), &cell, &error))
        sdlua_fail(L, &error);
    return cell;
}

static void push_named_or_numbered(lua_State *L, int table, const char *name, int number)
{
    if (lua_getfield(L, table, name) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_rawgeti(L, table, number);
    }
}

sd_coordinates sdlua_check_candidate(lua_State *L, int index, int64_t *value)
{
    int top = lua_gettop(L);
    sdlua_check_table(L, index, value ? "candidate" : "cell");
    push_named_or_numbered(L, index, "row", 1);
    push_named_or_numbered(L, index, "col", 2);
    push_named_or_numbered(L, index, "value", 3);
    sd_coordinates at = sdlua_check_coordinates(L, top + 1);
    if (value)
        *value = sdlua_check_integer(L, top + 3, "value");
    lua_settop(L, top);
    return at;
}

const int64_t *sdlua_check_values(lua_State *L, int index, size_t *count)
{
    *count = sdlua_check_list(L, index, "values");
    int64_t *values = sdlua_new_array(L, *count, sizeof *values);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, index, (lua_Integer)i + 1);
        values[i] = sdlua_check_integer(L, lua_gettop(L), "value");
        lua_pop(L, 1);
    }
    return values;
}

/* ---- Options --------------------------------------------------------------------------------- */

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

/* A table's order changes from run to run, and which option an error names should not. */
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
        refuse_value(L, index, name, "boolean");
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

/* ---- Tables ---------------------------------------------------------------------------------- */

void sdlua_set_integer(lua_State *L, const char *key, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

void sdlua_set_number(lua_State *L, const char *key, double value)
{
    lua_pushnumber(L, (lua_Number)value);
    lua_setfield(L, -2, key);
}

void sdlua_set_string(lua_State *L, const char *key, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, key);
}

void sdlua_push_digits(lua_State *L, int64_t integer)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, integer);
    lua_pushstring(L, digits);
}

void sdlua_append(lua_State *L)
{
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

int sdlua_push_values(lua_State *L, sd_mask values)
{
    lua_newtable(L);
    for (int value = 1; values; value++, values >>= 1U)
        if (values & 1U) {
            lua_pushinteger(L, value);
            sdlua_append(L);
        }
    return 1;
}
