#include "core/grid.h"

#include <string.h>

int gw_grid_narrowest(const gw_grid *grid) {
    int width = 1;
    for (size_t i = 0, count = gw_grid_count(grid); i < count && width < grid->width; i++) {
        int needed = gw_width_of(gw_grid_get(grid, i));
        if (needed > width) width = needed;
    }
    return width;
}

bool gw_grid_equal(const gw_grid *first, const gw_grid *second) {
    if (first->rows != second->rows || first->cols != second->cols) return false;
    size_t count = gw_grid_count(first);
    if (first->width == second->width) return memcmp(first->cells, second->cells, count * (size_t)first->width) == 0;
    for (size_t i = 0; i < count; i++)
        if (gw_grid_get(first, i) != gw_grid_get(second, i)) return false;
    return true;
}

/* Inlined for each width of `from`, which lets the compiler take the choice of both widths out of the loop. */
static inline void convert(gw_grid from, int width, gw_grid to) {
    from.width = width;
    for (size_t i = 0, count = gw_grid_count(&from); i < count; i++) gw_grid_put(&to, i, gw_grid_get(&from, i));
}

void gw_grid_copy(const gw_grid *from, const gw_grid *to) {
    if (from->width == to->width) {
        memcpy(to->cells, from->cells, gw_grid_count(from) * (size_t)from->width);
        return;
    }
    switch (from->width) {
    case 1: convert(*from, 1, *to); break;
    case 2: convert(*from, 2, *to); break;
    case 4: convert(*from, 4, *to); break;
    default: convert(*from, 8, *to); break;
    }
}

void gw_grid_fill(const gw_grid *grid, int64_t value) {
    const gw_grid local = *grid; /* No store can alias this copy, so the loop becomes one of vectors. */
    for (size_t i = 0, count = gw_grid_count(grid); i < count; i++) gw_grid_put(&local, i, value);
}

void gw_grid_extract(const gw_grid *from, const gw_grid *to, int32_t row, int32_t col, int32_t down, int32_t right) {
    for (int32_t i = 0; i < to->rows; i++)
        for (int32_t j = 0; j < to->cols; j++)
            gw_grid_put(to, gw_grid_index(to, i, j),
                        gw_grid_get(from, gw_grid_index(from, row + i * down, col + j * right)));
}

void gw_grid_transpose(const gw_grid *from, const gw_grid *to, bool mirror) {
    enum { BAND = 64 }; /* Rows taken together, so that both grids are walked through whole cache lines. */
    for (int32_t top = 0; top < from->rows; top += BAND) {
        int32_t bottom = from->rows - top < BAND ? from->rows : top + BAND;
        for (int32_t across = 0; across < from->cols; across++)
            for (int32_t down = top; down < bottom; down++)
                gw_grid_put(to, gw_grid_index(to, across, mirror ? from->rows - 1 - down : down),
                            gw_grid_get(from, gw_grid_index(from, down, across)));
    }
}
