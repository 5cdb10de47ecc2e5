/* Dijkstra's algorithm goes through the whole space, and leaves with each state the moves that lead to it. Solutions
 * and dead ends are then counted backwards from the goals. */
#include "engine/survey.h"

#include "core/array.h"
#include "core/spend.h"
#include "core/tally.h"
#include "engine/queue.h"

#define TOO_COSTLY ((uint64_t)INT64_MAX + 1) /* Totals stop growing here. */
#define UNREACHED UINT64_MAX

enum { STACKED_COSTS = 1 << 12, NO_ARRIVAL = 0 };

/* A move, in a list of those that lead to one state. */
typedef struct arrival {
    uint32_t from, next;
} arrival;

typedef struct node {
    uint64_t cost;
    uint32_t best, others; /* The arrivals that give it that cost, by no way through a goal; and the rest. */
} node;

typedef struct numbers {
    uint32_t *items;
    size_t count, capacity;
} numbers;

typedef struct surveyor {
    gw_survey *survey;
    const gw_space *space;
    gw_budget *budget;
    uint64_t unpolled;
    gw_table store; /* Of nodes. The start is state 0. */
    gw_queue waiting;
    gw_successors successors;
    arrival *arrivals; /* The first is not used. */
    size_t arrival_count, arrival_capacity;
    numbers goals; /* The cheapest first. */
} surveyor;

static node *node_of(const surveyor *self, uint32_t state) {
    return gw_table_value(&self->store, state);
}

static gw_status append(surveyor *self, numbers *list, uint32_t state) {
    uint32_t *items = gw_reserve(self->budget, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) return GW_OUT_OF_MEMORY;
    list->items = items;
    items[list->count++] = state;
    return gw_spend(self->budget, &self->unpolled, 1);
}

/* A cheaper way has been found, so the arrivals that were best no longer are. */
static void demote(surveyor *self, node *reached) {
    while (reached->best != NO_ARRIVAL) {
        uint32_t moved = reached->best;
        reached->best = self->arrivals[moved].next;
        self->arrivals[moved].next = reached->others;
        reached->others = moved;
    }
}

static gw_status arrive(surveyor *self, uint32_t from, bool from_goal, uint32_t to, uint64_t total) {
    node *reached = node_of(self, to);
    if (total < reached->cost) {
        demote(self, reached);
        reached->cost = total;
        if (!gw_queue_push(&self->waiting, to, total, 0)) return GW_OUT_OF_MEMORY;
    }
    bool is_best = total == reached->cost && !from_goal;
    if (!is_best && self->survey->plan.only_counts) return GW_OK;
    size_t added = ++self->arrival_count;
    arrival *arrivals = gw_reserve(self->budget, self->arrivals, &self->arrival_capacity, added + 1, sizeof *arrivals);
    if (arrivals) self->arrivals = arrivals;
    if (!arrivals || added > UINT32_MAX) return GW_OUT_OF_MEMORY;
    uint32_t *list = is_best ? &reached->best : &reached->others;
    arrivals[added] = (arrival){from, *list};
    *list = (uint32_t)added;
    return GW_OK;
}

static gw_status expand(surveyor *self, uint32_t state, bool is_goal) {
    gw_successors *next = &self->successors;
    uint32_t known = self->store.count;
    next->count = 0;
    gw_status status = self->space->expand(self->space->self, gw_stored_state(&self->store, state), next);
    if (status == GW_OK) status = gw_successors_store(next, &self->store);
    if (status != GW_OK) return status;
    for (; known < self->store.count; known++) *node_of(self, known) = (node){UNREACHED, NO_ARRIVAL, NO_ARRIVAL};
    for (size_t i = 0; i < next->count && status == GW_OK; i++) {
        uint64_t total = node_of(self, state)->cost + (self->space->unit_costs ? 1 : (uint64_t)next->costs[i]);
        status = arrive(self, state, is_goal, next->numbers[i], total < TOO_COSTLY ? total : TOO_COSTLY);
    }
    self->survey->moves += next->count;
    return status == GW_OK && self->survey->moves > self->survey->plan.max_moves ? GW_OUT_OF_TIME : status;
}

static gw_status visit(surveyor *self, uint32_t state) {
    const gw_space *space = self->space;
    const gw_survey_plan *plan = &self->survey->plan;
    uint64_t work = space->scripted ? GW_WORK_BETWEEN_POLLS : 1 + 16 * self->successors.count;
    bool is_goal = false;
    gw_status status = gw_spend(self->budget, &self->unpolled, work);
    if (status == GW_OK && space->is_goal)
        status = space->is_goal(space->self, gw_stored_state(&self->store, state), &is_goal);
    if (status == GW_OK && is_goal) status = append(self, &self->goals, state);
    if (status == GW_OK && plan->only_counts) {
        /* An estimate is never too high, so no solution passes through a state that it rules out. */
        int64_t rest = 0;
        if (!is_goal && space->estimate)
            status = space->estimate(space->self, gw_stored_state(&self->store, state), &rest);
        if (is_goal || rest == GW_DEAD_END || node_of(self, state)->cost + (uint64_t)rest > (uint64_t)plan->max_cost)
            return status;
    }
    return status == GW_OK ? expand(self, state, is_goal) : status;
}

/* Visits every state that costs no more than `most`; if `until_goal`, no more than the cheapest goal either. */
static gw_status visit_up_to(surveyor *self, uint64_t most, bool until_goal) {
    uint64_t cost = 0;
    gw_status status = GW_OK;
    while (status == GW_OK && gw_queue_peek(&self->waiting, &cost) && cost <= most) {
        uint32_t state = gw_queue_pop(&self->waiting);
        if (node_of(self, state)->cost == cost) status = visit(self, state);
        if (until_goal && self->goals.count) most = cost;
    }
    return status;
}

/* Lists the goals found so far, and after them every state that leads to one: by best arrivals, or by any. Each state's
 * `exits`, zero before, becomes the number of such moves from it, and one more for a goal. */
static gw_status walk_back(surveyor *self, bool by_any, uint32_t *exits, numbers *found) {
    gw_status status = GW_OK;
    for (size_t i = 0; i < self->goals.count && status == GW_OK; i++) {
        exits[self->goals.items[i]] = 1;
        status = append(self, found, self->goals.items[i]);
    }
    for (size_t i = 0; i < found->count && status == GW_OK; i++) {
        const node *reached = node_of(self, found->items[i]);
        uint32_t lists[] = {reached->best, by_any ? reached->others : NO_ARRIVAL};
        for (size_t list = 0; list < 2; list++)
            for (uint32_t at = lists[list]; at != NO_ARRIVAL && status == GW_OK; at = self->arrivals[at].next)
                if (exits[self->arrivals[at].from]++ == 0) status = append(self, found, self->arrivals[at].from);
    }
    return status;
}

/* A state hands its ways to a goal back along its best arrivals once it has them all. On a loop, and before one, no
 * state ever does; and best arrivals can loop only at no cost. */
static gw_status add_up(surveyor *self, uint32_t *exits, gw_tally *ways, numbers *ready) {
    gw_tally_pool pool = {.budget = self->budget};
    gw_status status = GW_OK;
    for (size_t i = 0; i < ready->count && status == GW_OK; i++) {
        uint32_t state = ready->items[i];
        if (i < self->goals.count) ways[state] = 1, exits[state] = 0;
        for (uint32_t at = node_of(self, state)->best; at != NO_ARRIVAL && status == GW_OK;
             at = self->arrivals[at].next) {
            uint32_t from = self->arrivals[at].from;
            status = gw_spend(self->budget, &self->unpolled, gw_tally_limbs(&pool, ways[state]));
            if (status == GW_OK && !gw_tally_add(&pool, &ways[from], ways[state])) status = GW_OUT_OF_MEMORY;
            if (status == GW_OK && --exits[from] == 0) status = append(self, ready, from);
        }
        if (state != 0) gw_tally_drop(&pool, ways[state]);
    }
    self->survey->outcome = exits[0] ? GW_ENDLESS : self->goals.count ? GW_OK : GW_UNSOLVABLE;
    if (status == GW_OK && !exits[0]) status = gw_tally_report(&pool, ways[0], &self->survey->solutions);
    gw_tally_pool_release(&pool);
    return status;
}

/* The goals found so far must be just the cheapest. */
static gw_status count_solutions(surveyor *self) {
    uint32_t *exits = gw_allocate_zeroed(self->budget, self->store.count, sizeof *exits);
    gw_tally *ways = gw_allocate_zeroed(self->budget, self->store.count, sizeof *ways);
    numbers found = {0};
    gw_status status = exits && ways ? walk_back(self, false, exits, &found) : GW_OUT_OF_MEMORY;
    found.count = self->goals.count;
    if (status == GW_OK) status = add_up(self, exits, ways, &found);
    if (self->goals.count) self->survey->answer = (int64_t)node_of(self, self->goals.items[0])->cost;
    self->survey->counted = status == GW_OK;
    gw_release(self->budget, exits);
    gw_release(self->budget, ways);
    gw_release(self->budget, found.items);
    return status;
}

static gw_status count_dead_ends(surveyor *self) {
    uint32_t *exits = gw_allocate_zeroed(self->budget, self->store.count, sizeof *exits);
    numbers alive = {0};
    gw_status status = exits ? walk_back(self, true, exits, &alive) : GW_OUT_OF_MEMORY;
    self->survey->dead_ends = self->store.count - alive.count;
    gw_release(self->budget, exits);
    gw_release(self->budget, alive.items);
    return status;
}

static gw_status run(surveyor *self, gw_state start) {
    const gw_survey_plan *plan = &self->survey->plan;
    uint32_t first = 0;
    gw_status status = gw_budget_poll(self->budget);
    if (status == GW_OK)
        status = gw_table_add(&self->store, start.key, start.words, gw_table_hash(start.key, start.words), &first);
    if (status != GW_OK) return status;
    *node_of(self, first) = (node){0, NO_ARRIVAL, NO_ARRIVAL};
    if (!gw_queue_push(&self->waiting, first, 0, 0)) return GW_OUT_OF_MEMORY;
    status = visit_up_to(self, (uint64_t)plan->max_cost, true);
    if (status == GW_OK) status = count_solutions(self);
    if (status != GW_OK || plan->only_counts) return status;
    status = visit_up_to(self, TOO_COSTLY, false);
    if (status != GW_OK) return status;
    bool overflowed = self->goals.count && self->survey->outcome == GW_UNSOLVABLE && plan->max_cost == INT64_MAX;
    return overflowed ? GW_OVERSIZED : count_dead_ends(self);
}

gw_status gw_survey_run(gw_survey *survey, const gw_space *space, gw_state start, gw_budget *budget) {
    surveyor self = {
        .survey = survey,
        .space = space,
        .budget = budget,
        .store = {.budget = budget, .value_size = sizeof(node)},
        .waiting = {.budget = budget, .stacked_below = STACKED_COSTS},
        .successors = {.budget = budget, .words = space->words},
    };
    gw_status status = run(&self, start);
    survey->states = self.store.count;
    gw_table_release(&self.store);
    gw_queue_release(&self.waiting);
    gw_successors_release(&self.successors);
    gw_release(budget, self.arrivals);
    gw_release(budget, self.goals.items);
    return status;
}
