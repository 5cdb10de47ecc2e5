/* core.search.run: the cheapest way through Lua's callbacks. */
#include "engine/search.h"

#include "bind/search_space.h"
#include "bind/search_state.h"

static gw_status work(void *self, const gw_space *space, gw_state start, gw_budget *budget) {
    gw_search *search = self;
    gw_status status = gw_search_begin(search, space, start, search->plan, budget);
    return status == GW_OK ? gw_search_run(search, UINT64_MAX) : status;
}

/* Sets `solution` and `path` in the table on top of the stack. */
static void set_path(lua_State *L, const gw_search *search) {
    lua_Integer length = (lua_Integer)gw_search_length(search);
    lua_getfield(L, GW_LUA_SPACE, "names");
    lua_createtable(L, (int)length, 0);
    lua_createtable(L, (int)length + 1, 0);
    for (uint32_t state = search->current;; state = search->parents[state], length--) {
        gw_lua_push_state(L, gw_stored_state(&search->store, state));
        lua_rawseti(L, -2, length + 1);
        if (state == 0) break;
        int32_t name = search->labels[state];
        if (name < 0)
            lua_pushfstring(L, "%d", (int)-name);
        else
            lua_rawgeti(L, -3, name);
        lua_rawseti(L, -3, length);
    }
    lua_setfield(L, -4, "path");
    lua_setfield(L, -3, "solution");
    lua_pop(L, 1);
}

/* Sets `layers` in the stats of the result on top of the stack. */
static void set_layers(lua_State *L, const gw_search *search) {
    lua_getfield(L, -1, "stats");
    lua_newtable(L);
    for (int64_t depth = 0; depth <= search->cost; depth++) {
        lua_pushinteger(L, search->layer_ends[depth] - (depth ? search->layer_ends[depth - 1] : 0));
        lua_rawseti(L, -2, depth + 1);
    }
    lua_setfield(L, -2, "layers");
    lua_pop(L, 1);
}

/* Pushes the result, and whether a total cost overflowed on the way to it. */
static int push(lua_State *L, void *self, gw_status status) {
    const gw_search *search = self;
    bool exhausted = status == GW_UNSOLVABLE, mapped = exhausted && !search->space->is_goal;
    gw_outcome outcome = gw_search_outcome(search, mapped ? GW_OK : status);
    gw_lua_push_search_outcome(L, &outcome);
    if (mapped && !search->costs.cells) set_layers(L, search);
    if (outcome.status == GW_OK && search->plan.keeps_links) set_path(L, search);
    lua_pushboolean(L, exhausted && search->overflowed);
    return 2;
}

static void release(void *search) {
    gw_search_release(search);
}

static int run(lua_State *L) {
    luaL_checktype(L, GW_LUA_SETTINGS, LUA_TTABLE);
    gw_search search = {.plan = {gw_lua_boolean_field(L, GW_LUA_SETTINGS, "solution"),
                                 gw_lua_integer_field(L, GW_LUA_SETTINGS, "max_cost", 0, INT64_MAX)}};
    return gw_lua_explore(L, (gw_lua_task){&search, work, push, release});
}

int gw_open_search(lua_State *L) {
    static const luaL_Reg functions[] = {{"run", run}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
