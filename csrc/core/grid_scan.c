#include "core/grid_scan.h"

size_t gw_grid_next(const gw_grid *grid, gw_filter *filter, bool accepted, size_t index) {
    size_t count = gw_grid_count(grid);
    while (index < count && gw_filter_accepts(filter, gw_grid_get(grid, index)) != accepted) index++;
    return index;
}

size_t gw_grid_extreme(const gw_grid *grid, gw_filter *filter, bool greatest) {
    size_t count = gw_grid_count(grid), found = count;
    int64_t best = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t value = gw_grid_get(grid, i);
        bool better = found == count || (greatest ? value > best : value < best);
        if (!better || !gw_filter_accepts(filter, value)) continue;
        best = value;
        found = i;
    }
    return found;
}

size_t gw_grid_count_accepted(const gw_grid *grid, gw_filter *filter) {
    size_t accepted = 0;
    for (size_t i = 0, count = gw_grid_count(grid); i < count; i++)
        accepted += gw_filter_accepts(filter, gw_grid_get(grid, i));
    return accepted;
}

bool gw_grid_sum(const gw_grid *grid, gw_filter *filter, int64_t *sum) {
    int64_t total = 0;
    for (size_t i = 0, count = gw_grid_count(grid); i < count; i++) {
        int64_t value = gw_grid_get(grid, i);
        if (__builtin_add_overflow(total, gw_filter_accepts(filter, value) ? value : 0, &total)) return false;
    }
    *sum = total;
    return true;
}

bool gw_grid_sum_by_label(const gw_grid *grid, const gw_grid *labels, int64_t *sums, size_t count) {
    for (size_t i = 0, cells = gw_grid_count(labels); i < cells; i++) {
        uint64_t slot = (uint64_t)gw_grid_get(labels, i) - 1;
        if (slot < count && __builtin_add_overflow(sums[slot], grid ? gw_grid_get(grid, i) : 1, &sums[slot]))
            return false;
    }
    return true;
}
