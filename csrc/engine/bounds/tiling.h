/* Worlds of tiles: pieces of one cell, no two alike, each with one home, and just one cell left free, the gap. */
#ifndef GW_ENGINE_BOUNDS_TILING_H
#define GW_ENGINE_BOUNDS_TILING_H

#include "engine/bounds/targets.h"

/* GW_UNSOLVABLE if the state's parity shows that no goal can be reached. Otherwise it may set `targets->tiling`. */
gw_status gw_examine_tiling(gw_targets *targets, const uint64_t *state);

#endif
