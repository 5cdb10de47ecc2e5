/* Pieces that effects set down fire no triggers. Where several move, all are lifted first. */
#include "engine/rules/effects.h"

static bool add(const gw_variable *variable, uint64_t *state, const gw_effect *effect) {
    int64_t value = (int64_t)gw_get(state, variable->field) + effect->amount;
    if (effect->change == GW_WRAP && value >= variable->size) value -= variable->size;
    gw_put(state, variable->field, (uint64_t)value);
    return value >= 0 && value < variable->size;
}

static void rotate(const gw_world *world, uint64_t *state, gw_list variables) {
    uint64_t handed = variables.count ? gw_get(state, world->variables[variables.items[variables.count - 1]].field) : 0;
    for (int32_t i = 0; i < variables.count; i++) {
        gw_field field = world->variables[variables.items[i]].field;
        uint64_t value = gw_get(state, field);
        gw_put(state, field, handed);
        handed = value;
    }
}

/* Gives the lookup's variables their new values. Returns the index of all the slots' new values, or GW_NONE. */
static int32_t look_up_variables(const gw_world *world, uint64_t *state, gw_lookup lookup) {
    int32_t index = gw_lookup_index(world, state, lookup.slots);
    int32_t entry = index == GW_NONE ? GW_NONE : lookup.entries.items[index];
    for (int32_t i = 0, rest = entry; i < lookup.slots.count && entry != GW_NONE; i++) {
        int32_t slot = lookup.slots.items[i], size = gw_slot_size(world, slot);
        if (slot >= 0) gw_put(state, world->variables[slot].field, (uint64_t)(rest % size));
        rest /= size;
    }
    return entry;
}

bool gw_change_variables(const gw_world *world, uint64_t *state, const gw_effect *effect) {
    switch (effect->change) {
    case GW_SET: gw_put(state, world->variables[effect->subject].field, (uint64_t)effect->amount); return true;
    case GW_ROTATE: rotate(world, state, effect->parts); return true;
    case GW_LOOK_UP: return look_up_variables(world, state, effect->lookup) != GW_NONE;
    default: return add(&world->variables[effect->subject], state, effect);
    }
}

static bool set_down(gw_position *position, int32_t piece, int32_t pose, int32_t cell) {
    const gw_kind *kind = gw_kind_of(position, piece);
    int32_t place = kind->place_of[pose * position->world->cells + cell];
    if (place == GW_NONE || gw_obstacle(position, kind, piece, place) != GW_NONE) return false;
    gw_shift(position, piece, place);
    return true;
}

static void lift(gw_position *position, int32_t piece) {
    position->poses[piece] = gw_kind_of(position, piece)->places[position->places[piece]].pose;
    gw_shift(position, piece, GW_NONE);
}

static bool look_up(gw_position *position, gw_lookup lookup) {
    const gw_world *world = position->world;
    int32_t entry = look_up_variables(world, position->state, lookup);
    if (entry == GW_NONE) return false;
    for (int32_t i = 0; i < lookup.slots.count; i++)
        if (lookup.slots.items[i] < 0) lift(position, world->kinds[~lookup.slots.items[i]].first_piece);
    for (int32_t i = 0; i < lookup.slots.count; entry /= gw_slot_size(world, lookup.slots.items[i++])) {
        if (lookup.slots.items[i] >= 0) continue;
        int32_t piece = world->kinds[~lookup.slots.items[i]].first_piece;
        if (!set_down(position, piece, position->poses[piece], entry % world->cells)) return false;
    }
    return true;
}

static bool put(gw_position *position, const gw_kind *kind, int32_t cell) {
    for (int32_t piece = kind->first_piece; piece < kind->first_piece + kind->capacity; piece++)
        if (position->places[piece] == GW_NONE) return set_down(position, piece, 0, cell);
    return false;
}

static bool take(gw_position *position, int32_t kind, int32_t cell) {
    int32_t piece = position->occupants[cell];
    if (piece == GW_NONE || position->world->kind_of[piece] != kind) return false;
    gw_shift(position, piece, GW_NONE);
    return true;
}

/* Each piece is carried to the next cell, whose own is lifted to make room. Larger pieces jam it. */
static bool cycle(gw_position *position, gw_list cells) {
    int32_t carried = GW_NONE;
    for (int32_t i = 0; cells.count && i <= cells.count; i++) {
        int32_t cell = cells.items[i < cells.count ? i : 0], piece = position->occupants[cell];
        if (piece != GW_NONE && (i == cells.count || !gw_kind_of(position, piece)->one_cell)) return false;
        if (piece != GW_NONE) lift(position, piece);
        if (carried != GW_NONE && !set_down(position, carried, position->poses[carried], cell)) return false;
        carried = piece;
    }
    return true;
}

bool gw_apply_effect(gw_position *position, const gw_effect *effect) {
    switch (effect->change) {
    case GW_LOOK_UP: return look_up(position, effect->lookup);
    case GW_PUT: return put(position, &position->world->kinds[effect->subject], effect->amount);
    case GW_TAKE: return take(position, effect->subject, effect->amount);
    case GW_CYCLE: return cycle(position, effect->parts);
    default: return gw_change_variables(position->world, position->state, effect);
    }
}
