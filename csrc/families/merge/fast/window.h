/* Part of the kernel: measures and crops windows.
 * `side` is always a constant: that of the kernel, which lets the compiler unroll every loop if it is not 0. */
#ifndef GW_MERGE_FAST_WINDOW_H
#define GW_MERGE_FAST_WINDOW_H

#include "families/merge/fast/batch.h"
#include "families/merge/simd/vector.h"

INLINE int most(int first, int second) {
    return first > second ? first : second;
}

INLINE int line_count(const gw_fast_window *window, int side) {
    return side ? side : window->lines;
}

INLINE ptrdiff_t line_start(const gw_fast_window *window, int line, int side) {
    return (ptrdiff_t)line * (side ? side : window->stride);
}

INLINE int line_end(const gw_fast_window *window, int line, int side) {
    return side ? side : window->ends[(unsigned)line / GW_BAND_LINES];
}

/* Whether `count` cells, `step` cells apart, are empty in every lane. A cell is `width` vectors of parents. */
INLINE bool is_vacant(const parents *cell, int width, int count, ptrdiff_t step) {
    parents tiles = {0};
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        for (int half = 0; half < width; half++) tiles |= cell[i * step * width + half];
    return !any_parent(tiles);
}

INLINE int band_end(const parents *band, int width, int lines, int end, ptrdiff_t stride) {
    while (end > 0 && is_vacant(band + (ptrdiff_t)(end - 1) * width, width, lines, stride)) end--;
    return end;
}

/* Brings in the end of every band, and the window with them. */
INLINE void crop_bands(gw_fast_window *window, const parents *cells, int width) {
    window->length = 0;
    for (int first = 0; first < window->lines; first += GW_BAND_LINES) {
        const parents *band = cells + line_start(window, first, 0) * width;
        int lines = window->lines - first;
        int end = line_end(window, first, 0);
        end = lines >= GW_BAND_LINES ? band_end(band, width, GW_BAND_LINES, end, window->stride)
                                     : band_end(band, width, lines, end, window->stride);
        window->ends[first / GW_BAND_LINES] = (uint8_t)end;
        window->length = most(window->length, end);
    }
}

#endif
