/* Part of the kernel: tells, without moving, along which axes a board may still reach the target rank.
 *
 * A tile rises at most one rank a move. So with k moves left, only tiles of rank target - k, the floor, and above can
 * become part of the target, and those at the floor only by merging in the very next move. Both directions of an axis
 * merge equally many of them: half of each run. Together with the tiles above the floor, those pairs must add up to the
 * target's value. All is counted in units of one such pair, of which 2^(k-1) are needed. */
#ifndef GW_MERGE_FAST_BOUND_H
#define GW_MERGE_FAST_BOUND_H

#include "merge/fast/vector.h"

/* With more moves left, the units needed do not fit a byte, and the bound seldom bites. */
enum { MOST_BOUNDED_MOVES = 8 };

typedef struct prospects {
    vector units[GW_AXES];
    vector mergeable; /* Two equal tiles of any rank touch in a line. */
} prospects;

/* The lines are packed, so only a turn has gaps to look across. */
INLINE prospects survey(const gw_fast_batch *batch, vector floor, int part, int side) {
    int lines = side ? side : batch->lines, length = side ? side : batch->length, stride = side ? side : batch->stride;
    const vector none = {0};
    const vector lowest_whole = floor + 1;
    vector open_across[GW_LONGEST_LINE];
    for (int position = 0; position < length; position++) open_across[position] = none;
    prospects found = {{none, none}, none};
    vector above = none;
    const gw_fast_lanes *cells = batch->cells;
    for (int line = 0; line < lines; line++, cells += stride) {
        vector open = none, previous = none, along = none, across = none;
#pragma GCC unroll 4
        for (int position = 0; position < length; position++) {
            vector cell = *part_of(&cells[position], part);
            vector at_floor = cell == floor;
            vector unpaired = open_across[position];
            above = capped_sum(above, power_of_two(cell - lowest_whole));
            along -= at_floor & open;
            open = at_floor & ~open;
            across -= at_floor & unpaired;
            open_across[position] = choose(unpaired, cell == 0, at_floor);
            found.mergeable |= cell & (cell == previous);
            previous = cell;
        }
        found.units[GW_STRAIGHT] = capped_sum(found.units[GW_STRAIGHT], along);
        found.units[GW_TURN] = capped_sum(found.units[GW_TURN], across);
    }
    for (int axis = 0; axis < GW_AXES; axis++) found.units[axis] = capped_sum(found.units[axis], above);
    return found;
}

INLINE void narrow_batch(gw_fast_batch *batch, int target, int side) {
    uint32_t hopeful[GW_AXES] = {0};
    uint32_t mergeable = 0;
    for (int part = 0; part < PARTS; part++) {
        vector moves_left = *part_of(&batch->moves_left, part);
        vector floor = splat(target) - moves_left;
        prospects found = survey(batch, floor, part, side);
        vector needed = power_of_two(moves_left - 1);
        vector unbounded = (moves_left > MOST_BOUNDED_MOVES) | (floor < 1);
        for (int axis = 0; axis < GW_AXES; axis++) {
            vector enough = larger_unsigned(found.units[axis], needed) == found.units[axis];
            hopeful[axis] |= lanes_of((enough | unbounded) & (moves_left > 0), part);
        }
        mergeable |= lanes_of(found.mergeable != 0, part);
    }
    /* With nothing to merge, going straight on only gives this board or, unless it is lopsided, its sibling. */
    batch->pending[GW_STRAIGHT] &= hopeful[GW_STRAIGHT] & (mergeable | batch->lopsided);
    batch->pending[GW_TURN] &= hopeful[GW_TURN];
    batch->target = target;
}

#endif
