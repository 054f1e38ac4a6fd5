#include "arguments.h"

#include "errors.h"
#include "stack.h"

int sdlua_refuse_value(lua_State *L, int index, const char *name, const char *expected)
{
    const char *found = lua_type(L, index) == LUA_TNUMBER ? luaL_tolstring(L, index, NULL)
                                                          : luaL_typename(L, index);
    return luaL_error(L, "bad %s (%s expected, got %s)", name, expected, found);
}

int64_t sdlua_check_integer(lua_State *L, int index, const char *name)
{
    int64_t integer;
    if (!sdlua_to_integer(L, index, &integer))
        sdlua_refuse_value(L, index, name, "integer");
    return integer;
}

sd_string sdlua_check_string(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) != LUA_TSTRING)
        sdlua_refuse_value(L, index, name, "string");
    return sdlua_to_string(L, index);
}

double sdlua_check_seconds(lua_State *L, int index, const char *name)
{
    bool valid = lua_type(L, index) == LUA_TNUMBER && lua_tonumber(L, index) >= 0; /* not NaN */
    if (!valid)
        sdlua_refuse_value(L, index, name, "non-negative number");
    return (double)lua_tonumber(L, index);
}

void sdlua_check_table(lua_State *L, int index, const char *name)
{
    if (!lua_istable(L, index))
        sdlua_refuse_value(L, index, name, "table");
}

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
