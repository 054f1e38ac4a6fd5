/* The two ways to fail. Bad data gives nil and a message, and a mistake in the program raises. */
#ifndef SDLUA_SUPPORT_ERRORS_H
#define SDLUA_SUPPORT_ERRORS_H

#include "compat.h"

/* Raises the error for using an object after its finaliser. */
int sdlua_refuse_closed(lua_State *L, const char *type);

/* Fills in an error as the core would, and returns NULL. */
void *sdlua_set_error(sd_error *error, sd_code code, const char *format, ...);

/* Starts the message with an item's place in its list, as in "puzzle 3: ". */
void sdlua_number_error(sd_error *error, const char *noun, size_t index);

/* Returns nil, message, kind and cells for bad data, and raises for anything else. */
int sdlua_fail(lua_State *L, const sd_error *error);

/* Raises for bad data too. It is for results whose nil would go unnoticed: a layout's would read as
 * an option left out, and an iterator's as the end of the loop. */
int sdlua_raise(lua_State *L, const sd_error *error);

#endif
