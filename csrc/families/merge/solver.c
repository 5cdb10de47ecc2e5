/* Admits a board, and hands it to the fastest search that its rules allow. */
#include <inttypes.h>
#include <string.h>

#include "families/merge/fast/fast.h"
#include "families/merge/goal.h"
#include "families/merge/search.h"

enum { EVERY_DIRECTION = (1 << GW_MERGE_DIRECTIONS) - 1 };

static bool is_power_of_two(int64_t value) {
    return value >= 2 && (value & (value - 1)) == 0;
}

static bool fits(const gw_grid *board) {
    return board->rows <= GW_MERGE_MAX_SIDE && board->cols <= GW_MERGE_MAX_SIDE;
}

/* Whether every cell is 0 or a power of two within the limit, tested a word of cells at a time. With each cell's sign
 * bit set, taking 1 from every cell borrows from no neighbour, and keeps a bit of the cell only if it had two. */
static bool has_only_standard_cells(const gw_grid *board) {
    static const uint64_t ones_by_width[] = {
        [1] = 0x0101010101010101U, [2] = 0x0001000100010001U, [4] = 0x0000000100000001U, [8] = 1};
    const uint64_t ones = ones_by_width[board->width];
    const uint64_t signs = ones << (8 * board->width - 1);
    const uint64_t forbidden = ones | (board->width == 8 ? ~(2 * (uint64_t)GW_MERGE_MAX_TILE - 1) : signs);
    size_t count = gw_grid_count(board);
    size_t words = count * (size_t)board->width / 8;
    uint64_t faults = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t word = 0;
        memcpy(&word, (const char *)board->cells + 8 * i, sizeof word);
        faults |= word & (((word | signs) - ones) | forbidden);
    }
    for (size_t cell = words * 8 >> __builtin_ctz((unsigned)board->width); cell < count; cell++) {
        int64_t value = gw_grid_get(board, cell);
        faults |= value && !is_power_of_two(value);
    }
    return !faults;
}

gw_status gw_merge_admit(const gw_merge_rules *rules, const gw_grid *board, int64_t max_tile, gw_fault *fault) {
    if (!fits(board))
        return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "a %dx%d board is past the limit of %d a side",
                       board->rows, board->cols, GW_MERGE_MAX_SIDE);
    if (has_only_standard_cells(board)) return GW_OK;
    bool doubling = !rules->scripted && rules->group == 2;
    const char *tile = doubling ? "a power of two from 2 up" : "a positive integer";
    for (int32_t row = 0; row < board->rows; row++) {
        for (int32_t col = 0; col < board->cols; col++) {
            int64_t value = gw_grid_get(board, gw_grid_index(board, row, col));
            if (value == 0 || value == GW_WALL) continue;
            if (value > max_tile)
                return gw_fail(fault, GW_OVERSIZED, row, col, "the tile %" PRId64 " is past the limit of 2^%d", value,
                               GW_MERGE_MAX_RANK);
            if (doubling ? !is_power_of_two(value) : value < 0)
                return gw_fail(fault, GW_INVALID, row, col, "expected 0, # or %s, found %" PRId64, tile, value);
        }
    }
    return GW_OK;
}

static gw_status admit(const void *rules, const gw_grid *board, gw_fault *fault) {
    return gw_merge_admit(rules, board, GW_MERGE_MAX_TILE, fault);
}

/* The set of the tiles that are on the board or could be made from them by doubling; 0 unless all are powers of two.
 * A sum of powers of two can make just those powers that adding them up, one by one, carries into. */
static int64_t tiles_under_doubling(const gw_grid *board) {
    int64_t tiles = 0;
    int64_t sum = 0;
    for (size_t cell = 0, count = gw_grid_count(board); cell < count; cell++) {
        int64_t value = gw_grid_get(board, cell);
        if (value <= 0) continue;
        if (!is_power_of_two(value)) return 0;
        tiles |= sum ^ (sum + value);
        sum += value;
    }
    return tiles;
}

/* A script that only doubles every tile that doubling can make plays this board just as the default merge does. */
static gw_status ask_if_doubling(const gw_merge_rules *rules, const gw_grid *board, const gw_oracle *oracle,
                                 bool *doubles) {
    int64_t tiles = rules->scripted && rules->group == 2 && rules->max_moves > 0 ? tiles_under_doubling(board) : 0;
    int64_t answer = 0;
    gw_status status = tiles ? oracle->ask(oracle->script, &tiles, 1, &answer) : GW_OK;
    *doubles = answer != 0;
    return status;
}

static bool is_standard(const gw_merge_rules *rules, const gw_grid *board) {
    return !rules->scripted && rules->group == 2 && rules->slide == GW_MERGE_FAR && rules->goal == GW_MERGE_LARGEST &&
           rules->directions == EVERY_DIRECTION && fits(board) && has_only_standard_cells(board);
}

/* Each of these searches is slower than the one before, and has room for more tiles. */
static void search_fast(gw_merge_game *game) {
    if (gw_merge_search_by_table(game)) return;
    if (gw_merge_search_widely(game)) return;
    gw_merge_search_boards(game, gw_merge_slide_line, game->rules.slide != GW_MERGE_STEP);
}

/* Kept apart so that the standard rules do not pay for the game's large stack frame. */
__attribute__((noinline)) static gw_status search(const gw_merge_rules *rules, const gw_grid *board,
                                                  const gw_request *request, gw_result *result) {
    gw_merge_game game;
    gw_merge_search_begin(&game, rules, board, request, result);
    if (request->plain)
        gw_merge_search_plainly(&game);
    else
        search_fast(&game);
    return gw_merge_search_end(&game);
}

static gw_status solve(const void *given, const gw_grid *board, const gw_request *request, gw_result *result) {
    const gw_merge_rules *rules = given;
    if (!request->plain && is_standard(rules, board))
        return gw_merge_fast_solve(board, rules->max_moves, request, result);
    bool doubles = false;
    gw_status status = admit(rules, board, &result->fault);
    if (status == GW_OK && !request->plain) status = ask_if_doubling(rules, board, request->oracle, &doubles);
    if (status != GW_OK) return status;
    if (!doubles) return search(rules, board, request, result);
    gw_merge_rules unscripted = *rules;
    unscripted.scripted = false;
    return solve(&unscripted, board, request, result);
}

const gw_solver gw_merge_solver = {admit, solve, NULL};
