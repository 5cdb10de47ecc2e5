/* The part of core.robot that makes boards. Each function changes the board that it is given. */
#include "bind/robot.h"
#include "families/robot/build.h"

static double check_seconds(lua_State *L, int argument) {
    double seconds = luaL_checknumber(L, argument);
    luaL_argcheck(L, seconds >= 0, argument, "expected seconds from 0");
    return seconds;
}

static int fill(lua_State *L) {
    const gw_grid *board = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    gw_robot_box box;
    box.row = gw_lua_robot_check_range(L, 2, 1, board->rows) - 1;
    box.col = gw_lua_robot_check_range(L, 3, 1, board->cols) - 1;
    box.rows = gw_lua_robot_check_range(L, 4, 0, board->rows - box.row);
    box.cols = gw_lua_robot_check_range(L, 5, 0, board->cols - box.col);
    gw_robot_fill(board, box, GW_ROBOT_WALL);
    return 0;
}

static int maze(lua_State *L) {
    const gw_grid *board = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    gw_random *random = gw_lua_check_random(L, 2);
    gw_robot_lattice lattice;
    lattice.room = gw_lua_robot_check_range(L, 3, 1, INT32_MAX / 2);
    lattice.door = gw_lua_robot_check_range(L, 4, 1, lattice.room);
    lattice.extra_doors = luaL_checknumber(L, 5);
    gw_lua_work work;
    gw_lua_begin_work(L, &work, (gw_lua_limits){check_seconds(L, 6), GW_DEFAULT_MEMORY});
    gw_lua_finish_work(L, gw_robot_lay_maze(board, lattice, random, &work.budget));
    return 0;
}

static int carve(lua_State *L) {
    gw_random *random = gw_lua_check_random(L, 3);
    int32_t detours = gw_lua_robot_check_range(L, 4, 0, INT32_MAX);
    gw_lua_work work;
    gw_robot_task task = gw_lua_robot_begin_task(L, &work, check_seconds(L, 5));
    lua_pushboolean(L, gw_lua_finish_work(L, gw_robot_carve(&task, detours, random)));
    return 1;
}

static int wall_off(lua_State *L) {
    gw_lua_work work;
    gw_robot_task task = gw_lua_robot_begin_task(L, &work, check_seconds(L, 3));
    gw_lua_finish_work(L, gw_robot_wall_off(&task));
    return 0;
}

/* The arguments: a solver, a board, a generator, the climb's numbers in a table, and seconds. Returns the steps left.
 */
static int run_climb(lua_State *L, gw_robot_objective *objective, const void *wanted) {
    gw_random *random = gw_lua_check_random(L, 3);
    gw_robot_climb climb = {objective, wanted, gw_lua_integer_field(L, 4, "steps", 0, INT64_MAX),
                            gw_lua_integer_field(L, 4, "linger", 0, INT64_MAX)};
    gw_lua_work work;
    gw_robot_task task = gw_lua_robot_begin_task(L, &work, check_seconds(L, 5));
    gw_lua_finish_work(L, gw_robot_run_climb(&task, &climb, random));
    lua_pushinteger(L, climb.steps);
    return 1;
}

static int climb_to_answer(lua_State *L) {
    gw_robot_answer_range range = {gw_lua_integer_field(L, 6, "least", 0, INT64_MAX),
                                   gw_lua_integer_field(L, 6, "most", 0, INT64_MAX),
                                   gw_lua_integer_field(L, 6, "unit", 1, INT64_MAX), gw_lua_cpu(L)};
    return run_climb(L, gw_robot_distance_to_answer, &range);
}

static int climb_to_trap(lua_State *L) {
    gw_robot_marking marking = gw_lua_robot_check_marking(L, 6);
    return run_climb(L, gw_robot_distance_to_trap, &marking);
}

void gw_lua_robot_add_builders(lua_State *L) {
    static const luaL_Reg functions[] = {{"fill", fill},
                                         {"maze", maze},
                                         {"carve", carve},
                                         {"wall_off", wall_off},
                                         {"climb_to_answer", climb_to_answer},
                                         {"climb_to_trap", climb_to_trap},
                                         {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
}
