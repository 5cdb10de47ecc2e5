/* One pass of the search for best play in one well: dynamic programming, block by block, over the wells that can arise.
 * Of two plays that leave the same well, only the one with the higher score is kept, since their futures are alike. */
#ifndef GW_DOMINO_BEAM_H
#define GW_DOMINO_BEAM_H

#include "families/domino/graph.h"

#define GW_NO_SCORE INT64_MIN
#define GW_UNLIMITED_BEAM SIZE_MAX

/* What the passes so far have found for one well. */
typedef struct gw_well_best {
    int side;
    int64_t score; /* GW_NO_SCORE at first. */
    bool proven;
} gw_well_best;

/* Keeps about `width` wells after each block. If it finds a higher score, it writes that play's x or y into the
 * result's moves, should there be any. It adds to the result's states. */
gw_status gw_domino_run_beam(gw_well_graph *graph, const gw_grid *blocks, size_t width, const gw_request *request,
                             gw_well_best *best, gw_result *result);

#endif
