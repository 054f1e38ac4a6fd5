/* What the module keeps for each Lua state: the core's context, and all of its memory. */
#ifndef SDLUA_SUPPORT_STATE_H
#define SDLUA_SUPPORT_STATE_H

#include "compat.h"

void sdlua_open_state(lua_State *L);
const sd_context *sdlua_context(lua_State *L);

/* False once the state is closing. All of the core's objects have then been freed. */
bool sdlua_is_open(lua_State *L);

/* Tells the collector of the memory that the core has taken since it was last told. */
void sdlua_report_memory(lua_State *L);

/* stepdoku.memory_used() */
int sdlua_memory_used(lua_State *L);

/* Pushes a seed that differs between calls, states and processes. */
void sdlua_push_fresh_seed(lua_State *L);

#endif
