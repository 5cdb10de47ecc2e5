/* The plain rules of 2048 with chance: one turn of expectimax, on boards of tile values.
 *
 * An *afterstate* is a position between a move and its new tile. Only afterstates are ever stored, since there are
 * fewer of them than of the positions that the player faces. A turn asks a store for their worth. */
#ifndef GW_MERGE_CHANCE_TURN_H
#define GW_MERGE_CHANCE_TURN_H

#include "families/merge/game.h"

#define GW_CHANCE_UNLIMITED INT64_MAX

typedef struct gw_chance_spawn {
    int64_t tile;
    double chance; /* Above 0. Together they make 1. */
} gw_chance_spawn;

typedef struct gw_chance_position {
    int64_t *tiles;     /* With GW_WALL for a wall. */
    int64_t moves_left; /* May be GW_CHANCE_UNLIMITED. */
    int64_t largest;    /* Of all the tiles that the game has had so far. */
} gw_chance_position;

typedef struct gw_chance_game {
    gw_merge_game merge; /* Any failure is left in its status. */
    const gw_chance_spawn *spawns;
    size_t spawn_count;
    int64_t *moved; /* Room for a board. */
    /* The worth of an afterstate. A store that lacks it notes it as wanted, sets `lacking` and gives any number. */
    double (*look_up)(struct gw_chance_game *game, gw_chance_position after);
    void *store;
    bool lacking;
    /* May be NULL. Is told the share of the work that is done, by a guess, and the afterstates found so far. */
    gw_status (*progress)(void *listener, double share, uint64_t states);
    void *listener;
} gw_chance_game;

static inline bool gw_chance_is_going(const gw_chance_game *game) {
    return game->merge.status == GW_OK;
}

/* Fails the game with this status, unless it is GW_OK or the game has failed already. False if it has now. */
static inline bool gw_chance_note(gw_chance_game *game, gw_status status) {
    if (gw_chance_is_going(game)) game->merge.status = status;
    return gw_chance_is_going(game);
}

static inline void gw_chance_report(gw_chance_game *game, double share) {
    if (game->progress && gw_chance_is_going(game))
        gw_chance_note(game, game->progress(game->listener, share, game->merge.result->states));
}

/* What a game is worth from here on if it ends now, with this as its largest tile. */
static inline double gw_chance_standing(const gw_merge_rules *rules, int64_t largest) {
    return rules->goal == GW_MERGE_LARGEST ? (double)largest
                                           : rules->goal == GW_MERGE_REACH && largest >= rules->target;
}

static inline bool gw_chance_is_won(const gw_merge_rules *rules, double standing) {
    return rules->goal == GW_MERGE_REACH && standing > 0;
}

/* The worth of an afterstate of this standing when no moves are left. */
double gw_chance_last_worth(const gw_chance_game *game, double standing);

/* Makes the move in the game's `moved`, and adds its score. False if it is not legal, or the game has failed. */
bool gw_chance_move(gw_chance_game *game, gw_chance_position *position, int direction, double *score);

/* The worth of a position under best play, when `due` tiles are to appear before the next move: no more than there are
 * empty cells. If none are, `moves` gets the worth of each direction, or NAN where that is not legal. */
double gw_chance_worth(gw_chance_game *game, gw_chance_position position, int due, double *moves);

/* The worth of an afterstate, from those that follow it. */
double gw_chance_expand(gw_chance_game *game, gw_chance_position after);

#endif
