/* Shared by the files that make up core.robot. */
#ifndef GW_BIND_ROBOT_H
#define GW_BIND_ROBOT_H

#include "bind/work.h"
#include "families/robot/mistakes.h"

/* core.robot.solver(description) */
int gw_lua_robot_solver(lua_State *L);

/* The argument, a table as gridwit.robot.Marking describes it. */
gw_robot_marking gw_lua_robot_check_marking(lua_State *L, int argument);

/* Adds the functions that make boards to the table on top of the stack. */
void gw_lua_robot_add_builders(lua_State *L);

/* Begins the work, and gives its task from a solver and a board in the first two arguments. Raises if the board is not
 * admitted. */
gw_robot_task gw_lua_robot_begin_task(lua_State *L, gw_lua_work *work, double seconds);

/* The argument, which must be an integer in this range. */
int32_t gw_lua_robot_check_range(lua_State *L, int argument, int32_t least, int32_t most);

#endif
