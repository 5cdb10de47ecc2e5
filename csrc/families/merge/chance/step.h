/* The work on one layer, shared among threads. */
#ifndef GW_MERGE_CHANCE_STEP_H
#define GW_MERGE_CHANCE_STEP_H

#include "families/merge/chance/layer.h"

typedef struct gw_chance_step {
    const gw_chance_game *game;
    gw_packing *packing;
    gw_chance_layer *layer;
    /* For each spawn, the layer that follows; or NULL, if the move after it is the game's last. */
    gw_chance_layer *next[GW_PACKED_LETTERS];
} gw_chance_step;

/* Adds the afterstates that follow the layer's to the tables of the next layers. */
gw_status gw_chance_step_forward(const gw_chance_step *step);

/* Works out the layer's worth from that of the next layers, which are indexed, and indexes it too. */
gw_status gw_chance_step_back(const gw_chance_step *step);

#endif
