/* A breadth-first walk over boards, however they are written down. */
#ifndef GW_MERGE_WALK_H
#define GW_MERGE_WALK_H

#include "families/merge/game.h"

typedef struct gw_merge_space {
    const void *start;
    size_t board_bytes; /* A multiple of 8. */
    void *context;
    /* `to` comes zeroed. A failure is left in the game's status. */
    gw_merge_gain (*move)(void *context, const void *from, int direction, void *to);
    /* NULL, or no less than any play of this many moves can gain from the board. */
    gw_merge_gain (*bound)(void *context, const void *board, int64_t moves);
    /* True if tiles slide all the way, so that a move's outcome depends only on their order along each line. */
    bool ignores_gaps;
} gw_merge_space;

#define GW_MERGE_EVERY_BOARD UINT32_MAX

/* Improves on the game's result, going on from at most `width` boards at each depth: those with the highest scores.
 * Returns true if that left nothing out, so that the result is the answer unless the game has failed. */
bool gw_merge_walk(gw_merge_game *game, const gw_merge_space *space, uint32_t width);

#endif
