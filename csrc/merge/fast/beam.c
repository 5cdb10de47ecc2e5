#include "merge/fast/beam.h"

#include "merge/fast/layers.h"

/* Boards with TALLIES more tiles than the fewest are never followed. */
enum { TALLIES = 64, PATIENCE = 64 };

static int fewest_tiles(const gw_fast_layers *layers) {
    int fewest = UINT16_MAX;
    for (gw_fast_place place = layers->layer.first; place < layers->layer.end;
         place = gw_fast_store_next(&layers->store, place))
        if (gw_fast_store_at(&layers->store, place)->tiles < fewest)
            fewest = gw_fast_store_at(&layers->store, place)->tiles;
    return fewest;
}

/* The least number of tiles that lets `width` boards through. */
static int tile_limit(const gw_fast_layers *layers, int fewest, size_t width) {
    size_t tallies[TALLIES] = {0};
    for (gw_fast_place place = layers->layer.first; place < layers->layer.end;
         place = gw_fast_store_next(&layers->store, place)) {
        int extra = gw_fast_store_at(&layers->store, place)->tiles - fewest;
        if (extra < TALLIES) tallies[extra]++;
    }
    int extra = 0;
    for (size_t passed = tallies[0]; passed < width && extra < TALLIES - 1;) passed += tallies[++extra];
    return fewest + extra;
}

gw_status gw_fast_beam_search(gw_fast_search *search, size_t width, size_t most_bytes) {
    gw_fast_layers layers;
    if (!gw_fast_layers_open(&layers, search, most_bytes)) return GW_OUT_OF_MEMORY;
    gw_status status = gw_fast_layers_advance(&layers, UINT16_MAX);
    int record = UINT16_MAX;
    for (int64_t until = PATIENCE; status == GW_OK && !gw_fast_layers_are_over(&layers) && layers.depth < until;) {
        int fewest = fewest_tiles(&layers);
        if (fewest < record) {
            record = fewest;
            until = layers.depth + PATIENCE;
        }
        status = gw_fast_layers_advance(&layers, tile_limit(&layers, fewest, width));
    }
    gw_fast_layers_close(&layers);
    return status;
}
