/* The arguments that several functions of core.robot take. */
#include "bind/robot.h"
#include "families/robot/solver.h"

enum { SOLVER = 1, BOARD };

gw_robot_task gw_lua_robot_begin_task(lua_State *L, gw_lua_work *work, double seconds) {
    gw_lua_begin_work(L, work, (gw_lua_limits){seconds, GW_DEFAULT_MEMORY});
    gw_robot_task task = {.rules = gw_lua_check_rules(L, SOLVER, &gw_robot_solver), .budget = &work->budget};
    task.board = gw_lua_check_grid(L, BOARD, GW_LUA_BOARD);
    gw_fault fault;
    if (gw_robot_admit(task.rules, task.board, &task.ends, &fault) != GW_OK) luaL_argerror(L, BOARD, fault.message);
    return task;
}

int32_t gw_lua_robot_check_range(lua_State *L, int argument, int32_t least, int32_t most) {
    lua_Integer value = luaL_checkinteger(L, argument);
    luaL_argcheck(L, value >= least && value <= most, argument, "out of range");
    return (int32_t)value;
}

gw_robot_marking gw_lua_robot_check_marking(lua_State *L, int argument) {
    static const char *const cells[] = {"first", "last", "all", NULL};
    static const char *const turns[] = {"alike", "exact", "swung", NULL};
    return (gw_robot_marking){(gw_robot_marked)gw_lua_choice_field(L, argument, "cells", cells),
                              (gw_robot_turn_test)gw_lua_choice_field(L, argument, "turns", turns),
                              gw_lua_boolean_field(L, argument, "by_pose"), gw_lua_boolean_field(L, argument, "late")};
}
