/* Questions about the cells of a grid that hold chosen values. */
#ifndef GW_CORE_GRID_SCAN_H
#define GW_CORE_GRID_SCAN_H

#include "core/grid.h"

typedef enum gw_verdict { GW_UNASKED, GW_REJECTED, GW_ACCEPTED } gw_verdict;

/* A test of a cell's value. `ask` may widen the grid or jump out, so no user of a filter keeps the grid's `cells` or
 * owns memory. */
typedef struct gw_filter {
    bool (*ask)(struct gw_filter *filter, int64_t value);
    uint8_t verdicts[UINT8_MAX + 1]; /* A gw_verdict for each value that fits a byte. */
} gw_filter;

static inline bool gw_filter_accepts(gw_filter *filter, int64_t value) {
    if (value != (int8_t)value) return filter->ask(filter, value);
    uint8_t *verdict = &filter->verdicts[(uint8_t)value];
    if (*verdict == GW_UNASKED) *verdict = filter->ask(filter, value) ? GW_ACCEPTED : GW_REJECTED;
    return *verdict == GW_ACCEPTED;
}

/* The index of the first cell from `index` on whose verdict is `accepted`; or, like the next, the count of cells. */
size_t gw_grid_next(const gw_grid *grid, gw_filter *filter, bool accepted, size_t index);

/* The index of the first accepted cell with the least, or the greatest, value. */
size_t gw_grid_extreme(const gw_grid *grid, gw_filter *filter, bool greatest);

size_t gw_grid_count_accepted(const gw_grid *grid, gw_filter *filter);

/* False if the sum, taken row by row, overflows. */
bool gw_grid_sum(const gw_grid *grid, gw_filter *filter, int64_t *sum);

/* Adds each cell, or 1 if `grid` is NULL, to sums[label - 1], where its label is in 1..count. False on overflow. */
bool gw_grid_sum_by_label(const gw_grid *grid, const gw_grid *labels, int64_t *sums, size_t count);

#endif
