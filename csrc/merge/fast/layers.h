/* The breadth-first search. It meets each board once, at its least depth, and so ends however many moves are allowed. */
#ifndef GW_MERGE_FAST_LAYERS_H
#define GW_MERGE_FAST_LAYERS_H

#include "merge/fast/dive.h"
#include "merge/fast/store.h"

typedef struct gw_layers {
    gw_search *search;
    gw_store store;
    gw_dive workspace; /* Only its two batches and its brood are used. */
    int64_t depth;
    gw_span layer; /* The boards first met after `depth` moves, when that is not 0. */
    size_t layer_size;
} gw_layers;

/* False if there is no memory, and then there is nothing to close. */
bool gw_layers_open(gw_layers *layers, gw_search *search, size_t most_bytes);
void gw_layers_close(gw_layers *layers);

/* Moves on to the next layer, from those boards of this one that have at most `most_tiles`. On failure, or if the search
 * ends on the way, the layer stays as it was. */
gw_status gw_layers_advance(gw_layers *layers, int most_tiles);

/* Raises the best by one rank, which a route from a board of the layer reaches. */
gw_status gw_layers_adopt(const gw_layers *layers, gw_place root, const gw_route *route);

/* Nothing is left to move, or nothing to be gained. */
bool gw_layers_are_over(const gw_layers *layers);

#endif
