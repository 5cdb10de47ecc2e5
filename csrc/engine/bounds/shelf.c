#include "engine/bounds/shelf.h"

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

int64_t gw_shelf_share(gw_shelf *shelf, gw_bounds **held, int64_t work) {
    if (!(*held)->source) return 0;
    pthread_mutex_lock(&shelf->lock);
    bool shared = shelf->bounds && have_one_source(shelf->bounds, *held);
    if (shared && shelf->bounds->level > (*held)->level)
        replace(held, shelf->bounds);
    else if (!shared || shelf->bounds->level < (*held)->level)
        replace(&shelf->bounds, *held);
    int64_t credit = shelf->credit = (shared ? shelf->credit : 0) + work;
    pthread_mutex_unlock(&shelf->lock);
    return credit;
}

void gw_shelf_clear(gw_shelf *shelf) {
    gw_bounds_drop(shelf->bounds);
    shelf->bounds = NULL;
}
