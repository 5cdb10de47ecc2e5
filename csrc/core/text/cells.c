#include "core/text/cells.h"

#include <string.h>

enum { FIRST_CAPACITY = 128, SLICE = 1 << 21 };

static char *address(const gw_grid *grid, size_t index) {
    return (char *)grid->cells + index * (size_t)grid->width;
}

/* Works from the last cell down, so that none is overwritten before it is read. */
static gw_status widen(gw_cells *cells, int width) {
    gw_grid narrow = cells->grid;
    cells->grid.width = width;
    for (size_t i = cells->count; i-- > 0;) {
        gw_grid_put(&cells->grid, i, gw_grid_get(&narrow, i));
        atomic_signal_fence(memory_order_seq_cst); /* The compiler may not know that the two widths overlap. */
        gw_status status = i % SLICE == SLICE - 1 ? gw_budget_poll(cells->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

gw_status gw_cells_grow(gw_cells *cells, size_t more, int width) {
    size_t capacity = cells->capacity;
    if (capacity - cells->count < more) capacity = cells->count + more + cells->count / 2 + FIRST_CAPACITY;
    if (width < cells->grid.width) width = cells->grid.width;
    void *grown = gw_resize(cells->budget, cells->grid.cells, capacity, (size_t)width);
    if (!grown) return GW_OUT_OF_MEMORY;
    cells->grid.cells = grown;
    cells->capacity = capacity;
    return width > cells->grid.width ? widen(cells, width) : GW_OK;
}

/* Gives back the room that holds no cell. */
static void trim(gw_cells *cells) {
    if (cells->capacity - cells->count < SLICE) return;
    void *trimmed = gw_resize(cells->budget, cells->grid.cells, cells->count, (size_t)cells->grid.width);
    if (!trimmed) return; /* The larger block serves as well. */
    cells->grid.cells = trimmed;
    cells->capacity = cells->count;
}

gw_status gw_cells_move(gw_cells *cells, size_t skipped, const gw_grid *to) {
    gw_prefer_huge_pages(to->cells, (cells->count - skipped) * (size_t)to->width);
    while (cells->count > skipped) {
        size_t moved = cells->count - skipped < SLICE ? cells->count - skipped : SLICE;
        cells->count -= moved;
        memcpy(address(to, cells->count - skipped), address(&cells->grid, cells->count), moved * (size_t)to->width);
        trim(cells);
        gw_status status = cells->count > skipped ? gw_budget_poll(cells->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

void gw_cells_release(gw_cells *cells) {
    gw_release(cells->budget, cells->grid.cells);
    cells->grid.cells = NULL;
    cells->grid.width = 1;
    cells->count = cells->capacity = 0;
}
