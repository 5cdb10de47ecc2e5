/* The standard robot's fast path, built once for each instruction set from standard_body.h. */
#ifndef GW_ROBOT_STANDARD_H
#define GW_ROBOT_STANDARD_H

#include "families/robot/search.h"

/* The rules must be standard. The board need not be admitted, nor the ends found: it is checked as it is read. */
gw_status gw_robot_search_standard(gw_robot_task *task, bool solution, gw_result *result);
gw_status gw_robot_search_standard_avx2(gw_robot_task *task, bool solution, gw_result *result);

#endif
