#include "core/heap.h"

#include "core/array.h"

static bool before(const gw_heap_entry *first, const gw_heap_entry *second) {
    return first->priority != second->priority ? first->priority < second->priority
                                               : first->tiebreak < second->tiebreak;
}

bool gw_heap_push(gw_heap *heap, gw_budget *budget, gw_heap_entry entry) {
    gw_heap_entry *entries = gw_reserve(budget, heap->entries, &heap->capacity, heap->count + 1, sizeof *entries);
    if (!entries) return false;
    heap->entries = entries;
    size_t at = heap->count++;
    for (; at > 0 && before(&entry, &entries[(at - 1) / 2]); at = (at - 1) / 2) entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
    return true;
}

gw_heap_entry gw_heap_pop(gw_heap *heap) {
    gw_heap_entry *entries = heap->entries;
    size_t count = --heap->count;
    gw_heap_entry first = entries[0];
    gw_heap_entry sinking = entries[count];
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
