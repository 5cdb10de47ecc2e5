#include "engine/rules/travel.h"

#include "engine/rules/effects.h"

static bool admits(const gw_position *position, const gw_place *place) {
    const gw_world *world = position->world;
    for (int32_t link = place->link; link != GW_NONE; link = world->links[link].next)
        if (!gw_holds(world, position->state, world->triggers[world->links[link].trigger].when)) return false;
    return true;
}

static gw_outcome fire(gw_position *position, int32_t piece, const gw_place *place) {
    const gw_world *world = position->world;
    gw_outcome outcome = GW_GOING;
    for (int32_t link = place->link; link != GW_NONE; link = world->links[link].next) {
        const gw_trigger *trigger = &world->triggers[world->links[link].trigger];
        if (!gw_holds(world, position->state, trigger->only_if)) continue;
        position->cost += trigger->cost;
        if (trigger->swallows) gw_shift(position, piece, GW_NONE);
        for (int32_t i = 0; i < trigger->does.count; i++)
            if (!gw_apply_effect(position, &world->effects[trigger->does.items[i]])) return GW_FAILED;
        if (trigger->stops || trigger->swallows) outcome = GW_STOPPED;
    }
    return position->places[piece] == GW_NONE ? GW_STOPPED : outcome;
}

void gw_enter(gw_position *position, int32_t piece, int32_t place, gw_trip *trip) {
    const gw_kind *kind = gw_kind_of(position, piece);
    const gw_place *entered = &kind->places[place];
    gw_shift(position, piece, trip->at);
    trip->blocker = entered->exit == GW_NONE ? GW_NONE : gw_obstacle(position, kind, piece, entered->exit);
    if (entered->exit == GW_NONE || trip->blocker != GW_NONE || !admits(position, entered)) {
        trip->outcome = GW_BLOCKED;
        return;
    }
    gw_shift(position, piece, entered->exit);
    trip->outcome = fire(position, piece, entered);
    trip->at = position->places[piece];
    trip->distance++;
}

static gw_trip go(gw_position *position, int32_t piece, int32_t way, int32_t most, int32_t gone) {
    gw_trip trip = gw_trip_from(position, piece);
    trip.distance = gone;
    if (trip.at != GW_NONE) gw_travel(position, gw_kind_of(position, piece), piece, way, most, &trip);
    if (trip.outcome != GW_FAILED) gw_shift(position, piece, trip.at);
    return trip;
}

bool gw_advance(gw_position *position, int32_t piece, int32_t way, int32_t most) {
    gw_trip trip = go(position, piece, way, most, 0);
    return trip.distance > 0 && trip.outcome != GW_FAILED;
}

/* Each piece in turn goes as far as it can, round after round until none moves, so those behind catch up with those in
 * front. One that has just gone need not try again before another has moved. */
static bool tilt(gw_position *position, const gw_effect *effect) {
    const gw_world *world = position->world;
    int32_t *gone = position->tilted;
    for (int32_t piece = 0; piece < world->piece_count; piece++) gone[piece] = 0;
    int32_t last_moved = GW_NONE; /* As a turn of the round. */
    do {
        for (int32_t i = 0, turn = 0; i < effect->parts.count; i++) {
            const gw_kind *kind = &world->kinds[effect->parts.items[i]];
            for (int32_t piece = kind->first_piece; piece < kind->first_piece + kind->capacity; piece++, turn++) {
                if (turn == last_moved) return true;
                gw_trip trip = go(position, piece, effect->subject, effect->amount, gone[piece]);
                if (trip.outcome == GW_FAILED) return false;
                if (trip.distance > gone[piece]) last_moved = turn;
                gone[piece] = trip.outcome == GW_STOPPED ? effect->amount : trip.distance;
            }
        }
    } while (last_moved != GW_NONE && !position->out_of_memory);
    return true;
}

bool gw_apply_effects(gw_position *position, gw_list effects) {
    for (int32_t i = 0; i < effects.count; i++) {
        const gw_effect *effect = &position->world->effects[effects.items[i]];
        if (!(effect->change == GW_TILT ? tilt(position, effect) : gw_apply_effect(position, effect))) return false;
    }
    return true;
}
