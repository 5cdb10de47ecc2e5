/* The states that wait their turn in a search by cost: a binary heap. */
#ifndef GW_ENGINE_FRONTIER_H
#define GW_ENGINE_FRONTIER_H

#include "core/budget.h"

typedef struct gw_waiting {
    uint64_t promise; /* The cost so far plus the estimate of the rest. */
    int64_t cost;
    uint32_t state;
} gw_waiting;

/* entries[0..ranked) is the heap. Those from there up to `count` have no promise yet. */
typedef struct gw_frontier {
    gw_waiting *entries;
    size_t ranked, count, capacity;
} gw_frontier;

/* Adds an unranked entry. False if there is no memory for it. */
bool gw_frontier_add(gw_frontier *frontier, gw_budget *budget, uint32_t state, int64_t cost);

/* Moves the first unranked entry into the heap. */
void gw_frontier_rank(gw_frontier *frontier, uint64_t promise);

/* Forgets the first unranked entry. */
void gw_frontier_drop(gw_frontier *frontier);

/* Removes the least promise, and of equal ones the greatest cost, which is nearest a goal. All must be ranked. */
gw_waiting gw_frontier_take(gw_frontier *frontier);

#endif
