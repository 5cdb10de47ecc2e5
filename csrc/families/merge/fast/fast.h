/* The tuned search for the standard 2048 rules: four directions, doubling pairs, the largest tile. */
#ifndef GW_MERGE_FAST_FAST_H
#define GW_MERGE_FAST_FAST_H

#include "core/solver.h"

/* The board has sides of 1..64, no walls, and cells that are 0 or a power of two in 2..2^50.
 * `max_moves` is from 0; INT64_MAX sets no limit. The rest is as for gw_solver.solve. */
gw_status gw_merge_fast_solve(const gw_grid *board, int64_t max_moves, const gw_request *request, gw_result *result);

#endif
