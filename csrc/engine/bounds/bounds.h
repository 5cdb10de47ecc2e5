/* An estimate for a world, made of patterns. At level n, each tracks up to n of the pieces that the goal wants. */
#ifndef GW_ENGINE_BOUNDS_BOUNDS_H
#define GW_ENGINE_BOUNDS_BOUNDS_H

#include "engine/bounds/pattern.h"

enum { GW_MAX_LEVEL = GW_MAX_TRACKED - 1, GW_MAX_CROWD = 64 };

/* A pattern of lone pieces. Its index is read straight from the state, neighbouring fields at once where it can be. */
typedef struct gw_group {
    gw_pattern pattern;
    int digit_count;
    struct gw_digit {
        gw_field field;
        uint32_t stride;
    } digits[GW_MAX_TRACKED];
} gw_group;

/* Alike pieces. Its pattern, unless its count is 0, serves for any few of them. */
typedef struct gw_crowd {
    int32_t kind;
    gw_pattern pattern;
} gw_crowd;

/* Only read once it is made, and freed by its last holder. */
typedef struct gw_bounds {
    atomic_int holders;
    gw_arena arena;
    int level;
    int64_t farthest; /* The greatest that each kind alone can cost, added up. */
    bool adds;        /* No move has two owners. */
    /* All that the patterns were made from. Bounds serve any world that has the same. */
    int64_t *source;
    size_t source_length;

    gw_pattern *singles;  /* By kind; the count is 0 unless it is wanted. */
    int32_t *live_counts; /* By kind: its places that are not dead. */
    gw_group *groups;
    gw_crowd *crowds;
    int group_count, crowd_count;
} gw_bounds;

/* About as many moves as a search could make in the time that this level takes to make; or UINT64_MAX if it is too
 * large, or no better than the level below. `known` is of any level. */
uint64_t gw_bounds_price(const gw_bounds *known, const gw_targets *targets, int level);

/* The caller holds the result, if the status is GW_OK. */
gw_status gw_bounds_make(gw_bounds **made, const gw_targets *targets, int level, gw_budget *budget);

/* NULL is allowed. */
void gw_bounds_drop(gw_bounds *bounds);

/* The cost of bringing one piece home from this place if it were alone. GW_DEAD_END marks a dead square. */
static inline int64_t gw_cost_alone(const gw_bounds *bounds, int32_t kind, int32_t place) {
    return bounds->singles[kind].count ? gw_grid_get(&bounds->singles[kind].costs, (size_t)place) : 0;
}

/* As a space's `estimate`. */
int64_t gw_estimate(const gw_bounds *bounds, const gw_world *world, const uint64_t *state);

#endif
