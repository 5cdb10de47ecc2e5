/* Thirty-two boards side by side, one in each byte lane of a vector, and the kernels that move them all at once.
 *
 * A cell holds a rank: 0 if empty, else the logarithm of its tile. A board is kept as its last move left it: in lines
 * that run the way that move ran, with position 0 at the wall it ran to.
 *
 *     cells[line * stride + position]:  | board 0 | board 1 | ... | board 31 |
 *
 * So moves are relative. One goes straight along the lines or turns across them, and then runs forward, to position 0,
 * or backward. Sixteen parents make one batch: lanes 0..15 are their forward children and 16..31 their backward ones.
 *
 * Empty space around the tiles changes nothing that can merge, so a batch covers only a window that holds them all. The
 * window lies in a corner of the real board and never outgrows it, so a move that is not idle here is not idle there
 * either. */
#ifndef GW_MERGE_FAST_BATCH_H
#define GW_MERGE_FAST_BATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "families/merge/simd/lanes.h"

enum { GW_STRAIGHT, GW_TURN, GW_AXES };

/* A relative move is a set of these bits. */
enum { GW_STEP_BACKWARD = 1, GW_STEP_TURN = 2 };

static inline uint8_t gw_fast_step_of(int axis, int lane) {
    return (axis == GW_TURN ? GW_STEP_TURN : 0) | (lane >= GW_PARENTS ? GW_STEP_BACKWARD : 0);
}

/* Tiles crowd into a corner, so most lines end well short of the window. Each band of lines has an end of its own, past
 * which all its cells are empty. An end for every line would save more cells, but make the loops hard to predict. */
enum { GW_BAND_LINES = 4, GW_BANDS = GW_LONGEST_LINE / GW_BAND_LINES };

typedef struct gw_fast_window {
    int lines, length, stride;
    uint8_t ends[GW_BANDS];
} gw_fast_window;

/* It is written in place: copying a window that was just put together would stall the processor. */
static inline void gw_fast_set_window(gw_fast_window *window, int lines, int length) {
    window->lines = lines;
    window->length = window->stride = length;
    memset(window->ends, length, sizeof window->ends);
}

/* Each uint32_t is a set of lanes. */
typedef struct gw_fast_batch {
    gw_merge_lanes moves_left;
    gw_merge_lanes *cells;
    gw_merge_lanes
        *trail; /* The relative moves that led here, latest first, and then the lane that they started from. */
    gw_fast_window window;     /* Cells past the ends of its bands are not stored. */
    bool upright;              /* The lines are columns of a board that is not square. */
    uint32_t pending[GW_AXES]; /* Still worth moving along each axis. */
    uint32_t merged;           /* The last move merged something. */
    uint32_t has_triple;       /* It met three equal tiles in a row, which merge differently from either end. */
    int target;                /* The rank for which `pending` was last pruned. */
    int most_moves_left;       /* No lane has more. */
} gw_fast_batch;

/* Some lanes of one batch, to be moved along one axis. */
typedef struct gw_fast_source {
    const gw_fast_batch *batch;
    uint32_t lanes;
    int axis;
} gw_fast_source;

/* One to GW_PARENTS boards, and the room to move them in. */
typedef struct gw_fast_parents {
    gw_fast_source sources[GW_PARENTS];
    int source_count;
    int trail_length;             /* How many entries of the trails to hand down. */
    gw_merge_half_lanes *scratch; /* One for each cell, and one for each entry of a trail. */
} gw_fast_parents;

typedef struct gw_fast_kernel {
    /* Makes the children, in a batch that may be one of the sources. Returns the lanes that made a tile of `target`.
     * `pending[GW_TURN]` becomes the lanes whose move was not idle. */
    uint32_t (*expand)(const gw_fast_parents *chosen, int target, gw_fast_batch *children);
    /* Takes out of `pending` what cannot lead to a tile of rank `target`, which no lane holds yet. If it
     * `foresees`, it may look a move further ahead. */
    void (*prune)(gw_fast_batch *batch, int target, bool foresees);
    int side; /* The lines and the length that every batch must have, or 0 if they may vary. */
} gw_fast_kernel;

enum { GW_USUAL_SIDE = 4 };

/* `usual` serves only square boards of GW_USUAL_SIDE. */
typedef struct gw_fast_kernels {
    gw_fast_kernel any, usual;
} gw_fast_kernels;

extern const gw_fast_kernels gw_fast_kernels_portable, gw_fast_kernels_v128, gw_fast_kernels_avx2;

#endif
