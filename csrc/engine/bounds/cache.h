/* Keeps the latest bounds from one solve to the next, with the work that has been done under them, so that boards
 * which share their rules also share the price of better ones. Any number of threads may use a cache at once. */
#ifndef GW_ENGINE_BOUNDS_CACHE_H
#define GW_ENGINE_BOUNDS_CACHE_H

#include "engine/bounds/bounds.h"

/* Begins as { PTHREAD_MUTEX_INITIALIZER }. */
typedef struct gw_cache {
    pthread_mutex_t lock;
    gw_bounds *bounds;
    int64_t credit;
} gw_cache;

/* Leaves both the cache and `held` with the better of their bounds; the cache's give way if they are another world's.
 * Adds `work`, which may be negative, to the credit, and returns that. */
int64_t gw_cache_share(gw_cache *cache, gw_bounds **held, int64_t work);

/* Leaves it empty. No thread may be using it. */
void gw_cache_clear(gw_cache *cache);

#endif
