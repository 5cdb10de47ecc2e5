/* What stops C work on Lua's behalf: the options' limits, and Ctrl-C.
 *
 * The module installs no signal handler. The stock interpreter's handler sets a hook on the main Lua thread, so a hook
 * that differs from the one in place when the work began is an interrupt, and a debugger's standing hook is not. */
#include <math.h>

#include "bind/bind.h"

static bool hook_changed(void *source) {
    const gw_lua_watch *watch = source;
    lua_Hook hook = lua_gethook(watch->main);
    return hook && (hook != watch->hook || lua_gethookmask(watch->main) != watch->mask ||
                    lua_gethookcount(watch->main) != watch->count);
}

void gw_lua_watch_begin(lua_State *L, gw_lua_watch *watch) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    watch->main = lua_tothread(L, -1);
    lua_pop(L, 1);
    watch->hook = lua_gethook(watch->main);
    watch->mask = lua_gethookmask(watch->main);
    watch->count = lua_gethookcount(watch->main);
    gw_interrupt_init(&watch->interrupt, hook_changed, watch);
}

static int do_nothing(lua_State *L) {
    (void)L;
    return 0;
}

int gw_lua_raise_interrupt(lua_State *L) {
    /* A call lets the hook raise its own error and remove itself. Left pending, it would raise a second one, outside
     * the pcall that caught ours. */
    lua_pushcfunction(L, do_nothing);
    lua_call(L, 0, 0);
    lua_pushliteral(L, "interrupted!");
    return lua_error(L);
}

static double limit_field(lua_State *L, int index, const char *name, double absent) {
    double limit = lua_getfield(L, index, name) == LUA_TNIL ? absent : lua_tonumber(L, -1);
    if (!(limit >= 0)) luaL_error(L, "%s must be a number from 0", name);
    lua_pop(L, 1);
    return limit;
}

gw_lua_limits gw_lua_read_limits(lua_State *L, int index) {
    if (lua_isnoneornil(L, index)) return (gw_lua_limits){INFINITY, GW_DEFAULT_MEMORY};
    luaL_checktype(L, index, LUA_TTABLE);
    double bytes = limit_field(L, index, "memory_limit", (double)GW_DEFAULT_MEMORY);
    return (gw_lua_limits){limit_field(L, index, "time_limit", INFINITY),
                           bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2};
}
