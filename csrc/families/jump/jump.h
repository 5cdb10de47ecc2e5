/* The jump family: a coin leaps as far as the digit under it. */
#ifndef GW_JUMP_JUMP_H
#define GW_JUMP_JUMP_H

#include "core/solver.h"

enum {
    GW_JUMP_MAX_DIGIT = 9,
    GW_JUMP_MAX_DIRECTIONS = 1000,
    GW_JUMP_FARTHEST = 1000000000, /* The bound on a listed landing's row and column, either way. */
};

typedef enum gw_jump_goal { GW_JUMP_LONGEST, GW_JUMP_SHORTEST, GW_JUMP_COUNT } gw_jump_goal;

/* A cell, counted from 0, or an offset. */
typedef struct gw_jump_place {
    int32_t row, col;
} gw_jump_place;

/* A request's oracle replaces the offsets. Asked a row and a column, from 1, it gives the number of that cell's
 * landings. Asked nothing, it then gives each landing in turn, as row * 2^32 + column, again from 1. */
typedef struct gw_jump_rules {
    gw_jump_goal goal;
    bool wrap;
    gw_jump_place start;
    gw_jump_place target; /* A row of GW_NOWHERE stands for the bottom right. */
    uint32_t offset_count;
    const gw_jump_place *offsets;
    const int32_t *kinds; /* For each offset, the kind of the gw_move that names it. */
} gw_jump_rules;

extern const gw_solver gw_jump_solver;

#endif
