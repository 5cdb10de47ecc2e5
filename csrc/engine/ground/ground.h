/* A world's moves written out one by one: this piece, from here to there, if these cells are free.
 *
 * Every move of the world is among them, so what they cannot do, or cannot do cheaply, the world cannot either. Where
 * the world's moves are too intricate, they allow more: a piece that glides may stop anywhere on its way. Pieces that
 * effects set down or take away are not followed at all. */
#ifndef GW_ENGINE_GROUND_GROUND_H
#define GW_ENGINE_GROUND_GROUND_H

#include "engine/rules/state.h"

typedef struct gw_transfer {
    int32_t kind;     /* GW_NONE if there is no such piece. */
    int32_t from, to; /* Places. `to` is GW_NONE for a piece that is captured. */
} gw_transfer;

typedef struct gw_ground_move {
    int64_t cost; /* Under GW_ROAM a move is one step of the path, and its cost is 0. */
    int32_t rule;
    gw_transfer mover, other; /* The other is pushed, pulled or jumped over. */
    /* In `cells`: first the `own` cells that those two cover before the move, then the rest that must be free. */
    int32_t first_cell, own, cell_count;
} gw_ground_move;

typedef struct gw_ground {
    const gw_world *world;
    gw_arena arena;
    gw_ground_move *moves; /* Those with no piece, and then by the mover's kind and its place. */
    size_t count, capacity;
    int32_t **first_move; /* By kind, and by place up to `place_count`. */
    int32_t *cells;
    size_t cell_count, cell_capacity;
    bool exact;        /* With their rules' conditions and effects on variables, these are just the world's moves. */
    bool simultaneous; /* One move of the world may be several of these, each by a different piece. */
} gw_ground;

/* GW_OVERSIZED if there would be too many. Release it whatever the status. */
gw_status gw_ground_world(gw_ground *ground, const gw_world *world, gw_budget *budget);

void gw_ground_release(gw_ground *ground);

/* Whether the ground moves say all that can happen to such pieces. */
static inline bool gw_is_followed(const gw_kind *kind) {
    return !kind->is_placed && !kind->may_vanish;
}

#endif
