/* The host's files, reached through its own io library. */
#ifndef SDLUA_SUPPORT_HOST_FILES_H
#define SDLUA_SUPPORT_HOST_FILES_H

#include "compat.h"

/* Raises for a name that is neither empty nor a format's. */
void sdlua_check_format(lua_State *L, sd_string name);

bool sdlua_has_method(lua_State *L, int index, const char *name);

/* Whether the value is a string. Raises for one that no file can have as its name. */
bool sdlua_is_path(lua_State *L, int index);

/* Each of these three calls something that fails by returning nil and a message. It then returns
 * false, with the message on top of the stack. The first pushes the file. The others take their
 * arguments from the top of the stack; the second pushes the result, and the third drops it. */
bool sdlua_open_file(lua_State *L, int path, const char *mode);
bool sdlua_ask_method(lua_State *L, int object, const char *name, int arguments);
bool sdlua_call_method(lua_State *L, int object, const char *name, int arguments);

/* Returns nil, the message on top of the stack, and "file". */
int sdlua_fail_with_file(lua_State *L);

#endif
