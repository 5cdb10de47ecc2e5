#include "engine/fast_space.h"

enum { PRICE_OF_A_PLACE = 1, PRICE_OF_A_TILTED_PLACE = 8 };

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    const gw_fast_space *fast = self;
    if (fast->narrow) return gw_sift_narrowly(fast->narrow, *state.key, out);
    return fast->sifts ? gw_sift(&fast->sieve, state.key, out) : fast->plain.expand(fast->plain.self, state, out);
}

static void merge(void *self, gw_successors *list) {
    gw_take_least_images(&((const gw_fast_space *)self)->symmetries, list->keys, list->count);
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    const gw_fast_space *fast = self;
    const gw_world *world = fast->position.world;
    *reached = (!fast->homes || gw_set_has(fast->homes, (int32_t)gw_get(state.key, fast->watched))) &&
               gw_holds(world, state.key, world->goal);
    return GW_OK;
}

static gw_status estimate(void *self, gw_state state, int64_t *rest) {
    const gw_fast_space *fast = self;
    *rest = gw_estimate(fast->bounds, fast->position.world, state.key);
    return GW_OK;
}

gw_status gw_fast_space_begin(gw_fast_space *fast, const gw_world *world, gw_budget *budget) {
    *fast = (gw_fast_space){.top_level = GW_MAX_LEVEL};
    gw_status status = gw_position_begin(&fast->position, world, budget);
    fast->plain = gw_plain_space(&fast->position);
    fast->space = (gw_space){fast, world->words, world->unit_costs, false, expand, is_goal, NULL, NULL};
    return status;
}

uint64_t gw_fast_space_price(const gw_world *world) {
    uint64_t price = 0;
    for (int32_t kind = 0; kind < world->kind_count; kind++) price += (uint64_t)world->kinds[kind].place_count;
    bool tilts = false;
    for (int32_t effect = 0; effect < world->effect_count; effect++) tilts |= world->effects[effect].change == GW_TILT;
    price = price * (tilts ? PRICE_OF_A_TILTED_PLACE : PRICE_OF_A_PLACE) + (uint64_t)world->rule_count;
    return price;
}

/* Whether an improvement has been made. A lack of room does not go into `status`. */
static bool made(const gw_fast_space *fast, gw_status outcome, gw_status *status) {
    if (outcome != GW_OVERSIZED && (outcome != GW_OUT_OF_MEMORY || fast->repeatable)) *status = outcome;
    return outcome == GW_OK;
}

static bool is_dead(const gw_bounds *bounds, gw_transfer piece) {
    return piece.kind != GW_NONE && piece.to != GW_NONE && gw_cost_alone(bounds, piece.kind, piece.to) == GW_DEAD_END;
}

static gw_status make_sieve(gw_fast_space *fast, bool merges) {
    const gw_ground *ground = &fast->ground;
    bool *futile = NULL;
    if (fast->bounds && !GW_TAKE_ROOM(&fast->targets.arena, futile, ground->count)) return GW_OUT_OF_MEMORY;
    for (size_t i = 0; futile && i < ground->count; i++)
        futile[i] = is_dead(fast->bounds, ground->moves[i].mover) || is_dead(fast->bounds, ground->moves[i].other);
    gw_status status = gw_sieve_build(&fast->sieve, ground, futile, merges, fast->position.budget);
    return status == GW_OK ? gw_narrow_down(&fast->sieve, &fast->narrow) : status;
}

static gw_status make_bounds(gw_fast_space *fast, const uint64_t *start) {
    gw_status status = gw_find_targets(&fast->targets, &fast->ground, fast->position.budget);
    if (status == GW_OK) status = gw_examine_tiling(&fast->targets, start);
    if (status != GW_OK || !fast->targets.wanted_count) return status;
    for (int32_t kind = 0; kind < fast->ground.world->kind_count; kind++) {
        if (!fast->targets.kinds[kind].is_wanted || fast->ground.world->kinds[kind].capacity > 1) continue;
        fast->watched = fast->ground.world->kinds[kind].fields[0];
        fast->homes = fast->targets.kinds[kind].homes;
    }
    return gw_bounds_make(&fast->bounds, &fast->targets, 1, fast->position.budget);
}

gw_status gw_fast_space_prepare(gw_fast_space *fast, const uint64_t *start, gw_need need) {
    gw_budget *budget = fast->position.budget;
    gw_status status = GW_OK;
    fast->spent += gw_fast_space_price(fast->position.world);
    if (!made(fast, gw_ground_world(&fast->ground, fast->position.world, budget), &status)) {
        gw_ground_release(&fast->ground);
        return status;
    }
    if (need != GW_EVERY_MOVE && !made(fast, make_bounds(fast, start), &status)) fast->targets.tiling = NULL;
    if (status != GW_OK || (need == GW_ONE_SOLUTION && fast->targets.tiling)) return status;
    fast->sifts = made(fast, make_sieve(fast, need == GW_ONE_SOLUTION), &status);
    if (!fast->sifts) gw_arena_release(&fast->sieve.arena);
    if (fast->sifts && fast->sieve.merged) fast->space.unit_costs = false;
    if (need != GW_ONE_SOLUTION || !made(fast, gw_find_symmetries(&fast->symmetries, &fast->ground, budget), &status))
        fast->symmetries.count = 0;
    if (fast->symmetries.count) fast->space.merge = merge;
    return status;
}

/* Returns the credit that may be spent: this solve's own, or that of all which have shared its bounds. */
static int64_t add_credit(gw_fast_space *fast, int64_t moves) {
    int64_t shared = fast->cache ? gw_cache_share(fast->cache, &fast->bounds, moves) : 0;
    fast->credit += moves;
    return shared > fast->credit ? shared : fast->credit;
}

/* No more is ever spent on tables than on searching, so they can at worst double the time. */
gw_status gw_fast_space_earn(gw_fast_space *fast, uint64_t moves, uint64_t most) {
    if (!fast->bounds) return GW_OK;
    int64_t credit = add_credit(fast, (int64_t)moves);
    int level = fast->bounds->level;
    uint64_t price = 0;
    for (; level < fast->top_level && most; level++) {
        uint64_t asked = gw_bounds_price(fast->bounds, &fast->targets, level + 1);
        if (asked > most || (int64_t)asked > credit) break;
        price = asked;
    }
    if (level == fast->bounds->level) return GW_OK;
    add_credit(fast, -(int64_t)price);
    fast->spent += price;
    gw_bounds *better = NULL;
    gw_status status = GW_OK;
    if (!made(fast, gw_bounds_make(&better, &fast->targets, level, fast->position.budget), &status)) {
        fast->top_level = level - 1;
        return status;
    }
    gw_bounds_drop(fast->bounds);
    fast->bounds = better;
    add_credit(fast, 0);
    return GW_OK;
}

void gw_fast_space_adopt_estimate(gw_fast_space *fast) {
    fast->space.estimate = estimate;
}

static gw_status always_dead_end(void *self, gw_state state, int64_t *rest) {
    (void)self, (void)state;
    *rest = GW_DEAD_END;
    return GW_OK;
}

gw_status gw_fast_space_prepare_to_count(gw_fast_space *fast, const uint64_t *start, bool only_solutions) {
    fast->repeatable = only_solutions;
    gw_status status = gw_fast_space_prepare(fast, start, only_solutions ? GW_EVERY_SOLUTION : GW_EVERY_MOVE);
    if (fast->bounds) gw_fast_space_adopt_estimate(fast);
    if (status == GW_UNSOLVABLE) fast->space.estimate = always_dead_end;
    return status == GW_UNSOLVABLE ? GW_OK : status;
}

void gw_fast_space_release(gw_fast_space *fast) {
    gw_position_release(&fast->position);
    gw_ground_release(&fast->ground);
    gw_arena_release(&fast->targets.arena);
    gw_arena_release(&fast->sieve.arena);
    gw_arena_release(&fast->symmetries.arena);
    gw_bounds_drop(fast->bounds);
    fast->bounds = NULL;
}
