/* A state, unpacked so that moves can be tried on it and taken back. Each thread needs its own. */
#ifndef GW_ENGINE_RULES_POSITION_H
#define GW_ENGINE_RULES_POSITION_H

#include "engine/rules/state.h"

typedef struct gw_undo {
    int32_t piece, was;
} gw_undo;

/* Which move led to a successor. Under GW_RULE, all but `rule` are GW_NONE; under GW_ROAM, `way` is. */
typedef struct gw_step {
    int32_t rule, piece;
    int32_t way; /* Counts into the rule's own list. */
    int32_t distance;
} gw_step;

typedef struct gw_position gw_position;

/* Is told of each move as it joins the successors, and shown the position after it. */
typedef struct gw_witness {
    void (*tell)(void *self, gw_position *position, gw_step step);
    void *self;
} gw_witness;

struct gw_position {
    const gw_world *world;
    gw_budget *budget;
    uint64_t *loaded;   /* As it was given. */
    uint64_t *state;    /* As it stands, with lists of pieces not yet sorted. */
    int32_t *places;    /* By piece; GW_NONE for one that is gone. */
    int32_t *occupants; /* By cell: a piece, or GW_NONE. */
    int64_t cost;       /* That triggers have added. */
    gw_undo *log;
    size_t logged, log_capacity;
    gw_witness witness; /* May be zeroed. */
    bool out_of_memory; /* If so, nothing found since is to be trusted. */

    /* Scratch. */
    uint64_t *paused; /* The state part of the way through a slide. */
    int32_t *poses;   /* By piece, while it is lifted. */
    int32_t *tilted;  /* By piece: its steps in this tilt. */
    int32_t *reached; /* The places that a roaming piece can reach, */
    bool *seen;       /* and by place, whether it is one of them. */
};

/* A point to which a position can be taken back. */
typedef struct gw_mark {
    const uint64_t *state;
    size_t logged;
    int64_t cost;
} gw_mark;

/* Release it whatever the status. */
gw_status gw_position_begin(gw_position *position, const gw_world *world, gw_budget *budget);
void gw_position_release(gw_position *position);

void gw_position_load(gw_position *position, const uint64_t *state);

/* Moves a piece, asking no questions. GW_NONE takes it off the board. */
void gw_shift(gw_position *position, int32_t piece, int32_t place);

void gw_undo_last(gw_position *position);

static inline void gw_rewind(gw_position *position, gw_mark mark) {
    while (position->logged > mark.logged) gw_undo_last(position);
    gw_copy_state(position->state, mark.state, position->world->words);
    position->cost = mark.cost;
}

static inline const gw_kind *gw_kind_of(const gw_position *position, int32_t piece) {
    return &position->world->kinds[position->world->kind_of[piece]];
}

static inline int32_t gw_other_among(const gw_position *position, int32_t piece, int32_t cell, gw_list offsets) {
    for (int32_t i = 0; i < offsets.count; i += 2) {
        int32_t occupant = position->occupants[cell + gw_offset(position->world, offsets, i)];
        if (occupant != GW_NONE && occupant != piece) return occupant;
    }
    return GW_NONE;
}

/* Another piece that keeps this one from the place, or GW_NONE. */
static inline int32_t gw_obstacle(const gw_position *position, const gw_kind *kind, int32_t piece, int32_t place) {
    const gw_place *at = &kind->places[place];
    if (!kind->one_cell) return gw_other_among(position, piece, at->cell, kind->poses[at->pose]);
    int32_t occupant = position->occupants[at->cell];
    return occupant == piece ? GW_NONE : occupant;
}

#endif
