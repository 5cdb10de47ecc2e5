/* Reads a table of poses and moves, as gridwit.robot.Model describes it, into a solver. */
#include "bind/robot.h"
#include "families/robot/solver.h"

enum { DESCRIPTION = 1, SOLVER };

/* Past any offset that the rule keys can give, and small enough that sums of them never overflow. */
enum { FAR = 1 << 27 };

/* Pushes a field of the table on top of the stack, which must be a list of so many items, and returns their number. */
static int32_t push_list(lua_State *L, const char *name, int32_t least, int32_t most) {
    if (!lua_istable(L, -1)) luaL_error(L, "expected a table holding '%s'", name);
    lua_pushstring(L, name);
    if (lua_rawget(L, -2) != LUA_TTABLE || lua_rawlen(L, -1) < (lua_Unsigned)least ||
        lua_rawlen(L, -1) > (lua_Unsigned)most)
        luaL_error(L, "%s must be a list of %d..%d items", name, (int)least, (int)most);
    return (int32_t)lua_rawlen(L, -1);
}

static int32_t item(lua_State *L, int position, int32_t least) {
    return (int32_t)gw_lua_integer_item(L, -1, position, least, FAR);
}

static gw_robot_cell cell_field(lua_State *L, const char *name) {
    push_list(L, name, 2, 2);
    gw_robot_cell cell = {item(L, 1, -FAR), item(L, 2, -FAR)};
    lua_pop(L, 1);
    return cell;
}

static int32_t pose_field(lua_State *L, const gw_robot_rules *rules, const char *name) {
    return (int32_t)gw_lua_integer_field(L, -1, name, 1, rules->pose_count) - 1;
}

static void read_pose(lua_State *L, const gw_robot_rules *rules, gw_robot_pose *pose) {
    pose->outline = pose_field(L, rules, "outline");
    pose->may_end = gw_lua_boolean_field(L, -1, "may_end");
    pose->cell_count = push_list(L, "cells", 1, FAR);
    gw_robot_cell *cells = gw_lua_solver_room(L, SOLVER, (size_t)pose->cell_count, sizeof *cells);
    bool at_top = false, at_left = false;
    for (int32_t i = 0; i < pose->cell_count; i++) {
        lua_rawgeti(L, -1, i + 1);
        cells[i] = (gw_robot_cell){item(L, 1, 0), item(L, 2, 0)};
        lua_pop(L, 1);
        if (cells[i].row >= pose->rows) pose->rows = cells[i].row + 1;
        if (cells[i].col >= pose->cols) pose->cols = cells[i].col + 1;
        at_top |= cells[i].row == 0;
        at_left |= cells[i].col == 0;
    }
    if (!at_top || !at_left) luaL_error(L, "a pose's cells must count from its corner");
    pose->cells = cells;
    lua_pop(L, 1);
}

static void read_move(lua_State *L, const gw_robot_rules *rules, gw_robot_move *move) {
    move->from = pose_field(L, rules, "from");
    move->to = pose_field(L, rules, "to");
    move->shift = cell_field(L, "shift");
    move->cost = gw_lua_integer_field(L, -1, "cost", 0, INT64_MAX);
    push_list(L, "code", 3, 3);
    move->name = (gw_move){item(L, 1, 0), item(L, 2, -FAR), item(L, 3, -FAR)};
    if (move->name.kind <= GW_MOVE_RIGHT) move->name.row = 0;
    lua_pop(L, 1);
    move->box_count = push_list(L, "boxes", 0, FAR);
    gw_robot_box *boxes = gw_lua_solver_room(L, SOLVER, (size_t)move->box_count, sizeof *boxes);
    for (int32_t i = 0; i < move->box_count; i++) {
        lua_rawgeti(L, -1, i + 1);
        boxes[i] = (gw_robot_box){item(L, 1, -FAR), item(L, 2, -FAR), item(L, 3, 1), item(L, 4, 1)};
        lua_pop(L, 1);
    }
    move->boxes = boxes;
    lua_pop(L, 1);
}

static void read_tables(lua_State *L, gw_robot_rules *rules) {
    rules->pose_count = push_list(L, "poses", 1, GW_ROBOT_MAX_POSES);
    rules->poses = gw_lua_solver_room(L, SOLVER, (size_t)rules->pose_count, sizeof *rules->poses);
    for (int32_t i = 0; i < rules->pose_count; i++) {
        lua_rawgeti(L, -1, i + 1);
        read_pose(L, rules, &rules->poses[i]);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    rules->move_count = push_list(L, "moves", 0, GW_ROBOT_MAX_MOVES);
    rules->moves = gw_lua_solver_room(L, SOLVER, (size_t)rules->move_count, sizeof *rules->moves);
    for (int32_t i = 0; i < rules->move_count; i++) {
        lua_rawgeti(L, -1, i + 1);
        read_move(L, rules, &rules->moves[i]);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

/* A board cell, which Lua counts from 1. */
static gw_robot_cell board_cell_field(lua_State *L, const char *name) {
    gw_robot_cell cell = cell_field(L, name);
    return (gw_robot_cell){cell.row - 1, cell.col - 1};
}

static void read_ends(lua_State *L, gw_robot_rules *rules) {
    rules->start = board_cell_field(L, "start");
    rules->start_corner = cell_field(L, "start_corner");
    rules->has_target = gw_lua_boolean_field(L, -1, "target");
    if (rules->has_target) rules->target = board_cell_field(L, "target");
    rules->start_mark = gw_lua_integer_field(L, -1, "start_mark", 0, INT8_MAX);
    rules->goal_mark = gw_lua_integer_field(L, -1, "goal_mark", 0, INT8_MAX);
    if (rules->start_mark == GW_ROBOT_WALL || rules->goal_mark == GW_ROBOT_WALL) luaL_error(L, "a wall is no mark");
}

int gw_lua_robot_solver(lua_State *L) {
    lua_settop(L, DESCRIPTION);
    gw_robot_rules *rules = gw_lua_push_solver(L, &gw_robot_solver, GW_LUA_BOARD, sizeof *rules, DESCRIPTION);
    lua_pushvalue(L, DESCRIPTION);
    read_tables(L, rules);
    read_ends(L, rules);
    if (!gw_robot_prepare(rules)) luaL_error(L, "the moves are out of order, or have too many different costs");
    lua_pushvalue(L, SOLVER);
    lua_pushboolean(L, rules->standard);
    return 2;
}
