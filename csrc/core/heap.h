/* A binary heap, for every search by cost. Stored seeds depend on the order in which equal entries come out. */
#ifndef GW_CORE_HEAP_H
#define GW_CORE_HEAP_H

#include "core/budget.h"

typedef struct gw_heap_entry {
    uint64_t priority, tiebreak; /* The least priority comes out first, and of equal ones the least tiebreak. */
    uint64_t item;               /* The caller's own. */
} gw_heap_entry;

/* Zeroed, this is an empty heap. Release `entries` when done. */
typedef struct gw_heap {
    gw_heap_entry *entries;
    size_t count, capacity;
} gw_heap;

/* False if there is no memory for it. */
bool gw_heap_push(gw_heap *heap, gw_budget *budget, gw_heap_entry entry);

/* The heap must not be empty. */
gw_heap_entry gw_heap_pop(gw_heap *heap);

#endif
