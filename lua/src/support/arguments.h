/* Single arguments: numbers, strings and cells. Each function raises for a bad one. */
#ifndef SDLUA_SUPPORT_ARGUMENTS_H
#define SDLUA_SUPPORT_ARGUMENTS_H

#include "compat.h"

/* Raises an error such as "bad seed (integer expected, got table)". */
int sdlua_refuse_value(lua_State *L, int index, const char *name, const char *expected);

/* These take no other type, and `name` is the value's in their messages. */
int64_t sdlua_check_integer(lua_State *L, int index, const char *name);
sd_string sdlua_check_string(lua_State *L, int index, const char *name);
double sdlua_check_seconds(lua_State *L, int index, const char *name);
void sdlua_check_table(lua_State *L, int index, const char *name);

/* The cell whose row is at `index` and whose column follows it. The first leaves the range to the
 * core; the second raises for a cell that the layout lacks. */
sd_coordinates sdlua_check_coordinates(lua_State *L, int index);
int sdlua_check_cell(lua_State *L, int index, const sd_regions *regions);

/* Reads {row=, col=, value=} or {row, col, value}. A NULL `value` asks only for a cell. */
sd_coordinates sdlua_check_candidate(lua_State *L, int index, int64_t *value);

#endif
