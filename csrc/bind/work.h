/* C work outside a solve, such as making a board, which limits and Ctrl-C may stop. */
#ifndef GW_BIND_WORK_H
#define GW_BIND_WORK_H

#include "bind/bind.h"

/* It must not move once begun. */
typedef struct gw_lua_work {
    gw_lua_watch watch;
    gw_budget budget;
} gw_lua_work;

static inline void gw_lua_begin_work(lua_State *L, gw_lua_work *work, gw_lua_limits limits) {
    gw_lua_watch_begin(L, &work->watch);
    gw_budget_init(&work->budget, limits.seconds, limits.bytes, &work->watch.interrupt);
}

/* Raises for Ctrl-C or a lack of memory. Otherwise, whether the status is GW_OK. */
static inline bool gw_lua_finish_work(lua_State *L, gw_status status) {
    if (status == GW_INTERRUPTED) gw_lua_raise_interrupt(L);
    if (status == GW_OUT_OF_MEMORY) {
        lua_pushliteral(L, "not enough memory"); /* With no position before it, this is Lua's own memory error. */
        lua_error(L);
    }
    return status == GW_OK;
}

#endif
