/* A compiled world as a Lua value. Its states are strings of its words. */
#ifndef GW_BIND_WORLD_H
#define GW_BIND_WORLD_H

#include "bind/bind.h"
#include "engine/rules/world.h"

/* Raises if it has been closed. */
const gw_world *gw_lua_check_world(lua_State *L, int index);
/* Pushes an aligned copy of the state at `index`. */
const uint64_t *gw_lua_check_world_state(lua_State *L, const gw_world *world, int index);

#endif
