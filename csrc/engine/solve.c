/* Every solve begins on the plain space, breadth-first or by cost, and most small ones end there. A longer one pauses
 * now and then to improve its space, and goes on from where it was. */
#include "engine/solve.h"

#include "engine/deepening.h"
#include "engine/fast_space.h"
#include "engine/retrace.h"

enum {
    FEWEST_MOVES = 128,  /* Between pauses. */
    LEAST_FORESIGHT = 3, /* A* is slower than breadth-first search, so an estimate must see 1 in so many steps. */
    MERGED_WEIGHT = 6,   /* A move that includes a walk is as much work as so many others. */
    NARROW_WORDS = 2,
    PIECES_A_MOVE = 8, /* To estimate a wider state is a move's work for every so many pieces. */
};

typedef struct solver {
    const gw_world_request *request;
    gw_fast_space fast;
    gw_search search;
    gw_deepening deepening;
    gw_successors way;
    int ranked_level;      /* Of the bounds that the waiting states were ranked by. */
    uint64_t work, earned; /* Of the search, in moves; and how much of all work the space has been told of. */
} solver;

static uint64_t searched(const solver *solving) {
    return solving->work + solving->deepening.moves;
}

static uint64_t moves_left(const solver *solving) {
    uint64_t made = searched(solving) + solving->fast.spent;
    return made < solving->request->max_moves ? solving->request->max_moves - made : 0;
}

static uint64_t weight_of_a_move(const gw_fast_space *fast) {
    const gw_world *world = fast->position.world;
    uint64_t weight = fast->sifts && fast->sieve.merged ? MERGED_WEIGHT : 1;
    bool is_dear = fast->space.estimate && world->words > NARROW_WORDS;
    return weight + (is_dear ? (uint64_t)world->piece_count / PIECES_A_MOVE : 0);
}

static gw_status run(solver *solving, uint64_t work) {
    gw_search *search = &solving->search;
    uint64_t before = search->moves, weight = weight_of_a_move(&solving->fast);
    work = work < moves_left(solving) ? work : moves_left(solving);
    gw_status status = gw_search_run(search, before + work / weight + 1);
    solving->work += weight * (search->moves - before);
    return status == GW_OK && !search->ended && !moves_left(solving) ? GW_OUT_OF_TIME : status;
}

static gw_status earn(solver *solving, uint64_t most) {
    uint64_t moves = searched(solving) - solving->earned;
    solving->earned += moves;
    return gw_fast_space_earn(&solving->fast, moves, most);
}

static gw_status pause_deepening(void *self) {
    enum { FEWEST_EARNED = 1 << 12, SHARE_EARNED = 16 };
    solver *solving = self;
    gw_status status = moves_left(solving) ? gw_budget_poll(solving->fast.position.budget) : GW_OUT_OF_TIME;
    bool is_due = searched(solving) - solving->earned > FEWEST_EARNED + solving->earned / SHARE_EARNED;
    if (status == GW_OK && (is_due || !solving->earned)) status = earn(solving, moves_left(solving));
    solving->deepening.bounds = solving->fast.bounds;
    return status;
}

static gw_status deepen(solver *solving) {
    const gw_world_request *request = solving->request;
    solving->fast.cache = request->cache;
    solving->deepening = (gw_deepening){.targets = &solving->fast.targets,
                                        .start = request->start,
                                        .max_cost = request->plan.max_cost,
                                        .pause = pause_deepening,
                                        .self = solving,
                                        .bound = solving->search.bound};
    gw_status status = pause_deepening(solving);
    return status == GW_OK ? gw_deepen(&solving->deepening, request->plan.keeps_links ? &solving->way : NULL) : status;
}

static gw_status improve(solver *solving) {
    gw_fast_space *fast = &solving->fast;
    gw_status status = earn(solving, moves_left(solving));
    if (status != GW_OK || !fast->bounds || fast->bounds->level == solving->ranked_level) return status;
    solving->ranked_level = fast->bounds->level;
    int64_t rest = gw_estimate(fast->bounds, solving->request->world, solving->request->start);
    if (rest == GW_DEAD_END) return GW_UNSOLVABLE;
    bool sees_little = fast->bounds->farthest < 2 || fast->bounds->farthest * LEAST_FORESIGHT < solving->search.bound;
    if (sees_little && fast->bounds->level == 1 && fast->space.unit_costs) return GW_OK;
    gw_fast_space_adopt_estimate(fast);
    return gw_search_rerank(&solving->search);
}

static gw_status search_on(solver *solving) {
    /* Which best solution A* finds depends on its estimate, and must not depend on what was solved before. */
    if (!solving->request->plan.keeps_links) solving->fast.cache = solving->request->cache;
    bool has_new_costs = !solving->fast.space.unit_costs && solving->request->world->unit_costs;
    gw_status status = has_new_costs ? gw_search_rerank(&solving->search) : GW_OK;
    while (status == GW_OK && !solving->search.ended) {
        status = improve(solving);
        if (status == GW_OK) status = run(solving, searched(solving) / 4 + FEWEST_MOVES);
    }
    return status;
}

static gw_status find_goal(solver *solving, gw_budget *budget) {
    const gw_world_request *request = solving->request;
    gw_state start = {request->start, request->world->words};
    gw_status status = gw_fast_space_begin(&solving->fast, request->world, budget);
    solving->fast.repeatable = !request->cache;
    if (status == GW_OK) status = gw_search_begin(&solving->search, &solving->fast.space, start, request->plan, budget);
    if (status == GW_OK) status = run(solving, request->plain ? UINT64_MAX : gw_fast_space_price(request->world));
    if (status != GW_OK || solving->search.ended) return status;
    status = gw_fast_space_prepare(&solving->fast, start.key, GW_ONE_SOLUTION);
    if (status != GW_OK) return status;
    status = solving->fast.targets.tiling ? deepen(solving) : search_on(solving);
    earn(solving, 0);
    return status;
}

void gw_solve_world(const gw_world_request *request, gw_budget *budget, gw_world_result *result) {
    solver solving = {.request = request, .way = {.budget = budget, .words = request->world->words}};
    gw_status status = find_goal(&solving, budget);
    *result = (gw_world_result){.outcome = gw_search_outcome(&solving.search, status)};
    result->overflowed = status == GW_UNSOLVABLE && solving.search.overflowed;
    result->outcome.moves = searched(&solving) + solving.fast.spent;
    result->outcome.states += solving.deepening.moves;
    if (solving.deepening.targets) result->outcome.cost = solving.deepening.bound;
    if (status == GW_OK && request->plan.keeps_links) {
        bool listed = solving.deepening.targets || gw_search_list_way(&solving.search, &solving.way);
        gw_search_release(&solving.search);
        result->outcome.status = listed ? gw_retrace(&solving.fast, &solving.way, &result->route) : GW_OUT_OF_MEMORY;
    }
    gw_successors_release(&solving.way);
    gw_search_release(&solving.search);
    gw_fast_space_release(&solving.fast);
}
