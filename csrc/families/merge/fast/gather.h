/* Part of the kernel: brings the parents together, each with its lines along the axis that it is to move on. */
#ifndef GW_MERGE_FAST_GATHER_H
#define GW_MERGE_FAST_GATHER_H

#include "families/merge/fast/window.h"

typedef struct gathered {
    parents *cells; /* The whole window is stored. Lanes that hold no board are empty. */
    gw_fast_window window;
    parents moves_left, steps;
    parents *trail;
} gathered;

INLINE void fit_window(gw_fast_window *around, const gw_fast_parents *chosen) {
    int lines = 0;
    int length = 0;
    for (int i = 0; i < chosen->source_count; i++) {
        const gw_fast_window *window = &chosen->sources[i].batch->window;
        bool turn = chosen->sources[i].axis == GW_TURN;
        lines = most(lines, turn ? window->length : window->lines);
        length = most(length, turn ? window->lines : window->length);
    }
    gw_fast_set_window(around, lines, length);
}

/* Byte i is the source lane of parent i, or -1 if that comes from elsewhere. */
INLINE parents place_lanes(uint32_t lanes, int *placed) {
    const parents order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    parents indices = ~(parents){0};
    for (; lanes; lanes &= lanes - 1) indices ^= (order == (int8_t)(*placed)++) & (int8_t)~__builtin_ctz(lanes);
    return indices;
}

/* Gathers `count` lines of one band. */
INLINE void gather_lines(const gw_fast_source *source, int first, int count, parents indices, const gathered *boards,
                         int side) {
    const gw_fast_window *window = &source->batch->window;
    const ptrdiff_t from_stride = line_start(window, 1, side), to_stride = line_start(&boards->window, 1, side);
    const gw_merge_lanes *from = source->batch->cells + first * from_stride,
                         *end = from + line_end(window, first, side);
    if (source->axis == GW_TURN) {
        for (parents *to = boards->cells + first; from < end; from++, to += to_stride) {
            for (int line = 0; line + 1 < count; line += 2)
                pick_two(&from[line * from_stride], &from[(line + 1) * from_stride], indices, &to[line]);
            if (count == 1) *to |= pick(from, indices);
        }
        return;
    }
    parents *to = boards->cells + first * to_stride;
    for (; from + 1 < end; from += 2, to += 2)
        for (int line = 0; line < count; line++)
            pick_two(&from[line * from_stride], &from[line * from_stride + 1], indices, &to[line * to_stride]);
    for (int line = 0; from < end && line < count; line++)
        to[line * to_stride] |= pick(&from[line * from_stride], indices);
}

INLINE void gather_cells(const gw_fast_source *source, parents indices, const gathered *boards, int side) {
    int line = 0, lines = line_count(&source->batch->window, side);
    for (; line + GW_BAND_LINES <= lines; line += GW_BAND_LINES)
        gather_lines(source, line, GW_BAND_LINES, indices, boards, side);
    for (; line < lines; line++) gather_lines(source, line, 1, indices, boards, side);
}

/* Every board has a tile, so some line stays. */
INLINE void crop_gathered(gathered *boards) {
    gw_fast_window *window = &boards->window;
    while (is_vacant(boards->cells + line_start(window, window->lines - 1, 0), 1, window->length, 1)) window->lines--;
    crop_bands(window, boards->cells, 1);
}

/* For a memset of a fixed size, gcc would use an instruction that is slow to start. */
INLINE void clear_cells(parents *cells, size_t area, int side) {
    if (!side) memset(cells, 0, area * sizeof *cells);
#pragma GCC unroll 16
    for (int cell = 0; cell < side * side; cell += VECTOR_BYTES / GW_PARENTS)
        memcpy(&cells[cell], &(vector){0}, sizeof(vector));
}

INLINE gathered gather(const gw_fast_parents *chosen, int side) {
    gathered boards;
    boards.cells = (parents *)chosen->scratch;
    boards.moves_left = boards.steps = (parents){0};
    if (side)
        gw_fast_set_window(&boards.window, side, side);
    else
        fit_window(&boards.window, chosen);
    size_t area = (size_t)boards.window.lines * (size_t)boards.window.length;
    boards.trail = boards.cells + area;
    clear_cells(boards.cells, area, side);
    if (chosen->trail_length) memset(boards.trail, 0, (size_t)chosen->trail_length * sizeof(parents));
    int placed = 0;
    for (const gw_fast_source *source = chosen->sources; source < chosen->sources + chosen->source_count; source++) {
        parents indices = place_lanes(source->lanes, &placed);
        gather_cells(source, indices, &boards, side);
        boards.moves_left |= pick(&source->batch->moves_left, indices);
        boards.steps |= (indices >= 0) & (int8_t)(source->axis == GW_TURN ? GW_STEP_TURN : 0);
        for (int i = 0; i < chosen->trail_length; i++) boards.trail[i] |= pick(&source->batch->trail[i], indices);
    }
    if (!side) crop_gathered(&boards);
    return boards;
}

#endif
