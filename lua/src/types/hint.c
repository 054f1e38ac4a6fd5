/* Hint: a plain table that a game gives, with methods that put it into other languages. */
#include "types.h"

#include "../support/arguments.h"
#include "../support/convert.h"
#include "../support/lists.h"
#include "../support/options.h"
#include "../support/passed_on.h"
#include "../support/stack.h"
#include "../support/tables.h"

static void set_hint_text(lua_State *L, const char *key, sd_string text)
{
    lua_pushlstring(L, text.chars, text.length);
    lua_setfield(L, -2, key);
}

static void set_hint_move(lua_State *L, sd_part move)
{
    if (move.role == SD_RETRACTION || move.role == SD_RESTORATION) {
        sdlua_push_cell(L, move.row, move.col);
        lua_setfield(L, -2, "mistake");
    }
    if (move.role == SD_PLACEMENT || move.role == SD_RESTORATION) {
        sdlua_push_cell(L, move.row, move.col);
        sdlua_set_value(L, move.value);
        lua_setfield(L, -2, move.role == SD_PLACEMENT ? "placement" : "struck");
    }
}

int sdlua_push_hint(lua_State *L, const sd_outcome *outcome)
{
    const sd_game_hint *hint = outcome->hint;
    if (!hint) {
        lua_pushnil(L);
        return 1;
    }
    sdlua_new_table(L, SDLUA_HINT, 7);
    set_hint_text(L, "where", hint->where);
    set_hint_text(L, "how", hint->how);
    set_hint_text(L, "text", hint->text);
    set_hint_text(L, "technique", hint->technique);
    sdlua_push_unit(L, hint->regions, hint->unit);
    lua_setfield(L, -2, "unit");
    sdlua_push_borrowed(L, SDLUA_RULE, hint->rule);
    lua_setfield(L, -2, "rule");
    set_hint_move(L, hint->move);
    lua_createtable(L, (int)hint->step_count, 0);
    for (size_t i = 0; i < hint->step_count; i++) {
        sdlua_push_borrowed(L, SDLUA_STEP, hint->steps[i]);
        sdlua_append(L);
    }
    lua_setfield(L, -2, "steps");
    return 1;
}

const sd_step *const *sdlua_check_hint_steps(lua_State *L, int hint, size_t *count)
{
    sdlua_check_table(L, hint, "hint");
    int list = sdlua_option(L, hint, "steps");
    if (!list)
        luaL_error(L, "bad hint (it has no steps)");
    *count = sdlua_check_list(L, list, "steps");
    const sd_step **steps = (const sd_step **)sdlua_new_array(L, *count, sizeof *steps);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        steps[i] = sdlua_test_box(L, lua_gettop(L), SDLUA_STEP);
        if (!steps[i])
            luaL_error(L, "bad hint (item %d of its steps is not a Step)", (int)i + 1);
        lua_pop(L, 1);
    }
    return steps;
}

static int hint_messages(lua_State *L)
{
    size_t count;
    sdlua_check_hint_steps(L, 1, &count);
    int list = sdlua_option(L, 1, "steps");
    lua_pushnil(L);
    int step = lua_gettop(L); /* this slot keeps the step in hand from the collector */
    lua_newtable(L);
    for (size_t i = 0; list && lua_istable(L, list) && i < count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        lua_replace(L, step);
        sdlua_append_step_messages(L, sdlua_check_box(L, step, SDLUA_STEP));
    }
    return 1;
}

static int write_hint_in(lua_State *L, sd_hint_grade grade)
{
    sdlua_check_table(L, 1, "hint");
    const sd_catalogue *catalogue = sdlua_check_language(L, 2);
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    size_t count;
    const sd_step *const *steps = sdlua_check_hint_steps(L, 1, &count);
    sd_error error;
    text->object = sd_hint_text_in(steps, count, grade, catalogue, &error);
    return sdlua_return_text(L, text, &error);
}

static int hint_where_in(lua_State *L)
{
    return write_hint_in(L, SD_HINT_WHERE);
}

static int hint_how_in(lua_State *L)
{
    return write_hint_in(L, SD_HINT_HOW);
}

static int hint_text_in(lua_State *L)
{
    return write_hint_in(L, SD_HINT_TEXT);
}

void sdlua_register_hints(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"how_in", hint_how_in},
        {"text_in", hint_text_in},
        {"where_in", hint_where_in},
        {NULL, NULL},
    };
    lua_newtable(L);
    sdlua_set_functions(L, methods);
    sdlua_give_table_messages(L, SDLUA_HINT, hint_messages);
}
