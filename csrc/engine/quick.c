#include "engine/quick.h"

enum { PRICE_OF_A_PLACE = 1, PRICE_OF_A_TILTED_PLACE = 8 };

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    const gw_quick *quick = self;
    if (quick->narrow) return gw_sift_narrowly(quick->narrow, *state.key, out);
    return quick->sifts ? gw_sift(&quick->sieve, state.key, out) : quick->plain.expand(quick->plain.self, state, out);
}

static void merge(void *self, gw_successors *list) {
    gw_take_least_images(&((const gw_quick *)self)->symmetries, list->keys, list->count);
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    const gw_quick *quick = self;
    const gw_world *world = quick->position.world;
    *reached = (!quick->homes || gw_set_has(quick->homes, (int32_t)gw_get(state.key, quick->watched))) &&
               gw_holds(world, state.key, world->goal);
    return GW_OK;
}

static gw_status estimate(void *self, gw_state state, int64_t *rest) {
    const gw_quick *quick = self;
    *rest = gw_estimate(quick->bounds, quick->position.world, state.key);
    return GW_OK;
}

gw_status gw_quick_begin(gw_quick *quick, const gw_world *world, gw_budget *budget) {
    *quick = (gw_quick){.top_level = GW_MAX_LEVEL};
    gw_status status = gw_position_begin(&quick->position, world, budget);
    quick->plain = gw_plain_space(&quick->position);
    quick->space = (gw_space){quick, world->words, world->unit_costs, false, expand, is_goal, NULL, NULL};
    return status;
}

uint64_t gw_quick_price(const gw_world *world) {
    uint64_t price = 0;
    for (int32_t kind = 0; kind < world->kind_count; kind++) price += (uint64_t)world->kinds[kind].place_count;
    bool tilts = false;
    for (int32_t effect = 0; effect < world->effect_count; effect++) tilts |= world->effects[effect].change == GW_TILT;
    price = price * (tilts ? PRICE_OF_A_TILTED_PLACE : PRICE_OF_A_PLACE) + (uint64_t)world->rule_count;
    return price;
}

/* Whether an improvement has been made. A lack of room does not go into `status`. */
static bool made(const gw_quick *quick, gw_status outcome, gw_status *status) {
    if (outcome != GW_OVERSIZED && (outcome != GW_OUT_OF_MEMORY || quick->insists)) *status = outcome;
    return outcome == GW_OK;
}

static bool is_dead(const gw_bounds *bounds, gw_transfer piece) {
    return piece.kind != GW_NONE && piece.to != GW_NONE && gw_cost_alone(bounds, piece.kind, piece.to) == GW_DEAD_END;
}

static gw_status make_sieve(gw_quick *quick, bool merges) {
    const gw_ground *ground = &quick->ground;
    bool *futile = NULL;
    if (quick->bounds && !GW_TAKE_ROOM(&quick->targets.arena, futile, ground->count)) return GW_OUT_OF_MEMORY;
    for (size_t i = 0; futile && i < ground->count; i++)
        futile[i] = is_dead(quick->bounds, ground->moves[i].mover) || is_dead(quick->bounds, ground->moves[i].other);
    gw_status status = gw_sieve_build(&quick->sieve, ground, futile, merges, quick->position.budget);
    return status == GW_OK ? gw_narrow_down(&quick->sieve, &quick->narrow) : status;
}

static gw_status make_bounds(gw_quick *quick, const uint64_t *start) {
    gw_status status = gw_find_targets(&quick->targets, &quick->ground, quick->position.budget);
    if (status == GW_OK) status = gw_examine_tiling(&quick->targets, start);
    if (status != GW_OK || !quick->targets.wanted_count) return status;
    for (int32_t kind = 0; kind < quick->ground.world->kind_count; kind++) {
        if (!quick->targets.kinds[kind].is_wanted || quick->ground.world->kinds[kind].capacity > 1) continue;
        quick->watched = quick->ground.world->kinds[kind].fields[0];
        quick->homes = quick->targets.kinds[kind].homes;
    }
    return gw_bounds_make(&quick->bounds, &quick->targets, 1, quick->position.budget);
}

gw_status gw_quick_prepare(gw_quick *quick, const uint64_t *start, gw_need need) {
    gw_budget *budget = quick->position.budget;
    gw_status status = GW_OK;
    quick->spent += gw_quick_price(quick->position.world);
    if (!made(quick, gw_ground_world(&quick->ground, quick->position.world, budget), &status)) {
        gw_ground_release(&quick->ground);
        return status;
    }
    if (need != GW_EVERY_MOVE && !made(quick, make_bounds(quick, start), &status)) quick->targets.tiling = NULL;
    if (status != GW_OK || (need == GW_ONE_SOLUTION && quick->targets.tiling)) return status;
    quick->sifts = made(quick, make_sieve(quick, need == GW_ONE_SOLUTION), &status);
    if (!quick->sifts) gw_arena_release(&quick->sieve.arena);
    if (quick->sifts && quick->sieve.merged) quick->space.unit_costs = false;
    if (need != GW_ONE_SOLUTION ||
        !made(quick, gw_find_symmetries(&quick->symmetries, &quick->ground, budget), &status))
        quick->symmetries.count = 0;
    if (quick->symmetries.count) quick->space.merge = merge;
    return status;
}

/* Returns the credit that may be spent: this solve's own, or that of all which have shared its bounds. */
static int64_t add_credit(gw_quick *quick, int64_t moves) {
    int64_t shared = quick->shelf ? gw_shelf_share(quick->shelf, &quick->bounds, moves) : 0;
    quick->credit += moves;
    return shared > quick->credit ? shared : quick->credit;
}

/* No more is ever spent on tables than on searching, so they can at worst double the time. */
gw_status gw_quick_earn(gw_quick *quick, uint64_t moves, uint64_t most) {
    if (!quick->bounds) return GW_OK;
    int64_t credit = add_credit(quick, (int64_t)moves);
    int level = quick->bounds->level;
    uint64_t price = 0;
    for (; level < quick->top_level && most; level++) {
        uint64_t asked = gw_bounds_price(quick->bounds, &quick->targets, level + 1);
        if (asked > most || (int64_t)asked > credit) break;
        price = asked;
    }
    if (level == quick->bounds->level) return GW_OK;
    add_credit(quick, -(int64_t)price);
    quick->spent += price;
    gw_bounds *better = NULL;
    gw_status status = GW_OK;
    if (!made(quick, gw_bounds_make(&better, &quick->targets, level, quick->position.budget), &status)) {
        quick->top_level = level - 1;
        return status;
    }
    gw_bounds_drop(quick->bounds);
    quick->bounds = better;
    add_credit(quick, 0);
    return GW_OK;
}

void gw_quick_adopt_estimate(gw_quick *quick) {
    quick->space.estimate = estimate;
}

static gw_status despair(void *self, gw_state state, int64_t *rest) {
    (void)self, (void)state;
    *rest = GW_DEAD_END;
    return GW_OK;
}

gw_status gw_quick_prepare_to_count(gw_quick *quick, const uint64_t *start, bool only_solutions) {
    quick->insists = only_solutions;
    gw_status status = gw_quick_prepare(quick, start, only_solutions ? GW_EVERY_SOLUTION : GW_EVERY_MOVE);
    if (quick->bounds) gw_quick_adopt_estimate(quick);
    if (status == GW_UNSOLVABLE) quick->space.estimate = despair;
    return status == GW_UNSOLVABLE ? GW_OK : status;
}

void gw_quick_release(gw_quick *quick) {
    gw_position_release(&quick->position);
    gw_ground_release(&quick->ground);
    gw_arena_release(&quick->targets.arena);
    gw_arena_release(&quick->sieve.arena);
    gw_arena_release(&quick->symmetries.arena);
    gw_bounds_drop(quick->bounds);
    quick->bounds = NULL;
}
