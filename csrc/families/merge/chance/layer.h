/* One layer of packed afterstates: tables while it is found, then a list, and on the way back a table again. */
#ifndef GW_MERGE_CHANCE_LAYER_H
#define GW_MERGE_CHANCE_LAYER_H

#include "families/merge/chance/packing.h"

typedef struct gw_chance_layer {
    int64_t stage; /* The sum of the tiles, or the moves left, negated. */
    bool is_wanted;
    int threads, height;
    gw_table *tables; /* One for each thread to add to. The first also serves to look boards up. */
    size_t count;
    uint16_t *rows; /* `height` for each board. */
    double *worth;  /* In the same order. */
} gw_chance_layer;

/* False if there is no memory for it. */
bool gw_chance_layer_begin(gw_chance_layer *layer, gw_budget *budget, int64_t stage, int threads, int height);

/* Gathers what all the threads have found in the first table, and lists it. */
gw_status gw_chance_layer_list(gw_chance_layer *layer);

/* Makes the first table again, from the list. */
gw_status gw_chance_layer_index(gw_chance_layer *layer);

static inline uint64_t gw_chance_layer_board(const gw_chance_layer *layer, size_t number) {
    const uint16_t *rows = layer->rows + number * (size_t)layer->height;
    uint64_t board = 0;
    for (int row = 0; row < layer->height; row++) board |= (uint64_t)rows[row] << row * GW_PACKED_ROW_BITS;
    return board;
}

/* The board's worth, by a scan of the list; or NULL. */
const double *gw_chance_layer_find(const gw_chance_layer *layer, uint64_t board);

/* Leaves it with no boards. Releasing twice is safe. */
void gw_chance_layer_release(gw_chance_layer *layer, gw_budget *budget);

#endif
