#include "engine/search.h"

/* Keeps the arrays that run beside the store as long as its own. */
static bool keep_up(gw_search *search) {
    gw_store *store = &search->store;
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

/* Leaves breadth-first order. A state already expanded can never be reached more cheaply, so 0 serves as its cost. */
static bool order_by_cost(gw_search *search) {
    gw_store *store = &search->store;
    search->costs = gw_allocate_zeroed(store->budget, search->capacity, sizeof *search->costs);
    if (!search->costs) return false;
    for (uint32_t state = search->next; state < store->count; state++) {
        search->costs[state] = search->cost + (state >= search->layer_end);
        if (!gw_frontier_add(&search->frontier, store->budget, state, search->costs[state])) return false;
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
    gw_status status = gw_store_add(&search->store, start, gw_state_hash(start), &search->current);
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
    while (search->frontier.count > 0) {
        gw_waiting first = gw_frontier_take(&search->frontier);
        if (first.cost > search->costs[first.state]) continue; /* A cheaper way was found while it waited. */
        search->current = first.state;
        search->cost = first.cost;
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
    gw_status status = gw_store_add(&search->store, state, hash, &number);
    if (status != GW_OK) return status;
    int64_t total = search->cost + cost;
    if (number < known && (!search->costs || search->costs[number] <= total)) return GW_OK;
    if (!keep_up(search)) return GW_OUT_OF_MEMORY;
    if (search->links) search->links[number] = (gw_link){search->current, move};
    if (!search->costs) return GW_OK;
    search->costs[number] = total;
    return gw_frontier_add(&search->frontier, search->store.budget, number, total) ? GW_OK : GW_OUT_OF_MEMORY;
}

bool gw_search_unranked(const gw_search *search, uint32_t *state) {
    if (search->frontier.ranked == search->frontier.count) return false;
    *state = search->frontier.entries[search->frontier.ranked].state;
    return true;
}

void gw_search_rank(gw_search *search, int64_t estimate) {
    gw_frontier *frontier = &search->frontier;
    if (estimate == GW_DEAD_END)
        gw_frontier_drop(frontier);
    else
        gw_frontier_rank(frontier, (uint64_t)frontier->entries[frontier->ranked].cost + (uint64_t)estimate);
}

void gw_search_release(gw_search *search) {
    gw_budget *budget = search->store.budget;
    gw_release(budget, search->links);
    gw_release(budget, search->layer_ends);
    gw_release(budget, search->costs);
    gw_release(budget, search->frontier.entries);
    gw_store_release(&search->store);
    *search = (gw_search){.store = search->store};
}
