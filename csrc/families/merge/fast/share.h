/* Dives from every board of a layer, on several threads. */
#ifndef GW_MERGE_FAST_SHARE_H
#define GW_MERGE_FAST_SHARE_H

#include "families/merge/fast/layers.h"

/* Finishes the search. The layer is not the start, and at most GW_DEEPEST_DIVE moves are left from it. */
gw_status gw_fast_share_dives(const gw_fast_layers *layers);

#endif
