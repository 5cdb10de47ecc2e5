/* Expectimax by layers of packed afterstates, on any number of threads. One pass lists the layers, each from those
 * before it, and a pass back works out their worth. Only the few layers in use have a hash table; the rest are lists,
 * of two bytes for each row of a board.
 *
 * A layer is the afterstates with one number of moves left. Better, where no limit binds and moves keep the sum of the
 * tiles, it is those with one sum: then a board is met just once, however many moves led to it. */
#ifndef GW_MERGE_CHANCE_LAYERS_H
#define GW_MERGE_CHANCE_LAYERS_H

#include "families/merge/chance/layer.h"

/* About what a large game takes for each afterstate, with its share of the tables in use. */
enum { GW_PACKED_BYTES = 12 };

/* It must be zeroed at first. */
typedef struct gw_chance_layers {
    gw_budget *budget;
    bool by_sum, is_settled;
    int64_t least_spawn, largest_spawn;
    int64_t last_stage;      /* Past this, the limit on moves might bind. Once settled, the last that has boards. */
    gw_packing packing;      /* It is marked unfit when the layers cannot serve. */
    gw_chance_layer *layers; /* By rising stage. */
    size_t count, capacity;
} gw_chance_layers;

/* Makes the layers, which must be empty, the game's store. */
void gw_chance_layers_begin(gw_chance_layers *store, gw_chance_game *game, bool by_sum);

/* Works out every afterstate that is wanted, once. Those that follow them are kept only if asked. */
void gw_chance_layers_settle(gw_chance_layers *store, gw_chance_game *game, bool keep);

/* Leaves them empty. */
void gw_chance_layers_release(gw_chance_layers *store);

#endif
