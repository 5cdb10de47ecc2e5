/* Closes the gaps in one line of every lane, with no branch on any tile. */
#ifndef GW_MERGE_SIMD_PACK_H
#define GW_MERGE_SIMD_PACK_H

#include "families/merge/simd/vector.h"

/* Their masks and carries fill half of the sixteen registers that x86 has. */
enum { PUSHES_AT_ONCE = 4 };

/* Ripples a cell through the pushes from `first` on. Where one brings a tile, it takes the cell and leaves what it
 * held. */
INLINE vector ripple(vector cell, const vector *pushed, vector *carried, int first, int count) {
#pragma GCC unroll 4
    for (int push = first; push < count; push++) {
        vector displaced = cell;
        cell = choose(pushed[push], cell, carried[push]);
        carried[push] = displaced;
    }
    return cell;
}

/* Pushes `count` tiles or gaps, the last first, in at position 0 of a line that is `height` long so far. A tile moves
 * its lane's others up, and a gap does nothing. One pass over the line serves all the pushes. */
INLINE void push_tiles(const vector *tiles, int count, gw_merge_lanes *line, int height, int part) {
    vector pushed[PUSHES_AT_ONCE];
    vector carried[PUSHES_AT_ONCE];
#pragma GCC unroll 4
    for (int push = 0; push < count; push++) carried[push] = pushed[push] = tiles[count - 1 - push];
#pragma GCC unroll 2
    for (int position = 0; position < height; position++)
        *part_of(&line[position], part) = ripple(*part_of(&line[position], part), pushed, carried, 0, count);
#pragma GCC unroll 4
    for (int beyond = 0; beyond < count; beyond++)
        *part_of(&line[height + beyond], part) = ripple(splat(0), pushed, carried, beyond, count);
}

/* Gaps are negative in `tiles`, and 0 in `line`. */
INLINE void pack_line(const vector *tiles, int length, gw_merge_lanes *line, int part) {
    int height = length % PUSHES_AT_ONCE;
    const vector *rest = tiles + length - height;
    if (height == 1) push_tiles(rest, 1, line, 0, part);
    if (height == 2) push_tiles(rest, 2, line, 0, part);
    if (height == 3) push_tiles(rest, 3, line, 0, part);
    for (; height < length; height += PUSHES_AT_ONCE)
        push_tiles(tiles + length - height - PUSHES_AT_ONCE, PUSHES_AT_ONCE, line, height, part);
}

#endif
