/* A pattern database: for every way that a few tracked pieces can stand, the least cost of bringing them home if all
 * else is forgotten. Forgetting only takes obstacles and conditions away, so every real solution is a solution here
 * too, and costs no less. Where there is none here, there is none at all: a dead end.
 *
 * Each move has one owner: the piece that it pushes or pulls, or else its mover. A pattern is charged only for the
 * moves that its own pieces own, so the costs of patterns that share no piece add up. */
#ifndef GW_ENGINE_BOUNDS_PATTERN_H
#define GW_ENGINE_BOUNDS_PATTERN_H

#include "core/grid.h"
#include "engine/bounds/gap.h"

typedef struct gw_pattern {
    int count;
    int32_t kinds[GW_MAX_TRACKED]; /* Alike pieces stand together, in rising order of place. */
    bool helped;                   /* The first is not its own, but is tracked since it moves the rest. */
    bool is_total;                 /* It is charged for every move after all, and so must not be added to others. */

    uint32_t *offsets[GW_MAX_TRACKED]; /* By place. Their sum is the index. */
    gw_grid costs;                     /* GW_DEAD_END, or a cost cut down to what the width holds. */
} gw_pattern;

/* The entries that it would have; 0 if that is too many. */
uint32_t gw_pattern_size(const gw_pattern *pattern, const gw_world *world);

/* Fills in the last two fields, by a search backward from the goal. The size must not be 0. */
gw_status gw_pattern_build(gw_pattern *pattern, const gw_targets *targets, gw_arena *arena);

#endif
