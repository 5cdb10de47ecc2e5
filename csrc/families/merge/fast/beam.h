/* A quick look far ahead, which proves nothing but often finds the ceiling. */
#ifndef GW_MERGE_FAST_BEAM_H
#define GW_MERGE_FAST_BEAM_H

#include "families/merge/fast/search.h"

typedef enum gw_fast_guide {
    GW_FEWEST_TILES,
    /* The fewest merges left among the tiles that the ceiling needs, and the most other tiles. On a thin board, small
     * tiles that merge too soon leave the large ones no way to pass each other. */
    GW_FEWEST_NEEDED,
} gw_fast_guide;

/* Follows about `width` boards of each depth, the best by this guide, for as long as they keep getting better and
 * `most_bytes` hold them. */
gw_status gw_fast_beam_search(gw_fast_search *search, gw_fast_guide guide, size_t width, size_t most_bytes);

#endif
