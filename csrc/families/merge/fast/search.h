/* What every stage of one search shares: the start, and the best tile found so far. */
#ifndef GW_MERGE_FAST_SEARCH_H
#define GW_MERGE_FAST_SEARCH_H

#include "core/solver.h"
#include "families/merge/fast/batch.h"

typedef struct gw_fast_search {
    const gw_request *request;
    gw_result *result; /* Holds the moves to `best`, if they are wanted, and counts the states. */
    const gw_fast_kernel *kernel;
    int rows, cols;
    int64_t max_moves;
    int best;    /* The highest rank reached. */
    int ceiling; /* No higher rank can be, as merges keep the sum of the tiles. */
    uint8_t ranks[GW_LONGEST_LINE * GW_LONGEST_LINE];
} gw_fast_search;

void gw_fast_search_init(gw_fast_search *search, const gw_grid *board, int64_t max_moves, const gw_request *request,
                         gw_result *result);

static inline size_t gw_fast_search_cells(const gw_fast_search *search) {
    return (size_t)search->rows * (size_t)search->cols;
}

static inline bool gw_fast_search_is_over(const gw_fast_search *search) {
    return search->best == search->ceiling;
}

/* As gw_budget_poll, but it also looks at the states: those in the result, and `uncounted` more. */
static inline gw_status gw_fast_search_poll(const gw_fast_search *search, uint64_t uncounted) {
    if (gw_has_too_many_states(search->request, search->result->states + uncounted)) return GW_OUT_OF_TIME;
    return gw_budget_poll(search->request->budget);
}

/* Whether a move along this axis of the batch leaves upright lines. Boards of both kinds can share a batch only if
 * they are square, and then none counts as upright. */
static inline bool gw_fast_search_ends_upright(const gw_fast_search *search, const gw_fast_batch *batch, int axis) {
    return search->rows != search->cols && batch->upright != (axis == GW_TURN);
}

/* Puts the start in lane 0. */
void gw_fast_search_load_start(const gw_fast_search *search, gw_fast_batch *batch);

/* Takes `rank` as the best. If the solution is wanted, gives room for the `count` moves that reach it: each kind is
 * to be filled in with a relative move. */
gw_status gw_fast_search_improve(gw_fast_search *search, int rank, size_t count);

/* Fills in the result, turning its relative moves into directions. */
void gw_fast_search_report(const gw_fast_search *search, gw_status status);

#endif
