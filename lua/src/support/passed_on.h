/* A failure that is passed on as arguments. */
#ifndef SDLUA_SUPPORT_PASSED_ON_H
#define SDLUA_SUPPORT_PASSED_ON_H

#include "compat.h"

/* Raises the message of any nil and message on the stack, from index `first` up. */
void sdlua_raise_passed_on(lua_State *L, int first);

/* Adds functions to the table on top of the stack, each with that check of its arguments. */
void sdlua_set_functions(lua_State *L, const luaL_Reg *functions);

#endif
