/* What a world's goal asks of each kind of piece, and the ground moves listed for searching backward from there. */
#ifndef GW_ENGINE_BOUNDS_TARGETS_H
#define GW_ENGINE_BOUNDS_TARGETS_H

#include "engine/ground/ground.h"

typedef struct gw_target {
    bool is_wanted;  /* The kind is followed, and the goal rules out some of its places. */
    uint64_t *homes; /* In every goal, each of its pieces is at one of these places. */
    int32_t home_count, first_home;
    int32_t helper; /* A lone, followed piece that pushes or pulls it; or GW_NONE. */
    /* The moves that end at a place are arrivals[first_arrival[place]..first_arrival[place + 1]), each as twice its
     * number, plus 1 if this is its other piece. */
    int32_t *first_arrival, *arrivals;
} gw_target;

enum { GW_MAX_TILES = 32 };

/* A world of tiles that all move alike, by single steps that can be undone, and can pass one another. Such a world is
 * solvable if its parity is right, and few short ways lead to the same state. The tiles are the kinds,
 * and number their places alike. */
typedef struct gw_tiling {
    int32_t place_count, last_gap;
    uint32_t beside[GW_MAX_TILES]; /* By place, as a set. */
    /* A reflection that keeps the moves and `last_gap`, or else none: by place, and by the tile whose home that is. */
    int32_t reflected[GW_MAX_TILES], twins[GW_MAX_TILES];
} gw_tiling;

typedef struct gw_targets {
    const gw_ground *ground;
    gw_arena arena;
    gw_target *kinds;
    int32_t wanted_count;
    gw_tiling *tiling; /* NULL unless it is such an open one. */
} gw_targets;

/* Release the arena whatever the status. */
gw_status gw_find_targets(gw_targets *targets, const gw_ground *ground, gw_budget *budget);

#endif
