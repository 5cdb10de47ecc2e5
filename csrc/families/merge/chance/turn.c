#include "families/merge/chance/turn.h"

#include <math.h>
#include <string.h>

#include "families/merge/goal.h"
#include "families/merge/move.h"

double gw_chance_last_worth(const gw_chance_game *game, double standing) {
    double worth = 0;
    for (const gw_chance_spawn *spawn = game->spawns; spawn < game->spawns + game->spawn_count; spawn++) {
        double risen = gw_chance_standing(&game->merge.rules, spawn->tile);
        if (risen > standing) worth += spawn->chance * (risen - standing);
    }
    return standing + worth;
}

bool gw_chance_move(gw_chance_game *game, gw_chance_position *position, int direction, double *score) {
    size_t bytes = game->merge.cells * sizeof *game->moved;
    if (!position->moves_left || !gw_merge_allows(&game->merge.rules, direction)) return false;
    memcpy(game->moved, position->tiles, bytes);
    gw_merge_gain gain = gw_merge_move(&game->merge, position->tiles, direction, game->moved, NULL);
    gw_merge_pace(&game->merge, 1);
    if (!gw_chance_is_going(game) || memcmp(game->moved, position->tiles, bytes) == 0) return false;
    position->tiles = game->moved;
    position->moves_left -= position->moves_left != GW_CHANCE_UNLIMITED;
    if (gain.largest > position->largest) position->largest = gain.largest;
    if (game->merge.rules.goal == GW_MERGE_SCORE) *score += (double)gain.score;
    return true;
}

static double after_worth(gw_chance_game *game, gw_chance_position after) {
    double standing = gw_chance_standing(&game->merge.rules, after.largest);
    if (!after.moves_left || gw_chance_is_won(&game->merge.rules, standing))
        return gw_chance_last_worth(game, standing);
    return game->look_up(game, after);
}

/* No move lowers the standing, so the best of them is never worse than stopping would be. */
static double best_move(gw_chance_game *game, gw_chance_position position, double *moves) {
    double best = gw_chance_standing(&game->merge.rules, position.largest);
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS; direction++) {
        gw_chance_position after = position;
        double score = 0;
        moves[direction] = gw_chance_move(game, &after, direction, &score) ? score + after_worth(game, after) : NAN;
        if (moves[direction] > best) best = moves[direction];
    }
    return best;
}

/* The mean over every way in which one tile can appear, with `due` more to come. */
static double mean_worth(gw_chance_game *game, gw_chance_position position, int due) {
    double sum = 0, empty = 0, moves[GW_MERGE_DIRECTIONS];
    for (size_t cell = 0; cell < game->merge.cells && gw_chance_is_going(game); cell++) {
        if (position.tiles[cell]) continue;
        for (const gw_chance_spawn *spawn = game->spawns; spawn < game->spawns + game->spawn_count; spawn++) {
            gw_chance_position next = position;
            next.tiles[cell] = spawn->tile;
            if (spawn->tile > next.largest) next.largest = spawn->tile;
            sum += spawn->chance * gw_chance_worth(game, next, due, moves);
        }
        position.tiles[cell] = 0;
        empty++;
    }
    return empty > 0 ? sum / empty : 0;
}

double gw_chance_worth(gw_chance_game *game, gw_chance_position position, int due, double *moves) {
    if (due == 0) return best_move(game, position, moves);
    return due == 1 ? after_worth(game, position) : mean_worth(game, position, due - 1);
}

double gw_chance_expand(gw_chance_game *game, gw_chance_position after) {
    return mean_worth(game, after, 0);
}
