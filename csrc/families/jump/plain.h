/* The textbook searches, which take any rules. The start must not be a hole. */
#ifndef GW_JUMP_PLAIN_H
#define GW_JUMP_PLAIN_H

#include "families/jump/graph.h"

/* Gives up on meeting more than `most_cells`: that is GW_OK with no value. */
gw_status gw_jump_longest(gw_jump_graph *graph, uint32_t most_cells, gw_result *result);

gw_status gw_jump_shortest(gw_jump_graph *graph, gw_result *result);

gw_status gw_jump_count(gw_jump_graph *graph, gw_result *result);

gw_status gw_jump_explore(gw_jump_graph *graph, const gw_explorer *explorer);

#endif
