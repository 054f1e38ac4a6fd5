/* In sd.solve(sd.grid(text)), a failure of the inner call arrives as the arguments nil and a
 * message. Every public function raises that message, which says more than "got nil" does. */
#include "passed_on.h"

#include <string.h>

void sdlua_raise_passed_on(lua_State *L, int first)
{
    for (int top = lua_gettop(L), index = first; index < top; index++)
        if (lua_isnil(L, index) && lua_type(L, index + 1) == LUA_TSTRING)
            luaL_error(L, "%s", lua_tostring(L, index + 1));
}

/* In sd.write(nil, "out.txt") the string is a path, and no message. */
static bool takes_text_second(const char *name)
{
    static const char *const names[] = {"compare", "from_dimacs", "watch", "write"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

enum { GUARDED_FUNCTION = 1, TAKES_TEXT_SECOND };

/* A failure of this module has its kind after the message, and one of the io library has a number.
 * So where the second argument may be ordinary text, only a third argument shows that it is a
 * message. */
static int call_guarded(lua_State *L)
{
    bool second_is_text = lua_toboolean(L, lua_upvalueindex(TAKES_TEXT_SECOND));
    sdlua_raise_passed_on(L, second_is_text && !lua_isstring(L, 3) ? 2 : 1);
    return lua_tocfunction(L, lua_upvalueindex(GUARDED_FUNCTION))(L);
}

void sdlua_set_functions(lua_State *L, const luaL_Reg *functions)
{
    for (; functions && functions->name; functions++) {
        lua_pushcfunction(L, functions->func);
        lua_pushboolean(L, takes_text_second(functions->name));
        lua_pushcclosure(L, call_guarded, 2);
        lua_setfield(L, -2, functions->name);
    }
}
