/* The plain rules of a move, on boards of tile values. Play by hand and the textbook search both use them. */
#ifndef GW_MERGE_MOVE_H
#define GW_MERGE_MOVE_H

#include "families/merge/game.h"

/* What a move did to one cell. */
typedef struct gw_merge_trace {
    int landing;     /* Where the tile that was here went, if there was one. */
    uint64_t points; /* Scored in making the tile that is here now. */
} gw_merge_trace;

/* Writes every cell of `to` but the walls, where it must hold no tile. Untraced, `to` may be `from`. `traces` is NULL,
 * or has an item for each cell; the wrong slides leave nothing of meaning there. The game's status tells whether the
 * move could be made. */
gw_merge_gain gw_merge_move(gw_merge_game *game, const int64_t *from, int direction, int64_t *to,
                            gw_merge_trace *traces);

#endif
