/* Lua's headers, and all that differs between its versions: 5.4, 5.3, 5.1 and LuaJIT, with numbers
 * of any width. The other files are written for 5.4. */
#ifndef SDLUA_COMPAT_H
#define SDLUA_COMPAT_H

#include "lauxlib.h"
#include "lua.h"

#include <stepdoku.h>

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

#if LUA_VERSION_NUM != 501 && LUA_VERSION_NUM != 503 && LUA_VERSION_NUM != 504
#error "stepdoku needs Lua 5.4, 5.3, 5.1 or LuaJIT"
#endif

/* LUAMOD_API is a plain extern, which -fvisibility=hidden would hide. A host that links the module
 * in has no need to export it. */
#if defined(SDLUA_LINKED_IN)
#define SDLUA_EXPORT
#elif defined(_WIN32)
#define SDLUA_EXPORT __declspec(dllexport)
#elif defined(__GNUC__)
#define SDLUA_EXPORT __attribute__((visibility("default")))
#else
#define SDLUA_EXPORT
#endif

/* ---- What 5.1 lacks. LuaJIT has some of it, but a module built for either loads in both. ----- */

#if LUA_VERSION_NUM == 501

#define lua_rawlen lua_objlen
#define lua_compare(L, first, second, equality) lua_equal(L, first, second)
#define lua_isinteger(L, index) false
#define luaL_checkversion(L) ((void)(L))

#define lua_getfield(L, index, key) (lua_getfield(L, index, key), lua_type(L, -1))
#define lua_rawget(L, index) (lua_rawget(L, index), lua_type(L, -1))
#define lua_rawgeti(L, index, n) (lua_rawgeti(L, index, (int)(n)), lua_type(L, -1))
#define lua_rawseti(L, index, n) lua_rawseti(L, index, (int)(n))

/* These two take only an absolute index, or the registry's. */
#define lua_rawgetp(L, index, key) (lua_pushlightuserdata(L, (void *)(key)), (lua_rawget)(L, index))
#define lua_rawsetp(L, index, key) \
    (lua_pushlightuserdata(L, (void *)(key)), lua_insert(L, -2), lua_rawset(L, index))

#define luaL_setfuncs(L, functions, no_upvalues) luaL_register(L, NULL, functions)
#define luaL_setmetatable(L, type) (luaL_getmetatable(L, type), (void)lua_setmetatable(L, -2))
#define luaL_testudata sdlua_testudata
#define luaL_tolstring sdlua_tolstring

static inline void *sdlua_testudata(lua_State *L, int index, const char *type)
{
    void *block = lua_type(L, index) == LUA_TUSERDATA ? lua_touserdata(L, index) : NULL;
    if (!block || !lua_getmetatable(L, index))
        return NULL;
    lua_pushstring(L, type);
    (lua_rawget)(L, LUA_REGISTRYINDEX);
    bool matches = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return matches ? block : NULL;
}

/* For messages, where the name of a type will do. */
static inline const char *sdlua_tolstring(lua_State *L, int index, size_t *length)
{
    if (lua_isstring(L, index))
        lua_pushvalue(L, index);
    else
        lua_pushstring(L, luaL_typename(L, index));
    return lua_tolstring(L, -1, length);
}

#endif

/* ---- Numbers --------------------------------------------------------------------------------- */

/* From here up, a float may be a whole number that was rounded on its way in. */
#define SDLUA_FIRST_INEXACT (sizeof(lua_Number) < sizeof(double) ? 0x1p24 : 0x1p53)

/* How much a float may differ from the decimal that was written, relative to its size. */
#define SDLUA_ROUNDING (sizeof(lua_Number) < sizeof(double) ? (double)FLT_EPSILON : 0.0)

/* Whether the value is a number with an exact integer form. If not, `integer` becomes 0. */
static inline bool sdlua_to_integer(lua_State *L, int index, int64_t *integer)
{
    if (lua_isinteger(L, index)) {
        *integer = lua_tointeger(L, index);
        return true;
    }
    double number = lua_type(L, index) == LUA_TNUMBER ? (double)lua_tonumber(L, index) : 0.5;
    bool exact = number >= -0x1p63 && number < 0x1p63 && (double)(int64_t)number == number;
    *integer = exact ? (int64_t)number : 0;
    return exact;
}

/* As a float if it is too large for this Lua's integers. */
static inline void sdlua_push_count(lua_State *L, uint64_t count)
{
    if (count >> (8 * sizeof(lua_Integer) - 1) == 0)
        lua_pushinteger(L, (lua_Integer)count);
    else
        lua_pushnumber(L, (lua_Number)count);
}

/* ---- Memory ---------------------------------------------------------------------------------- */

/* Pushes a userdata with no user values. */
static inline void *sdlua_new_block(lua_State *L, size_t size)
{
#if LUA_VERSION_NUM == 504
    return lua_newuserdatauv(L, size, 0);
#else
    return lua_newuserdata(L, size);
#endif
}

/* Moves the collector on as if Lua had allocated this much. */
static inline void sdlua_charge_collector(lua_State *L, int kilobytes)
{
#if LUA_VERSION_NUM == 501
    /* In 5.1, a step of the collector would restart it if the host had stopped it, and there is no
     * way to ask. So this makes garbage instead, which speeds up only a collector that is
     * running. */
    for (int i = 0; i < kilobytes; i++) {
        lua_newuserdata(L, 1024);
        lua_pop(L, 1);
    }
#else
    /* The collector must not be stepped if the host has stopped it, or from inside a finaliser. In
     * both cases the question below gives something other than 1. */
    if (lua_gc(L, LUA_GCISRUNNING, 0) == 1)
        lua_gc(L, LUA_GCSTEP, kilobytes);
#endif
}

#endif
