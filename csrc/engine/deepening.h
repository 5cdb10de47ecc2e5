/* IDA*: depth-first searches, each to the least total of cost and estimate that the last one cut off. It keeps only the
 * way that it is on, so it suits spaces that are too large to store and have few short loops. The space must have unit
 * costs, states of one length, a goal and an estimate. Which solution it finds does not depend on the estimate. */
#ifndef GW_ENGINE_DEEPENING_H
#define GW_ENGINE_DEEPENING_H

#include "engine/space.h"

typedef struct gw_deepening {
    const gw_space *space;
    int64_t max_cost;
    int64_t bound, next_bound; /* No goal costs less than the first. */
    uint64_t moves;
    bool ended;
    gw_successors stack; /* Yet to be expanded: each with its depth as its label, and its estimate as its cost. */
    gw_successors path;  /* From the start to the latest state, which is the goal once one is found. */
} gw_deepening;

/* No goal may cost less than `bound`. Release it whatever the status. */
gw_status gw_deepening_begin(gw_deepening *search, const gw_space *space, gw_state start, int64_t bound,
                             int64_t max_cost, gw_budget *budget);

/* As gw_search_run. Between runs the space may change its estimate. */
gw_status gw_deepening_run(gw_deepening *search, uint64_t moves);

void gw_deepening_release(gw_deepening *search);

#endif
