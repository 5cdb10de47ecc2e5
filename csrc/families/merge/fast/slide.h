/* Part of the kernel: moves gathered boards both ways, a line at a time, with no branch on any tile. */
#ifndef GW_MERGE_FAST_SLIDE_H
#define GW_MERGE_FAST_SLIDE_H

#include "families/merge/fast/gather.h"
#include "families/merge/simd/pack.h"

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

/* The moved boards get the same window. A line is packed only once the next is merged, so that the two can overlap. */
INLINE merges slide(const gathered *boards, gw_merge_lanes *cells, int part, int side) {
    const gw_fast_window *window = &boards->window;
    const int lines = line_count(window, side);
    merges found = {{0}, {0}};
    vector tiles[2][GW_LONGEST_LINE];
    for (int line = 0, earlier_end = 0; line <= lines; line++) {
        int end = line < lines ? line_end(window, line, side) : 0;
        if (end) merge_line(boards->cells + line_start(window, line, side), end, part, tiles[line % 2], &found);
        if (earlier_end) pack_line(tiles[1 - line % 2], earlier_end, cells + line_start(window, line - 1, side), part);
        earlier_end = end;
    }
    return found;
}

/* Those of `lanes` in which some tile has an empty cell ahead of it. */
INLINE uint32_t gapped_lanes(const gathered *boards, uint32_t lanes, int part, int side) {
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
        if (!side && !(lanes & lanes_of(loose == 0, part))) break;
    }
    return lanes & lanes_of(loose != 0, part);
}

#endif
