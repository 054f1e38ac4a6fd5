/* The registry holds the module's state until the Lua state closes. Lua skips a finaliser if it has
 * no memory to call it. So every block of the core is on a list, and closing frees what is left. */
#include "state.h"

#include "clock.h"
#include "errors.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

/* Goes before each of the core's blocks. Four words keep the allocator's alignment. */
typedef struct listed_block {
    struct listed_block *previous, *next;
    size_t size, padding;
} listed_block;

typedef struct {
    const sd_context *context; /* NULL once the state is closing */
    listed_block blocks;       /* the head of a ring */
    lua_Alloc allocate;
    void *user;
    size_t held, unreported; /* bytes that the core has; those the collector has not heard of */
    uint64_t seeds_drawn;
    bool closed;
} module_state;

/* Its address is the state's key in the registry. */
static const char STATE_KEY = 0;

enum { KILOBYTE = 1024, WORTH_REPORTING = 16 * KILOBYTE };

static void list_block(module_state *state, listed_block *block, size_t size)
{
    *block = (listed_block){&state->blocks, state->blocks.next, size, 0};
    block->next->previous = block;
    state->blocks.next = block;
    state->held += size;
    state->unreported += size;
}

static void unlist_block(module_state *state, const listed_block *block)
{
    block->previous->next = block->next;
    block->next->previous = block->previous;
    state->held -= block->size;
    state->unreported -= block->size < state->unreported ? block->size : state->unreported;
}

static void *allocate_and_list(void *user, void *contents, size_t old_size, size_t new_size)
{
    module_state *state = user;
    listed_block *block = contents ? (listed_block *)contents - 1 : NULL;
    old_size = block ? block->size : 0;
    new_size = new_size > 0 ? new_size + sizeof *block : 0;
    if (block)
        unlist_block(state, block);
    listed_block *resized = state->allocate(state->user, block, old_size, new_size);
    if (resized)
        list_block(state, resized, new_size);
    else if (block && new_size > 0)
        list_block(state, block, old_size);
    return resized ? resized + 1 : NULL;
}

static module_state *find_state(lua_State *L)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &STATE_KEY);
    module_state *state = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return state;
}

static module_state *check_state(lua_State *L)
{
    module_state *state = find_state(L);
    if (!state || !state->context)
        sdlua_refuse_closed(L, "stepdoku module");
    return state;
}

bool sdlua_is_open(lua_State *L)
{
    const module_state *state = find_state(L);
    return state && state->context;
}

static int close_state(lua_State *L)
{
    module_state *state = lua_touserdata(L, 1);
    state->context = NULL;
    state->closed = true;
    while (state->blocks.next != &state->blocks) {
        listed_block *block = state->blocks.next;
        state->blocks.next = block->next;
        state->allocate(state->user, block, block->size, 0);
    }
    return 0;
}

static module_state *new_state(lua_State *L)
{
    module_state *state = sdlua_new_block(L, sizeof *state);
    *state = (module_state){.blocks = {&state->blocks, &state->blocks, 0, 0}};
    state->allocate = lua_getallocf(L, &state->user);
    lua_createtable(L, 0, 1);
    lua_pushcfunction(L, close_state);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &STATE_KEY);
    return state;
}

void sdlua_open_state(lua_State *L)
{
    module_state *state = find_state(L);
    if (!state)
        state = new_state(L);
    if (state->closed)
        sdlua_refuse_closed(L, "stepdoku module");
    sd_error error;
    if (!state->context)
        state->context = sd_context_new(allocate_and_list, state, &error);
    if (!state->context)
        sdlua_fail(L, &error);
}

const sd_context *sdlua_context(lua_State *L)
{
    return check_state(L)->context;
}

void sdlua_report_memory(lua_State *L)
{
    module_state *state = check_state(L);
    if (state->unreported < WORTH_REPORTING)
        return;
    size_t kilobytes = state->unreported / KILOBYTE;
    state->unreported = 0;
    sdlua_charge_collector(L, kilobytes < INT_MAX ? (int)kilobytes : INT_MAX);
}

int sdlua_memory_used(lua_State *L)
{
    sdlua_push_count(L, check_state(L)->held);
    return 1;
}

/* The core hashes a seed's text, so the ingredients need no mixing. */
void sdlua_push_fresh_seed(lua_State *L)
{
    module_state *state = check_state(L);
    char seed[128];
    snprintf(seed, sizeof seed, "%lld %.9f %p %" PRIu64, (long long)time(NULL), sdlua_now(),
             (void *)state, state->seeds_drawn++);
    lua_pushstring(L, seed);
}
