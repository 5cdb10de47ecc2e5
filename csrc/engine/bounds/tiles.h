/* Worlds of tiles: pieces of one cell, no two alike, each with one home, and just one cell left free. */
#ifndef GW_ENGINE_BOUNDS_TILES_H
#define GW_ENGINE_BOUNDS_TILES_H

#include "engine/bounds/targets.h"

typedef enum gw_tiling {
    GW_NO_TILING,    /* Or one that says nothing useful. */
    GW_WRONG_PARITY, /* No goal can be reached. */
    /* The parity is right, and tiles can pass one another. Such a world is nearly always solvable, and few short ways
     * lead to the same state, which suits a search that remembers nothing. */
    GW_OPEN_TILING,
} gw_tiling;

gw_status gw_classify_tiling(gw_targets *targets, const uint64_t *state, gw_tiling *tiling);

#endif
