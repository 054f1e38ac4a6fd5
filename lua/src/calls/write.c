/* write. Every grid becomes text before the file is opened, so a refusal leaves the file alone. */
#include "calls.h"

#include "../support/convert.h"
#include "../support/errors.h"
#include "../support/host_files.h"
#include "../support/lists.h"
#include "../support/objects.h"
#include "../support/options.h"
#include "../support/stack.h"

#include <string.h>

enum { WRITTEN_GRIDS = 1, WRITE_TARGET = 2, WRITE_OPTIONS = 3 };

/* Appends the text of puzzle `i` to the list on top of the stack. */
static bool append_text(lua_State *L, size_t i, sd_string format, const sd_regions *regions,
                        sd_error *error)
{
    int list = lua_gettop(L);
    lua_rawgeti(L, WRITTEN_GRIDS, (lua_Integer)i + 1);
    if (lua_istable(L, -1)) {
        lua_getfield(L, -1, "grid");
        lua_remove(L, lua_isnil(L, -1) ? -1 : -2);
    }
    sdlua_box *grid = sdlua_new_box(L, SDLUA_TEMPORARY), *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    grid->object = sdlua_read_grid(L, list + 1, regions, NULL, error);
    text->object = grid->object ? sd_grid_write(grid->object, format, i, error) : NULL;
    if (!text->object) {
        sdlua_number_error(error, "puzzle", i);
        return false;
    }
    sdlua_return_text(L, text, error);
    lua_rawseti(L, list, (lua_Integer)i + 1);
    lua_settop(L, list);
    return true;
}

/* Pushes the list's texts as one. A single call then writes them all, and Ctrl-C cannot stop it
 * between two puzzles. */
static int join_texts(lua_State *L, int texts, size_t count)
{
    luaL_Buffer joined;
    luaL_buffinit(L, &joined);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, texts, (lua_Integer)i + 1);
        luaL_addvalue(&joined);
    }
    luaL_pushresult(&joined);
    return lua_gettop(L);
}

static bool put_text(lua_State *L, int file, int text)
{
    lua_pushvalue(L, text);
    return sdlua_call_method(L, file, "write", 1);
}

static bool put_and_close(lua_State *L, int file, int text)
{
    bool written = put_text(L, file, text);
    if (sdlua_call_method(L, file, "close", 0) && written)
        return true;
    lua_pushfstring(L, "%s: %s", lua_tostring(L, WRITE_TARGET), lua_tostring(L, -1));
    return false;
}

static bool push_contents(lua_State *L)
{
    if (!sdlua_open_file(L, WRITE_TARGET, "rb"))
        return false;
    int file = lua_gettop(L);
    lua_pushliteral(L, "*a");
    return sdlua_ask_method(L, file, "read", 1) && sdlua_call_method(L, file, "close", 0);
}

/* Writing in place keeps the file's permissions, owner and links. It also empties the file first,
 * so the old contents wait in memory, and go back if the write fails. */
static bool replace_file(lua_State *L, int text)
{
    if (!sdlua_open_file(L, WRITE_TARGET, "ab"))
        return false;
    int file = lua_gettop(L), size = file + 1;
    lua_pushliteral(L, "end");
    if (!sdlua_ask_method(L, file, "seek", 1)) /* a pipe or a terminal has nothing to lose */
        return put_and_close(L, file, text);
    lua_pushliteral(L, ""); /* A device has no size, and reading it may never end. */
    if (!sdlua_call_method(L, file, "close", 0) || (lua_tonumber(L, size) > 0 && !push_contents(L)))
        return false;
    int old = lua_gettop(L);
    if (!sdlua_open_file(L, WRITE_TARGET, "wb"))
        return false;
    if (put_and_close(L, old + 1, text))
        return true;
    int message = lua_gettop(L);
    bool restored = sdlua_open_file(L, WRITE_TARGET, "wb") && put_and_close(L, message + 1, old);
    lua_pushfstring(L, "%s%s", lua_tostring(L, message),
                    restored ? "" : ", and its old contents could not be put back");
    return false;
}

static sd_string choose_format(lua_State *L, bool is_path)
{
    sd_string format = sdlua_string_option(L, WRITE_OPTIONS, "format", "");
    sdlua_check_format(L, format);
    if (!is_path || format.length > 0)
        return format;
    sd_string path = sdlua_to_string(L, WRITE_TARGET);
    sd_error error;
    if (!sd_check_file_name(path, &error))
        sdlua_fail(L, &error);
    const char *suggested = sd_format_of_file(path);
    return suggested ? (sd_string){suggested, strlen(suggested)} : format;
}

int sdlua_write(lua_State *L)
{
    static const char *const names[] = {"format", "regions", NULL};
    sdlua_check_options(L, WRITE_OPTIONS, names);
    size_t count = sdlua_check_list(L, WRITTEN_GRIDS, "grids");
    bool is_path = sdlua_is_path(L, WRITE_TARGET);
    if (!is_path && !sdlua_has_method(L, WRITE_TARGET, "write"))
        return luaL_error(L, "bad target (path or file expected, got %s)",
                          luaL_typename(L, WRITE_TARGET));
    sd_string format = choose_format(L, is_path);
    const sd_regions *regions;
    sd_error error;
    if (!sdlua_regions_option(L, WRITE_OPTIONS, &regions, &error))
        return sdlua_fail(L, &error);
    lua_createtable(L, (int)count, 0);
    int texts = lua_gettop(L);
    for (size_t i = 0; i < count; i++)
        if (!append_text(L, i, format, regions, &error))
            return sdlua_fail(L, &error);
    int text = join_texts(L, texts, count);
    if (is_path ? !replace_file(L, text) : !put_text(L, WRITE_TARGET, text))
        return sdlua_fail_with_file(L);
    lua_pushboolean(L, true);
    return 1;
}
