/* The cheapest way through a world, by whichever search suits it. */
#ifndef GW_ENGINE_SOLVE_H
#define GW_ENGINE_SOLVE_H

#include "engine/retrace.h"
#include "engine/search.h"

typedef struct gw_world_request {
    const gw_world *world;
    const uint64_t *start;
    gw_search_plan plan; /* With links, the solution is given. */
    bool plain;          /* No estimate, and no move left out. */
    uint64_t max_moves;  /* Soon after this many, tables counted in, it stops as if out of time. At most INT64_MAX. */
    gw_cache *cache;     /* NULL if the work done must depend on neither earlier solves nor free memory. */
} gw_world_request;

/* The caller releases `route.choices` whatever the status. */
typedef struct gw_world_result {
    gw_outcome outcome;
    bool overflowed;
    gw_route route;
} gw_world_result;

void gw_solve_world(const gw_world_request *request, gw_budget *budget, gw_world_result *result);

#endif
