/* core.jump: the jump family's solver, and its makers of boards. */
#include "bind/work.h"
#include "families/jump/build.h"

enum { DESCRIPTION = 1 };

static gw_jump_place place_field(lua_State *L, const char *row, const char *col, int64_t least) {
    return (gw_jump_place){(int32_t)gw_lua_integer_field(L, DESCRIPTION, row, least, INT32_MAX) - 1,
                           (int32_t)gw_lua_integer_field(L, DESCRIPTION, col, least, INT32_MAX) - 1};
}

static void read_offsets(lua_State *L, int solver, gw_jump_rules *rules) {
    luaL_argcheck(L, lua_getfield(L, DESCRIPTION, "offsets") == LUA_TTABLE, DESCRIPTION, "expected offsets");
    lua_Unsigned count = lua_rawlen(L, -1);
    luaL_argcheck(L, count >= 1 && count <= GW_JUMP_MAX_DIRECTIONS, DESCRIPTION, "too few or too many offsets");
    gw_jump_place *offsets = gw_lua_solver_room(L, solver, count, sizeof *offsets);
    int32_t *kinds = gw_lua_solver_room(L, solver, count, sizeof *kinds);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, -1, (lua_Integer)i + 1);
        offsets[i].row = (int32_t)gw_lua_integer_item(L, -1, 1, -GW_MAX_SIDE, GW_MAX_SIDE);
        offsets[i].col = (int32_t)gw_lua_integer_item(L, -1, 2, -GW_MAX_SIDE, GW_MAX_SIDE);
        int32_t word = (int32_t)gw_lua_integer_item(L, -1, 3, 0, GW_MOVE_RIGHT + 1);
        kinds[i] = word ? word - 1 : GW_MOVE_NAMED + (int32_t)i;
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    rules->offsets = offsets;
    rules->kinds = kinds;
    rules->offset_count = (uint32_t)count;
}

static int new_solver(lua_State *L) {
    static const char *const goals[] = {"longest", "shortest", "count", NULL};
    gw_jump_rules *rules = gw_lua_push_solver(L, &gw_jump_solver, GW_LUA_BOARD, sizeof *rules, DESCRIPTION);
    rules->goal = (gw_jump_goal)gw_lua_choice_field(L, DESCRIPTION, "goal", goals);
    rules->wrap = gw_lua_boolean_field(L, DESCRIPTION, "wrap");
    rules->start = place_field(L, "start_row", "start_col", 1);
    rules->target = place_field(L, "target_row", "target_col", 0);
    luaL_argcheck(L, (rules->target.row < 0) == (rules->target.col < 0), DESCRIPTION, "half a target");
    read_offsets(L, lua_gettop(L), rules);
    return 1;
}

enum { SOLVER = 1, RANDOM, PLAN };

typedef struct plan {
    uint32_t length; /* 0 for a whole finite board. */
    uint64_t effort;
    bool disguised;
} plan;

static gw_status follow(const plan *wanted, gw_jump_builder *builder) {
    gw_status status = GW_OK;
    if (wanted->length == 0)
        status = gw_jump_build_finite(builder);
    else if (builder->graph.rules->goal == GW_JUMP_LONGEST)
        status = gw_jump_build_path(builder, wanted->length, wanted->effort);
    else
        status = gw_jump_build_corridor(builder, wanted->length, wanted->effort);
    return status == GW_OK && wanted->disguised ? gw_jump_disguise(builder) : status;
}

static int build(lua_State *L) {
    const gw_jump_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_jump_solver);
    gw_random *random = gw_lua_check_random(L, RANDOM);
    int32_t rows = (int32_t)gw_lua_integer_field(L, PLAN, "rows", 1, GW_MAX_SIDE);
    int32_t cols = (int32_t)gw_lua_integer_field(L, PLAN, "cols", 1, GW_MAX_SIDE);
    plan wanted = {(uint32_t)gw_lua_integer_field(L, PLAN, "length", 0, INT32_MAX),
                   (uint64_t)gw_lua_integer_field(L, PLAN, "effort", 0, INT64_MAX),
                   gw_lua_boolean_field(L, PLAN, "disguised")};
    luaL_argcheck(L, rules->start.row < rows && rules->start.col < cols, PLAN, "the start is off the board");
    luaL_argcheck(L, rules->target.row < rows && rules->target.col < cols, PLAN, "the target is off the board");
    bool in_order = gw_lua_boolean_field(L, PLAN, "in_order");
    gw_lua_work work;
    gw_lua_begin_work(L, &work, gw_lua_read_limits(L, PLAN));
    gw_request request = {.budget = &work.budget};
    const gw_grid *board = gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, rows, cols, 1);
    gw_jump_builder builder = {gw_jump_graph_of(rules, board, &request), board->cells, random, in_order};
    return gw_lua_finish_work(L, follow(&wanted, &builder)) ? 1 : 0;
}

int gw_open_jump(lua_State *L) {
    static const luaL_Reg functions[] = {{"solver", new_solver}, {"build", build}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
