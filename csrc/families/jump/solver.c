/* Admits a board, and picks the search for it. */
#include "families/jump/fast.h"
#include "families/jump/plain.h"

static bool is_forbidden(int64_t value, int least) {
    return value != GW_HOLE && (value < least || value > GW_JUMP_MAX_DIGIT);
}

/* With no early way out, so that the compiler can test a vector of cells at a time. */
static bool any_forbidden(const int8_t *cells, size_t count, uint8_t least) {
    uint8_t worst = 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t excess = (uint8_t)(cells[i] - least) & (uint8_t)((cells[i] == GW_HOLE) - 1);
        worst = excess > worst ? excess : worst;
    }
    return worst > GW_JUMP_MAX_DIGIT - least;
}

static gw_status admit_cells(const gw_grid *board, uint8_t least, gw_fault *fault) {
    size_t count = gw_grid_count(board), cols = (size_t)board->cols;
    if (board->width == 1 && !any_forbidden(board->cells, count, least)) return GW_OK;
    for (size_t i = 0; i < count; i++) {
        int64_t value = gw_grid_get(board, i);
        if (is_forbidden(value, least))
            return gw_fail(fault, GW_INVALID, (int32_t)(i / cols), (int32_t)(i % cols),
                           "found %lld, expected a digit in %d..9 or H", (long long)value, least);
    }
    return GW_OK;
}

static gw_status admit_place(const gw_grid *board, gw_jump_place place, const char *name, gw_fault *fault) {
    if (place.row < board->rows && place.col < board->cols) return GW_OK;
    return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE, "the %s, row %d, column %d, is off this %dx%d board",
                   name, place.row + 1, place.col + 1, board->rows, board->cols);
}

static gw_status admit(const void *given, const gw_grid *board, gw_fault *fault) {
    const gw_jump_rules *rules = given;
    gw_status status = admit_cells(board, rules->goal == GW_JUMP_LONGEST ? 1 : 0, fault);
    if (status == GW_OK) status = admit_place(board, rules->start, "start", fault);
    return status == GW_OK ? admit_place(board, rules->target, "target", fault) : status;
}

static gw_status solve_from_a_hole(const gw_jump_graph *graph, gw_result *result) {
    if (graph->rules->goal == GW_JUMP_SHORTEST) return GW_UNSOLVABLE;
    result->has_value = true;
    result->has_moves = graph->request->solution && graph->rules->goal == GW_JUMP_LONGEST;
    return GW_OK;
}

/* Most boards that were not built with care are endless at once, or soon over: a short walk settles those before
 * anything is laid out for every cell. */
static gw_status solve_longest_fast(gw_jump_graph *graph, gw_result *result) {
    gw_status status = gw_jump_longest(graph, 16 + graph->cell_count / 4096, result);
    if (status != GW_OK || result->has_value) return status;
    status = gw_jump_fast_longest(graph, result);
    /* Peeling shows that there is a cycle, but not where. */
    return status == GW_ENDLESS && graph->request->solution ? gw_jump_longest(graph, UINT32_MAX, result) : status;
}

static gw_status search(gw_jump_graph *graph, gw_result *result) {
    if (graph->request->explorer) return gw_jump_explore(graph, graph->request->explorer);
    if (graph->cells[graph->start] == GW_HOLE) return solve_from_a_hole(graph, result);
    bool fast = !graph->request->plain && gw_jump_fast_fits(graph);
    switch (graph->rules->goal) {
    case GW_JUMP_LONGEST: return fast ? solve_longest_fast(graph, result) : gw_jump_longest(graph, UINT32_MAX, result);
    case GW_JUMP_SHORTEST: return fast ? gw_jump_fast_shortest(graph, result) : gw_jump_shortest(graph, result);
    default: return gw_jump_count(graph, result);
    }
}

static gw_status solve(const void *rules, const gw_grid *board, const gw_request *request, gw_result *result) {
    gw_status status = admit(rules, board, &result->fault);
    if (status != GW_OK) return status;
    gw_grid narrow = {board->rows, board->cols, 1, NULL};
    if (board->width > 1) {
        narrow.cells = gw_allocate(request->budget, gw_grid_bytes(&narrow), 1);
        if (!narrow.cells) return GW_OUT_OF_MEMORY;
        gw_grid_copy(board, &narrow);
    }
    gw_jump_graph graph = gw_jump_graph_of(rules, narrow.cells ? &narrow : board, request);
    status = search(&graph, result);
    gw_jump_graph_release(&graph);
    gw_release(request->budget, narrow.cells);
    return status;
}

const gw_solver gw_jump_solver = {admit, solve, NULL};
