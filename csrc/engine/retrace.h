/* Turns a way through a fast space into moves by the plain rules. */
#ifndef GW_ENGINE_RETRACE_H
#define GW_ENGINE_RETRACE_H

#include "engine/fast_space.h"

/* For each move, its place among the plain successors, from 0. The caller releases `choices` whatever the status. */
typedef struct gw_route {
    uint32_t *choices;
    size_t length, capacity;
} gw_route;

/* Each state of `way` but the first may be a mirror image of the real one, and is replaced by that. */
gw_status gw_retrace(gw_fast_space *fast, gw_successors *way, gw_route *route);

#endif
