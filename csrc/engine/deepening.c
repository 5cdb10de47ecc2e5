#include "engine/deepening.h"

#include "core/spend.h"

#define SPECIALISED static inline __attribute__((always_inline))

gw_status gw_deepening_begin(gw_deepening *search, const gw_space *space, gw_state start, int64_t bound,
                             int64_t max_cost, gw_budget *budget) {
    gw_successors empty = {.budget = budget, .words = space->words};
    *search = (gw_deepening){space, max_cost, bound, bound, 0, false, empty, empty};
    return gw_successors_add(&search->path, start, 0, 0) ? GW_OK : GW_OUT_OF_MEMORY;
}

static gw_status begin_round(gw_deepening *search) {
    if (search->next_bound == INT64_MAX || search->next_bound > search->max_cost) return GW_UNSOLVABLE;
    search->bound = search->next_bound;
    search->next_bound = INT64_MAX;
    search->path.count = 1;
    bool fits = gw_successors_reserve(&search->path, (size_t)search->bound + 1) &&
                gw_successors_add(&search->stack, gw_successor(&search->path, 0), 0, 0);
    return fits ? GW_OK : GW_OUT_OF_MEMORY;
}

SPECIALISED void copy(uint64_t *to, const uint64_t *from, size_t words) {
    for (size_t i = 0; i < words; i++) to[i] = from[i];
}

SPECIALISED bool differ(const uint64_t *first, const uint64_t *second, size_t words) {
    uint64_t difference = 0;
    for (size_t i = 0; i < words; i++) difference |= first[i] ^ second[i];
    return difference;
}

/* Keeps those of the successors from `first` on that are within the bound. No best way goes straight back. */
SPECIALISED gw_status sift_successors(gw_deepening *search, size_t first, int32_t depth, size_t words) {
    const gw_space *space = search->space;
    gw_successors *stack = &search->stack;
    const uint64_t *before = search->path.keys + (size_t)(depth ? depth - 1 : 0) * words;
    size_t onward = first, kept = first;
    for (size_t i = first; i < stack->count; i++) {
        copy(stack->keys + onward * words, stack->keys + i * words, words);
        onward += differ(stack->keys + onward * words, before, words);
    }
    for (size_t i = first; i < onward; i++) {
        int64_t rest = 0;
        gw_status status = space->estimate(space->self, (gw_state){stack->keys + i * words, words}, &rest);
        if (status != GW_OK) return status;
        int64_t total = rest == GW_DEAD_END ? INT64_MAX : depth + 1 + rest;
        int64_t cut = total > search->bound ? total : INT64_MAX;
        search->next_bound = cut < search->next_bound ? cut : search->next_bound;
        copy(stack->keys + kept * words, stack->keys + i * words, words);
        stack->labels[kept] = depth + 1;
        stack->costs[kept] = rest;
        kept += total <= search->bound;
    }
    search->moves += onward - first;
    stack->count = kept;
    return GW_OK;
}

SPECIALISED gw_status visit_next(gw_deepening *search, size_t words) {
    const gw_space *space = search->space;
    gw_successors *stack = &search->stack;
    size_t top = --stack->count;
    int32_t depth = stack->labels[top];
    uint64_t *key = search->path.keys + (size_t)depth * words;
    copy(key, stack->keys + top * words, words);
    search->path.count = (size_t)depth + 1;
    gw_status status = stack->costs[top] ? GW_OK : space->is_goal(space->self, (gw_state){key, words}, &search->ended);
    if (status != GW_OK || search->ended) return status;
    status = space->expand(space->self, (gw_state){key, words}, stack);
    return status == GW_OK ? sift_successors(search, top, depth, words) : status;
}

gw_status gw_deepening_run(gw_deepening *search, uint64_t moves) {
    enum { WORK_OF_A_STATE = 16 };
    gw_status status = GW_OK;
    uint64_t unpolled = 0;
    while (status == GW_OK && !search->ended && search->moves < moves) {
        if (!search->stack.count)
            status = begin_round(search);
        else
            status = search->space->words == 1 ? visit_next(search, 1) : visit_next(search, search->space->words);
        if (status == GW_OK && !search->ended) status = gw_spend(search->stack.budget, &unpolled, WORK_OF_A_STATE);
    }
    search->ended |= status == GW_UNSOLVABLE;
    return status;
}

void gw_deepening_release(gw_deepening *search) {
    gw_successors_release(&search->stack);
    gw_successors_release(&search->path);
}
