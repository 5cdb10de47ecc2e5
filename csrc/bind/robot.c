/* core.robot: the solver, and the plain rules as play needs them. Poses, moves, rows and columns count from 1. */
#include "bind/robot.h"

#include <math.h>

#include "families/robot/solver.h"

enum { SOLVER = 1, BOARD };
enum { USUAL_MOVES = 8 };

static void push_place(lua_State *L, gw_robot_place place) {
    lua_createtable(L, 0, 3);
    gw_lua_set_integer(L, "pose", place.pose + 1);
    gw_lua_set_integer(L, "row", place.row + 1);
    gw_lua_set_integer(L, "col", place.col + 1);
}

static gw_robot_place check_place(lua_State *L, const gw_robot_rules *rules, int argument) {
    return (gw_robot_place){(int32_t)gw_lua_integer_field(L, argument, "pose", 1, rules->pose_count) - 1,
                            (int32_t)gw_lua_integer_field(L, argument, "row", 1, GW_MAX_SIDE) - 1,
                            (int32_t)gw_lua_integer_field(L, argument, "col", 1, GW_MAX_SIDE) - 1};
}

static int ends(lua_State *L) {
    gw_lua_work work;
    gw_robot_task task = gw_lua_robot_begin_task(L, &work, INFINITY);
    push_place(L, task.ends.start);
    push_place(L, task.ends.goal);
    return 2;
}

static int allows(lua_State *L) {
    const gw_robot_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_robot_solver);
    const gw_robot_move *move = &rules->moves[gw_lua_robot_check_range(L, 3, 1, rules->move_count) - 1];
    gw_robot_place from = {move->from, gw_lua_robot_check_range(L, 4, 1, GW_MAX_SIDE) - 1,
                           gw_lua_robot_check_range(L, 5, 1, GW_MAX_SIDE) - 1};
    lua_pushboolean(L, gw_robot_allows(rules, gw_lua_check_grid(L, BOARD, GW_LUA_BOARD), move, from));
    return 1;
}

static int allowed(lua_State *L) {
    const gw_robot_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_robot_solver);
    const gw_grid *board = gw_lua_check_grid(L, BOARD, GW_LUA_BOARD);
    gw_robot_place from = check_place(L, rules, 3);
    int count = 0;
    lua_createtable(L, USUAL_MOVES, 0);
    for (int32_t i = rules->poses[from.pose].first_move; i < rules->poses[from.pose].end_move; i++) {
        if (!gw_robot_allows(rules, board, &rules->moves[i], from)) continue;
        lua_pushinteger(L, i + 1);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int at_goal(lua_State *L) {
    const gw_robot_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_robot_solver);
    gw_robot_ends both = {.goal = check_place(L, rules, 2)};
    lua_pushboolean(L, gw_robot_at_goal(rules, &both, check_place(L, rules, 3)));
    return 1;
}

/* The number of moves in which a mistaken search first reaches the goal, or the place given; nothing if it never does.
 */
static int mistaken_moves(lua_State *L) {
    gw_robot_marking marking = gw_lua_robot_check_marking(L, 3);
    gw_lua_work work;
    gw_robot_task task = gw_lua_robot_begin_task(L, &work, INFINITY);
    bool to_place = !lua_isnoneornil(L, 4);
    gw_robot_place place = to_place ? check_place(L, task.rules, 4) : task.ends.start;
    luaL_argcheck(L, gw_robot_fits(task.rules, task.board, place), 4, "the robot does not fit there");
    gw_robot_reach reach;
    gw_status status = gw_robot_search_mistaken(&task, &marking, &reach);
    uint32_t arrival = status == GW_OK && to_place ? reach.arrivals[gw_robot_index(&task, place)] : reach.goal;
    gw_release(&work.budget, reach.arrivals);
    if (!gw_lua_finish_work(L, status) || arrival == GW_ROBOT_NEVER) return 0;
    lua_pushinteger(L, arrival - 1);
    return 1;
}

int gw_open_robot(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"solver", gw_lua_robot_solver},
        {"ends", ends},
        {"allows", allows},
        {"allowed", allowed},
        {"at_goal", at_goal},
        {"mistaken_moves", mistaken_moves},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    gw_lua_robot_add_builders(L);
    return 1;
}
