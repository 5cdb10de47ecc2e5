/* Part of the kernel: brings a brood's boards together, each with its lines along the axis that it is to move on. */
#ifndef GW_MERGE_FAST_GATHER_H
#define GW_MERGE_FAST_GATHER_H

#include "merge/fast/vector.h"

typedef struct gathered {
    parents *cells; /* Lanes that hold no board are empty. */
    int lines, length, stride;
    parents moves_left, steps;
    parents *trail;
} gathered;

INLINE int most(int first, int second) {
    return first > second ? first : second;
}

INLINE void measure_sources(const gw_fast_brood *brood, gathered *boards) {
    boards->lines = boards->length = 0;
    for (int i = 0; i < brood->source_count; i++) {
        const gw_fast_batch *batch = brood->sources[i].batch;
        bool turn = brood->sources[i].axis == GW_TURN;
        boards->lines = most(boards->lines, turn ? batch->length : batch->lines);
        boards->length = most(boards->length, turn ? batch->lines : batch->length);
    }
}

/* Byte i is the source lane of parent i, or -1 if that comes from elsewhere. */
INLINE parents place_lanes(uint32_t lanes, int *placed) {
    const parents order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    parents indices = ~(parents){0};
    for (; lanes; lanes &= lanes - 1) indices ^= (order == (int8_t)(*placed)++) & (int8_t)~__builtin_ctz(lanes);
    return indices;
}

INLINE void gather_cells(const gw_fast_source *source, parents indices, const gathered *boards, int side) {
    const gw_fast_batch *batch = source->batch;
    int lines = side ? side : batch->lines, length = side ? side : batch->length, stride = side ? side : batch->stride;
    ptrdiff_t line_step = source->axis == GW_TURN ? 1 : boards->stride;
    ptrdiff_t position_step = source->axis == GW_TURN ? boards->stride : 1;
    const gw_fast_lanes *from = batch->cells;
    parents *to = boards->cells;
    for (int line = 0; line < lines; line++, from += stride, to += line_step) {
#pragma GCC unroll 4
        for (int position = 0; position < length; position++)
            to[position * position_step] |= pick(&from[position], indices);
    }
}

INLINE bool is_vacant(const parents *cells, int count, ptrdiff_t step) {
    parents tiles = {0};
    for (int i = 0; i < count; i++) tiles |= cells[i * step];
    return !any_parent(tiles);
}

/* Every board has a tile, so neither side shrinks to nothing. */
INLINE void crop_gathered(gathered *boards) {
    while (is_vacant(boards->cells + (ptrdiff_t)(boards->lines - 1) * boards->stride, boards->length, 1))
        boards->lines--;
    while (is_vacant(boards->cells + boards->length - 1, boards->lines, boards->stride)) boards->length--;
}

/* `side` is a constant: the lines and the length of every batch, or 0 if they vary. */
INLINE gathered gather(const gw_fast_brood *brood, int side) {
    gathered boards = {.cells = (parents *)brood->scratch, .lines = side, .length = side};
    if (!side) measure_sources(brood, &boards);
    boards.stride = boards.length;
    size_t area = (size_t)boards.lines * (size_t)boards.length;
    boards.trail = boards.cells + area;
    memset(boards.cells, 0, area * sizeof(parents));
    if (brood->trail_length) memset(boards.trail, 0, (size_t)brood->trail_length * sizeof(parents));
    int placed = 0;
    for (const gw_fast_source *source = brood->sources; source < brood->sources + brood->source_count; source++) {
        parents indices = place_lanes(source->lanes, &placed);
        gather_cells(source, indices, &boards, side);
        boards.moves_left |= pick(&source->batch->moves_left, indices);
        boards.steps |= (indices >= 0) & (int8_t)(source->axis == GW_TURN ? GW_STEP_TURN : 0);
        for (int i = 0; i < brood->trail_length; i++) boards.trail[i] |= pick(&source->batch->trail[i], indices);
    }
    if (!side) crop_gathered(&boards);
    return boards;
}

#endif
