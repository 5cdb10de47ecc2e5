/* Part of the kernel: moves gathered boards both ways, a line at a time, with no branch on any tile. */
#ifndef GW_MERGE_FAST_SLIDE_H
#define GW_MERGE_FAST_SLIDE_H

#include "merge/fast/gather.h"

/* Their masks and carries fill half of the sixteen registers that x86 has. */
enum { PUSHES_AT_ONCE = 4 };

typedef struct merges {
    vector highest; /* The highest rank that merged, or 0. */
    vector triple;  /* -1 once a third equal tile has followed a pair. */
} merges;

INLINE vector cell_to_move(const parents *line, int position, int length, int part) {
    return side_by_side(line[position], line[length - 1 - position], part);
}

/* Gives the line's tiles after merging, in order but with gaps. A tile waits until the next one shows whether they
 * merge. When they do, the complement of their rank waits instead: it is negative, and so equals no cell. */
INLINE void merge_line(const parents *line, int length, int part, vector *tiles, merges *found) {
    const vector none = {0};
    vector waiting = cell_to_move(line, 0, length, part);
    waiting = choose(waiting == 0, splat(INT8_MIN), waiting);
#pragma GCC unroll 4
    for (int position = 1; position < length; position++) {
        vector cell = cell_to_move(line, position, length, part);
        vector empty = cell == 0;
        vector pair = cell == waiting;
        tiles[position - 1] = larger(waiting - pair, none) & ~empty;
        found->highest = larger(found->highest, cell & pair);
        found->triple = larger_unsigned(found->triple, cell ^ waiting);
        waiting = choose(empty, waiting, cell ^ pair);
    }
    tiles[length - 1] = larger(waiting, none);
}

/* Pushes `count` cells, the last first, in at position 0 of a line that is `height` long so far. Where a cell is not
 * empty, the lane's tiles move up to make room. All the pushes ripple through the line in one pass. */
INLINE void push_tiles(const vector *tiles, int count, gw_fast_lanes *line, int height, int part) {
    vector empty[PUSHES_AT_ONCE];
    vector carried[PUSHES_AT_ONCE];
#pragma GCC unroll 4
    for (int push = 0; push < count; push++) {
        carried[push] = tiles[count - 1 - push];
        empty[push] = carried[push] == 0;
    }
#pragma GCC unroll 2
    for (int position = 0; position < height; position++) {
        vector cell = *part_of(&line[position], part);
#pragma GCC unroll 4
        for (int push = 0; push < count; push++) {
            vector displaced = cell;
            cell = choose(empty[push], cell, carried[push]);
            carried[push] = displaced;
        }
        *part_of(&line[position], part) = cell;
    }
#pragma GCC unroll 4
    for (int beyond = 0; beyond < count; beyond++) {
        vector cell = carried[beyond] & ~empty[beyond];
#pragma GCC unroll 4
        for (int push = beyond + 1; push < count; push++) {
            vector displaced = cell;
            cell = choose(empty[push], cell, carried[push]);
            carried[push] = displaced;
        }
        *part_of(&line[height + beyond], part) = cell;
    }
}

INLINE void pack_line(const vector *tiles, int length, gw_fast_lanes *line, int part) {
    int height = length % PUSHES_AT_ONCE;
    const vector *rest = tiles + length - height;
    if (height == 1) push_tiles(rest, 1, line, 0, part);
    if (height == 2) push_tiles(rest, 2, line, 0, part);
    if (height == 3) push_tiles(rest, 3, line, 0, part);
    for (; height < length; height += PUSHES_AT_ONCE)
        push_tiles(tiles + length - height - PUSHES_AT_ONCE, PUSHES_AT_ONCE, line, height, part);
}

/* The moved boards get the same window. */
INLINE merges slide(const gathered *boards, gw_fast_lanes *cells, int part, int side) {
    merges found = {{0}, {0}};
    vector tiles[GW_LONGEST_LINE];
    for (int line = 0; line < line_count(&boards->window, side); line++) {
        ptrdiff_t start = line_start(&boards->window, line, side);
        int end = line_end(&boards->window, line, side);
        if (!end) continue;
        merge_line(boards->cells + start, end, part, tiles, &found);
        pack_line(tiles, end, cells + start, part);
    }
    return found;
}

/* The lanes in which some tile has an empty cell ahead of it. */
INLINE uint32_t gapped_lanes(const gathered *boards, int part, int side) {
    const int length = side ? side : boards->window.length;
    vector loose = {0};
    for (int line = 0; line < line_count(&boards->window, side); line++) {
        const parents *cells = boards->cells + line_start(&boards->window, line, side);
        vector gap = {0};
        for (int position = 0; position < length; position++) {
            vector cell = cell_to_move(cells, position, length, part);
            loose |= cell & gap;
            gap = cell == 0;
        }
    }
    return lanes_of(loose != 0, part);
}

#endif
