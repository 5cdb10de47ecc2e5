/* Runs C work over a space that Lua names, under the options' limits and Ctrl-C. */
#ifndef GW_BIND_SEARCH_SPACE_H
#define GW_BIND_SEARCH_SPACE_H

#include "bind/bind.h"
#include "engine/space.h"

/* The arguments of a function that calls gw_lua_explore. See `explore` in lua/gridwit/engine/search.lua. */
enum { GW_LUA_SPACE = 1, GW_LUA_SETTINGS };

typedef struct gw_lua_task {
    void *self;
    /* Must not use Lua. The space has every move, with nothing pruned or merged. */
    gw_status (*work)(void *self, const gw_space *space, gw_state start, gw_budget *budget);
    /* Pushes the results and returns their number. It may raise, and finds the same two arguments on the stack. */
    int (*push)(lua_State *L, void *self, gw_status status);
    /* Called last whatever has happened, even if `work` was not. */
    void (*release)(void *self);
} gw_lua_task;

/* Returns as the task's `push` does; or nil, an error, and the name of the callback that raised it. */
int gw_lua_explore(lua_State *L, gw_lua_task task);

#endif
