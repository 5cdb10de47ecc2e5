#include "engine/search.h"

#include <string.h>

#include "core/array.h"
#include "core/spend.h"

/* States are expanded in batches, so that the cache misses of their successors overlap. */
enum { BATCH_STATES = 64, BATCH_MOVES = 224, MOST_STACKS = 1 << 14, WORK_OF_A_MOVE = 16 };

typedef struct batch {
    int count;
    struct member {
        uint32_t state;
        int64_t cost;
        size_t end; /* Of its successors. */
    } members[BATCH_STATES];
} batch;

static bool is_by_cost(const gw_search *search) {
    return search->costs.cells != NULL;
}

/* Breadth-first, the first goal to be stored is a nearest one, so the last layer need not be expanded. */
static bool tests_on_arrival(const gw_search *search) {
    return !is_by_cost(search) && search->space->unit_costs && !search->space->scripted;
}

/* Keeps the arrays that run beside the store as long as its own. */
static bool keep_up(gw_search *search) {
    gw_table *store = &search->store;
    if (search->capacity == store->capacity) return true;
    if (search->plan.keeps_links) {
        uint32_t *parents = gw_resize(store->budget, search->parents, store->capacity, sizeof *parents);
        if (!parents) return false;
        search->parents = parents;
    }
    if (search->plan.keeps_links && search->space->scripted) {
        int32_t *labels = gw_resize(store->budget, search->labels, store->capacity, sizeof *labels);
        if (!labels) return false;
        search->labels = labels;
    }
    if (is_by_cost(search)) {
        void *cells = gw_resize(store->budget, search->costs.cells, store->capacity, (size_t)search->costs.width);
        if (!cells) return false;
        search->costs.cells = cells;
    }
    search->capacity = store->capacity;
    return true;
}

/* Costs take as few bytes as the greatest needs. */
static bool widen_costs(gw_search *search, int width) {
    gw_grid narrow = search->costs;
    void *cells = gw_resize(search->store.budget, narrow.cells, search->capacity, (size_t)width);
    if (!cells) return false;
    narrow.cells = search->costs.cells = cells;
    search->costs.width = width;
    for (size_t state = search->store.count; state-- > 0;)
        gw_grid_put(&search->costs, state, gw_grid_get(&narrow, state));
    return true;
}

static gw_status open_state(gw_search *search, uint32_t state, int64_t cost) {
    const gw_space *space = search->space;
    int64_t rest = 0;
    gw_status status =
        space->estimate ? space->estimate(space->self, gw_stored_state(&search->store, state), &rest) : 0;
    if (status != GW_OK) return status;
    if (gw_width_of(cost) > search->costs.width && !widen_costs(search, gw_width_of(cost))) return GW_OUT_OF_MEMORY;
    /* Nothing is cheaper than 0, so a dead end is never opened again. */
    gw_grid_put(&search->costs, state, rest == GW_DEAD_END ? ~0 : cost);
    if (rest == GW_DEAD_END || (!space->scripted && rest > search->plan.max_cost - cost)) return GW_OK;
    return gw_queue_push(&search->waiting, state, (uint64_t)cost + (uint64_t)rest, cost) ? GW_OK : GW_OUT_OF_MEMORY;
}

gw_status gw_search_rerank(gw_search *search) {
    gw_table *store = &search->store;
    bool by_layers = !is_by_cost(search);
    if (by_layers)
        search->costs = (gw_grid){.width = 1, .cells = gw_allocate_zeroed(store->budget, search->capacity, 1)};
    gw_status status = search->costs.cells ? GW_OK : GW_OUT_OF_MEMORY;
    gw_queue_release(&search->waiting);
    uint64_t unpolled = 0;
    for (uint32_t state = 0; state < store->count && status == GW_OK; state++) {
        /* A state expanded breadth-first can never be reached more cheaply, so 0 serves as its cost. */
        int64_t cost = !by_layers             ? gw_grid_get(&search->costs, state)
                       : state < search->next ? ~0
                                              : search->cost + (state >= search->layer_end);
        if (cost < 0) gw_grid_put(&search->costs, state, cost);
        if (cost >= 0) status = open_state(search, state, cost);
        if (status == GW_OK) status = gw_spend(store->budget, &unpolled, WORK_OF_A_MOVE);
    }
    return status;
}

static bool begin_layer(gw_search *search) {
    search->layer_end = search->store.count;
    search->bound = search->cost + (search->cost > 0 && tests_on_arrival(search));
    if (search->space->is_goal) return true;
    uint32_t *ends = gw_reserve(search->store.budget, search->layer_ends, &search->layer_capacity,
                                (size_t)search->cost + 1, sizeof *ends);
    if (!ends) return false;
    search->layer_ends = ends;
    ends[search->cost] = search->layer_end;
    return true;
}

static gw_status test_goal(gw_search *search, uint32_t state) {
    const gw_space *space = search->space;
    search->current = state;
    return space->is_goal ? space->is_goal(space->self, gw_stored_state(&search->store, state), &search->ended) : GW_OK;
}

gw_status gw_search_begin(gw_search *search, const gw_space *space, gw_state start, gw_search_plan plan,
                          gw_budget *budget) {
    *search = (gw_search){.space = space, .plan = plan, .store = {.budget = budget}};
    search->waiting = (gw_queue){.budget = budget, .stacked_below = space->scripted ? 0 : MOST_STACKS};
    search->successors = (gw_successors){.budget = budget, .words = space->words};
    gw_status status =
        gw_table_add(&search->store, start.key, start.words, gw_table_hash(start.key, start.words), &search->current);
    if (status != GW_OK) return status;
    if (!keep_up(search) || !begin_layer(search)) return GW_OUT_OF_MEMORY;
    if (tests_on_arrival(search)) status = test_goal(search, 0);
    if (search->ended || status != GW_OK) return status;
    return space->estimate || !(space->unit_costs || space->scripted) ? gw_search_rerank(search) : GW_OK;
}

/* Each of these two finds the next state to expand, and its cost. Later members of a batch must rank as its first did.
 * GW_UNSOLVABLE if there is none. */

static gw_status take_in_order(gw_search *search, bool first, uint32_t *state) {
    if (search->next == search->layer_end) {
        if (!first || search->next == search->store.count) return GW_UNSOLVABLE;
        search->cost++;
        if (!begin_layer(search)) return GW_OUT_OF_MEMORY;
    }
    *state = search->next++;
    return GW_OK;
}

static gw_status take_cheapest(gw_search *search, bool first, uint64_t *rank, uint32_t *state) {
    for (uint64_t priority = 0; gw_queue_peek(&search->waiting, &priority) && (first || priority == *rank);) {
        *state = gw_queue_pop(&search->waiting);
        int64_t cost = gw_grid_get(&search->costs, *state);
        if (cost < 0) continue; /* A cheaper way was found while it waited. */
        gw_grid_put(&search->costs, *state, ~cost);
        search->cost = cost;
        *rank = priority;
        if (priority > (uint64_t)search->bound && priority <= INT64_MAX) search->bound = (int64_t)priority;
        return GW_OK;
    }
    return GW_UNSOLVABLE;
}

/* Takes out those of the moves from `first` on that cost too much. */
static void refuse_dear_moves(gw_search *search, size_t first) {
    gw_successors *list = &search->successors;
    size_t kept = first;
    for (size_t i = first, count = list->count; i < count; i++) {
        if (list->costs[i] > search->plan.max_cost - search->cost) {
            search->overflowed |= search->plan.max_cost == INT64_MAX;
        } else if (kept++ < i) {
            gw_state state = gw_successor(list, i);
            list->count = kept - 1;
            gw_successors_add(list, state, list->costs[i], list->labels[i]); /* There is room, since it was there. */
        }
    }
    list->count = kept;
}

/* The same as the next, for the commonest case: breadth-first, with every goal tested and no move too dear. */
static gw_status expand_layer(gw_search *search, batch *taken) {
    const gw_space space = *search->space;
    gw_successors *list = &search->successors;
    uint32_t state = search->next,
             end = state + BATCH_STATES < search->layer_end ? state + BATCH_STATES : search->layer_end;
    const uint64_t *key = gw_table_key(&search->store, state);
    gw_status status = GW_OK;
    struct member *member = taken->members;
    for (list->count = 0; status == GW_OK && state < end && list->count < BATCH_MOVES; state++, key += space.words) {
        status = space.expand(space.self, (gw_state){key, space.words}, list);
        *member++ = (struct member){state, search->cost, list->count};
    }
    taken->count = (int)(member - taken->members);
    search->next = state;
    search->moves += list->count;
    return status;
}

static gw_status expand_batch(gw_search *search, batch *taken) {
    const gw_space *space = search->space;
    gw_successors *list = &search->successors;
    const bool by_cost = is_by_cost(search), tested = tests_on_arrival(search);
    uint64_t rank = 0;
    list->count = 0;
    taken->count = 0;
    do {
        uint32_t state = 0;
        gw_status status = by_cost ? take_cheapest(search, !taken->count, &rank, &state)
                                   : take_in_order(search, !taken->count, &state);
        if (status != GW_OK) return status == GW_UNSOLVABLE && taken->count ? GW_OK : status;
        /* An estimate above 0 says that a state is no goal. */
        if (!tested && (!by_cost || space->scripted || rank == (uint64_t)search->cost))
            status = test_goal(search, state);
        if (status != GW_OK || search->ended) return status;
        size_t first = list->count;
        status = space->expand(space->self, gw_stored_state(&search->store, state), list);
        search->moves += list->count - first;
        if (status != GW_OK) return status;
        if (!space->unit_costs || search->cost == search->plan.max_cost) refuse_dear_moves(search, first);
        taken->members[taken->count].state = state;
        taken->members[taken->count].cost = search->cost;
        taken->members[taken->count++].end = list->count;
    } while (!space->scripted && taken->count < BATCH_STATES && list->count < BATCH_MOVES);
    return GW_OK;
}

/* Links and opens each successor that is new, or cheaper than before. States from `known` on are new. */
static gw_status relax(gw_search *search, const batch *taken, uint32_t known) {
    const gw_successors *list = &search->successors;
    const bool by_cost = is_by_cost(search);
    size_t i = 0;
    for (int member = 0; member < taken->count; member++)
        for (; i < taken->members[member].end; i++) {
            uint32_t state = list->numbers[i];
            int64_t cost = taken->members[member].cost + list->costs[i];
            if (state == known) {
                known++;
            } else {
                int64_t before = by_cost ? gw_grid_get(&search->costs, state) : 0;
                if ((before < 0 ? ~before : before) <= cost) continue;
            }
            if (search->parents) search->parents[state] = taken->members[member].state;
            if (search->labels) search->labels[state] = list->labels[i];
            gw_status status = by_cost ? open_state(search, state, cost) : GW_OK;
            if (status != GW_OK) return status;
        }
    return GW_OK;
}

static bool all_cost_one(const gw_successors *list) {
    for (size_t i = 0; i < list->count; i++)
        if (list->costs[i] != 1) return false;
    return true;
}

static gw_status store_batch(gw_search *search, const batch *taken) {
    gw_status status = GW_OK;
    if (!is_by_cost(search) && !search->space->unit_costs && !all_cost_one(&search->successors))
        status = gw_search_rerank(search);
    uint32_t known = search->store.count;
    if (search->space->merge) search->space->merge(search->space->self, &search->successors);
    if (status == GW_OK) status = gw_successors_store(&search->successors, &search->store);
    if (status == GW_OK && !keep_up(search)) status = GW_OUT_OF_MEMORY;
    if (status == GW_OK && (search->parents || is_by_cost(search))) status = relax(search, taken, known);
    if (!tests_on_arrival(search)) return status;
    while (status == GW_OK && !search->ended && known < search->store.count) status = test_goal(search, known++);
    search->cost += search->ended;
    return status;
}

gw_status gw_search_run(gw_search *search, uint64_t moves) {
    gw_status status = GW_OK;
    while (status == GW_OK && !search->ended && search->moves < moves) {
        batch taken;
        bool is_common = tests_on_arrival(search) && search->space->words && search->next < search->layer_end &&
                         search->cost < search->plan.max_cost;
        status = (is_common ? expand_layer : expand_batch)(search, &taken);
        if (status == GW_OK && !search->ended) status = store_batch(search, &taken);
        if (status == GW_OK && !search->ended) status = gw_budget_poll(search->store.budget);
    }
    search->ended |= status == GW_UNSOLVABLE;
    return status;
}

gw_outcome gw_search_outcome(const gw_search *search, gw_status status) {
    if (!search->space) return (gw_outcome){.status = status};
    int64_t cost = status == GW_OK ? search->cost : search->space->is_goal ? search->bound : -1;
    return (gw_outcome){status, cost, search->store.count, search->moves,
                        atomic_load(&search->store.budget->memory_used)};
}

size_t gw_search_length(const gw_search *search) {
    size_t length = 0;
    for (uint32_t state = search->current; state != 0; state = search->parents[state]) length++;
    return length;
}

bool gw_search_list_way(const gw_search *search, gw_successors *way) {
    size_t count = gw_search_length(search) + 1;
    if (!gw_successors_reserve(way, count)) return false;
    way->count = count;
    for (uint32_t state = search->current; count-- > 0; state = state ? search->parents[state] : 0)
        memcpy(way->keys + count * way->words, gw_table_key(&search->store, state), way->words * sizeof *way->keys);
    return true;
}

void gw_search_release(gw_search *search) {
    gw_budget *budget = search->store.budget;
    gw_release(budget, search->parents);
    gw_release(budget, search->labels);
    gw_release(budget, search->costs.cells);
    gw_release(budget, search->layer_ends);
    gw_queue_release(&search->waiting);
    gw_successors_release(&search->successors);
    gw_table_release(&search->store);
    *search = (gw_search){.store = search->store};
}
