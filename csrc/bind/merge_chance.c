/* core.merge.policy and core.merge.ask: best play in 2048 with chance. */
#include <math.h>

#include "bind/merge.h"
#include "families/merge/chance/policy.h"

#define POLICY_TYPE "gridwit.merge.policy"

enum { SOLVER = 1, POLICY, SPAWNS, BOARD, QUESTION, OPTIONS, PROGRESS };

typedef struct policy {
    gw_chance_policy kept;
    bool is_busy; /* A callback can reach the policy that called it. */
} policy;

static policy *check_idle_policy(lua_State *L, int index) {
    policy *self = luaL_checkudata(L, index, POLICY_TYPE);
    if (self->is_busy) luaL_error(L, "a callback cannot ask for the best move of the game that called it");
    return self;
}

static int forget(lua_State *L) {
    policy *self = luaL_checkudata(L, 1, POLICY_TYPE);
    if (!self->is_busy) gw_chance_forget(&self->kept);
    return 0;
}

static int new_policy(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__gc", forget}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"forget", forget}, {NULL, NULL}};
    if (luaL_getmetatable(L, POLICY_TYPE) == LUA_TNIL) gw_lua_define_type(L, POLICY_TYPE, metamethods, methods);
    *(policy *)lua_newuserdatauv(L, sizeof(policy), 0) = (policy){0};
    luaL_setmetatable(L, POLICY_TYPE);
    return 1;
}

static void push_spawns(lua_State *L, gw_chance_game *game) {
    luaL_checktype(L, SPAWNS, LUA_TTABLE);
    size_t count = lua_rawlen(L, SPAWNS);
    luaL_argcheck(L, count > 0, SPAWNS, "no tile can appear");
    gw_chance_spawn *spawns = lua_newuserdatauv(L, count * sizeof *spawns, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, SPAWNS, (lua_Integer)i + 1);
        spawns[i].tile = gw_lua_integer_item(L, -1, 1, 1, GW_MERGE_MAX_TILE);
        lua_rawgeti(L, -1, 2);
        spawns[i].chance = lua_tonumber(L, -1);
        luaL_argcheck(L, spawns[i].chance >= 0 && spawns[i].chance <= 1, SPAWNS, "a chance is outside 0..1");
        lua_pop(L, 2);
    }
    game->spawns = spawns;
    game->spawn_count = count;
}

/* Pushes the room for its tiles, and for the game's moves. */
static gw_chance_question push_question(lua_State *L, const gw_grid *board, gw_chance_game *game) {
    size_t cells = gw_grid_count(board);
    int64_t *tiles = lua_newuserdatauv(L, 2 * cells * sizeof *tiles, 0), empty = 0;
    int64_t largest = gw_lua_integer_field(L, QUESTION, "largest", 0, INT64_MAX);
    for (size_t cell = 0; cell < cells; cell++) {
        tiles[cell] = gw_grid_get(board, cell);
        empty += !tiles[cell];
        if (tiles[cell] > largest) largest = tiles[cell];
    }
    game->moved = tiles + cells;
    return (gw_chance_question){
        .position = {tiles, gw_lua_integer_field(L, QUESTION, "moves_left", 0, GW_CHANCE_UNLIMITED), largest},
        .due = (int)gw_lua_integer_field(L, QUESTION, "due", 0, empty < 2 ? empty : 2),
        .keep = gw_lua_boolean_field(L, QUESTION, "keep"),
    };
}

/* As with the oracle, an error stays on top of the stack. */
static gw_status tell_progress(void *listener, double share, uint64_t states) {
    lua_State *L = listener;
    lua_pushvalue(L, PROGRESS);
    lua_pushnumber(L, share);
    lua_pushinteger(L, (lua_Integer)states);
    return lua_pcall(L, 2, 0, 0) == LUA_OK ? GW_OK : GW_RAISED;
}

static void add_answer(lua_State *L, const gw_chance_answer *answer) {
    lua_pushnumber(L, answer->worth);
    lua_setfield(L, -2, "answer");
    lua_createtable(L, 0, GW_MERGE_DIRECTIONS);
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS; direction++) {
        if (isnan(answer->moves[direction])) continue;
        lua_pushnumber(L, answer->moves[direction]);
        lua_setfield(L, -2, gw_lua_merge_directions[direction]);
    }
    lua_setfield(L, -2, "values");
}

static int ask(lua_State *L) {
    const gw_merge_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_merge_solver);
    gw_chance_game game;
    gw_result result = {0};
    lua_settop(L, OPTIONS);
    luaL_checktype(L, OPTIONS, LUA_TTABLE);
    game.progress = lua_getfield(L, OPTIONS, "progress") == LUA_TFUNCTION ? tell_progress : NULL;
    game.listener = L;
    gw_lua_check_grid(L, BOARD, GW_LUA_BOARD);
    const gw_grid *board = gw_lua_push_copy(L, BOARD); /* A callback can reach the original. */
    gw_status status = gw_merge_admit(rules, board, INT64_MAX, &result.fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &result.fault);
    push_spawns(L, &game);
    gw_chance_question question = push_question(L, board, &game);
    gw_lua_limits limits = gw_lua_read_limits(L, OPTIONS);
    gw_request request = gw_lua_read_request(L, OPTIONS);
    gw_oracle oracle = {gw_lua_ask_oracle, L};
    gw_lua_watch watch;
    gw_lua_watch_begin(L, &watch);

    policy *self = check_idle_policy(L, POLICY);
    gw_chance_set_limits(&self->kept, limits.seconds, limits.bytes, &watch.interrupt);
    request.budget = &self->kept.budget;
    request.oracle = &oracle;
    self->is_busy = true;
    gw_merge_game_begin(&game.merge, rules, board, &request, &result);
    gw_chance_answer answer = gw_chance_ask(&self->kept, &game, question);
    gw_merge_game_end(&game.merge);
    self->is_busy = false;

    status = game.merge.status;
    if (status == GW_RAISED) return lua_error(L);
    if (status == GW_INTERRUPTED) return gw_lua_raise_interrupt(L);
    if (status == GW_OVERSIZED) return gw_lua_push_fault(L, status, &result.fault);
    /* The collector cannot see what a policy keeps, and would leave those of dropped puzzles for too long. */
    int kilobytes = (int)(atomic_load(&self->kept.budget.memory_used) >> 10 & INT32_MAX);
    if (result.states && kilobytes) lua_gc(L, LUA_GCSTEP, kilobytes);
    gw_lua_push_outcome(L, status, &result, NULL);
    if (status == GW_OK) add_answer(L, &answer);
    return 1;
}

const luaL_Reg gw_lua_merge_chance_functions[] = {{"policy", new_policy}, {"ask", ask}, {NULL, NULL}};
