/* Part of the kernel: moves gathered boards both ways, a line at a time, with no branch on any tile. */
#ifndef GW_MERGE_FAST_SLIDE_H
#define GW_MERGE_FAST_SLIDE_H

#include "families/merge/fast/gather.h"

/* Their masks and carries fill half of the sixteen registers that x86 has. */
enum { PUSHES_AT_ONCE = 4 };

typedef struct merges {
    vector mark;   /* The complement of the highest rank that merged; 0 if none did. */
    vector triple; /* -1 once a third equal tile has followed a pair. */
} merges;

INLINE vector cell_to_move(const parents *line, int position, int length, int part) {
    return side_by_side(line[position], line[length - 1 - position], part);
}

/* Gives the line's tiles after merging, in order, with negative numbers for gaps. A tile waits until the next one shows
 * whether they merge. When they do, the complement of their rank waits instead, and equals no cell. */
INLINE void merge_line(const parents *line, int length, int part, vector *tiles, merges *found) {
    vector waiting = cell_to_move(line, 0, length, part);
    waiting |= (waiting == 0) & INT8_MIN;
#pragma GCC unroll 4
    for (int position = 1; position < length; position++) {
        vector cell = cell_to_move(line, position, length, part);
        vector empty = cell == 0;
        vector pair = cell == waiting;
        tiles[position - 1] = (waiting - pair) | empty;
        found->mark = smaller(found->mark, cell ^ pair);
        found->triple = larger_unsigned(found->triple, cell ^ waiting);
        waiting = choose(empty, waiting, cell ^ pair);
    }
    tiles[length - 1] = waiting;
}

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
INLINE void push_tiles(const vector *tiles, int count, gw_fast_lanes *line, int height, int part) {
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
