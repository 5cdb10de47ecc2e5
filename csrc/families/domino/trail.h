/* The placements that led to each well of a search, as a tree of steps. Best plays to different wells soon have a
 * common past, so dropping the steps that lead to none of them keeps the tree little larger than one game. */
#ifndef GW_DOMINO_TRAIL_H
#define GW_DOMINO_TRAIL_H

#include "core/budget.h"

/* Step 0 is the start. Any other comes later in the array than the one before it. */
typedef struct gw_trail_step {
    uint32_t before;
    int32_t column;
} gw_trail_step;

/* It begins zeroed but for a count of 1. Release `steps` when done. */
typedef struct gw_trail {
    gw_trail_step *steps;
    size_t count, capacity;
} gw_trail;

/* Makes room for `more` steps. It may drop those that lead to none of the `ends`, which it then renumbers. */
gw_status gw_trail_make_room(gw_trail *trail, gw_budget *budget, size_t more, uint32_t *ends, size_t end_count);

#endif
