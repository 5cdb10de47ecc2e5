/* Every solve begins on the plain space, breadth-first or by cost, and most small ones end there. A longer one pauses
 * now and then to improve its space, and goes on from where it was. */
#include "engine/solve.h"

#include "engine/deepening.h"
#include "engine/quick.h"

/* A* costs more for each state than breadth-first search, so an estimate must see at least this share of the way. */
enum { LEAST_FORESIGHT = 3, FEWEST_MOVES = 256 };

typedef struct solver {
    const gw_world_request *request;
    gw_quick quick;
    gw_search search;
    gw_deepening deepening;
    bool deepens;
    int ranked_level; /* Of the bounds that the waiting states were ranked by. */
    uint64_t earned;  /* The moves that the space has been told of. */
} solver;

static uint64_t searched(const solver *solving) {
    return solving->search.moves + solving->deepening.moves;
}

static uint64_t moves_left(const solver *solving) {
    uint64_t made = searched(solving) + solving->quick.spent;
    return made < solving->request->max_moves ? solving->request->max_moves - made : 0;
}

static bool has_ended(const solver *solving) {
    return solving->deepens ? solving->deepening.ended : solving->search.ended;
}

static gw_status run(solver *solving, uint64_t moves) {
    moves = moves < moves_left(solving) ? moves : moves_left(solving);
    gw_status status = solving->deepens ? gw_deepening_run(&solving->deepening, solving->deepening.moves + moves)
                                        : gw_search_run(&solving->search, solving->search.moves + moves);
    return status == GW_OK && !has_ended(solving) && !moves_left(solving) ? GW_OUT_OF_TIME : status;
}

static gw_status earn(solver *solving, uint64_t most) {
    uint64_t moves = searched(solving) - solving->earned;
    solving->earned += moves;
    return gw_quick_earn(&solving->quick, moves, most);
}

static gw_status improve(solver *solving) {
    gw_quick *quick = &solving->quick;
    gw_status status = earn(solving, moves_left(solving));
    if (status != GW_OK || solving->deepens || !quick->bounds || quick->bounds->level == solving->ranked_level)
        return status;
    solving->ranked_level = quick->bounds->level;
    int64_t rest = gw_estimate(quick->bounds, solving->request->world, solving->request->start);
    if (rest == GW_DEAD_END) return GW_UNSOLVABLE;
    if (quick->bounds->level == 1 && quick->space.unit_costs && rest * LEAST_FORESIGHT < solving->search.bound)
        return GW_OK;
    gw_quick_adopt_estimate(quick);
    return gw_search_rerank(&solving->search);
}

static gw_status prepare(solver *solving, gw_state start) {
    const gw_world_request *request = solving->request;
    gw_quick *quick = &solving->quick;
    gw_status status = gw_quick_prepare(quick, start.key);
    if (status != GW_OK || quick->tiling == GW_WRONG_PARITY) return status == GW_OK ? GW_UNSOLVABLE : status;
    solving->deepens = quick->tiling == GW_OPEN_TILING;
    /* Which best solution A* finds depends on its estimate, and must not depend on what was solved before. */
    if (solving->deepens || !request->plan.keeps_links) quick->shelf = request->shelf;
    if (!solving->deepens) return GW_OK;
    gw_quick_adopt_estimate(quick);
    return gw_deepening_begin(&solving->deepening, &quick->space, start, solving->search.bound, request->plan.max_cost,
                              quick->position.budget);
}

static gw_status find_goal(solver *solving, gw_budget *budget) {
    const gw_world_request *request = solving->request;
    gw_state start = {request->start, request->world->words};
    gw_status status = gw_quick_begin(&solving->quick, request->world, budget);
    if (status == GW_OK)
        status = gw_search_begin(&solving->search, &solving->quick.space, start, request->plan, budget);
    if (status == GW_OK)
        status = run(solving, request->plain ? UINT64_MAX : FEWEST_MOVES + gw_quick_price(request->world));
    if (status != GW_OK || has_ended(solving)) return status;
    for (status = prepare(solving, start); status == GW_OK && !has_ended(solving);) {
        status = improve(solving);
        if (status == GW_OK) status = run(solving, searched(solving) / 4 + FEWEST_MOVES);
    }
    earn(solving, 0);
    return status;
}

static bool are_images(const gw_quick *quick, const uint64_t *first, const uint64_t *second) {
    if (!quick->symmetries.count) return gw_same_state(first, second, quick->space.words);
    return gw_least_image(&quick->symmetries, *first) == gw_least_image(&quick->symmetries, *second);
}

/* The way that was found may pass through mirror images, so it is walked again by the plain rules. `way` holds its
 * states, and each is replaced by the real one. */
static gw_status choose_moves(solver *solving, gw_successors *way, gw_world_result *result) {
    const gw_space *plain = &solving->quick.plain;
    gw_successors moves = {.budget = way->budget, .words = way->words};
    result->length = way->count - 1;
    result->choices = gw_allocate(way->budget, result->length, sizeof *result->choices);
    gw_status status = result->choices ? GW_OK : GW_OUT_OF_MEMORY;
    for (size_t step = 0; step < result->length && status == GW_OK; step++) {
        uint64_t *next = way->keys + (step + 1) * way->words;
        moves.count = 0;
        status = plain->expand(plain->self, gw_successor(way, step), &moves);
        size_t best = SIZE_MAX;
        for (size_t i = 0; i < moves.count && status == GW_OK; i++)
            if (are_images(&solving->quick, gw_successor(&moves, i).key, next) &&
                (best == SIZE_MAX || moves.costs[i] < moves.costs[best]))
                best = i;
        if (status != GW_OK) break;
        result->choices[step] = (uint32_t)best;
        gw_copy_state(next, gw_successor(&moves, best).key, way->words);
    }
    gw_successors_release(&moves);
    return status;
}

static gw_status find_solution(solver *solving, gw_world_result *result) {
    if (solving->deepens) return choose_moves(solving, &solving->deepening.path, result);
    gw_search *search = &solving->search;
    gw_successors *way = &search->successors;
    size_t length = gw_search_length(search);
    way->count = 0;
    if (!gw_successors_reserve(way, length + 1)) return GW_OUT_OF_MEMORY;
    way->count = length + 1;
    for (uint32_t state = search->current; length > 0; state = search->parents[state])
        gw_copy_state(way->keys + length-- * way->words, gw_table_key(&search->store, state), way->words);
    gw_copy_state(way->keys, solving->request->start, way->words);
    return choose_moves(solving, way, result);
}

void gw_solve_world(const gw_world_request *request, gw_budget *budget, gw_world_result *result) {
    solver solving = {.request = request};
    gw_status status = find_goal(&solving, budget);
    *result = (gw_world_result){.outcome = gw_search_outcome(&solving.search, status)};
    result->overflowed = status == GW_UNSOLVABLE && solving.search.overflowed;
    result->outcome.moves += solving.deepening.moves + solving.quick.spent;
    result->outcome.states += solving.deepening.moves;
    if (solving.deepens) result->outcome.cost = solving.deepening.bound;
    if (status == GW_OK && request->plan.keeps_links) result->outcome.status = find_solution(&solving, result);
    gw_deepening_release(&solving.deepening);
    gw_search_release(&solving.search);
    gw_quick_release(&solving.quick);
}
