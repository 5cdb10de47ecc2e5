/* The textbook expectimax, for any board and any rules: depth first, with a table of the afterstates that it has met.
 */
#ifndef GW_MERGE_CHANCE_PLAIN_H
#define GW_MERGE_CHANCE_PLAIN_H

#include "families/merge/chance/turn.h"

/* It must be zeroed at first. */
typedef struct gw_chance_memo {
    gw_table afterstates;
    uint32_t *wanted; /* A stack of their numbers. */
    size_t wanted_count, wanted_capacity;
    uint64_t *key;
    int64_t *tiles;
} gw_chance_memo;

/* Makes the memo, which must be empty, the game's store. */
void gw_chance_memo_begin(gw_chance_memo *memo, gw_chance_game *game);

/* Works out every afterstate that is wanted. */
void gw_chance_memo_settle(gw_chance_memo *memo, gw_chance_game *game);

/* Leaves it empty. */
void gw_chance_memo_release(gw_chance_memo *memo);

#endif
