/* A breadth-first walk over boards, however they are written down. */
#ifndef GW_MERGE_WALK_H
#define GW_MERGE_WALK_H

#include "families/merge/layer.h"

#define GW_MERGE_EVERY_BOARD UINT32_MAX

/* Improves on the game's result, going on from at most `width` boards at each depth: those with the highest scores.
 * Returns true if that left nothing out, so that the result is the answer unless the game has failed. */
bool gw_merge_walk(gw_merge_game *game, const gw_merge_space *space, uint32_t width);

#endif
