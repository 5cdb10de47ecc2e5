/* What a search is after. The game's result holds the best found so far, and the moves to it if they are wanted. */
#ifndef GW_MERGE_GOAL_H
#define GW_MERGE_GOAL_H

#include "core/spend.h"
#include "families/merge/game.h"

/* Positive if a play of `moves` moves with this gain beats the best so far, 0 if it ties, and else negative. */
static inline int gw_merge_compare(const gw_merge_game *game, gw_merge_gain gain, int64_t moves) {
    int64_t best = game->result->value;
    switch (game->rules.goal) {
    case GW_MERGE_LARGEST: return (gain.largest > best) - (gain.largest < best);
    case GW_MERGE_SCORE: return (gain.score > (uint64_t)best) - (gain.score < (uint64_t)best);
    default:
        if (gain.largest < game->rules.target) return -1;
        return game->result->has_value ? (moves < best) - (moves > best) : 1;
    }
}

/* Makes such a play the best so far. A score too large for an answer fails the game. */
void gw_merge_record(gw_merge_game *game, gw_merge_gain gain, int64_t moves);

/* Makes the play of no moves the only one found. */
void gw_merge_record_start(gw_merge_game *game);

/* Begins a game whose result is the play of no moves. */
void gw_merge_search_begin(gw_merge_game *game, const gw_merge_rules *rules, const gw_grid *board,
                           const gw_request *request, gw_result *result);
/* Forgets a search that was cut short because the tiles outgrew its boards. A script's answers are kept. */
void gw_merge_search_afresh(gw_merge_game *game);
/* Ends it, and gives the status of the solve. */
gw_status gw_merge_search_end(gw_merge_game *game);

/* Room in the result for the best play's moves; NULL if they are not wanted, or the game fails for want of memory. */
gw_move *gw_merge_solution_room(gw_merge_game *game, size_t count);

/* Notes the work of going over some boards, and now and then looks at the budget. */
static inline void gw_merge_pace(gw_merge_game *game, uint64_t boards) {
    if (game->status == GW_OK) game->status = gw_spend(game->request->budget, &game->unpolled, boards * game->cells);
}

/* Counts the boards that moves have made. False if the game has failed, when those boards mean nothing. */
static inline bool gw_merge_count_states(gw_merge_game *game, uint64_t count) {
    game->result->states += count;
    gw_merge_pace(game, count);
    if (game->status == GW_OK && gw_has_too_many_states(game->request, game->result->states))
        game->status = GW_OUT_OF_TIME;
    return game->status == GW_OK;
}

#endif
