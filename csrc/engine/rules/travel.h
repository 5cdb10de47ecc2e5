/* Pieces going one way, step by step, and what they meet. */
#ifndef GW_ENGINE_RULES_TRAVEL_H
#define GW_ENGINE_RULES_TRAVEL_H

#include "engine/rules/position.h"

typedef enum gw_outcome {
    GW_GOING,   /* It could take another step. */
    GW_BLOCKED, /* It could not. */
    GW_STOPPED, /* A trigger has ended its trip. */
    GW_FAILED,  /* The whole move is impossible. */
} gw_outcome;

typedef struct gw_trip {
    int32_t at; /* The position may still show the piece further back: most trips end with no need to move it. */
    int32_t distance;
    int32_t blocker; /* The piece that blocked it, if one did. */
    gw_outcome outcome;
} gw_trip;

static inline gw_trip gw_trip_from(const gw_position *position, int32_t piece) {
    return (gw_trip){position->places[piece], 0, GW_NONE, GW_GOING};
}

/* Takes the step onto a free place that has triggers. */
void gw_enter(gw_position *position, int32_t piece, int32_t place, gw_trip *trip);

/* Another piece in the way of a step between these places, or GW_NONE. */
static inline int32_t gw_blocker(const gw_position *position, const gw_kind *kind, int32_t piece, int32_t way,
                                 int32_t from, int32_t to) {
    int32_t blocker = gw_obstacle(position, kind, piece, to);
    gw_list clear = position->world->ways[way].clear;
    return blocker != GW_NONE || !clear.count ? blocker
                                              : gw_other_among(position, piece, kind->places[from].cell, clear);
}

/* Goes on until the trip is `most` steps long, or ends. One with more steps than there are places has come round
 * through a portal, and fails. */
static inline __attribute__((always_inline)) void gw_travel(gw_position *position, const gw_kind *kind, int32_t piece,
                                                            int32_t way, int32_t most, gw_trip *trip) {
    const int32_t *next = kind->next[way];
    while (trip->outcome == GW_GOING && trip->distance < most) {
        int32_t to = next[trip->at];
        trip->blocker = to == GW_NONE ? GW_NONE : gw_blocker(position, kind, piece, way, trip->at, to);
        if (to == GW_NONE || trip->blocker != GW_NONE) {
            trip->outcome = GW_BLOCKED;
        } else if (trip->distance > kind->place_count) {
            trip->outcome = GW_FAILED;
        } else if (kind->places[to].link == GW_NONE) {
            trip->at = to;
            trip->distance++;
        } else {
            gw_trip entered = *trip; /* A copy, so that the trip itself can stay in registers. */
            gw_enter(position, piece, to, &entered);
            *trip = entered;
        }
    }
}

/* Travels up to `most` steps and stays there. False if it could not take one. */
bool gw_advance(gw_position *position, int32_t piece, int32_t way, int32_t most);

/* Applies effects of any kind, in order. False if one cannot be done, when the position must be rewound. */
bool gw_apply_effects(gw_position *position, gw_list effects);

#endif
