/* Single moves of the 2048 family, by its plain rules. */
#include <math.h>
#include <string.h>

#include "bind/grid.h"
#include "bind/merge.h"
#include "bind/work.h"
#include "families/merge/mistakes.h"
#include "families/merge/move.h"

enum { SOLVER = 1, BOARD, DIRECTION, TRACED };

/* The upvalues of the direct functions. The names of the directions come last. */
enum { UP_SOLVER = 1, UP_RULES, UP_NAMES, UPVALUES = UP_RULES + GW_MERGE_DIRECTIONS };

enum { MOST_CELLS_ON_STACK = 256 };

const char *const gw_lua_merge_directions[] = {"up", "down", "left", "right", NULL};

/* A game on a copy of the board, since the oracle's script can reach the original. It must not move once begun. */
typedef struct turn {
    gw_budget budget;
    gw_oracle oracle;
    gw_request request;
    gw_result result;
    gw_grid before, after; /* With cells of 8 bytes. */
    int64_t room[2 * MOST_CELLS_ON_STACK];
    gw_merge_game game;
} turn;

/* Play makes tiles past the limit on input, so a state may hold any. */
static gw_status check_state(const gw_merge_rules *rules, const gw_grid *board, gw_fault *fault) {
    return gw_merge_admit(rules, board, INT64_MAX, fault);
}

/* Under GW_OK, nothing may raise until end_turn. Otherwise the result has the fault. */
static gw_status begin_turn(lua_State *L, turn *self, const gw_merge_rules *rules, const gw_grid *board) {
    size_t cells = gw_grid_count(board);
    bool is_large = cells > MOST_CELLS_ON_STACK && cells <= (size_t)GW_MERGE_MAX_SIDE * GW_MERGE_MAX_SIDE;
    int64_t *room = is_large ? lua_newuserdatauv(L, 2 * cells * sizeof *room, 0) : self->room;
    gw_status status = check_state(rules, board, &self->result.fault);
    if (status != GW_OK) return status;
    self->before = (gw_grid){board->rows, board->cols, sizeof *room, room};
    self->after = (gw_grid){board->rows, board->cols, sizeof *room, room + cells};
    gw_grid_copy(board, &self->before);
    gw_grid_copy(&self->before, &self->after);
    gw_budget_init(&self->budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    self->oracle = (gw_oracle){gw_lua_ask_oracle, L};
    self->request = (gw_request){.budget = &self->budget, .oracle = &self->oracle};
    gw_merge_game_begin(&self->game, rules, &self->before, &self->request, &self->result);
    return GW_OK;
}

/* False if a tile would overflow, and then the result has the fault. Raises for any other failure. */
static bool end_turn(lua_State *L, turn *self) {
    gw_merge_game_end(&self->game);
    if (self->game.status == GW_RAISED) lua_error(L);
    return gw_lua_finish_work(L, self->game.status);
}

/* Pushes the board that a move has made of the one at BOARD. */
static void push_board(lua_State *L, const gw_grid *wide, int64_t largest) {
    uint32_t made = ((const gw_lua_grid *)lua_touserdata(L, BOARD))->moves_made;
    gw_grid *board = gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, wide->rows, wide->cols, gw_width_of(largest));
    gw_grid_copy(wide, board);
    ((gw_lua_grid *)board)->moves_made = made + (made < UINT32_MAX);
}

static int moves_made(lua_State *L) {
    gw_lua_grid *board = (gw_lua_grid *)gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    board->moves_made = (uint32_t)luaL_optinteger(L, 2, board->moves_made);
    lua_pushinteger(L, board->moves_made);
    return 1;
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
    const gw_grid *board = gw_lua_check_grid(L, BOARD, GW_LUA_BOARD);
    int direction = luaL_checkoption(L, DIRECTION, NULL, gw_lua_merge_directions);
    size_t trace_bytes = gw_grid_count(board) * sizeof(gw_merge_trace);
    gw_merge_trace *traces =
        lua_toboolean(L, TRACED) ? memset(lua_newuserdatauv(L, trace_bytes, 0), 0, trace_bytes) : NULL;
    turn self;
    gw_status status = begin_turn(L, &self, rules, board);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &self.result.fault);
    gw_merge_gain gain = gw_merge_move_by(&self.game, slide, self.before.cells, direction, self.after.cells, traces);
    if (!end_turn(L, &self)) return gw_lua_push_fault(L, self.game.status, &self.result.fault);
    push_board(L, &self.after, gain.largest);
    if (!traces) return 1;
    push_traces(L, &self.before, traces);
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

static int admit_state(lua_State *L) {
    const gw_merge_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_merge_solver);
    gw_fault fault;
    gw_status status = check_state(rules, gw_lua_check_grid(L, BOARD, GW_LUA_BOARD), &fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &fault);
    lua_pushboolean(L, true);
    return 1;
}

/* Puts the solver before a direct function's arguments, where the oracle wants it. False unless the first is a state.
 */
static bool begin_direct_turn(lua_State *L, turn *self) {
    lua_settop(L, DIRECTION - 1);
    lua_pushvalue(L, lua_upvalueindex(UP_SOLVER));
    lua_insert(L, SOLVER);
    const gw_grid *board = gw_lua_test_grid(L, BOARD, GW_LUA_BOARD);
    return board && begin_turn(L, self, lua_touserdata(L, lua_upvalueindex(UP_RULES)), board) == GW_OK;
}

static int direct_moves(lua_State *L) {
    turn self;
    if (!begin_direct_turn(L, &self)) return 0;
    unsigned changing = 0;
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS && self.game.status == GW_OK; direction++) {
        if (!gw_merge_allows(&self.game.rules, direction)) continue;
        gw_merge_move(&self.game, self.before.cells, direction, self.after.cells, NULL);
        if (self.game.status == GW_OVERSIZED)
            self.game.status = GW_OK; /* A move that overflows cannot be made, but the others can. */
        else
            changing |= (unsigned)!gw_grid_equal(&self.before, &self.after) << direction;
    }
    end_turn(L, &self);
    lua_createtable(L, GW_MERGE_DIRECTIONS, 0);
    for (int count = 0; changing; changing &= changing - 1) {
        lua_pushvalue(L, lua_upvalueindex(UP_NAMES + __builtin_ctz(changing)));
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int direct_apply(lua_State *L) {
    int direction = 0;
    while (direction < GW_MERGE_DIRECTIONS && !lua_rawequal(L, DIRECTION - 1, lua_upvalueindex(UP_NAMES + direction)))
        direction++;
    turn self;
    if (!gw_merge_allows(lua_touserdata(L, lua_upvalueindex(UP_RULES)), direction) || !begin_direct_turn(L, &self))
        return 0;
    gw_merge_gain gain = gw_merge_move(&self.game, self.before.cells, direction, self.after.cells, NULL);
    if (!end_turn(L, &self)) return 0;
    push_board(L, &self.after, gain.largest);
    return 1;
}

static int direct(lua_State *L) {
    static const luaL_Reg functions[] = {{"moves", direct_moves}, {"apply", direct_apply}, {NULL, NULL}};
    const gw_merge_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_merge_solver);
    luaL_newlibtable(L, functions);
    lua_pushvalue(L, SOLVER);
    lua_pushlightuserdata(L, (void *)rules);
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS; direction++)
        lua_pushstring(L, gw_lua_merge_directions[direction]);
    luaL_setfuncs(L, functions, UPVALUES);
    return 1;
}

const luaL_Reg gw_lua_merge_play_functions[] = {
    {"admit_state", admit_state}, {"move", move}, {"mistaken_move", mistaken_move}, {"direct", direct},
    {"moves_made", moves_made},   {NULL, NULL},
};
