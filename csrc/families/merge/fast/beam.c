#include "families/merge/fast/beam.h"

#include <limits.h>

#include "families/merge/fast/layers.h"

enum {
    /* A beam gives up after so many moves in a row that brought it no closer. */
    PATIENCE = 64,
    RANKS = 64,
};

/* How many of the largest tiles add up to one of this rank, which they must be able to. */
static int needed_tiles(const gw_fast_stored *board, int rank) {
    uint16_t counts[RANKS] = {0};
    for (int i = 0; i < board->tiles + board->lines; i++) counts[board->ranks[i]]++;
    int needed = 0;
    int missing = 1;
    for (; missing > counts[rank]; rank--) {
        needed += counts[rank];
        missing = 2 * (missing - counts[rank]);
    }
    return needed + missing;
}

/* Gives each board of the layer its distance, and returns the least. */
static int guess_distances(gw_fast_layers *layers, gw_fast_guide guide) {
    int least = INT_MAX;
    int cells = (int)gw_fast_search_cells(layers->search);
    for (gw_fast_place place = layers->layer.first; place < layers->layer.end;
         place = gw_fast_store_next(&layers->store, place)) {
        gw_fast_stored *board = gw_fast_store_at(&layers->store, place);
        int extent = board->lines > board->length ? board->lines : board->length;
        int distance = guide.tiles * board->tiles + guide.empty_cells * (cells - board->tiles) + guide.extent * extent;
        if (guide.needed) distance += guide.needed * needed_tiles(board, layers->search->ceiling);
        board->distance = (uint16_t)distance;
        if (distance < least) least = distance;
    }
    return least;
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

gw_status gw_fast_beam_search(gw_fast_search *search, gw_fast_guide guide, size_t width, size_t most_bytes) {
    gw_fast_layers layers;
    if (!gw_fast_layers_open(&layers, search, most_bytes)) return GW_OUT_OF_MEMORY;
    gw_status status = GW_OK;
    int record = INT_MAX;
    for (int64_t until = PATIENCE; status == GW_OK && !gw_fast_layers_are_over(&layers) && layers.depth < until;) {
        status = gw_fast_layers_advance(&layers, priority_limit(&layers, width));
        int least = guess_distances(&layers, guide);
        if (least < record) {
            record = least;
            until = layers.depth + PATIENCE;
        }
    }
    gw_fast_layers_close(&layers);
    return status;
}
