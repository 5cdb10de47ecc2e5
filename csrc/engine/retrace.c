/* Each leg of the way is one move, perhaps after a walk. A small search of its own finds the cheapest. */
#include "engine/retrace.h"

#include "core/array.h"
#include "engine/search.h"

typedef struct leg {
    const gw_fast_space *fast;
    const uint64_t *from, *to;
} leg;

/* Whether only the walker, if there is one, has moved. */
static bool is_on_the_way(const leg *now, const uint64_t *state) {
    const gw_walker *walker = now->fast->sifts ? now->fast->sieve.merged : NULL;
    gw_field ignored = walker ? walker->kind->fields[0] : (gw_field){0, 0, 0};
    for (size_t word = 0; word < now->fast->space.words; word++)
        if ((state[word] ^ now->from[word]) & ~(word == ignored.word ? ignored.mask << ignored.shift : 0)) return false;
    return true;
}

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    const leg *now = self;
    gw_status status =
        is_on_the_way(now, state.key) ? now->fast->plain.expand(now->fast->plain.self, state, out) : GW_OK;
    for (size_t i = 0; i < out->count; i++) out->labels[i] = (int32_t)i;
    return status;
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    const leg *now = self;
    uint64_t images[] = {*state.key, *now->to};
    gw_take_least_images(&now->fast->symmetries, images, 2);
    *reached = images[0] == images[1] && (state.words == 1 || gw_same_state(state.key, now->to, state.words));
    return GW_OK;
}

static gw_status add_moves(const gw_search *search, gw_route *route) {
    size_t end = route->length + gw_search_length(search);
    uint32_t *choices = gw_reserve(search->store.budget, route->choices, &route->capacity, end + 1, sizeof *choices);
    if (!choices) return GW_OUT_OF_MEMORY;
    *route = (gw_route){choices, end, route->capacity};
    for (uint32_t state = search->current; state != 0; state = search->parents[state])
        choices[--end] = (uint32_t)search->labels[state];
    return GW_OK;
}

gw_status gw_retrace(gw_fast_space *fast, gw_successors *way, gw_route *route) {
    leg now = {fast, NULL, NULL};
    const gw_space space = {&now, way->words, fast->plain.unit_costs, true, expand, is_goal, NULL, NULL};
    gw_status status = GW_OK;
    for (size_t step = 1; step < way->count && status == GW_OK; step++) {
        uint64_t *to = way->keys + step * way->words;
        now.from = to - way->words;
        now.to = to;
        gw_search search;
        status = gw_search_begin(&search, &space, gw_successor(way, step - 1), (gw_search_plan){true, INT64_MAX},
                                 way->budget);
        if (status == GW_OK) status = gw_search_run(&search, UINT64_MAX);
        if (status == GW_OK) status = add_moves(&search, route);
        if (status == GW_OK) gw_copy_state(to, gw_table_key(&search.store, search.current), way->words);
        gw_search_release(&search);
    }
    return status;
}
