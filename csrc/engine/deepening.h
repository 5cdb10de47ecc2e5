/* IDA* for an open tiling: depth-first searches, each to the least total of cost and estimate that the last one cut
 * off. It keeps only the way that it is on. Which solution it finds does not depend on the estimate. */
#ifndef GW_ENGINE_DEEPENING_H
#define GW_ENGINE_DEEPENING_H

#include "engine/bounds/bounds.h"
#include "engine/space.h"

typedef struct gw_deepening {
    const gw_targets *targets;
    const uint64_t *start;
    int64_t max_cost;
    /* Asked every few thousand moves. It may set `bounds` to a higher level, and free the old ones. Any status but
     * GW_OK ends the search. */
    gw_status (*pause)(void *self);
    void *self;
    const gw_bounds *bounds;

    int64_t bound; /* No goal costs less. The caller may begin it at what is known. */
    uint64_t moves;
} gw_deepening;

/* Under GW_OK, `bound` is the answer, and the states from the start to the goal are added to `way` unless it is NULL.
 */
gw_status gw_deepen(gw_deepening *search, gw_successors *way);

#endif
