#ifndef GW_DOMINO_SOLVER_H
#define GW_DOMINO_SOLVER_H

#include "families/domino/rules.h"

/* Its rules are a gw_domino_rules. The oracle, if there is one, maps (lines, chain) to points. */
extern const gw_solver gw_domino_solver;

/* Likewise, for rules with the goal "best". */
extern const gw_solver gw_domino_best_solver;

#endif
