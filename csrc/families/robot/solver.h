#ifndef GW_ROBOT_SOLVER_H
#define GW_ROBOT_SOLVER_H

#include "families/robot/rules.h"

/* Its rules are a gw_robot_rules that gw_robot_prepare has completed. */
extern const gw_solver gw_robot_solver;

#endif
