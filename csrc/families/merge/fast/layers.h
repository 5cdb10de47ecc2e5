/* The breadth-first search. It meets each board once, at its least depth, and so ends with no move limit too. */
#ifndef GW_MERGE_FAST_LAYERS_H
#define GW_MERGE_FAST_LAYERS_H

#include "families/merge/fast/dive.h"
#include "families/merge/fast/store.h"

typedef struct gw_fast_layers {
    gw_fast_search *search;
    gw_fast_store store;
    gw_fast_dive workspace; /* Only its two batches and its parents are used. */
    int64_t depth;
    gw_fast_span layer; /* The boards first met after `depth` moves, when that is not 0. */
    size_t layer_size;
} gw_fast_layers;

/* False if there is no memory, and then there is nothing to close. */
bool gw_fast_layers_open(gw_fast_layers *layers, gw_fast_search *search, size_t most_bytes);
void gw_fast_layers_close(gw_fast_layers *layers);

/* Moves on to the next layer, from those boards of this one whose priority is `worst_priority` or lower. On failure, or
 * if the search ends on the way, the layer stays as it was. */
gw_status gw_fast_layers_advance(gw_fast_layers *layers, int worst_priority);

/* Raises the best by one rank, which a route from a board of the layer reaches. */
gw_status gw_fast_layers_adopt(const gw_fast_layers *layers, gw_fast_place root, const gw_fast_route *route);

/* Nothing is left to move, or nothing to be gained. */
bool gw_fast_layers_are_over(const gw_fast_layers *layers);

#endif
