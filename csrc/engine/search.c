#include "engine/search.h"

#include "core/array.h"

/* Keeps the arrays that run beside the store as long as its own. */
static bool keep_up(gw_search *search) {
    gw_table *store = &search->store;
    if (search->capacity == store->capacity) return true;
    if (search->plan.keeps_links) {
        gw_link *links = gw_resize(store->budget, search->links, store->capacity, sizeof *links);
        if (!links) return false;
        search->links = links;
    }
    if (search->costs) {
        int64_t *costs = gw_resize(store->budget, search->costs, store->capacity, sizeof *costs);
        if (!costs) return false;
        search->costs = costs;
    }
    search->capacity = store->capacity;
    return true;
}

static bool add_unranked(gw_search *search, uint32_t state, int64_t cost) {
    gw_heap_entry *unranked = gw_reserve(search->store.budget, search->unranked, &search->unranked_capacity,
                                         search->unranked_count + 1, sizeof *unranked);
    if (!unranked) return false;
    search->unranked = unranked;
    unranked[search->unranked_count++] = (gw_heap_entry){(uint64_t)cost, ~(uint64_t)cost, state};
    return true;
}

/* Leaves breadth-first order. A state already expanded can never be reached more cheaply, so 0 serves as its cost. */
static bool order_by_cost(gw_search *search) {
    gw_table *store = &search->store;
    search->costs = gw_allocate_zeroed(store->budget, search->capacity, sizeof *search->costs);
    if (!search->costs) return false;
    for (uint32_t state = search->next; state < store->count; state++) {
        search->costs[state] = search->cost + (state >= search->layer_end);
        if (!add_unranked(search, state, search->costs[state])) return false;
    }
    return true;
}

static bool begin_layer(gw_search *search) {
    search->layer_end = search->store.count;
    if (!search->plan.keeps_layers) return true;
    if ((size_t)search->cost == search->layer_capacity) {
        size_t capacity = search->layer_capacity * 2 + 1;
        uint32_t *ends = gw_resize(search->store.budget, search->layer_ends, capacity, sizeof *ends);
        if (!ends) return false;
        search->layer_ends = ends;
        search->layer_capacity = capacity;
    }
    search->layer_ends[search->cost] = search->layer_end;
    return true;
}

gw_status gw_search_begin(gw_search *search, gw_budget *budget, gw_search_plan plan, gw_state start) {
    *search = (gw_search){.plan = plan, .store = {.budget = budget}};
    gw_status status =
        gw_table_add(&search->store, start.key, start.words, gw_table_hash(start.key, start.words), &search->current);
    if (status != GW_OK) return status;
    return keep_up(search) && begin_layer(search) && (!plan.estimated || order_by_cost(search)) ? GW_OK
                                                                                                : GW_OUT_OF_MEMORY;
}

gw_status gw_search_next(gw_search *search) {
    if (!search->costs) {
        if (search->next == search->store.count) return GW_UNSOLVABLE;
        if (search->next == search->layer_end) {
            search->cost++;
            if (!begin_layer(search)) return GW_OUT_OF_MEMORY;
        }
        search->current = search->next++;
        return GW_OK;
    }
    while (search->waiting.count > 0) {
        gw_heap_entry first = gw_heap_pop(&search->waiting);
        int64_t cost = (int64_t)~first.tiebreak;
        if (cost > search->costs[first.item]) continue; /* A cheaper way was found while it waited. */
        search->current = (uint32_t)first.item;
        search->cost = cost;
        return GW_OK;
    }
    return GW_UNSOLVABLE;
}

gw_status gw_search_reach(gw_search *search, gw_state state, uint64_t hash, int32_t move, int64_t cost) {
    if (cost > search->plan.max_cost - search->cost) {
        search->overflowed |= search->plan.max_cost == INT64_MAX;
        return GW_OK;
    }
    if (cost != 1 && !search->costs && !order_by_cost(search)) return GW_OUT_OF_MEMORY;
    uint32_t known = search->store.count;
    uint32_t number = 0;
    gw_status status = gw_table_add(&search->store, state.key, state.words, hash, &number);
    if (status != GW_OK) return status;
    int64_t total = search->cost + cost;
    if (number < known && (!search->costs || search->costs[number] <= total)) return GW_OK;
    if (!keep_up(search)) return GW_OUT_OF_MEMORY;
    if (search->links) search->links[number] = (gw_link){search->current, move};
    if (!search->costs) return GW_OK;
    search->costs[number] = total;
    return add_unranked(search, number, total) ? GW_OK : GW_OUT_OF_MEMORY;
}

bool gw_search_unranked(const gw_search *search, uint32_t *state) {
    if (search->ranked == search->unranked_count) return false;
    *state = (uint32_t)search->unranked[search->ranked].item;
    return true;
}

gw_status gw_search_rank(gw_search *search, int64_t estimate) {
    gw_heap_entry entry = search->unranked[search->ranked];
    if (estimate == GW_DEAD_END)
        search->unranked[search->ranked] = search->unranked[--search->unranked_count];
    else
        search->ranked++;
    if (search->ranked == search->unranked_count) search->ranked = search->unranked_count = 0;
    if (estimate == GW_DEAD_END) return GW_OK;
    entry.priority += (uint64_t)estimate;
    return gw_heap_push(&search->waiting, search->store.budget, entry) ? GW_OK : GW_OUT_OF_MEMORY;
}

void gw_search_release(gw_search *search) {
    gw_budget *budget = search->store.budget;
    gw_release(budget, search->links);
    gw_release(budget, search->layer_ends);
    gw_release(budget, search->costs);
    gw_release(budget, search->waiting.entries);
    gw_release(budget, search->unranked);
    gw_table_release(&search->store);
    *search = (gw_search){.store = search->store};
}
