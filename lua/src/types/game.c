/* Game: a puzzle being played. Unlike the other objects, it changes. */
#include "types.h"

#include "../support/arguments.h"
#include "../support/convert.h"
#include "../support/errors.h"
#include "../support/lists.h"
#include "../support/options.h"
#include "../support/stack.h"
#include "../support/state.h"
#include "../support/tables.h"

static sd_game *check_game(lua_State *L)
{
    return (sd_game *)sdlua_check_box(L, 1, SDLUA_GAME);
}

static const sd_regions *regions_of_game(const sd_game *game)
{
    return sd_grid_regions(sd_game_puzzle(game));
}

/* The row and column that follow the game in a method's arguments. */
static int check_game_cell(lua_State *L, const sd_game *game)
{
    return sdlua_check_cell(L, 2, regions_of_game(game));
}

/* ---- Starting and saving --------------------------------------------------------------------- */

static sdlua_job *start_game(lua_State *L, sd_error *error)
{
    static const char *const names[] = {"note_mode", "timeout", NULL};
    sdlua_check_options(L, 2, names);
    sd_string note_mode = sdlua_string_option(L, 2, "note_mode", "manual");
    sdlua_job *job = sdlua_new_job(L, 2);
    const sd_step *exercise = sdlua_test_box(L, 1, SDLUA_STEP);
    if (exercise) {
        job->core = sd_game_start_exercise(exercise, note_mode, error);
        return job;
    }
    job->grid = sdlua_read_grid(L, 1, NULL, NULL, error);
    job->core = job->grid ? sd_game_start(job->grid, note_mode, error) : NULL;
    return job;
}

static int push_game(lua_State *L, const sd_outcome *outcome)
{
    return sdlua_push_borrowed(L, SDLUA_GAME, outcome->game);
}

const sdlua_call sdlua_game_call = {"game", start_game, push_game, SDLUA_ALL_OR_NOTHING};

static int game_new(lua_State *L)
{
    return sdlua_call_and_wait(L, &sdlua_game_call);
}

static int game_loads(lua_State *L)
{
    sd_string text = sdlua_check_string(L, 1, "saved game");
    sd_error error;
    sdlua_box *box = sdlua_new_box(L, SDLUA_GAME);
    box->object = sd_game_loads(sdlua_context(L), text, &error);
    return sdlua_return_box(L, box, &error);
}

static int write_game(lua_State *L, const sd_game *game)
{
    sd_error error;
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    text->object = sd_game_dumps(game, &error);
    return sdlua_return_text(L, text, &error);
}

static int game_dumps(lua_State *L)
{
    return write_game(L, check_game(L));
}

static int game_equal(lua_State *L)
{
    const sd_game *game = sdlua_test_box(L, 1, SDLUA_GAME);
    const sd_game *other = sdlua_test_box(L, 2, SDLUA_GAME);
    if (!game || !other)
        return 0;
    write_game(L, game);
    int first = lua_gettop(L);
    write_game(L, other);
    lua_pushboolean(L, lua_rawequal(L, first, -1));
    return 1;
}

/* ---- Reading --------------------------------------------------------------------------------- */

static int game_size(lua_State *L)
{
    lua_pushinteger(L, sd_regions_size(regions_of_game(check_game(L))));
    return 1;
}

static int game_puzzle(lua_State *L)
{
    return sdlua_push_borrowed(L, SDLUA_GRID, sd_game_puzzle(check_game(L)));
}

static int game_solution(lua_State *L)
{
    return sdlua_push_borrowed(L, SDLUA_GRID, sd_game_solution(check_game(L)));
}

static int game_grid(lua_State *L)
{
    const sd_game *game = check_game(L);
    sd_error error;
    sdlua_box *box = sdlua_new_box(L, SDLUA_GRID);
    box->object = sd_game_grid(game, &error);
    return sdlua_return_box(L, box, &error);
}

static int ask_game_grid(lua_State *L, const char *method)
{
    game_grid(L);
    lua_getfield(L, -1, method);
    lua_insert(L, -2);
    lua_call(L, 1, 1);
    return 1;
}

static int game_conflicts(lua_State *L)
{
    return ask_game_grid(L, "conflicts");
}

static int game_violations(lua_State *L)
{
    return ask_game_grid(L, "violations");
}

static int game_tostring(lua_State *L)
{
    game_grid(L);
    return luaL_callmeta(L, -1, "__tostring");
}

static int game_is_solved(lua_State *L)
{
    lua_pushboolean(L, sd_game_is_solved(check_game(L)));
    return 1;
}

static int game_note_mode(lua_State *L)
{
    lua_pushstring(L, sd_game_note_mode(check_game(L)));
    return 1;
}

static int game_data(lua_State *L)
{
    check_game(L);
    sdlua_box *text = sdlua_new_box(L, SDLUA_TEMPORARY);
    text->object = sd_retain(sd_game_data(check_game(L)));
    sd_string data = text->object ? sd_text_string(text->object) : (sd_string){"", 0};
    lua_pushlstring(L, data.chars, data.length);
    return 1;
}

static int game_get(lua_State *L)
{
    const sd_game *game = check_game(L);
    lua_pushinteger(L, sd_game_value(game, check_game_cell(L, game)));
    return 1;
}

static int game_is_given(lua_State *L)
{
    const sd_game *game = check_game(L);
    lua_pushboolean(L, sd_grid_is_given(sd_game_puzzle(game), check_game_cell(L, game)));
    return 1;
}

static int game_notes(lua_State *L)
{
    const sd_game *game = check_game(L);
    return sdlua_push_values(L, sd_game_notes(game, check_game_cell(L, game)));
}

static int game_peers(lua_State *L)
{
    return sdlua_return_peers(L, regions_of_game(check_game(L)));
}

static int game_mistakes(lua_State *L)
{
    const sd_game *game = check_game(L);
    int size = sd_regions_size(regions_of_game(game));
    lua_newtable(L);
    for (int cell = 0; cell < size * size; cell++)
        if (sd_game_is_mistake(game, cell)) {
            sdlua_push_cell(L, cell / size, cell % size);
            sdlua_append(L);
        }
    return 1;
}

static int game_remaining(lua_State *L)
{
    const sd_game *game = check_game(L);
    int size = sd_regions_size(regions_of_game(game));
    lua_createtable(L, size, 0);
    for (int value = 1; value <= size; value++) {
        lua_pushinteger(L, sd_game_remaining(game, value));
        lua_rawseti(L, -2, value);
    }
    return 1;
}

static int game_combinations(lua_State *L)
{
    const sd_game *game = check_game(L);
    sd_combinations found;
    sd_error error;
    if (!sd_game_combinations(game, check_game_cell(L, game), &found, &error))
        return sdlua_fail(L, &error);
    if (!found.cage) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, (int)found.count, 0);
    for (size_t i = 0; i < found.count; i++) {
        sdlua_push_values(L, found.values[i]);
        sdlua_append(L);
    }
    return 1;
}

/* ---- Moves ----------------------------------------------------------------------------------- */

static int return_moved(lua_State *L, bool moved, const sd_error *error)
{
    if (!moved)
        return sdlua_fail(L, error);
    sdlua_report_memory(L);
    lua_pushboolean(L, true);
    return 1;
}

static int play_value(lua_State *L, bool (*move)(sd_game *, int, int64_t, sd_error *))
{
    sd_game *game = check_game(L);
    int cell = check_game_cell(L, game);
    int64_t value = sdlua_check_integer(L, 4, "value");
    sd_error error;
    return return_moved(L, move(game, cell, value, &error), &error);
}

static int game_place(lua_State *L)
{
    return play_value(L, sd_game_place);
}

static int game_toggle_note(lua_State *L)
{
    return play_value(L, sd_game_toggle_note);
}

static int game_clear(lua_State *L)
{
    sd_game *game = check_game(L);
    sd_error error;
    return return_moved(L, sd_game_clear(game, check_game_cell(L, game), &error), &error);
}

static int game_set_notes(lua_State *L)
{
    sd_game *game = check_game(L);
    int cell = check_game_cell(L, game);
    size_t count;
    const int64_t *values = sdlua_check_integers(L, 4, "values", "value", &count);
    sd_error error;
    return return_moved(L, sd_game_set_notes(game, cell, values, count, &error), &error);
}

static int game_fill_notes(lua_State *L)
{
    sd_error error;
    return return_moved(L, sd_game_fill_notes(check_game(L), &error), &error);
}

static int game_set_note_mode(lua_State *L)
{
    sd_game *game = check_game(L);
    sd_string mode = sdlua_check_string(L, 2, "note mode");
    sd_error error;
    return return_moved(L, sd_game_set_note_mode(game, mode, &error), &error);
}

static int game_set_data(lua_State *L)
{
    sd_game *game = check_game(L);
    sd_string data = sdlua_check_string(L, 2, "data");
    sd_error error;
    return return_moved(L, sd_game_set_data(game, data, &error), &error);
}

/* ---- History --------------------------------------------------------------------------------- */

static int game_can_undo(lua_State *L)
{
    lua_pushboolean(L, sd_game_can_undo(check_game(L)));
    return 1;
}

static int game_can_redo(lua_State *L)
{
    lua_pushboolean(L, sd_game_can_redo(check_game(L)));
    return 1;
}

static int game_undo(lua_State *L)
{
    lua_pushboolean(L, sd_game_undo(check_game(L)));
    return 1;
}

static int game_redo(lua_State *L)
{
    lua_pushboolean(L, sd_game_redo(check_game(L)));
    return 1;
}

static int game_rewind(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)sd_game_rewind(check_game(L)));
    return 1;
}

static int game_restart(lua_State *L)
{
    sd_game_restart(check_game(L));
    lua_pushboolean(L, true);
    return 1;
}

static void push_changed_cells(lua_State *L, const sd_changed_cells *changed, int size)
{
    lua_createtable(L, changed->count, 0);
    for (int i = 0; i < changed->count; i++) {
        sdlua_push_cell(L, changed->cells[i] / size, changed->cells[i] % size);
        sdlua_append(L);
    }
}

static int game_changed(lua_State *L)
{
    const sd_game *game = check_game(L);
    sd_changed_cells changed;
    sd_game_changed(game, &changed);
    push_changed_cells(L, &changed, sd_regions_size(regions_of_game(game)));
    return 1;
}

static int game_history(lua_State *L)
{
    const sd_game *game = check_game(L);
    int size = sd_regions_size(regions_of_game(game));
    sd_game_move move;
    lua_newtable(L);
    for (size_t cursor = 0; sd_game_next_move(game, &cursor, &move);) {
        lua_createtable(L, 0, 4);
        lua_pushstring(L, move.kind);
        lua_setfield(L, -2, "kind");
        if (move.cell >= 0) {
            sdlua_push_cell(L, move.cell / size, move.cell % size);
            lua_setfield(L, -2, "cell");
        }
        if (move.value)
            sdlua_set_value(L, move.value);
        push_changed_cells(L, &move.changed, size);
        lua_setfield(L, -2, "changed");
        sdlua_append(L);
    }
    return 1;
}

/* ---- Hints ----------------------------------------------------------------------------------- */

static sdlua_job *start_game_hint(lua_State *L, sd_error *error)
{
    static const char *const names[] = {"notes", "timeout", NULL};
    bool is_exercise = sd_game_is_exercise(check_game(L));
    sdlua_check_options(L, 2, names);
    bool from_notes = sdlua_flag_option(L, 2, "notes", is_exercise);
    sdlua_job *job = sdlua_new_job(L, 2);
    job->core = from_notes ? sd_game_find_hint_from_notes(check_game(L), error)
                           : sd_game_find_hint(check_game(L), error);
    return job;
}

const sdlua_call sdlua_game_hint_call = {"hint", start_game_hint, sdlua_push_hint,
                                         SDLUA_ALL_OR_NOTHING};

static int game_hint(lua_State *L)
{
    return sdlua_call_and_wait(L, &sdlua_game_hint_call);
}

static int game_apply(lua_State *L)
{
    check_game(L);
    size_t count;
    const sd_step *const *steps = sdlua_check_hint_steps(L, 2, &count);
    sd_error error;
    return return_moved(L, sd_game_apply_hint(check_game(L), steps, count, &error), &error);
}

static const luaL_Reg GAME_STATICS[] = {
    {"loads", game_loads},
    {NULL, NULL},
};

static const luaL_Reg GAME_FIELDS[] = {
    {"can_redo", game_can_redo},
    {"can_undo", game_can_undo},
    {"grid", game_grid},
    {"is_solved", game_is_solved},
    {"note_mode", game_note_mode},
    {"puzzle", game_puzzle},
    {"size", game_size},
    {"solution", game_solution},
    {"changed", game_changed},
    {"data", game_data},
    {NULL, NULL},
};

static const luaL_Reg GAME_METHODS[] = {
    {"apply", game_apply},
    {"clear", game_clear},
    {"combinations", game_combinations},
    {"conflicts", game_conflicts},
    {"dumps", game_dumps},
    {"fill_notes", game_fill_notes},
    {"get", game_get},
    {"hint", game_hint},
    {"history", game_history},
    {"is_given", game_is_given},
    {"mistakes", game_mistakes},
    {"notes", game_notes},
    {"peers", game_peers},
    {"place", game_place},
    {"redo", game_redo},
    {"remaining", game_remaining},
    {"restart", game_restart},
    {"rewind", game_rewind},
    {"set_data", game_set_data},
    {"set_note_mode", game_set_note_mode},
    {"set_notes", game_set_notes},
    {"toggle_note", game_toggle_note},
    {"undo", game_undo},
    {"violations", game_violations},
    {NULL, NULL},
};

static const luaL_Reg GAME_METAMETHODS[] = {
    {"__eq", game_equal},
    {"__tostring", game_tostring},
    {NULL, NULL},
};

const sdlua_type sdlua_game_type = {
    .name = SDLUA_GAME,
    .construct = game_new,
    .statics = GAME_STATICS,
    .fields = GAME_FIELDS,
    .methods = GAME_METHODS,
    .metamethods = GAME_METAMETHODS,
};
