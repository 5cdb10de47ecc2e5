#include "engine/frontier.h"

enum { LEAST_GROWTH = 64 };

bool gw_frontier_add(gw_frontier *frontier, gw_budget *budget, uint32_t state, int64_t cost) {
    if (frontier->count == frontier->capacity) {
        size_t capacity = frontier->capacity + frontier->capacity / 2 + LEAST_GROWTH;
        gw_waiting *entries = gw_resize(budget, frontier->entries, capacity, sizeof *entries);
        if (!entries) return false;
        frontier->entries = entries;
        frontier->capacity = capacity;
    }
    frontier->entries[frontier->count++] = (gw_waiting){0, cost, state};
    return true;
}

static bool before(const gw_waiting *first, const gw_waiting *second) {
    return first->promise != second->promise ? first->promise < second->promise : first->cost > second->cost;
}

void gw_frontier_rank(gw_frontier *frontier, uint64_t promise) {
    gw_waiting *entries = frontier->entries;
    size_t at = frontier->ranked++;
    gw_waiting rising = entries[at];
    rising.promise = promise;
    for (; at > 0 && before(&rising, &entries[(at - 1) / 2]); at = (at - 1) / 2) entries[at] = entries[(at - 1) / 2];
    entries[at] = rising;
}

void gw_frontier_drop(gw_frontier *frontier) {
    frontier->entries[frontier->ranked] = frontier->entries[--frontier->count];
}

gw_waiting gw_frontier_take(gw_frontier *frontier) {
    gw_waiting *entries = frontier->entries;
    size_t count = frontier->ranked = --frontier->count;
    gw_waiting first = entries[0];
    gw_waiting sinking = entries[count];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && before(&entries[child + 1], &entries[child])) child++;
        if (!before(&entries[child], &sinking)) break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = sinking;
    return first;
}
