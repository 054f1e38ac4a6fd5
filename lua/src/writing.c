/* write and to_text. Every grid becomes text before a file is touched, so a refusal costs nothing.
 */
#include "files.h"

#include <string.h>

enum { WRITTEN_GRIDS = 1, WRITE_TARGET = 2, WRITE_OPTIONS = 3 };

int sdlua_grid_to_text(lua_State *L)
{
    const sd_grid *grid = sdlua_check_box(L, 1, SDLUA_GRID);
    sd_string format =
        lua_isnoneornil(L, 2) ? (sd_string){"", 0} : sdlua_check_string(L, 2, "format");
    sd_error error;
    sdlua_box *box = sdlua_new_box(L, SDLUA_TEMPORARY);
    box->object = sd_grid_write(grid, format, 0, &error);
    if (!box->object)
        return sdlua_fail(L, &error);
    sd_string text = sd_text_string(box->object);
    while (text.length > 0 && text.chars[text.length - 1] == '\n')
        text.length--;
    lua_pushlstring(L, text.chars, text.length);
    return 1;
}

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

static bool put_texts(lua_State *L, int file, int texts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, texts, (lua_Integer)i + 1);
        if (!sdlua_call_method(L, file, "write", 1))
            return false;
    }
    return true;
}

static bool fill_file(lua_State *L, int path, int texts, size_t count)
{
    if (!sdlua_open_file(L, path, "wb"))
        return false;
    int file = lua_gettop(L);
    bool written = put_texts(L, file, texts, count);
    return sdlua_call_method(L, file, "close", 0) && written;
}

static bool rename_file(lua_State *L, int from, int to)
{
    lua_pushvalue(L, from);
    lua_pushvalue(L, to);
    return sdlua_call_os(L, "rename", 2);
}

#ifdef _WIN32
/* Windows will not rename onto a file, so the old one steps aside until the new one is in place. */
static bool rename_over_file(lua_State *L, int draft, int target)
{
    if (!sdlua_open_file(L, target, "rb"))
        return rename_file(L, draft, target);
    sdlua_call_method(L, lua_gettop(L), "close", 0);
    lua_pushfstring(L, "%s.stepdoku-old", lua_tostring(L, target));
    int aside = lua_gettop(L);
    if (!rename_file(L, target, aside))
        return false;
    bool renamed = rename_file(L, draft, target);
    int top = lua_gettop(L);
    lua_pushvalue(L, aside);
    if (renamed)
        sdlua_call_os(L, "remove", 1);
    else
        rename_file(L, aside, target);
    lua_settop(L, top);
    return renamed;
}
#else
#define rename_over_file rename_file
#endif

/* The new file takes the old one's place once it is complete. A device has no place to take. */
static bool replace_file(lua_State *L, int texts, size_t count)
{
    const char *path = lua_tostring(L, WRITE_TARGET);
    if (strncmp(path, "/dev/", 5) == 0 && strncmp(path, "/dev/shm/", 9) != 0)
        return fill_file(L, WRITE_TARGET, texts, count);
    lua_pushfstring(L, "%s.stepdoku-tmp", path);
    int draft = lua_gettop(L);
    if (fill_file(L, draft, texts, count) && rename_over_file(L, draft, WRITE_TARGET))
        return true;
    int message = lua_gettop(L);
    lua_pushvalue(L, draft);
    sdlua_call_os(L, "remove", 1);
    lua_settop(L, message);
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
    if (is_path ? !replace_file(L, texts, count) : !put_texts(L, WRITE_TARGET, texts, count))
        return sdlua_fail_with_file(L);
    lua_pushboolean(L, true);
    return 1;
}
