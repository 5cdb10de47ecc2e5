#include "engine/bounds/cache.h"

#include <string.h>

static bool have_one_source(const gw_bounds *first, const gw_bounds *second) {
    return first == second || (first->source_length == second->source_length &&
                               !memcmp(first->source, second->source, first->source_length * sizeof *first->source));
}

static void replace(gw_bounds **holder, gw_bounds *bounds) {
    atomic_fetch_add(&bounds->holders, 1);
    gw_bounds_drop(*holder);
    *holder = bounds;
}

int64_t gw_cache_share(gw_cache *cache, gw_bounds **held, int64_t work) {
    if (!(*held)->source) return 0;
    pthread_mutex_lock(&cache->lock);
    bool shared = cache->bounds && have_one_source(cache->bounds, *held);
    if (shared && cache->bounds->level > (*held)->level)
        replace(held, cache->bounds);
    else if (!shared || cache->bounds->level < (*held)->level)
        replace(&cache->bounds, *held);
    int64_t credit = cache->credit = (shared ? cache->credit : 0) + work;
    pthread_mutex_unlock(&cache->lock);
    return credit;
}

void gw_cache_clear(gw_cache *cache) {
    gw_bounds_drop(cache->bounds);
    cache->bounds = NULL;
}
