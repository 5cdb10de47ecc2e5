/* For test programs that have the module linked in. They run from the project's root. */
#ifndef GW_SPEC_HOST_STATE_H
#define GW_SPEC_HOST_STATE_H

#include <lauxlib.h>
#include <lualib.h>

int luaopen_gridwit_core(lua_State *L);

static inline void test_open_state(lua_State *L) {
    luaL_openlibs(L);
    luaL_requiref(L, "gridwit.core", luaopen_gridwit_core, 0);
    (void)luaL_dostring(L, "package.path = 'lua/?.lua;lua/?/init.lua;' .. package.path");
    lua_settop(L, 0);
}

#endif
