#include "families/merge/goal.h"

void gw_merge_record(gw_merge_game *game, gw_merge_gain gain, int64_t moves) {
    gw_result *result = game->result;
    gw_merge_goal goal = game->rules.goal;
    if (goal == GW_MERGE_SCORE && gain.score > INT64_MAX) {
        game->status =
            gw_fail(&result->fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "the score is past the limit of 2^63 - 1");
        return;
    }
    result->has_value = true;
    result->value = goal == GW_MERGE_LARGEST ? gain.largest : goal == GW_MERGE_SCORE ? (int64_t)gain.score : moves;
}

void gw_merge_record_start(gw_merge_game *game) {
    gw_merge_gain gain = {0, 0};
    for (size_t cell = 0; cell < game->cells; cell++)
        if (gw_merge_start_tile(game, cell) > gain.largest) gain.largest = gw_merge_start_tile(game, cell);
    game->result->has_value = false;
    if (game->rules.goal != GW_MERGE_REACH || gain.largest >= game->rules.target) gw_merge_record(game, gain, 0);
    game->result->has_moves = game->request->solution;
    game->result->states = 1;
}

void gw_merge_search_begin(gw_merge_game *game, const gw_merge_rules *rules, const gw_grid *board,
                           const gw_request *request, gw_result *result) {
    gw_merge_game_begin(game, rules, board, request, result);
    gw_merge_record_start(game);
}

void gw_merge_search_afresh(gw_merge_game *game) {
    game->status = GW_OK;
    gw_merge_record_start(game);
}

gw_status gw_merge_search_end(gw_merge_game *game) {
    gw_merge_game_end(game);
    return game->status == GW_OK && !game->result->has_value ? GW_UNSOLVABLE : game->status;
}

gw_move *gw_merge_solution_room(gw_merge_game *game, size_t count) {
    gw_result *result = game->result;
    if (!game->request->solution) return NULL;
    gw_move *moves = gw_resize(game->request->budget, result->moves, count, sizeof *moves);
    if (!moves) {
        game->status = GW_OUT_OF_MEMORY;
        return NULL;
    }
    result->moves = moves;
    result->move_count = count;
    return moves;
}
