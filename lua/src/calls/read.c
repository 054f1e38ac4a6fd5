/* read: an iterator over a file's puzzles. It opens files with Lua's io library, so a host that
 * restricts that library restricts this too. */
#include "calls.h"

#include "../support/arguments.h"
#include "../support/convert.h"
#include "../support/errors.h"
#include "../support/host_files.h"
#include "../support/tables.h"
#include "../support/objects.h"
#include "../support/options.h"
#include "../support/stack.h"
#include "../support/state.h"

enum { READ_SOURCE = 1, READ_OPTIONS = 2, READ_CHUNK = 1 << 16 };

/* The iterator's upvalues. The first is the reader's state. The last keeps alive the objects that
 * the reader points to. */
enum { READING = 1, READ_TEXT, READ_FILE, READ_HANDLER, READ_ANCHORS };

typedef struct {
    sd_reader reader;
    bool owns_file, has_text;
} file_reading;

/* Pushes what the file's read method gives for the argument on top of the stack, or "". */
static size_t push_chunk(lua_State *L)
{
    lua_getfield(L, lua_upvalueindex(READ_FILE), "read");
    lua_pushvalue(L, lua_upvalueindex(READ_FILE));
    lua_pushvalue(L, -3);
    lua_call(L, 2, 2);
    if (lua_type(L, -2) != LUA_TSTRING && lua_type(L, -1) == LUA_TSTRING)
        luaL_error(L, "%s", lua_tostring(L, -1));
    lua_pop(L, 1);
    lua_remove(L, -2);
    if (lua_type(L, -1) != LUA_TSTRING) {
        lua_pop(L, 1);
        lua_pushliteral(L, "");
    }
    return sdlua_to_string(L, -1).length;
}

static void take_more_text(lua_State *L, file_reading *self)
{
    sd_reader *reader = &self->reader;
    sd_string text =
        self->has_text ? reader->text : sdlua_to_string(L, lua_upvalueindex(READ_TEXT));
    size_t wanted = text.length + READ_CHUNK;
    bool more = reader->more;
    lua_pushlstring(L, text.chars, text.length);
    while (more && text.length < wanted) {
        lua_pushinteger(L, READ_CHUNK);
        more = push_chunk(L) > 0;
        lua_concat(L, 2);
        text = sdlua_to_string(L, -1);
    }
    reader->text = sdlua_to_string(L, -1);
    reader->more = more;
    self->has_text = true;
    lua_replace(L, lua_upvalueindex(READ_TEXT));
    if (!more && self->owns_file) {
        self->owns_file = false;
        sdlua_call_method(L, lua_upvalueindex(READ_FILE), "close", 0);
    }
}

static void set_column(lua_State *L, const char *name, sd_string text)
{
    if (text.length > 0) {
        lua_pushlstring(L, text.chars, text.length);
        lua_setfield(L, -2, name);
    }
}

/* Its grid is on top of the stack. */
static void push_record(lua_State *L, const sd_file_record *record)
{
    sdlua_new_table(L, SDLUA_RECORD, 3);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, "grid");
    sdlua_set_integer(L, "line", (lua_Integer)record->line);
    lua_newtable(L);
    set_column(L, "title", record->title);
    set_column(L, "comment", record->comment);
    lua_setfield(L, -2, "columns");
}

/* A for loop would take "nil, message" for the end, so without a handler a bad record raises. */
static void report_record(lua_State *L, const sd_error *error, size_t line)
{
    if (lua_isnil(L, lua_upvalueindex(READ_HANDLER)) || error->code == SD_ERROR_MEMORY)
        luaL_error(L, "%s", error->message);
    lua_pushvalue(L, lua_upvalueindex(READ_HANDLER));
    lua_pushstring(L, error->message);
    lua_pushinteger(L, (lua_Integer)line);
    lua_call(L, 2, 0);
}

static int next_puzzle(lua_State *L)
{
    file_reading *self = lua_touserdata(L, lua_upvalueindex(READING));
    for (sd_progress progress = self->has_text ? SD_FAILED : SD_PAUSED; progress != SD_DONE;) {
        lua_settop(L, 0);
        if (progress == SD_PAUSED)
            take_more_text(L, self);
        sdlua_box *box = sdlua_new_box(L, SDLUA_GRID);
        lua_pushvalue(L, lua_upvalueindex(READ_TEXT)); /* which the record points into */
        lua_insert(L, -2);
        sd_file_record record;
        sd_error error;
        progress = sd_read_next(&self->reader, &record, &error);
        box->object = record.grid;
        if (progress == SD_YIELDED && self->reader.keeps_text)
            push_record(L, &record);
        if (progress == SD_YIELDED)
            return 1;
        if (progress == SD_FAILED)
            report_record(L, &error, record.line);
    }
    lua_pushnil(L);
    return 1;
}

/* Keeps the value on top of the stack, so that the reader may point to its object. */
static void anchor(lua_State *L, int anchors, const char *name)
{
    lua_pushvalue(L, -1);
    lua_setfield(L, anchors, name);
}

static bool read_reader_options(lua_State *L, sd_reader *reader, int anchors, sd_error *error)
{
    reader->context = sdlua_context(L);
    sdlua_new_box(L, SDLUA_TEMPORARY)->object = sd_retain(reader->context);
    anchor(L, anchors, "context");
    reader->format = sdlua_string_option(L, READ_OPTIONS, "format", "");
    anchor(L, anchors, "format");
    sdlua_check_format(L, reader->format);
    if (!sdlua_regions_option(L, READ_OPTIONS, &reader->regions, error))
        return false;
    anchor(L, anchors, "regions");
    if (!sdlua_symbols_option(L, READ_OPTIONS, &reader->symbols, error))
        return false;
    anchor(L, anchors, "symbols");
    return true;
}

int sdlua_read(lua_State *L)
{
    static const char *const names[] = {"text",     "format",  "regions", "symbols",
                                        "on_error", "columns", NULL};
    if (lua_istable(L, READ_SOURCE) && !sdlua_has_method(L, READ_SOURCE, "read")) {
        lua_pushnil(L);
        lua_insert(L, READ_SOURCE);
    }
    sdlua_check_options(L, READ_OPTIONS, names);
    int text = sdlua_option(L, READ_OPTIONS, "text"),
        handler = sdlua_option(L, READ_OPTIONS, "on_error");
    bool is_path = sdlua_is_path(L, READ_SOURCE);
    if (text ? !lua_isnil(L, READ_SOURCE) : !is_path && !sdlua_has_method(L, READ_SOURCE, "read"))
        return luaL_error(L, "bad source (a path, a file or the option text expected)");
    if (handler && !lua_isfunction(L, handler))
        return luaL_error(L, "bad on_error (function expected, got %s)", luaL_typename(L, handler));
    sd_string start = text ? sdlua_check_string(L, text, "text") : (sd_string){"", 0};

    lua_newtable(L);
    int anchors = lua_gettop(L);
    file_reading options = {{.more = !text}, .owns_file = is_path};
    options.reader.keeps_text = sdlua_flag_option(L, READ_OPTIONS, "columns", false);
    sd_error error;
    if (!read_reader_options(L, &options.reader, anchors, &error))
        return sdlua_raise(L, &error);
    if (is_path && !sdlua_open_file(L, READ_SOURCE, "rb"))
        return luaL_error(L, "%s", luaL_tolstring(L, lua_gettop(L), NULL));
    if (is_path)
        lua_replace(L, READ_SOURCE);

    *(file_reading *)sdlua_new_block(L, sizeof options) = options;
    lua_pushlstring(L, start.chars, start.length);
    lua_pushvalue(L, READ_SOURCE);
    if (handler)
        lua_pushvalue(L, handler);
    else
        lua_pushnil(L);
    lua_pushvalue(L, anchors);
    lua_pushcclosure(L, next_puzzle, READ_ANCHORS);
    if (!is_path)
        return 1;
    lua_pushnil(L);
    lua_pushnil(L);
    lua_pushvalue(L, READ_SOURCE); /* what a loop closes on leaving */
    return 4;
}
