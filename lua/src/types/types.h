/* The module's userdata types, one to a file, and what they offer to each other and to calls/. */
#ifndef SDLUA_TYPES_H
#define SDLUA_TYPES_H

#include "../support/jobs.h"
#include "../support/objects.h"

extern const sdlua_type sdlua_grid_type, sdlua_regions_type, sdlua_step_type, sdlua_trace_type,
    sdlua_result_type, sdlua_job_type, sdlua_game_type, sdlua_rule_type;

/* Regions.jigsaw(size, options), Game(grid, options) and game:hint(options). */
extern const sdlua_call sdlua_jigsaw_call, sdlua_game_call, sdlua_game_hint_call;

/* Pushes {kind=, index=, cells=}. */
void sdlua_push_unit(lua_State *L, const sd_regions *regions, int number);

/* The peers of the cell whose row and column are a method's arguments. */
int sdlua_return_peers(lua_State *L, const sd_regions *regions);

/* The catalogue for a code or a table of patterns. Its box stays on the stack. */
const sd_catalogue *sdlua_check_language(lua_State *L, int index);

/* stepdoku.languages() and stepdoku.catalogue(code). */
int sdlua_languages(lua_State *L);
int sdlua_catalogue(lua_State *L);

/* These add to the list on top of the stack. */
void sdlua_append_message(lua_State *L, const sd_grid *grid, const sd_message *message);
void sdlua_append_step_messages(lua_State *L, const sd_step *step);

/* Gives hints their messages and their methods. */
void sdlua_register_hints(lua_State *L);
int sdlua_push_hint(lua_State *L, const sd_outcome *outcome);

/* Pushes an array of the hint's steps. Nothing keeps them but the hint's own table, so the caller
 * must use them before it allocates again, when a finaliser could change that. */
const sd_step *const *sdlua_check_hint_steps(lua_State *L, int hint, size_t *count);

int sdlua_push_result(lua_State *L, const sd_result *result);
int sdlua_push_solutions(lua_State *L, const sd_result *result);

/* Pushes the puzzle's Result if nothing fails and a millisecond is enough. That spares the
 * commonest call the collection of a Job. */
bool sdlua_solve_at_once(lua_State *L, sd_string text);

#endif
