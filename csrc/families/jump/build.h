/* Makes boards. Stored seeds depend on every draw made here, and on the order of the draws. */
#ifndef GW_JUMP_BUILD_H
#define GW_JUMP_BUILD_H

#include "core/random.h"
#include "families/jump/graph.h"

/* The graph has no oracle, and `cells` is its board, to be overwritten. */
typedef struct gw_jump_builder {
    gw_jump_graph graph;
    int8_t *cells;
    gw_random *random;
    bool in_order; /* Go on by the first direction that can be taken, so that a search in that order goes as deep. */
} gw_jump_builder;

/* Digits with no cycle among them, in long paths from the start. Any other cell stops the coin: it is a hole under
 * "longest", and 0 otherwise. */
gw_status gw_jump_build_finite(gw_jump_builder *builder);

/* As gw_jump_build_finite, noting in `previous` the cell from which each digit was first reached (GW_JUMP_NOWHERE for
 * the start), and in `deepest` the end of the longest such chain. */
gw_status gw_jump_build_tree(gw_jump_builder *builder, uint32_t *previous, uint32_t *deepest);

/* One path from the start, as near `length` cells as `effort` steps get it, and holes elsewhere. No jump leads back
 * along the path, so under "longest" the answer is its length. */
gw_status gw_jump_build_path(gw_jump_builder *builder, uint32_t length, uint64_t effort);

/* One way from the start to the target, as near `length` moves as `effort` steps get it, and 0 elsewhere. It has no
 * short cut, so under "shortest" the answer is its length. */
gw_status gw_jump_build_corridor(gw_jump_builder *builder, uint32_t length, uint64_t effort);

/* Draws a random digit for each cell that the coin can never land on, which leaves the answer as it is. */
gw_status gw_jump_disguise(gw_jump_builder *builder);

/* Puts the digits in a random order. */
static inline void gw_jump_shuffle_digits(gw_random *random, int8_t digits[GW_JUMP_MAX_DIGIT]) {
    uint64_t drawn = gw_random_next(random) >> 32;
    for (uint32_t count = 1; count <= GW_JUMP_MAX_DIGIT; count++) {
        /* The draw is a fraction of 2^32: each product's whole part is a choice, and the rest is used again. */
        drawn = (drawn & UINT32_MAX) * count;
        digits[count - 1] = (int8_t)count;
        digits[count - 1] = digits[drawn >> 32];
        digits[drawn >> 32] = (int8_t)count;
    }
}

#endif
