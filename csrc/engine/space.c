#include "engine/space.h"

#include <string.h>

#include "core/array.h"

enum { FEWEST_SPARE = 32 };

#define RESIZE(list, items, count)                                                                                     \
    ((grown = gw_resize((list)->budget, (list)->items, count, sizeof *(list)->items)) && ((list)->items = grown))

bool gw_successors_grow(gw_successors *list, size_t more) {
    size_t capacity = 2 * (list->count + more) + FEWEST_SPARE;
    void *grown = NULL;
    bool fits = RESIZE(list, costs, capacity) && RESIZE(list, labels, capacity) && RESIZE(list, numbers, capacity) &&
                (list->words ? RESIZE(list, keys, capacity * list->words) : RESIZE(list, starts, capacity + 1));
    if (fits) list->capacity = capacity;
    return fits;
}

bool gw_successors_add(gw_successors *list, gw_state state, int64_t cost, int32_t label) {
    if (!gw_successors_reserve(list, 1)) return false;
    size_t at = list->words || !list->count ? list->count * list->words : list->starts[list->count];
    if (!list->words) {
        uint64_t *keys = gw_reserve(list->budget, list->keys, &list->word_capacity, at + state.words, sizeof *keys);
        if (!keys) return false;
        list->keys = keys;
        list->starts[list->count] = at;
        list->starts[list->count + 1] = at + state.words;
    }
    memmove(list->keys + at, state.key, state.words * sizeof *state.key);
    list->labels[list->count] = label;
    list->costs[list->count++] = cost;
    return true;
}

gw_status gw_successors_store(gw_successors *list, gw_table *store) {
    if (list->words) return gw_table_add_all(store, list->keys, list->words, list->count, list->numbers);
    if (list->count && list->starts[list->count] == list->count && store->words == 1 && !store->starts)
        return gw_table_add_all(store, list->keys, 1, list->count, list->numbers);
    gw_status status = GW_OK;
    for (size_t i = 0; i < list->count && status == GW_OK; i++) {
        gw_state state = gw_successor(list, i);
        status = gw_table_add(store, state.key, state.words, gw_table_hash(state.key, state.words), &list->numbers[i]);
    }
    return status;
}

void gw_successors_release(gw_successors *list) {
    gw_release(list->budget, list->keys);
    gw_release(list->budget, list->starts);
    gw_release(list->budget, list->costs);
    gw_release(list->budget, list->labels);
    gw_release(list->budget, list->numbers);
    *list = (gw_successors){.budget = list->budget, .words = list->words};
}
