/* The textbook expectimax, for any board and any rules: depth first, with a table of the afterstates that it has met.
 */
#ifndef GW_MERGE_CHANCE_PLAIN_H
#define GW_MERGE_CHANCE_PLAIN_H

#include "families/merge/chance/turn.h"

typedef struct gw_chance_task {
    uint32_t number; /* Of an afterstate. */
    float share;     /* Of the whole work, by a guess: it hands this on in equal parts to the tasks that it makes. */
} gw_chance_task;

/* It must be zeroed at first. */
typedef struct gw_chance_memo {
    gw_table afterstates;
    gw_chance_task *wanted; /* A stack. */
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
