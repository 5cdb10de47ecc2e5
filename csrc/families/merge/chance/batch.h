/* A turn for many packed afterstates at once. Each step is a loop over the whole batch with next to no branches, since
 * whether a cell is empty or a move legal is a coin toss. Any number of threads may work on batches at once. */
#ifndef GW_MERGE_CHANCE_BATCH_H
#define GW_MERGE_CHANCE_BATCH_H

#include "families/merge/chance/packing.h"

enum { GW_CHANCE_BATCH = 64 };

/* The afterstates that follow those of a batch when one kind of tile appears, with their worth. */
typedef struct gw_chance_successors {
    const gw_table *table; /* NULL if their moves are the game's last. */
    const double *worth;   /* By number. */
} gw_chance_successors;

/* Every letter of the boards is known, and there are at most GW_CHANCE_BATCH of them. */
typedef struct gw_chance_batch {
    const gw_chance_game *game;
    gw_packing *packing;
    const uint64_t *boards;
    size_t count;
} gw_chance_batch;

/* Adds the afterstates that follow to `tables`, which has one for each of the game's spawns, or NULL to pass over it.
 */
gw_status gw_chance_list_batch(const gw_chance_batch *batch, gw_table *const *tables);

/* `successors` has an item for each spawn. A board's sums are taken in an order that depends on that board alone. */
void gw_chance_value_batch(const gw_chance_batch *batch, const gw_chance_successors *successors, double *worth);

#endif
