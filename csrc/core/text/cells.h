/* A growing list of cells, at the narrowest width that holds them. */
#ifndef GW_CORE_TEXT_CELLS_H
#define GW_CORE_TEXT_CELLS_H

#include "core/budget.h"
#include "core/grid.h"

typedef struct gw_cells {
    gw_budget *budget;
    gw_grid grid; /* Only its width and cells mean anything. */
    size_t count, capacity;
} gw_cells;

/* Makes room for `more` cells, and at least this width. */
gw_status gw_cells_grow(gw_cells *cells, size_t more, int width);

static inline gw_status gw_cells_reserve(gw_cells *cells, size_t more, int width) {
    return cells->capacity - cells->count >= more && width <= cells->grid.width ? GW_OK
                                                                                : gw_cells_grow(cells, more, width);
}

static inline gw_status gw_cells_add(gw_cells *cells, int64_t value) {
    gw_status status = gw_cells_reserve(cells, 1, gw_width_of(value));
    if (status == GW_OK) gw_grid_put(&cells->grid, cells->count++, value);
    return status;
}

/* Moves all but the first `skipped` cells into a grid of their count and width. It gives memory back as it goes, so
 * that there are never two whole copies. */
gw_status gw_cells_move(gw_cells *cells, size_t skipped, const gw_grid *to);

void gw_cells_release(gw_cells *cells);

#endif
