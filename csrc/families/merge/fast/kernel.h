/* The kernel, written once: each kernels_*.c picks an instruction set, names KERNELS and includes it. */
#ifndef GW_MERGE_FAST_KERNEL_H
#define GW_MERGE_FAST_KERNEL_H

#include "families/merge/fast/bound.h"
#include "families/merge/fast/slide.h"

enum { FORWARD_LANES = (1 << GW_PARENTS) - 1 };

INLINE void hand_down(const gathered *boards, int trail_length, gw_fast_batch *children, int part) {
    *part_of(&children->moves_left, part) = side_by_side(boards->moves_left, boards->moves_left, part) - 1;
    if (!trail_length) return;
    *part_of(&children->trail[0], part) = side_by_side(boards->steps, boards->steps | GW_STEP_BACKWARD, part);
    for (int i = 0; i < trail_length; i++)
        *part_of(&children->trail[i + 1], part) = side_by_side(boards->trail[i], boards->trail[i], part);
}

INLINE uint32_t expand_parents(const gw_fast_parents *chosen, int target, gw_fast_batch *children, int side) {
    gathered boards = gather(chosen, side);
    uint32_t reached = 0;
    uint32_t merged = 0;
    uint32_t has_triple = 0;
    uint32_t moved = 0;
    for (int part = 0; part < PARTS; part++) {
        merges found = slide(&boards, children->cells, part, side);
        reached |= lanes_of(found.mark == ~splat(target - 1), part);
        merged |= lanes_of(found.mark != 0, part);
        has_triple |= lanes_of(found.triple == -1, part);
        hand_down(&boards, chosen->trail_length, children, part);
        /* Lanes that hold no board have -1 moves left. */
        uint32_t quiet = lanes_of((found.mark == 0) & (*part_of(&children->moves_left, part) >= 0), part);
        if (side || quiet) moved |= gapped_lanes(&boards, quiet, part, side);
    }
    if (side) {
        gw_fast_set_window(&children->window, side, side);
    } else {
        children->window = boards.window;
        crop_bands(&children->window, (const parents *)children->cells, GW_LANES / GW_PARENTS);
    }
    children->merged = merged;
    children->has_triple = has_triple;
    children->pending[GW_TURN] = merged | moved;
    /* Going straight on depends only on the order of the tiles in each line. If nothing merged, that is the parent's,
     * whose children are already here. If no line had a triple, both siblings have the same, and one is enough. */
    children->pending[GW_STRAIGHT] = merged & (has_triple | FORWARD_LANES);
    return reached;
}

static uint32_t expand(const gw_fast_parents *chosen, int target, gw_fast_batch *children) {
    return expand_parents(chosen, target, children, 0);
}

static void prune(gw_fast_batch *batch, int target, bool foresees) {
    prune_batch(batch, target, foresees, 0);
}

/* The usual board is so small that looping over it, and cropping it, would cost more than moving it. */
static uint32_t expand_usual(const gw_fast_parents *chosen, int target, gw_fast_batch *children) {
    return expand_parents(chosen, target, children, GW_USUAL_SIDE);
}

static void prune_usual(gw_fast_batch *batch, int target, bool foresees) {
    (void)foresees;
    prune_batch(batch, target, false, GW_USUAL_SIDE);
}

const gw_fast_kernels KERNELS = {.any = {expand, prune, 0}, .usual = {expand_usual, prune_usual, GW_USUAL_SIDE}};

#endif
