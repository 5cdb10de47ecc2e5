/* Keeps the latest bounds from one solve to the next, with the work that has been done under them, so that boards
 * which share their rules also share the price of better ones. Any number of threads may use a shelf at once. */
#ifndef GW_ENGINE_BOUNDS_SHELF_H
#define GW_ENGINE_BOUNDS_SHELF_H

#include "engine/bounds/bounds.h"

/* Begins as { PTHREAD_MUTEX_INITIALIZER }. */
typedef struct gw_shelf {
    pthread_mutex_t lock;
    gw_bounds *bounds;
    int64_t credit;
} gw_shelf;

/* Leaves both the shelf and `held` with the better of their bounds; the shelf's give way if they are another world's.
 * Adds `work`, which may be negative, to the credit, and returns that. */
int64_t gw_shelf_share(gw_shelf *shelf, gw_bounds **held, int64_t work);

/* Leaves it empty. No thread may be using it. */
void gw_shelf_clear(gw_shelf *shelf);

#endif
