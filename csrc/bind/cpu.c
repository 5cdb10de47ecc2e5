/* core.cpu and core.cpu_paths: the choice of vector path. */
#include <stdlib.h>
#include <string.h>

#include "bind/bind.h"

/* Its address is the registry key of the chosen path, which is per Lua state and so no global. */
static const char cpu_key;

gw_cpu gw_lua_cpu(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &cpu_key);
    gw_cpu cpu = (gw_cpu)lua_tointeger(L, -1);
    lua_pop(L, 1);
    return cpu;
}

/* Takes the named path, or the best that this machine has if that is lower. */
static void cap_cpu(lua_State *L, const char *name) {
    int cap = 0;
    while (gw_cpu_names[cap] && strcmp(gw_cpu_names[cap], name) != 0) cap++;
    if (cap == GW_CPU_PATHS) luaL_error(L, "GRIDWIT_CPU must be portable, v128, avx2 or avx512, not '%s'", name);
    int best = (int)gw_cpu_best();
    lua_pushinteger(L, cap < best ? cap : best);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &cpu_key);
}

static int cpu(lua_State *L) {
    if (!lua_isnoneornil(L, 1)) cap_cpu(L, luaL_checkstring(L, 1));
    lua_pushstring(L, gw_cpu_names[gw_lua_cpu(L)]);
    return 1;
}

static void push_cpu_paths(lua_State *L) {
    lua_newtable(L);
    for (int path = 0; path <= (int)gw_cpu_best(); path++) {
        lua_pushstring(L, gw_cpu_names[path]);
        lua_rawseti(L, -2, path + 1);
    }
}

void gw_lua_add_cpu(lua_State *L) {
    const char *forced = getenv("GRIDWIT_CPU");
    cap_cpu(L, forced && *forced ? forced : gw_cpu_names[GW_CPU_PATHS - 1]);
    lua_pushcfunction(L, cpu);
    lua_setfield(L, -2, "cpu");
    push_cpu_paths(L);
    lua_setfield(L, -2, "cpu_paths");
}
