/* A depth-first walk from the start, on a stack of its own: nine bytes a cell, touched only where it goes. */
#ifndef GW_JUMP_WALK_H
#define GW_JUMP_WALK_H

#include "families/jump/graph.h"

/* A cell's mark is 0 until the walk meets it. */
enum {
    GW_JUMP_ON_PATH = 1,
    GW_JUMP_REENTERED = 2, /* A move led back to it while it was on the path. */
    GW_JUMP_FINISHED = 4,
    GW_JUMP_USEFUL = 8, /* When counting: the target can be reached from it. */
};

typedef struct gw_jump_walk {
    gw_jump_graph *graph;
    uint8_t *marks;
    /* For a cell on the path, the next move to try. For a finished one, the most moves from it; 0 when counting. */
    uint32_t *notes;
    /* The path is the first `depth` of these, and the useful cells are the last `useful`, each before all that it
     * leads to. No cell is in both parts, so they never meet. */
    uint32_t *cells;
    uint32_t depth, useful;
    uint32_t met;
    uint32_t repeated; /* Under "longest" and GW_ENDLESS: the cell on the path that its last cell leads back to. */
} gw_jump_walk;

/* GW_OK with a depth above 0 means that it gave up after `most_cells`. Release the walk whatever the status. */
gw_status gw_jump_walk_from_start(gw_jump_walk *walk, gw_jump_graph *graph, uint32_t most_cells);
void gw_jump_walk_release(gw_jump_walk *walk);

#endif
