#include "engine/rules/moves.h"

#include "engine/rules/travel.h"

#define HOT static inline __attribute__((always_inline))

/* A copy of the position's state at the end of the list, to be changed and then kept or not. */
HOT uint64_t *draft(gw_position *position, gw_successors *out) {
    if (!gw_successors_reserve(out, 1)) {
        position->out_of_memory = true;
        return NULL;
    }
    uint64_t *state = out->keys + out->count * position->world->words;
    gw_copy_state(state, position->state, position->world->words);
    return state;
}

HOT bool keep(gw_position *position, const gw_rule *rule, uint64_t *state, gw_successors *out) {
    const gw_world *world = position->world;
    if (world->has_sorted_kinds) gw_sort_pieces(world, state);
    if (gw_same_state(state, position->loaded, world->words) || !gw_holds(world, state, world->invariant)) return false;
    out->costs[out->count++] = position->cost + rule->cost;
    return true;
}

/* Ends a move whose pieces have travelled. */
static void finish(gw_position *position, const gw_rule *rule, gw_step step, gw_successors *out) {
    uint64_t *state = gw_apply_effects(position, rule->does) ? draft(position, out) : NULL;
    if (state && keep(position, rule, state, out) && position->witness.tell)
        position->witness.tell(position->witness.self, position, step);
}

/* Ends a move with the piece at a place that it can reach, and leaves the position as it is. */
HOT void offer(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, int32_t place,
               gw_successors *out) {
    if (rule->does.count || position->witness.tell) {
        gw_mark mark = {position->paused, position->logged, position->cost};
        gw_copy_state(position->paused, position->state, position->world->words);
        gw_shift(position, step.piece, place);
        finish(position, rule, step, out);
        gw_rewind(position, mark);
        return;
    }
    uint64_t *state = draft(position, out);
    if (!state) return;
    gw_write_move(state, kind, step.piece - kind->first_piece, position->places[step.piece], place);
    keep(position, rule, state, out);
}

HOT bool is_other(const gw_position *position, const gw_rule *rule, int32_t piece) {
    return piece != GW_NONE && gw_list_has(rule->others, position->world->kind_of[piece]);
}

HOT void slide(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, gw_successors *out) {
    gw_trip trip = gw_trip_from(position, step.piece);
    while (trip.outcome == GW_GOING && trip.distance < rule->most) {
        gw_travel(position, kind, step.piece, rule->ways.items[step.way], trip.distance + 1, &trip);
        step.distance = trip.distance;
        if (trip.outcome == GW_GOING || trip.outcome == GW_STOPPED) offer(position, rule, kind, step, trip.at, out);
    }
}

HOT void glide(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, gw_successors *out) {
    gw_trip trip = gw_trip_from(position, step.piece);
    gw_travel(position, kind, step.piece, rule->ways.items[step.way], rule->most, &trip);
    step.distance = trip.distance;
    bool rests = !rule->others.count || trip.outcome != GW_BLOCKED || is_other(position, rule, trip.blocker);
    if (trip.distance && trip.outcome != GW_FAILED && rests) offer(position, rule, kind, step, trip.at, out);
}

static void roam(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, gw_successors *out) {
    int32_t *reached = position->reached, count = 1;
    reached[0] = position->places[step.piece];
    position->seen[reached[0]] = true;
    for (int32_t done = 0; done < count; done++)
        for (int32_t i = 0; i < rule->ways.count; i++) {
            int32_t way = rule->ways.items[i], to = kind->next[way][reached[done]];
            if (to == GW_NONE || position->seen[to]) continue;
            if (gw_blocker(position, kind, step.piece, way, reached[done], to) != GW_NONE) continue;
            position->seen[to] = true;
            reached[count++] = to;
            offer(position, rule, kind, step, to, out);
        }
    for (int32_t i = 0; i < count; i++) position->seen[reached[i]] = false;
}

/* Shoves whatever is in the piece's way, counting each off `left`. */
static bool clear_way(gw_position *position, const gw_rule *rule, int32_t piece, int32_t way, int32_t *left) {
    const gw_kind *kind = gw_kind_of(position, piece);
    for (;;) {
        int32_t from = position->places[piece], to = from == GW_NONE ? GW_NONE : kind->next[way][from];
        if (to == GW_NONE) return false;
        int32_t blocker = gw_blocker(position, kind, piece, way, from, to);
        if (blocker == GW_NONE) return true;
        if (!is_other(position, rule, blocker) || --*left < 0 || !clear_way(position, rule, blocker, way, left) ||
            !gw_advance(position, blocker, way, rule->far ? INT32_MAX : 1))
            return false;
    }
}

static void push(gw_position *position, const gw_rule *rule, gw_step step, gw_successors *out) {
    int32_t way = rule->ways.items[step.way], left = rule->most;
    if (clear_way(position, rule, step.piece, way, &left) && left < rule->most &&
        (rule->stays || gw_advance(position, step.piece, way, 1)))
        finish(position, rule, step, out);
}

static void pull(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, gw_successors *out) {
    const gw_world *world = position->world;
    int32_t way = rule->ways.items[step.way], cell = kind->places[position->places[step.piece]].cell;
    int32_t behind = gw_cell_beside(world, cell, -world->ways[way].down, -world->ways[way].right);
    int32_t pulled = behind == GW_NONE ? GW_NONE : position->occupants[behind];
    if (pulled != step.piece && is_other(position, rule, pulled) && gw_advance(position, step.piece, way, 1) &&
        gw_advance(position, pulled, way, 1))
        finish(position, rule, step, out);
}

HOT void jump(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, gw_successors *out) {
    int32_t way = rule->ways.items[step.way], from = position->places[step.piece], to = kind->next[way][from];
    if (to == GW_NONE || gw_obstacle(position, kind, step.piece, to) != GW_NONE) return;
    int32_t over = position->occupants[(kind->places[from].cell + kind->places[to].cell) / 2];
    if (over == step.piece || !is_other(position, rule, over) || !gw_advance(position, step.piece, way, 1)) return;
    if (rule->captures) gw_shift(position, over, GW_NONE);
    finish(position, rule, step, out);
}

HOT void try_step(gw_position *position, const gw_rule *rule, const gw_kind *kind, gw_step step, gw_successors *out) {
    switch (rule->action) {
    case GW_SLIDE: slide(position, rule, kind, step, out); break;
    case GW_GLIDE: glide(position, rule, kind, step, out); break;
    case GW_PUSH: push(position, rule, step, out); break;
    case GW_PULL: pull(position, rule, kind, step, out); break;
    default: jump(position, rule, kind, step, out); break;
    }
    if (rule->action > GW_ROAM || kind->has_triggers) gw_rewind(position, (gw_mark){position->loaded, 0, 0});
}

static void try_pieces(gw_position *position, const gw_rule *rule, int32_t number, gw_successors *out) {
    const gw_kind *kind = &position->world->kinds[rule->kind];
    int32_t end = kind->first_piece + kind->capacity;
    for (int32_t piece = kind->first_piece; piece < end && position->places[piece] != GW_NONE; piece++) {
        if (rule->action == GW_ROAM)
            roam(position, rule, kind, (gw_step){number, piece, GW_NONE, GW_NONE}, out);
        else
            for (int32_t way = 0; way < rule->ways.count; way++)
                try_step(position, rule, kind, (gw_step){number, piece, way, 1}, out);
    }
}

static void try_chain(gw_position *position, int32_t number, gw_successors *out) {
    const gw_world *world = position->world;
    for (; number != GW_NONE; number = world->rules[number].next) {
        const gw_rule *rule = &world->rules[number];
        if (!gw_holds(world, position->state, rule->when)) continue;
        if (rule->action == GW_RULE) {
            finish(position, rule, (gw_step){number, GW_NONE, GW_NONE, GW_NONE}, out);
            gw_rewind(position, (gw_mark){position->loaded, 0, 0});
        } else {
            try_pieces(position, rule, number, out);
        }
    }
}

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    gw_position *position = self;
    const gw_world *world = position->world;
    gw_position_load(position, state.key);
    try_chain(position, world->first_rule, out);
    for (int32_t i = 0; i < world->keyed_count; i++) {
        const gw_variable *variable = &world->variables[world->keyed[i]];
        try_chain(position, variable->first_rule[gw_get(position->loaded, variable->field)], out);
    }
    return position->out_of_memory ? GW_OUT_OF_MEMORY : GW_OK;
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    const gw_world *world = ((const gw_position *)self)->world;
    *reached = gw_holds(world, state.key, world->goal);
    return GW_OK;
}

gw_space gw_plain_space(gw_position *position) {
    const gw_world *world = position->world;
    return (gw_space){
        .self = position, .words = world->words, .unit_costs = world->unit_costs, .expand = expand, .is_goal = is_goal};
}
