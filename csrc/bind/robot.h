/* Shared by the files that make up core.robot. */
#ifndef GW_BIND_ROBOT_H
#define GW_BIND_ROBOT_H

#include "bind/bind.h"
#include "robot/flawed.h"

/* core.robot.solver(description) */
int gw_lua_robot_solver(lua_State *L);

/* The argument, a table as gridwit.robot.Flaw describes it. */
gw_robot_flaw gw_lua_robot_check_flaw(lua_State *L, int argument);

/* Adds the functions that make boards to the table on top of the stack. */
void gw_lua_robot_add_builders(lua_State *L);

/* C work on a board outside a solve. It must not move once begun. */
typedef struct gw_lua_robot_job {
    gw_lua_watch watch;
    gw_budget budget;
    gw_robot_task task;
} gw_lua_robot_job;

/* Begins the watch and the budget alone. */
void gw_lua_robot_begin(lua_State *L, gw_lua_robot_job *job, double seconds);

/* Also fills in the task, from a solver and a board in the first two arguments. Raises if the board is not admitted. */
void gw_lua_robot_begin_task(lua_State *L, gw_lua_robot_job *job, double seconds);

/* Raises for Ctrl-C or a lack of memory. Otherwise, whether the status is GW_OK. */
bool gw_lua_robot_finish(lua_State *L, gw_status status);

/* The argument, which must be an integer in this range. */
int32_t gw_lua_robot_check_range(lua_State *L, int argument, int32_t least, int32_t most);

#endif
