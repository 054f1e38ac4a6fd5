#include "host_files.h"

#include "errors.h"
#include "stack.h"
#include "state.h"

#include <string.h>

/* The core has the message, which lists the choices. */
void sdlua_check_format(lua_State *L, sd_string name)
{
    sd_reader reader = {sdlua_context(L), .format = name, .text = {"", 0}};
    sd_file_record record;
    sd_error error;
    if (sd_read_next(&reader, &record, &error) == SD_FAILED)
        sdlua_fail(L, &error);
}

bool sdlua_has_method(lua_State *L, int index, const char *name)
{
    int top = lua_gettop(L);
    bool has_fields =
        lua_istable(L, index) || (lua_isuserdata(L, index) && lua_getmetatable(L, index));
    if (has_fields)
        lua_getfield(L, index, name);
    bool found = has_fields && lua_isfunction(L, -1);
    lua_settop(L, top);
    return found;
}

bool sdlua_is_path(lua_State *L, int index)
{
    if (lua_type(L, index) != LUA_TSTRING)
        return false;
    sd_string path = sdlua_to_string(L, index);
    if (strlen(path.chars) != path.length) /* io.open would stop there, and open another file */
        luaL_error(L, "bad path (it has a zero byte)");
    return true;
}

/* Leaves the first result, or else the message. A function that returns nothing has succeeded. */
static bool call_fallible(lua_State *L, int arguments)
{
    lua_call(L, arguments, 2);
    bool failed = !lua_toboolean(L, -2) && !lua_isnil(L, -1);
    lua_remove(L, failed ? -2 : -1);
    return !failed;
}

bool sdlua_open_file(lua_State *L, int path, const char *mode)
{
    lua_getglobal(L, "io");
    if (!sdlua_has_method(L, lua_gettop(L), "open"))
        luaL_error(L, "a path needs io.open, which this host lacks");
    lua_getfield(L, -1, "open");
    lua_remove(L, -2);
    lua_pushvalue(L, path);
    lua_pushstring(L, mode);
    return call_fallible(L, 2);
}

bool sdlua_ask_method(lua_State *L, int object, const char *name, int arguments)
{
    lua_getfield(L, object, name);
    lua_insert(L, -1 - arguments);
    lua_pushvalue(L, object);
    lua_insert(L, -1 - arguments);
    return call_fallible(L, arguments + 1);
}

bool sdlua_call_method(lua_State *L, int object, const char *name, int arguments)
{
    bool succeeded = sdlua_ask_method(L, object, name, arguments);
    if (succeeded)
        lua_pop(L, 1);
    return succeeded;
}

int sdlua_fail_with_file(lua_State *L)
{
    lua_pushnil(L);
    lua_insert(L, -2);
    lua_pushliteral(L, "file");
    return 3;
}
