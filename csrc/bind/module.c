/* The entry point of gridwit.core, and its choice of vector path. */
#include <stdlib.h>
#include <string.h>

#include "bind/bind.h"

#if LUA_VERSION_NUM < 504 || LUA_VERSION_RELEASE_NUM < 50403
#error "gridwit needs Lua 5.4.3 or later"
#endif

/* Its address is the registry key of the chosen path, which is per Lua state and so no global. */
static const char cpu_key;

void gw_lua_define_type(lua_State *L, const char *name, const luaL_Reg *metamethods, const luaL_Reg *methods) {
    luaL_newmetatable(L, name);
    if (metamethods) luaL_setfuncs(L, metamethods, 0);
    if (methods) {
        lua_newtable(L);
        luaL_setfuncs(L, methods, 0);
        lua_setfield(L, -2, "__index");
    }
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
}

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

__attribute__((visibility("default"))) int luaopen_gridwit_core(lua_State *L);

int luaopen_gridwit_core(lua_State *L) {
    static const luaL_Reg parts[] = {
        {"grid", gw_open_grid},       {"random", gw_open_random},   {"solver", gw_open_solver},
        {"system", gw_open_system},   {"text", gw_open_text},       {"merge", gw_open_merge},
        {"jump", gw_open_jump},       {"domino", gw_open_domino},   {"robot", gw_open_robot},
        {"search", gw_open_search},   {"world", gw_open_world},     {"worlds", gw_open_worlds},
        {"writing", gw_open_writing}, {"program", gw_open_program}, {"worker", gw_open_worker},
        {"slate", gw_open_slate},     {"survey", gw_open_survey},
    };
    luaL_checkversion(L);
    const char *forced = getenv("GRIDWIT_CPU");
    cap_cpu(L, forced && *forced ? forced : gw_cpu_names[GW_CPU_PATHS - 1]);
    lua_newtable(L);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        lua_pushcfunction(L, parts[i].func);
        lua_call(L, 0, 1);
        lua_setfield(L, -2, parts[i].name);
    }
    lua_pushcfunction(L, cpu);
    lua_setfield(L, -2, "cpu");
    push_cpu_paths(L);
    lua_setfield(L, -2, "cpu_paths");
    return 1;
}
