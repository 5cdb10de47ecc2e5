#include "families/merge/game.h"

#include <string.h>

/* Whatever the width, the bytes of a wall are all ones. */
static bool may_have_walls(const gw_grid *board) {
    return memchr(board->cells, (uint8_t)GW_WALL, gw_grid_count(board) * (size_t)board->width) != NULL;
}

static void find_lines(const gw_grid *board, bool walled, bool rows, gw_merge_axis *axis) {
    int count = rows ? board->rows : board->cols;
    int length = rows ? board->cols : board->rows;
    axis->stride = rows ? 1 : board->cols;
    axis->count = 0;
    for (int index = 0; index < count; index++) {
        int cell = rows ? index * board->cols : index;
        bool within = false;
        if (!walled) axis->lines[axis->count++] = (gw_merge_segment){(int16_t)cell, (int16_t)length};
        for (int i = 0; walled && i < length; i++, cell += axis->stride) {
            bool open = gw_grid_get(board, (size_t)cell) != GW_WALL;
            if (open && !within) axis->lines[axis->count++] = (gw_merge_segment){(int16_t)cell, 0};
            if (open) axis->lines[axis->count - 1].length++;
            within = open;
        }
    }
}

void gw_merge_game_begin(gw_merge_game *game, const gw_merge_rules *rules, const gw_grid *board,
                         const gw_request *request, gw_result *result) {
    game->rules = *rules;
    game->start = board;
    game->request = request;
    game->result = result;
    game->status = GW_OK;
    game->cells = gw_grid_count(board);
    game->unpolled = 0;
    if (rules->scripted) game->answers = (gw_table){.budget = request->budget, .value_size = sizeof(int64_t)};
    bool walled = game->may_have_walls = may_have_walls(board);
    find_lines(board, walled, false, &game->axes[0]);
    find_lines(board, walled, true, &game->axes[1]);
}

void gw_merge_game_end(gw_merge_game *game) {
    if (game->rules.scripted) gw_table_release(&game->answers);
}

static int64_t sum_if_equal(gw_merge_game *game, const int64_t *tiles) {
    int64_t sum = 0;
    if (tiles[0] != tiles[1] || tiles[0] != tiles[game->rules.group - 1]) return 0;
    if (!__builtin_mul_overflow(tiles[0], game->rules.group, &sum)) return sum;
    game->status =
        gw_fail(&game->result->fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "a tile would pass the limit of 2^63 - 1");
    return 0;
}

static int64_t ask_once(gw_merge_game *game, const int64_t *tiles) {
    const uint64_t *key = (const uint64_t *)tiles;
    size_t words = (size_t)game->rules.group;
    uint32_t known = game->answers.count, number = 0;
    game->status = gw_table_add(&game->answers, key, words, gw_table_hash(key, words), &number);
    if (game->status != GW_OK) return 0;
    int64_t *made = gw_table_value(&game->answers, number);
    if (number < known) return *made;
    const gw_request *request = game->request;
    game->status = request->oracle->ask(request->oracle->script, tiles, game->rules.group, made);
    /* A script may take any time over an answer. */
    if (game->status == GW_OK) game->status = gw_budget_poll(request->budget);
    if (game->status != GW_OK || *made < 0) *made = 0;
    return *made;
}

int64_t gw_merge_work_out(gw_merge_game *game, const int64_t *tiles) {
    if (game->status != GW_OK) return 0;
    return game->rules.scripted ? ask_once(game, tiles) : sum_if_equal(game, tiles);
}
