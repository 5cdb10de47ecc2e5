/* The plain rules of a move, for one line of tile values. */
#ifndef GW_MERGE_LINE_H
#define GW_MERGE_LINE_H

#include "families/merge/game.h"

/* How the tile at one place of a line came about. */
typedef struct gw_merge_origin {
    int absorbed; /* Tiles that went into it, beyond the first. */
    uint64_t points;
} gw_merge_origin;

/* A line in the course of a move. Place 0 is at the wall. */
typedef struct gw_merge_sliding {
    gw_merge_game *game;
    int direction;
    uint64_t score;
    gw_merge_origin *origins; /* NULL, or one for each place. */
    int64_t tiles[GW_MERGE_MAX_SIDE];
} gw_merge_sliding;

/* Merges the group that starts at place `first`, if it can, into a tile at `place`, which is no further back. */
static inline bool gw_merge_join(gw_merge_sliding *line, int first, int place) {
    int64_t made = gw_merge_tiles(line->game, line->tiles + first);
    if (!made) return false;
    line->tiles[place] = made;
    line->score = gw_merge_add_scores(line->score, (uint64_t)made);
    if (!line->origins) return true;
    gw_merge_origin *origin = &line->origins[place];
    origin->points = gw_merge_add_scores(origin->points, (uint64_t)made);
    for (int i = 1; i < line->game->rules.group; i++) {
        origin->absorbed += 1 + origin[i].absorbed;
        origin->points = gw_merge_add_scores(origin->points, origin[i].points);
        origin[i] = (gw_merge_origin){0};
    }
    return true;
}

/* Works on the first `count` places, and returns how many are in use afterwards. */
typedef int gw_merge_line_rule(gw_merge_sliding *line, int count);

/* Closes the gaps. */
gw_merge_line_rule gw_merge_pack;
/* Merges packed tiles from the wall, each at most once. */
gw_merge_line_rule gw_merge_once;
/* The whole of a move, by the game's rules. */
gw_merge_line_rule gw_merge_slide_line;

#endif
