/* Walks from cell to neighbouring cell: breadth-first distances, flood fill and connected regions. */
#ifndef GW_CORE_GRID_WALK_H
#define GW_CORE_GRID_WALK_H

#include "core/budget.h"
#include "core/grid_scan.h"

typedef struct gw_grid_step {
    int32_t down, right;
} gw_grid_step;

/* A step may end on a cell whose value `through` accepts, if `joins` allows it. Like a filter, `joins` may widen the
 * grid or jump out. The walk's memory is the caller's. */
typedef struct gw_grid_walk {
    const gw_grid *grid;
    const gw_grid_step *steps;
    size_t step_count;
    gw_filter *through;
    bool (*joins)(void *owner, int64_t from, int64_t to); /* May be NULL. */
    void *owner;
    gw_interrupt *interrupt;
    uint32_t *queue; /* Room for every cell. The indexes of the cells reached, nearest first. */
    bool *seen;      /* For every cell, whether it is in the queue. */
    size_t reached;
} gw_grid_walk;

/* Makes the cell one that the walk starts from, whatever it holds. */
static inline void gw_grid_walk_start(gw_grid_walk *walk, size_t index) {
    if (walk->seen[index]) return;
    walk->seen[index] = true;
    walk->queue[walk->reached++] = (uint32_t)index;
}

/* Reaches all that can be reached from the starts, in time that depends on those cells alone, and clears `seen` again.
 * Writes their distances unless that grid is NULL. GW_OK or GW_INTERRUPTED. */
gw_status gw_grid_walk_spread(gw_grid_walk *walk, const gw_grid *distances);

/* Writes for each cell the sum of the cells that are one step from it. `sums` has the widest cells. False on overflow.
 */
bool gw_grid_neighbour_sums(const gw_grid *grid, const gw_grid_step *steps, size_t step_count, const gw_grid *sums);

/* Numbers the regions from 1 in the order of their first cells, and labels cells that `through` rejects 0. A step joins
 * its two cells even if there is none back. `labels` is wide enough for the count of cells. GW_OK or GW_INTERRUPTED. */
gw_status gw_grid_walk_regions(const gw_grid_walk *walk, const gw_grid *labels, size_t *count);

#endif
