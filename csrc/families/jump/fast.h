/* The searches with no branch on what a cell holds. The start must not be a hole. */
#ifndef GW_JUMP_FAST_H
#define GW_JUMP_FAST_H

#include "families/jump/graph.h"

/* They need a margin round the board that catches every jump: so no torus, no oracle, and no very long offsets. */
bool gw_jump_fast_fits(const gw_jump_graph *graph);

/* GW_ENDLESS comes with no solution. */
gw_status gw_jump_fast_longest(gw_jump_graph *graph, gw_result *result);

gw_status gw_jump_fast_shortest(gw_jump_graph *graph, gw_result *result);

#endif
