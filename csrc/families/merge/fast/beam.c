#include "families/merge/fast/beam.h"

#include <limits.h>

#include "families/merge/fast/layers.h"

/* A beam gives up after so many moves in a row that left no board with fewer tiles. */
enum { PATIENCE = 64 };

static int fewest_tiles(const gw_fast_store *store, gw_fast_span layer) {
    int fewest = INT_MAX;
    for (gw_fast_place place = layer.first; place < layer.end; place = gw_fast_store_next(store, place))
        if (gw_fast_store_at(store, place)->tiles < fewest) fewest = gw_fast_store_at(store, place)->tiles;
    return fewest;
}

static size_t count_within(const gw_fast_store *store, gw_fast_span layer, int worst_priority) {
    size_t count = 0;
    for (gw_fast_place place = layer.first; place < layer.end; place = gw_fast_store_next(store, place))
        count += gw_fast_stored_priority(gw_fast_store_at(store, place)) <= worst_priority;
    return count;
}

/* The least priority that lets `width` boards through, by bisection. */
static int priority_limit(const gw_fast_layers *layers, size_t width) {
    if (layers->layer_size <= width) return GW_ANY_PRIORITY;
    int too_low = 0;
    int enough = GW_ANY_PRIORITY;
    while (enough - too_low > 1) {
        int middle = (too_low + enough) / 2;
        if (count_within(&layers->store, layers->layer, middle) >= width)
            enough = middle;
        else
            too_low = middle;
    }
    return enough;
}

gw_status gw_fast_beam_search(gw_fast_search *search, size_t width, size_t most_bytes) {
    gw_fast_layers layers;
    if (!gw_fast_layers_open(&layers, search, most_bytes)) return GW_OUT_OF_MEMORY;
    gw_status status = GW_OK;
    int record = INT_MAX;
    for (int64_t until = PATIENCE; status == GW_OK && !gw_fast_layers_are_over(&layers) && layers.depth < until;) {
        status = gw_fast_layers_advance(&layers, priority_limit(&layers, width));
        int fewest = fewest_tiles(&layers.store, layers.layer);
        if (fewest < record) {
            record = fewest;
            until = layers.depth + PATIENCE;
        }
    }
    gw_fast_layers_close(&layers);
    return status;
}
