/* Part of the kernel: tells, without moving, along which axes a board may still reach the target rank.
 *
 * A tile rises at most one rank a move. So with k moves left, only tiles of rank target - k, the floor, and above can
 * become part of the target, and those at the floor only by merging in the very next move. Both directions of an axis
 * merge equally many of them: half of each run. Together with the tiles above the floor, those pairs must add up to the
 * target's value. All is counted in units of one such pair, of which 2^(k-1) are needed. */
#ifndef GW_MERGE_FAST_BOUND_H
#define GW_MERGE_FAST_BOUND_H

#include "families/merge/fast/foresee.h"

/* With more moves left, the units needed do not fit a byte, and the bound seldom bites. */
enum { MOST_BOUNDED_MOVES = 8 };

/* Foresight costs about as much as moving so many boards. */
enum { FEWEST_DOUBTFUL = 6 };

typedef struct census {
    vector floor, above, pairs[GW_AXES];
    vector *open_across;
} census;

/* Counts in `count` lines of one band, whose pairs fit a byte. The lines are packed, so only a turn has gaps to look
 * across. A tile at the floor is open until it pairs. */
INLINE void count_lines(const gw_fast_batch *batch, int first, int count, int part, int side, census *total) {
    const gw_fast_window *window = &batch->window;
    const gw_merge_lanes *cells = batch->cells + line_start(window, first, side);
    const ptrdiff_t stride = line_start(window, 1, side);
    const vector lowest_whole = total->floor + 1;
    vector open_along[GW_BAND_LINES] = {{0}}, along = {0}, across = {0};
    for (int position = 0, end = line_end(window, first, side); position < end; position++) {
        vector open = total->open_across[position];
        for (int line = 0; line < count; line++) {
            vector cell = *part_of(&cells[line * stride + position], part);
            vector at_floor = cell == total->floor;
            total->above = capped_sum(total->above, power_of_two(cell - lowest_whole));
            along -= at_floor & open_along[line];
            open_along[line] = at_floor & ~open_along[line];
            across -= at_floor & open;
            open = choose(open, cell == 0, at_floor);
        }
        total->open_across[position] = open;
    }
    total->pairs[GW_STRAIGHT] = capped_sum(total->pairs[GW_STRAIGHT], along);
    total->pairs[GW_TURN] = capped_sum(total->pairs[GW_TURN], across);
}

INLINE void count_units(const gw_fast_batch *batch, vector floor, int part, int side, vector units[GW_AXES]) {
    vector open_across[GW_LONGEST_LINE];
    memset(open_across, 0, (size_t)(side ? side : batch->window.length) * sizeof *open_across);
    census total = {.floor = floor, .open_across = open_across};
    int line = 0, lines = line_count(&batch->window, side);
    for (; line + GW_BAND_LINES <= lines; line += GW_BAND_LINES)
        count_lines(batch, line, GW_BAND_LINES, part, side, &total);
    for (; line < lines; line++) count_lines(batch, line, 1, part, side, &total);
    for (int axis = 0; axis < GW_AXES; axis++) units[axis] = capped_sum(total.pairs[axis], total.above);
}

/* Those of `lanes` in which no two equal tiles touch in a line. */
INLINE uint32_t unmergeable_lanes(const gw_fast_batch *batch, uint32_t lanes, int side) {
    const gw_fast_window *window = &batch->window;
    for (int part = 0; part < PARTS; part++) {
        vector equal = {0};
        for (int line = 0; line < line_count(window, side) && (side || lanes); line++) {
            const gw_merge_lanes *cells = batch->cells + line_start(window, line, side);
            for (int position = 1; position < line_end(window, line, side); position++) {
                vector cell = *part_of(&cells[position], part);
                equal |= cell & (cell == *part_of(&cells[position - 1], part));
            }
            if (!side || line == side - 1) lanes &= ~lanes_of(equal != 0, part);
        }
    }
    return lanes;
}

INLINE uint32_t lanes_below(vector units, vector needed, int part) {
    return lanes_of(larger_unsigned(units, needed) != units, part);
}

/* What the bound found in one part of the lanes. */
typedef struct standing {
    vector units[GW_AXES], needed, floor;
    uint32_t foreseeable[GW_AXES]; /* The children are bounded too, and the units are not capped. */
    uint32_t doubtful[GW_AXES];    /* Besides, they are so few that the bound may well drop both children. */
} standing;

INLINE void drop_hopeless(gw_fast_batch *batch, int target, int part, int side, standing *found) {
    vector moves_left = *part_of(&batch->moves_left, part);
    found->floor = splat(target) - moves_left;
    uint32_t finished = lanes_of(moves_left <= 0, part);
    uint32_t bounded = lanes_of((moves_left <= MOST_BOUNDED_MOVES) & (found->floor >= 1), part);
    for (int axis = 0; axis < GW_AXES; axis++) {
        batch->pending[axis] &= ~finished;
        found->foreseeable[axis] = found->doubtful[axis] = 0;
    }
    if (!(bounded & (batch->pending[GW_STRAIGHT] | batch->pending[GW_TURN]))) return;
    count_units(batch, found->floor, part, side, found->units);
    found->needed = power_of_two(moves_left - 1);
    vector plenty = capped_sum(found->needed, capped_sum(found->needed, found->needed));
    for (int axis = 0; axis < GW_AXES; axis++) {
        batch->pending[axis] &= ~(bounded & lanes_below(found->units[axis], found->needed, part));
        found->foreseeable[axis] = bounded & lanes_of((moves_left > 1) & (found->units[axis] != -1), part);
        found->doubtful[axis] = found->foreseeable[axis] & lanes_below(found->units[axis], plenty, part);
    }
}

INLINE void drop_childless(gw_fast_batch *batch, int axis, const standing *found) {
    uint32_t doubtful = 0;
    for (int part = 0; part < PARTS; part++) doubtful |= found[part].doubtful[axis];
    if (__builtin_popcount(batch->pending[axis] & doubtful) < FEWEST_DOUBTFUL) return;
    for (int part = 0; part < PARTS; part++, found++) {
        if (!found->foreseeable[axis]) continue;
        vector kept = units_kept(batch, axis, found->floor + 1, found->units[axis], part);
        batch->pending[axis] &= ~(found->foreseeable[axis] & lanes_below(kept, found->needed, part));
    }
}

INLINE void prune_batch(gw_fast_batch *batch, int target, bool foresees, int side) {
    standing found[PARTS];
    for (int part = 0; part < PARTS; part++) drop_hopeless(batch, target, part, side, &found[part]);
    /* With nothing to merge, going straight on only gives this board or, unless it met a triple, its sibling. */
    batch->pending[GW_STRAIGHT] &= ~unmergeable_lanes(batch, batch->pending[GW_STRAIGHT] & ~batch->has_triple, side);
    batch->target = target;
    if (!foresees) return;
    drop_childless(batch, GW_STRAIGHT, found);
    drop_childless(batch, GW_TURN, found);
}

#endif
