/* Part of the kernel: tells, without moving, along which axes a board may still reach the target rank.
 *
 * A tile rises at most one rank a move. So with k moves left, only tiles of rank target - k, the floor, and above can
 * become part of the target, and those at the floor only by merging in the very next move. Both directions of an axis
 * merge equally many of them: half of each run. Together with the tiles above the floor, those pairs must add up to the
 * target's value. All is counted in units of one such pair, of which 2^(k-1) are needed. */
#ifndef GW_MERGE_FAST_BOUND_H
#define GW_MERGE_FAST_BOUND_H

#include "families/merge/fast/window.h"

/* With more moves left, the units needed do not fit a byte, and the bound seldom bites. */
enum { MOST_BOUNDED_MOVES = 8 };

/* The lines are packed, so only a turn has gaps to look across. A tile at the floor is open until it pairs. */
INLINE void count_units(const gw_fast_batch *batch, vector floor, int part, int side, vector units[GW_AXES]) {
    const gw_fast_window *window = &batch->window;
    const vector none = {0};
    const vector lowest_whole = floor + 1;
    vector open_across[GW_LONGEST_LINE];
    memset(open_across, 0, (size_t)(side ? side : window->length) * sizeof *open_across);
    vector above = none, straight = none, turned = none;
    for (int line = 0; line < line_count(window, side); line++) {
        const gw_merge_lanes *cells = batch->cells + line_start(window, line, side);
        int end = line_end(window, line, side);
        vector open_along = none, along = none, across = none;
#pragma GCC unroll 4
        for (int position = 0; position < end; position++) {
            vector cell = *part_of(&cells[position], part);
            vector at_floor = cell == floor;
            above = capped_sum(above, power_of_two(cell - lowest_whole));
            along -= at_floor & open_along;
            open_along = at_floor & ~open_along;
            across -= at_floor & open_across[position];
            open_across[position] = choose(open_across[position], cell == 0, at_floor);
        }
        straight = capped_sum(straight, along);
        turned = capped_sum(turned, across);
    }
    units[GW_STRAIGHT] = capped_sum(straight, above);
    units[GW_TURN] = capped_sum(turned, above);
}

/* The lanes in which two equal tiles touch in a line. */
INLINE uint32_t mergeable_lanes(const gw_fast_batch *batch, int side) {
    const gw_fast_window *window = &batch->window;
    uint32_t lanes = 0;
    for (int part = 0; part < PARTS; part++) {
        vector equal = {0};
        for (int line = 0; line < line_count(window, side); line++) {
            const gw_merge_lanes *cells = batch->cells + line_start(window, line, side);
            for (int position = 1; position < line_end(window, line, side); position++) {
                vector cell = *part_of(&cells[position], part);
                equal |= cell & (cell == *part_of(&cells[position - 1], part));
            }
        }
        lanes |= lanes_of(equal != 0, part);
    }
    return lanes;
}

INLINE void drop_hopeless(gw_fast_batch *batch, int target, int part, int side) {
    vector moves_left = *part_of(&batch->moves_left, part);
    vector floor = splat(target) - moves_left;
    uint32_t finished = lanes_of(moves_left <= 0, part);
    uint32_t bounded = lanes_of((moves_left <= MOST_BOUNDED_MOVES) & (floor >= 1), part);
    for (int axis = 0; axis < GW_AXES; axis++) batch->pending[axis] &= ~finished;
    if (!(bounded & (batch->pending[GW_STRAIGHT] | batch->pending[GW_TURN]))) return;
    vector units[GW_AXES];
    count_units(batch, floor, part, side, units);
    vector needed = power_of_two(moves_left - 1);
    for (int axis = 0; axis < GW_AXES; axis++)
        batch->pending[axis] &= ~(bounded & lanes_of(larger_unsigned(units[axis], needed) != units[axis], part));
}

INLINE void prune_batch(gw_fast_batch *batch, int target, int side) {
    for (int part = 0; part < PARTS; part++) drop_hopeless(batch, target, part, side);
    /* With nothing to merge, going straight on only gives this board or, unless it met a triple, its sibling. */
    if (side || batch->pending[GW_STRAIGHT] & ~batch->has_triple)
        batch->pending[GW_STRAIGHT] &= batch->has_triple | mergeable_lanes(batch, side);
    batch->target = target;
}

#endif
