/* A rectangle of integers: every family's instance. A list is a grid with a row for each item. */
#ifndef GW_CORE_GRID_H
#define GW_CORE_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    GW_WALL = -1,
    GW_HOLE = -2,
    GW_MAX_SIDE = 10000,
    GW_MAX_LIST_ROWS = 100000000,
    /* This many bytes after the last cell may be read, so vector loads need no special last step. */
    GW_GRID_SLACK = 64,
};

/* A grid does not own its cells. They lie row after row with no padding, as signed integers of `width` bytes.
 * A grid is made at the narrowest width but never narrows again, so small values may come at any width. */
typedef struct gw_grid {
    int32_t rows, cols;
    int width; /* 1, 2, 4 or 8 */
    void *cells;
} gw_grid;

static inline size_t gw_grid_count(const gw_grid *grid) {
    return (size_t)grid->rows * (size_t)grid->cols;
}

/* The bytes that the cells need, slack included. */
static inline size_t gw_grid_bytes(const gw_grid *grid) {
    return gw_grid_count(grid) * (size_t)grid->width + GW_GRID_SLACK;
}

static inline size_t gw_grid_index(const gw_grid *grid, int32_t row, int32_t col) {
    return (size_t)row * (size_t)grid->cols + (size_t)col;
}

static inline bool gw_grid_is_inside(const gw_grid *grid, int32_t row, int32_t col) {
    return (uint32_t)row < (uint32_t)grid->rows && (uint32_t)col < (uint32_t)grid->cols;
}

static inline int gw_width_of(int64_t value) {
    return value == (int8_t)value ? 1 : value == (int16_t)value ? 2 : value == (int32_t)value ? 4 : 8;
}

static inline int64_t gw_grid_get(const gw_grid *grid, size_t index) {
    switch (grid->width) {
    case 1: return ((const int8_t *)grid->cells)[index];
    case 2: return ((const int16_t *)grid->cells)[index];
    case 4: return ((const int32_t *)grid->cells)[index];
    default: return ((const int64_t *)grid->cells)[index];
    }
}

/* The value must fit the grid's width. */
static inline void gw_grid_put(const gw_grid *grid, size_t index, int64_t value) {
    switch (grid->width) {
    case 1: ((int8_t *)grid->cells)[index] = (int8_t)value; break;
    case 2: ((int16_t *)grid->cells)[index] = (int16_t)value; break;
    case 4: ((int32_t *)grid->cells)[index] = (int32_t)value; break;
    default: ((int64_t *)grid->cells)[index] = value; break;
    }
}

/* The narrowest width that holds every cell. */
int gw_grid_narrowest(const gw_grid *grid);

/* Compares by value, whatever the widths. */
bool gw_grid_equal(const gw_grid *first, const gw_grid *second);

/* `to` has the same shape as `from`, and a width that holds its values. */
void gw_grid_copy(const gw_grid *from, const gw_grid *to);

/* The value must fit the grid's width. */
void gw_grid_fill(const gw_grid *grid, int64_t value);

/* Fills `to` from the cell (row, col) of `from` on, going `down` and `right`, each 1 or -1: a crop or a flip. */
void gw_grid_extract(const gw_grid *from, const gw_grid *to, int32_t row, int32_t col, int32_t down, int32_t right);

/* `to` has rows and columns swapped. With `mirror`, this is a quarter turn clockwise. */
void gw_grid_transpose(const gw_grid *from, const gw_grid *to, bool mirror);

#endif
