/* A quick look far ahead, which proves nothing but often finds the ceiling. */
#ifndef GW_MERGE_FAST_BEAM_H
#define GW_MERGE_FAST_BEAM_H

#include "families/merge/fast/search.h"

/* A board's distance from the ceiling is guessed as a sum, in which each of these is the weight of what it names. */
typedef struct gw_fast_guide {
    int needed;      /* The largest tiles that add up to the ceiling. */
    int tiles;       /* All of them. */
    int empty_cells; /* Small tiles that merge too soon leave the large ones no way to pass each other. */
    int extent;      /* The longer side of the tiles. Once they lie in one line, their order can never change. */
} gw_fast_guide;

/* Follows about `width` boards of each depth, the best by this guide, for as long as they keep getting better and
 * `most_bytes` hold them. */
gw_status gw_fast_beam_search(gw_fast_search *search, gw_fast_guide guide, size_t width, size_t most_bytes);

#endif
