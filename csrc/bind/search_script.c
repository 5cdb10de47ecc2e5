#include "bind/search_script.h"

#include <math.h>

/* From `base` on the stack. */
enum { MOVES, GOAL, ESTIMATE, EMIT, EXTRAS };
/* The upvalues of `emit`. NAMES maps each name to a number from 1, and each number back. */
enum { SCRIPT = 1, NAMES };
enum { POLL_MASK = 1023 };

static int64_t check_cost(lua_State *L) {
    if (lua_isnoneornil(L, 3)) return 1;
    int exact = 0;
    lua_Integer cost = lua_type(L, 3) == LUA_TNUMBER ? lua_tointegerx(L, 3, &exact) : 0;
    if (!exact || cost < 0)
        luaL_error(L, "moves: a cost must be an integer from 0, not %s", luaL_tolstring(L, 3, NULL));
    return cost;
}

static int32_t check_name(lua_State *L, gw_lua_script *script) {
    int type = lua_type(L, 2);
    if (type > LUA_TNIL && type != LUA_TSTRING && !lua_isinteger(L, 2))
        luaL_error(L, "moves: a name must be a string or an integer, not a %s", lua_typename(L, type));
    if (type <= LUA_TNIL || !script->keeps_names) return -script->emitted;
    lua_tostring(L, 2);
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(NAMES)) == LUA_TNUMBER) return (int32_t)lua_tointeger(L, -1);
    int32_t number = ++script->name_count;
    lua_pushvalue(L, 2);
    lua_rawseti(L, lua_upvalueindex(NAMES), number);
    lua_pushvalue(L, 2);
    lua_pushinteger(L, number);
    lua_rawset(L, lua_upvalueindex(NAMES));
    return number;
}

static gw_status take_move(lua_State *L, gw_lua_script *script, int32_t name, int64_t cost) {
    gw_state state;
    gw_status status = gw_lua_to_state(L, 1, &script->spelling, script->budget, &state);
    if (status == GW_INVALID)
        luaL_error(L, "moves: a state must be an integer, a string or a board, not %s", luaL_tolstring(L, 1, NULL));
    return status != GW_OK || gw_successors_add(script->out, state, cost, name) ? status : GW_OUT_OF_MEMORY;
}

static int emit(lua_State *L) {
    gw_lua_script *script = lua_touserdata(L, lua_upvalueindex(SCRIPT));
    if (!script->out) return luaL_error(L, "moves: emit was called after moves had returned");
    if (lua_gettop(L) == 0) lua_pushnil(L);
    if (script->emitted == INT32_MAX) return luaL_error(L, "moves: too many moves from one state");
    if ((++script->emitted & POLL_MASK) == 0 && script->status == GW_OK)
        script->status = gw_budget_poll(script->budget);
    if (script->status == GW_OK && script->moves_left-- == 0) script->status = GW_OUT_OF_TIME;
    int64_t cost = check_cost(L);
    int32_t name = check_name(L, script);
    if (script->status == GW_OK) script->status = take_move(L, script, name, cost);
    /* The only way out of a `moves` that would go on emitting. The status says what really happened. */
    return script->status == GW_OK ? 0 : luaL_error(L, "the search has been stopped");
}

static int push_state(lua_State *L) {
    gw_lua_push_state(L, *(const gw_state *)lua_touserdata(L, 1));
    return 1;
}

/* Under GW_OK, leaves what the callback returned on the stack, unless it is `moves`. */
static gw_status call(gw_lua_script *script, int callback, const char *name, gw_state state) {
    lua_State *L = script->L;
    bool expands = callback == MOVES;
    lua_pushvalue(L, script->base + callback);
    if (state.words == 1) {
        gw_lua_push_state(L, state); /* An integer needs no memory, so this cannot raise. */
    } else {
        lua_pushcfunction(L, push_state);
        lua_pushlightuserdata(L, &state);
        if (lua_pcall(L, 1, 1, 0) != LUA_OK) return GW_RAISED;
    }
    for (int i = expands ? EMIT : EXTRAS; i < EXTRAS + script->extras; i++) lua_pushvalue(L, script->base + i);
    script->calling = name;
    if (lua_pcall(L, 1 + expands + script->extras, !expands, 0) != LUA_OK) return GW_RAISED;
    script->calling = NULL;
    return GW_OK;
}

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    gw_lua_script *script = self;
    script->emitted = 0;
    script->out = out;
    gw_status status = call(script, MOVES, "moves", state);
    script->out = NULL;
    return script->status != GW_OK ? script->status : status;
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    gw_lua_script *script = self;
    if (call(script, GOAL, "goal", state) != GW_OK) return GW_RAISED;
    *reached = lua_toboolean(script->L, -1);
    lua_pop(script->L, 1);
    return GW_OK;
}

/* Rounding down keeps an estimate admissible. Lua's side has checked that it is a number. */
static gw_status estimate(void *self, gw_state state, int64_t *whole) {
    gw_lua_script *script = self;
    if (call(script, ESTIMATE, "estimate", state) != GW_OK) return GW_RAISED;
    lua_Number rest = lua_tonumber(script->L, -1);
    *whole = !(rest > 0) ? 0 : isinf(rest) ? GW_DEAD_END : rest < 0x1p63 ? (int64_t)rest : INT64_MAX;
    if (*whole > 0 && lua_isinteger(script->L, -1)) *whole = lua_tointeger(script->L, -1);
    lua_pop(script->L, 1);
    return GW_OK;
}

gw_lua_script *gw_lua_push_script(lua_State *L, int index, int settings, gw_budget *budget) {
    gw_lua_script *script = lua_newuserdatauv(L, sizeof *script, 0);
    *script = (gw_lua_script){.space = {.self = script, .scripted = true, .expand = expand}, .L = L, .budget = budget};
    script->base = lua_gettop(L) + 1;
    script->keeps_names = gw_lua_boolean_field(L, settings, "solution");
    script->moves_left = gw_lua_integer_field(L, settings, "max_moves", 0, INT64_MAX);
    lua_getfield(L, index, "moves");
    if (lua_getfield(L, index, "goal") == LUA_TFUNCTION) script->space.is_goal = is_goal;
    if (lua_getfield(L, index, "estimate") == LUA_TFUNCTION && script->space.is_goal) script->space.estimate = estimate;
    lua_pushvalue(L, script->base - 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_setfield(L, index, "names");
    lua_pushcclosure(L, emit, 2);
    script->extras = lua_getfield(L, index, "extras") == LUA_TTABLE ? (int)lua_rawlen(L, -1) : 0;
    luaL_checkstack(L, 2 * script->extras + LUA_MINSTACK, NULL);
    for (int i = 1; i <= script->extras; i++) lua_rawgeti(L, script->base + EXTRAS, i);
    lua_remove(L, script->base + EXTRAS);
    return script;
}
