/* The plain rules of a move, on boards of tile values. Play by hand and the textbook search both use them. */
#ifndef GW_MERGE_MOVE_H
#define GW_MERGE_MOVE_H

#include "families/merge/line.h"

/* What a move did to one cell. */
typedef struct gw_merge_trace {
    int landing;     /* Where the tile that was here went, if there was one. */
    uint64_t points; /* Scored in making the tile that is here now. */
} gw_merge_trace;

/* As gw_merge_move, with `slide` as the rule for each line. */
gw_merge_gain gw_merge_move_by(gw_merge_game *game, gw_merge_line_rule *slide, const int64_t *from, int direction,
                               int64_t *to, gw_merge_trace *traces);

/* Writes every cell of `to` but the walls, where it must hold no tile. Untraced, `to` may be `from`. `traces` is NULL,
 * or has an item for each cell. The game's status tells whether the move could be made. */
static inline gw_merge_gain gw_merge_move(gw_merge_game *game, const int64_t *from, int direction, int64_t *to,
                                          gw_merge_trace *traces) {
    return gw_merge_move_by(game, gw_merge_slide_line, from, direction, to, traces);
}

#endif
