/* Patterns of an open tiling. A tile can only move into the gap, so the gap is followed too: it goes freely among the
 * forgotten tiles, and each entry is the least cost wherever it starts. */
#ifndef GW_ENGINE_BOUNDS_GAP_H
#define GW_ENGINE_BOUNDS_GAP_H

#include "engine/bounds/targets.h"

enum { GW_MAX_TRACKED = 8 };

/* Fills in `costs`, which begin as -1, for the tiles of these kinds. Their places, the first changing fastest, are the
 * digits of an index. */
gw_status gw_fill_with_gap(int8_t *costs, size_t size, const gw_targets *targets, gw_list kinds, gw_budget *budget);

#endif
