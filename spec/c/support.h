/* What the C tests share. */
#ifndef GW_SPEC_SUPPORT_H
#define GW_SPEC_SUPPORT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "core/random.h"
#include "core/solver.h"

/* A grid of zeros; free its cells. */
static inline gw_grid test_grid(int32_t rows, int32_t cols, int width) {
    gw_grid grid = {rows, cols, width, NULL};
    grid.cells = calloc(gw_grid_bytes(&grid), 1);
    if (!grid.cells) abort();
    return grid;
}

static inline int32_t test_below(gw_random *random, int32_t bound) {
    return (int32_t)gw_random_below(random, (uint64_t)bound);
}

static inline void test_release(gw_result *result) {
    gw_release(NULL, result->moves);
    gw_release(NULL, result->digits);
}

#endif
