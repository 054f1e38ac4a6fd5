/* The table of options that is a call's last argument. */
#ifndef SDLUA_SUPPORT_OPTIONS_H
#define SDLUA_SUPPORT_OPTIONS_H

#include "compat.h"

/* Makes the options the last argument: nil, or a table with no keys but the NULL-ended `names`. */
void sdlua_check_options(lua_State *L, int options, const char *const *names);

/* Pushes an option and returns its stack index, or returns 0 if it is not set. */
int sdlua_option(lua_State *L, int options, const char *name);

/* The strings stay on the stack. A count that is not set is UINT64_MAX, and a seed is fresh. */
bool sdlua_flag_option(lua_State *L, int options, const char *name, bool fallback);
sd_string sdlua_string_option(lua_State *L, int options, const char *name, const char *fallback);
uint64_t sdlua_count_option(lua_State *L, int options, const char *name);
sd_string sdlua_seed_option(lua_State *L, int options);

#endif
