/* Arrays that grow as they are filled. */
#ifndef GW_CORE_ARRAY_H
#define GW_CORE_ARRAY_H

#include "core/budget.h"

/* Returns the array with room for `needed` items, at least 1, and updates `capacity`. On NULL both stand as they were.
 * An array begins as NULL, with a capacity of 0. */
static inline void *gw_reserve(gw_budget *budget, void *items, size_t *capacity, size_t needed, size_t size) {
    enum { FEWEST_SPARE = 8 };
    if (needed <= *capacity) return items;
    size_t room = needed + needed / 2 + FEWEST_SPARE;
    void *grown = room > needed ? gw_resize(budget, items, room, size) : NULL;
    if (grown) *capacity = room;
    return grown;
}

#endif
