#include "bind/search_space.h"

#include "bind/search_script.h"
#include "bind/work.h"
#include "bind/world.h"
#include "engine/fast_space.h"

typedef struct ending {
    gw_lua_task task;
    gw_status status;
} ending;

static int push_results(lua_State *L) {
    const ending *end = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return end->task.push(L, end->task.self, end->status);
}

static int finish(lua_State *L, ending end, const char *culprit) {
    int base = lua_gettop(L);
    bool failed = end.status == GW_RAISED;
    if (!failed && end.status != GW_INTERRUPTED) {
        lua_pushcfunction(L, push_results);
        lua_pushvalue(L, GW_LUA_SPACE);
        lua_pushvalue(L, GW_LUA_SETTINGS);
        lua_pushlightuserdata(L, &end);
        failed = lua_pcall(L, 3, LUA_MULTRET, 0) != LUA_OK;
    }
    end.task.release(end.task.self);
    if (end.status == GW_INTERRUPTED) return gw_lua_raise_interrupt(L);
    if (!failed) return lua_gettop(L) - base;
    lua_pushnil(L);
    lua_insert(L, -2);
    lua_pushstring(L, culprit);
    return 3;
}

static int explore_script(lua_State *L, gw_lua_task task, gw_budget *budget) {
    gw_lua_script *script = gw_lua_push_script(L, GW_LUA_SPACE, GW_LUA_SETTINGS, budget);
    lua_getfield(L, GW_LUA_SPACE, "start");
    gw_spelling spelling = {0};
    gw_state start;
    gw_status status = gw_lua_to_state(L, -1, &spelling, budget, &start);
    luaL_argexpected(L, status != GW_INVALID, GW_LUA_SPACE, "space with a start");
    if (status == GW_OK) status = task.work(task.self, &script->space, start, budget);
    gw_release(budget, spelling.words);
    gw_release(budget, script->spelling.words);
    return finish(L, (ending){task, status}, status == GW_RAISED ? script->calling : NULL);
}

/* The solver is on top of the stack. Its oracle looks for it at the bottom. */
static int explore_family(lua_State *L, gw_lua_task task, gw_budget *budget) {
    lua_getfield(L, GW_LUA_SPACE, "board");
    lua_rotate(L, 1, 2);
    gw_status status = gw_lua_explore_family(L, 2, &(gw_explorer){task.self, task.work}, budget);
    lua_remove(L, 1);
    lua_remove(L, 1);
    return finish(L, (ending){task, status}, NULL);
}

/* The world is on top of the stack. */
static int explore_world(lua_State *L, gw_lua_task task, gw_budget *budget) {
    const gw_world *world = gw_lua_check_world(L, -1);
    lua_getfield(L, GW_LUA_SPACE, "start");
    gw_state start = {gw_lua_check_world_state(L, world, -1), world->words};
    bool only_solutions = gw_lua_boolean_field(L, GW_LUA_SETTINGS, "only_counts");
    gw_fast_space fast;
    gw_status status = gw_fast_space_begin(&fast, world, budget);
    if (status == GW_OK) status = gw_fast_space_prepare_to_count(&fast, start.key, only_solutions);
    if (status == GW_OK) status = task.work(task.self, &fast.space, start, budget);
    gw_fast_space_release(&fast);
    return finish(L, (ending){task, status}, NULL);
}

int gw_lua_explore(lua_State *L, gw_lua_task task) {
    luaL_checktype(L, GW_LUA_SPACE, LUA_TTABLE);
    luaL_checktype(L, GW_LUA_SETTINGS, LUA_TTABLE);
    gw_lua_work work;
    gw_lua_begin_work(L, &work, gw_lua_read_limits(L, GW_LUA_SETTINGS));
    if (lua_getfield(L, GW_LUA_SPACE, "solver") != LUA_TNIL) return explore_family(L, task, &work.budget);
    lua_pop(L, 1);
    if (lua_getfield(L, GW_LUA_SPACE, "world") != LUA_TNIL) return explore_world(L, task, &work.budget);
    lua_pop(L, 1);
    return explore_script(L, task, &work.budget);
}
