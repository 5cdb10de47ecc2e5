#include "core/grid_walk.h"

enum { POLL_CELLS = 1 << 12 };

static bool is_interrupted(const gw_grid_walk *walk, size_t cells_done) {
    return cells_done % POLL_CELLS == POLL_CELLS - 1 && gw_interrupted(walk->interrupt);
}

/* False if the step leaves the grid. */
static inline bool find_landing(const gw_grid *grid, int32_t row, int32_t col, gw_grid_step step, uint32_t *index) {
    if (!gw_grid_is_inside(grid, row + step.down, col + step.right)) return false;
    *index = (uint32_t)gw_grid_index(grid, row + step.down, col + step.right);
    return true;
}

static inline bool may_step(const gw_grid_walk *walk, uint32_t from, uint32_t to) {
    int64_t value = gw_grid_get(walk->grid, to);
    return gw_filter_accepts(walk->through, value) &&
           (!walk->joins || walk->joins(walk->owner, gw_grid_get(walk->grid, from), value));
}

static void reach_neighbours(gw_grid_walk *walk, uint32_t from) {
    int32_t row = (int32_t)from / walk->grid->cols, col = (int32_t)from % walk->grid->cols;
    for (size_t i = 0; i < walk->step_count; i++) {
        uint32_t to = 0;
        if (find_landing(walk->grid, row, col, walk->steps[i], &to) && !walk->seen[to] && may_step(walk, from, to))
            gw_grid_walk_start(walk, to);
    }
}

gw_status gw_grid_walk_spread(gw_grid_walk *walk, const gw_grid *distances) {
    size_t done = 0;
    for (int64_t distance = 0; done < walk->reached; distance++)
        for (size_t layer_end = walk->reached; done < layer_end; done++) {
            if (is_interrupted(walk, done)) return GW_INTERRUPTED;
            if (distances) gw_grid_put(distances, walk->queue[done], distance);
            reach_neighbours(walk, walk->queue[done]);
        }
    for (size_t i = 0; i < walk->reached; i++) walk->seen[walk->queue[i]] = false;
    return GW_OK;
}

bool gw_grid_neighbour_sums(const gw_grid *grid, const gw_grid_step *steps, size_t step_count, const gw_grid *sums) {
    for (int32_t row = 0; row < grid->rows; row++)
        for (int32_t col = 0; col < grid->cols; col++) {
            int64_t sum = 0;
            uint32_t to = 0;
            for (size_t i = 0; i < step_count; i++)
                if (find_landing(grid, row, col, steps[i], &to) &&
                    __builtin_add_overflow(sum, gw_grid_get(grid, to), &sum))
                    return false;
            gw_grid_put(sums, gw_grid_index(grid, row, col), sum);
        }
    return true;
}

/* Regions are found by union-find, in the queue's room. A cell's parent never comes after it, so a root is the first
 * cell of its region. */
static uint32_t find_root(uint32_t *parents, uint32_t cell) {
    for (; parents[cell] != cell; cell = parents[cell]) parents[cell] = parents[parents[cell]];
    return cell;
}

static void join_neighbours(const gw_grid_walk *walk, uint32_t *parents, uint32_t from) {
    int32_t row = (int32_t)from / walk->grid->cols, col = (int32_t)from % walk->grid->cols;
    for (size_t i = 0; i < walk->step_count; i++) {
        uint32_t to = 0;
        if (!find_landing(walk->grid, row, col, walk->steps[i], &to)) continue;
        uint32_t ours = find_root(parents, from), theirs = find_root(parents, to);
        if (ours == theirs || !may_step(walk, from, to)) continue;
        if (ours < theirs)
            parents[theirs] = ours;
        else
            parents[ours] = theirs;
    }
}

gw_status gw_grid_walk_regions(const gw_grid_walk *walk, const gw_grid *labels, size_t *count) {
    uint32_t cells = (uint32_t)gw_grid_count(walk->grid), *parents = walk->queue;
    for (uint32_t cell = 0; cell < cells; cell++) parents[cell] = cell;
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (is_interrupted(walk, cell)) return GW_INTERRUPTED;
        bool accepted = gw_filter_accepts(walk->through, gw_grid_get(walk->grid, cell));
        gw_grid_put(labels, cell, accepted);
        if (accepted) join_neighbours(walk, parents, cell);
    }
    *count = 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        if (gw_grid_get(labels, cell))
            gw_grid_put(labels, cell, parents[cell] == cell ? (int64_t)(++*count) : gw_grid_get(labels, parents[cell]));
    return GW_OK;
}
