/* core.merge: the 2048 family's solver, and single moves by its plain rules. */
#include <math.h>
#include <string.h>

#include "bind/work.h"
#include "families/merge/mistakes.h"
#include "families/merge/move.h"

enum { SOLVER = 1, BOARD, DIRECTION, TRACED };

static const char *const direction_names[] = {"up", "down", "left", "right", NULL};

/* The description is at index 1, and the solver made from it on top of the stack. */
static gw_merge_rules read_rules(lua_State *L) {
    static const char *const goals[] = {"largest", "score", "reach", NULL};
    static const char *const slides[] = {"far", "chain", "step", NULL};
    gw_merge_rules read = {
        .max_moves = gw_lua_integer_field(L, 1, "max_moves", 0, INT64_MAX),
        .target = gw_lua_integer_field(L, 1, "target", 1, INT64_MAX),
        .group = (int)gw_lua_integer_field(L, 1, "group", 2, GW_MERGE_MAX_GROUP),
        .slide = (gw_merge_slide)gw_lua_choice_field(L, 1, "slide", slides),
        .goal = (gw_merge_goal)gw_lua_choice_field(L, 1, "goal", goals),
    };
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS; direction++)
        read.directions |= (unsigned)gw_lua_boolean_field(L, 1, direction_names[direction]) << direction;
    /* The solver is asked, not the description, which a finalizer could have changed since the solver read it. */
    lua_getfield(L, -1, "needs_lua");
    lua_pushvalue(L, -2);
    lua_call(L, 1, 1);
    read.scripted = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return read;
}

static int new_solver(lua_State *L) {
    gw_merge_rules *rules = gw_lua_push_solver(L, &gw_merge_solver, GW_LUA_BOARD, sizeof *rules, 1);
    *rules = read_rules(L);
    return 1;
}

static int new_mistaken_solver(lua_State *L) {
    gw_merge_line_rule *slide = gw_merge_mistaken_slides[luaL_checkoption(L, 2, NULL, gw_merge_mistake_names)];
    gw_merge_mistake *mistake = gw_lua_push_solver(L, &gw_merge_mistaken_solver, GW_LUA_BOARD, sizeof *mistake, 1);
    *mistake = (gw_merge_mistake){read_rules(L), slide};
    return 1;
}

/* Play makes tiles past the limit on input, so a state may hold any. */
static gw_status check_state(const gw_merge_rules *rules, const gw_grid *board, gw_fault *fault) {
    return gw_merge_admit(rules, board, INT64_MAX, fault);
}

static int admit_state(lua_State *L) {
    const gw_merge_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_merge_solver);
    gw_fault fault;
    gw_status status = check_state(rules, gw_lua_check_grid(L, BOARD, GW_LUA_BOARD), &fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &fault);
    lua_pushboolean(L, true);
    return 1;
}

static void *push_room(lua_State *L, size_t count, size_t size) {
    return memset(lua_newuserdatauv(L, count * size, 0), 0, count * size);
}

/* Fills `after`, whose cells are 8 bytes wide. */
static gw_status play(lua_State *L, const gw_merge_rules *rules, gw_merge_line_rule *slide, const gw_grid *board,
                      const gw_grid *after, gw_merge_trace *traces, gw_result *result) {
    int direction = luaL_checkoption(L, DIRECTION, NULL, direction_names);
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    const gw_oracle oracle = {gw_lua_ask_oracle, L};
    const gw_request request = {.budget = &budget, .oracle = &oracle};
    gw_grid before = *after;
    before.cells = push_room(L, gw_grid_count(board), sizeof(int64_t));
    gw_grid_copy(board, &before);
    gw_grid_copy(board, after);
    gw_merge_game game;
    gw_merge_game_begin(&game, rules, board, &request, result);
    gw_merge_move_by(&game, slide, before.cells, direction, after->cells, traces);
    gw_merge_game_end(&game);
    return game.status;
}

/* Pushes the landings and the points, both by cell number from 1. */
static void push_traces(lua_State *L, const gw_grid *board, const gw_merge_trace *traces) {
    lua_newtable(L);
    lua_newtable(L);
    for (size_t cell = 0; cell < gw_grid_count(board); cell++) {
        if (gw_grid_get(board, cell) > 0) {
            lua_pushinteger(L, traces[cell].landing + 1);
            lua_rawseti(L, -3, (lua_Integer)cell + 1);
        }
        if (!traces[cell].points) continue;
        if (traces[cell].points > INT64_MAX)
            lua_pushnumber(L, HUGE_VAL);
        else
            lua_pushinteger(L, (lua_Integer)traces[cell].points);
        lua_rawseti(L, -2, (lua_Integer)cell + 1);
    }
}

static int move_by(lua_State *L, const gw_merge_rules *rules, gw_merge_line_rule *slide) {
    lua_settop(L, TRACED);
    gw_lua_check_grid(L, BOARD, GW_LUA_BOARD);
    const gw_grid *board = gw_lua_push_copy(L, BOARD); /* The oracle's script can reach the original. */
    gw_result result;
    gw_status status = check_state(rules, board, &result.fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &result.fault);
    size_t cells = gw_grid_count(board);
    gw_merge_trace *traces = lua_toboolean(L, TRACED) ? push_room(L, cells, sizeof *traces) : NULL;
    const gw_grid after = {board->rows, board->cols, sizeof(int64_t), push_room(L, cells, sizeof(int64_t))};
    status = play(L, rules, slide, board, &after, traces, &result);
    if (status == GW_RAISED) return lua_error(L);
    if (status == GW_OVERSIZED) return gw_lua_push_fault(L, status, &result.fault);
    gw_lua_finish_work(L, status);
    gw_grid_copy(&after, gw_lua_push_grid(L, GW_LUA_BOARD, after.rows, after.cols, gw_grid_narrowest(&after)));
    if (!traces) return 1;
    push_traces(L, board, traces);
    return 3;
}

static int move(lua_State *L) {
    return move_by(L, gw_lua_check_rules(L, SOLVER, &gw_merge_solver), gw_merge_slide_line);
}

static int mistaken_move(lua_State *L) {
    const gw_merge_mistake *mistake = gw_lua_check_rules(L, SOLVER, &gw_merge_mistaken_solver);
    lua_settop(L, DIRECTION);
    return move_by(L, &mistake->rules, mistake->slide);
}

int gw_open_merge(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"solver", new_solver},
        {"admit_state", admit_state},
        {"move", move},
        {"mistaken_solver", new_mistaken_solver},
        {"mistaken_move", mistaken_move},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    lua_pushinteger(L, GW_MERGE_MAX_SIDE);
    lua_setfield(L, -2, "MAX_SIDE");
    return 1;
}
