#include "families/merge/fast/search.h"

#include <string.h>

static const gw_fast_kernels *kernels_for(gw_cpu cpu) {
#ifdef GW_X86
    /* A batch is one AVX2 vector wide, so AVX-512 has nothing to add. */
    if (cpu >= GW_CPU_AVX2) return &gw_fast_kernels_avx2;
#endif
    return cpu == GW_CPU_PORTABLE ? &gw_fast_kernels_portable : &gw_fast_kernels_v128;
}

/* Rounds down, and gives 0 for 0. */
static int rank_of(uint64_t value) {
    return 63 - __builtin_clzll(value | 1);
}

/* The rank of a power of two, or 0, read from the exponent of a float. Unlike counting bits, this can be vectorised. */
static inline uint8_t rank_of_tile(int64_t tile, int width) {
    enum { MANTISSA_BITS = 23, BIAS = 127 };
    float real = width == 8 ? (float)(tile + !tile) : (float)((int32_t)tile + !(int32_t)tile);
    uint32_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    return (uint8_t)((bits >> MANTISSA_BITS) - BIAS);
}

/* Inlined for each width, which takes the choice of width out of the loop. */
static inline void read_ranks(gw_fast_search *search, gw_grid board, int width) {
    board.width = width;
    uint64_t sum = 0;
    uint64_t present = 0;
    for (size_t i = 0; i < gw_grid_count(&board); i++) {
        int64_t tile = gw_grid_get(&board, i);
        search->ranks[i] = rank_of_tile(tile, width);
        sum += (uint64_t)tile;
        present |= (uint64_t)tile;
    }
    search->best = rank_of(present);
    search->ceiling = rank_of(sum);
}

void gw_fast_search_init(gw_fast_search *search, const gw_grid *board, int64_t max_moves, const gw_request *request,
                         gw_result *result) {
    const gw_fast_kernels *kernels = kernels_for(request->cpu);
    search->request = request;
    search->result = result;
    search->kernel = board->rows == GW_USUAL_SIDE && board->cols == GW_USUAL_SIDE ? &kernels->usual : &kernels->any;
    search->rows = board->rows;
    search->cols = board->cols;
    search->max_moves = max_moves;
    switch (board->width) {
    case 1: read_ranks(search, *board, 1); break;
    case 2: read_ranks(search, *board, 2); break;
    case 4: read_ranks(search, *board, 4); break;
    default: read_ranks(search, *board, 8); break;
    }
    /* A tile rises at most one rank a move. */
    if (max_moves < search->ceiling - search->best) search->ceiling = search->best + (int)max_moves;
    result->states = 1;
}

void gw_fast_search_load_start(const gw_fast_search *search, gw_fast_batch *batch) {
    gw_merge_lanes *cells = batch->cells;
    for (size_t i = 0, count = gw_fast_search_cells(search); i < count; i++)
        cells[i] = (gw_merge_lanes){{search->ranks[i]}};
    gw_fast_set_window(&batch->window, search->rows, search->cols);
    batch->upright = false;
    batch->pending[GW_STRAIGHT] = batch->pending[GW_TURN] = 1;
}

gw_status gw_fast_search_improve(gw_fast_search *search, int rank, size_t count) {
    if (search->request->solution) {
        gw_move *moves = gw_resize(search->request->budget, search->result->moves, count, sizeof *moves);
        if (!moves) return GW_OUT_OF_MEMORY;
        search->result->moves = moves;
        search->result->move_count = count;
    }
    search->best = rank;
    return GW_OK;
}

static int opposite(int direction) {
    static const int opposites[] = {[GW_MOVE_UP] = GW_MOVE_DOWN,
                                    [GW_MOVE_DOWN] = GW_MOVE_UP,
                                    [GW_MOVE_LEFT] = GW_MOVE_RIGHT,
                                    [GW_MOVE_RIGHT] = GW_MOVE_LEFT};
    return opposites[direction];
}

void gw_fast_search_report(const gw_fast_search *search, gw_status status) {
    gw_result *result = search->result;
    result->has_value = true;
    result->value = search->best ? (int64_t)1 << search->best : 0;
    result->has_moves = status == GW_OK && search->request->solution;
    if (!result->has_moves) result->move_count = 0;
    int to_first_position = GW_MOVE_LEFT;
    int to_first_line = GW_MOVE_UP;
    for (size_t i = 0; i < result->move_count; i++) {
        int step = result->moves[i].kind;
        int forward = step & GW_STEP_TURN ? to_first_line : to_first_position;
        if (step & GW_STEP_TURN) to_first_line = to_first_position;
        to_first_position = step & GW_STEP_BACKWARD ? opposite(forward) : forward;
        result->moves[i] = (gw_move){to_first_position, 0, 0};
    }
}
