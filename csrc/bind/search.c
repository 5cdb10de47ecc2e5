/* core.search.run: drives the general search with Lua's callbacks.
 *
 * The whole drive is one protected call, after which the search's memory is released however it ended. */
#include <math.h>

#include "bind/search_state.h"
#include "engine/search.h"

/* The stack of `drive`. Whatever follows the fixed arguments is passed on to every callback. */
enum { START = 1, MOVES, GOAL, ESTIMATE, SETTINGS, EMIT, EXTRAS };
/* The upvalues of `emit`. NAMES maps each name to a number from 1, and each number back. */
enum { DRIVER = 1, NAMES };
/* Moves to integer states wait in a short queue, while the memory that they need is fetched. */
enum { MAX_QUEUED = 16, POLL_MASK = 1023 };

typedef struct queued_move {
    uint64_t word, hash;
    int64_t cost;
    int32_t name; /* A number in NAMES, or minus the move's ordinal. */
} queued_move;

typedef struct driver {
    gw_lua_watch watch;
    gw_budget budget;
    gw_search search;
    gw_spelling spelling;
    gw_status status;
    const char *calling; /* The callback that is running, if any. */
    bool expanding;
    int extras;
    int32_t emitted, name_count;
    int64_t moves, max_moves; /* Emitted in all, and how many may be before it stops as if out of time. */
    int queued;
    queued_move queue[MAX_QUEUED];
} driver;

static void flush_queue(driver *run) {
    for (int i = 0; i < run->queued && run->status == GW_OK; i++) {
        const queued_move *move = &run->queue[i];
        run->status = gw_search_reach(&run->search, (gw_state){&move->word, 1}, move->hash, move->name, move->cost);
    }
    run->queued = 0;
}

static int64_t check_cost(lua_State *L) {
    if (lua_isnoneornil(L, 3)) return 1;
    int exact = 0;
    lua_Integer cost = lua_type(L, 3) == LUA_TNUMBER ? lua_tointegerx(L, 3, &exact) : 0;
    if (!exact || cost < 0)
        luaL_error(L, "moves: a cost must be an integer from 0, not %s", luaL_tolstring(L, 3, NULL));
    return cost;
}

static int32_t check_name(lua_State *L, driver *run) {
    int type = lua_type(L, 2);
    if (type > LUA_TNIL && type != LUA_TSTRING && !lua_isinteger(L, 2))
        luaL_error(L, "moves: a name must be a string or an integer, not a %s", lua_typename(L, type));
    if (type <= LUA_TNIL || !run->search.plan.keeps_links) return -run->emitted;
    lua_tostring(L, 2);
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(NAMES)) == LUA_TNUMBER) return (int32_t)lua_tointeger(L, -1);
    int32_t number = ++run->name_count;
    lua_pushvalue(L, 2);
    lua_rawseti(L, lua_upvalueindex(NAMES), number);
    lua_pushvalue(L, 2);
    lua_pushinteger(L, number);
    lua_rawset(L, lua_upvalueindex(NAMES));
    return number;
}

static void take_move(lua_State *L, driver *run, int32_t name, int64_t cost) {
    gw_state state;
    gw_status status = gw_lua_to_state(L, 1, &run->spelling, &run->budget, &state);
    if (status == GW_INVALID)
        luaL_error(L, "moves: a state must be an integer, a string or a board, not %s", luaL_tolstring(L, 1, NULL));
    if (status != GW_OK) {
        run->status = status;
        return;
    }
    uint64_t hash = gw_table_hash(state.key, state.words);
    if (state.words > 1 || run->queued == MAX_QUEUED) flush_queue(run);
    if (state.words == 1) {
        gw_table_expect(&run->search.store, hash);
        run->queue[run->queued++] = (queued_move){*state.key, hash, cost, name};
    } else if (run->status == GW_OK) {
        run->status = gw_search_reach(&run->search, state, hash, name, cost);
    }
}

static int emit(lua_State *L) {
    driver *run = lua_touserdata(L, lua_upvalueindex(DRIVER));
    if (!run->expanding) return luaL_error(L, "moves: emit was called after moves had returned");
    if (lua_gettop(L) == 0) lua_pushnil(L);
    if (run->emitted == INT32_MAX) return luaL_error(L, "moves: too many moves from one state");
    if ((++run->emitted & POLL_MASK) == 0 && run->status == GW_OK) run->status = gw_budget_poll(&run->budget);
    if (++run->moves > run->max_moves && run->status == GW_OK) run->status = GW_OUT_OF_TIME;
    int64_t cost = check_cost(L);
    int32_t name = check_name(L, run);
    if (run->status == GW_OK) take_move(L, run, name, cost);
    /* The only way out of a `moves` that would go on emitting. The status says what really happened. */
    return run->status == GW_OK ? 0 : luaL_error(L, "the search has been stopped");
}

static void call(lua_State *L, driver *run, int callback, const char *name, uint32_t state) {
    bool expands = callback == MOVES;
    lua_pushvalue(L, callback);
    gw_lua_push_state(L, gw_search_state(&run->search, state));
    if (expands) lua_pushvalue(L, EMIT);
    for (int i = 0; i < run->extras; i++) lua_pushvalue(L, EXTRAS + i);
    run->calling = name;
    run->expanding = expands;
    lua_call(L, 1 + expands + run->extras, !expands);
    run->expanding = false;
    run->calling = NULL;
}

static bool is_goal(lua_State *L, driver *run) {
    call(L, run, GOAL, "goal", run->search.current);
    bool reached = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return reached;
}

/* Rounding down keeps an estimate admissible. Lua's side has checked that it is a number. */
static int64_t estimate(lua_State *L, driver *run, uint32_t state) {
    call(L, run, ESTIMATE, "estimate", state);
    lua_Number rest = lua_tonumber(L, -1);
    int64_t whole = !(rest > 0) ? 0 : isinf(rest) ? GW_DEAD_END : rest < 0x1p63 ? (int64_t)rest : INT64_MAX;
    if (whole > 0 && lua_isinteger(L, -1)) whole = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return whole;
}

/* Ends with GW_OK at a goal, which is then the current state. */
static void explore(lua_State *L, driver *run) {
    gw_search *search = &run->search;
    bool has_goal = !lua_isnil(L, GOAL);
    while (run->status == GW_OK) {
        uint32_t state = 0;
        if (gw_search_unranked(search, &state)) {
            run->status = gw_search_rank(search, search->plan.estimated ? estimate(L, run, state) : 0);
        } else {
            run->status = gw_search_next(search);
            if (run->status != GW_OK || (has_goal && is_goal(L, run))) return;
            run->emitted = 0;
            call(L, run, MOVES, "moves", search->current);
            flush_queue(run);
        }
        if (run->status == GW_OK) run->status = gw_budget_poll(&run->budget);
    }
}

/* Sets `solution` and `path` in the table on top of the stack. */
static void set_path(lua_State *L, const gw_search *search) {
    lua_Integer length = 0;
    for (uint32_t state = search->current; state != 0; state = search->links[state].from) length++;
    lua_getupvalue(L, EMIT, NAMES);
    lua_createtable(L, (int)length, 0);
    lua_createtable(L, (int)length + 1, 0);
    for (uint32_t state = search->current;; state = search->links[state].from, length--) {
        gw_lua_push_state(L, gw_search_state(search, state));
        lua_rawseti(L, -2, length + 1);
        if (state == 0) break;
        int32_t name = search->links[state].move;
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

static void push_layers(lua_State *L, const gw_search *search) {
    lua_newtable(L);
    for (int64_t depth = 0; depth <= search->cost; depth++) {
        lua_pushinteger(L, search->layer_ends[depth] - (depth ? search->layer_ends[depth - 1] : 0));
        lua_rawseti(L, -2, depth + 1);
    }
}

/* Leaves the result's stats on top of it. */
static void push_outcome(lua_State *L, const driver *run, uint64_t states) {
    gw_result result = {.has_value = run->status == GW_OK, .value = run->search.cost, .states = states};
    gw_lua_push_outcome(L, run->status, &result, NULL);
    lua_getfield(L, -1, "stats");
    lua_pushinteger(L, run->moves);
    lua_setfield(L, -2, "moves");
}

static void push_result(lua_State *L, driver *run) {
    const gw_search *search = &run->search;
    push_outcome(L, run, search->store.count);
    lua_pushinteger(L, (lua_Integer)atomic_load(&run->budget.memory_used));
    lua_setfield(L, -2, "bytes");
    if (run->status == GW_OK && search->plan.keeps_layers && !search->costs) {
        push_layers(L, search);
        lua_setfield(L, -2, "layers");
    }
    lua_pop(L, 1);
}

static int drive(lua_State *L) {
    lua_getupvalue(L, EMIT, DRIVER);
    driver *run = lua_touserdata(L, -1);
    lua_pop(L, 1);
    luaL_checkstack(L, run->extras + LUA_MINSTACK, NULL);
    bool maps = lua_isnil(L, GOAL);
    gw_search_plan plan = {!maps && !lua_isnil(L, ESTIMATE), gw_lua_boolean_field(L, SETTINGS, "solution"), maps,
                           gw_lua_integer_field(L, SETTINGS, "max_cost", 0, INT64_MAX)};
    run->max_moves = gw_lua_integer_field(L, SETTINGS, "max_moves", 0, INT64_MAX);
    gw_state start;
    gw_status status = gw_lua_to_state(L, START, &run->spelling, &run->budget, &start);
    luaL_argexpected(L, status != GW_INVALID, START, "state");
    run->status = status == GW_OK ? gw_search_begin(&run->search, &run->budget, plan, start) : status;
    explore(L, run);
    bool exhausted = run->status == GW_UNSOLVABLE;
    run->status = exhausted && maps ? GW_OK : run->status;
    push_result(L, run);
    if (run->status == GW_OK && plan.keeps_links) set_path(L, &run->search);
    lua_pushboolean(L, exhausted && run->search.overflowed);
    return 2;
}

/* (start, moves, goal, estimate, settings, ...) gives the result, and whether a total cost overflowed on the way to
 * it; or nil, an error, and the name of the callback that raised it. */
static int run_search(lua_State *L) {
    luaL_checktype(L, SETTINGS, LUA_TTABLE);
    gw_lua_limits limits = gw_lua_read_limits(L, SETTINGS);
    int extras = lua_gettop(L) - SETTINGS;
    /* A userdata, because a script may keep `emit` for longer than this call. */
    driver *run = lua_newuserdatauv(L, sizeof *run, 0);
    *run = (driver){.extras = extras};
    lua_pushvalue(L, -1);
    lua_newtable(L);
    lua_pushcclosure(L, emit, 2);
    lua_insert(L, EMIT);
    lua_pushcfunction(L, drive);
    lua_rotate(L, 1, 2);
    gw_lua_watch_begin(L, &run->watch);
    gw_budget_init(&run->budget, limits.seconds, limits.bytes, &run->watch.interrupt);
    bool raised = lua_pcall(L, lua_gettop(L) - 2, 2, 0) != LUA_OK;
    uint64_t states = run->search.store.count;
    run->expanding = false;
    gw_search_release(&run->search);
    gw_release(&run->budget, run->spelling.words);
    if (run->status == GW_INTERRUPTED) return gw_lua_raise_interrupt(L);
    if (!raised) return 2;
    if (run->status != GW_OK && run->calling) {
        push_outcome(L, run, states);
        lua_pop(L, 1);
        return 1;
    }
    lua_pushnil(L);
    lua_insert(L, -2);
    lua_pushstring(L, run->calling);
    return 3;
}

int gw_open_search(lua_State *L) {
    static const luaL_Reg functions[] = {{"run", run_search}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
