/* Best play in 2048 with chance. A policy answers questions about positions, and may keep what it has worked out, so
 * that those later in the same game cost a few look-ups. */
#ifndef GW_MERGE_CHANCE_POLICY_H
#define GW_MERGE_CHANCE_POLICY_H

#include "families/merge/chance/layers.h"
#include "families/merge/chance/plain.h"

/* It must be zeroed at first, never move, and be asked under just one set of rules and spawns. */
typedef struct gw_chance_policy {
    gw_budget budget; /* Its memory outlasts a question. */
    int32_t rows, cols;
    gw_chance_layers layers;
    gw_chance_memo memo;
    double (*look_up)(gw_chance_game *game, gw_chance_position after); /* NULL if it keeps nothing. */
    void *store;
} gw_chance_policy;

typedef struct gw_chance_question {
    gw_chance_position position; /* Of the game's start. */
    int due;                     /* As for gw_chance_worth. */
    bool keep;
} gw_chance_question;

typedef struct gw_chance_answer {
    double worth;
    double moves[GW_MERGE_DIRECTIONS]; /* NAN where there is no such move. */
} gw_chance_answer;

/* Begins the budget of the next question. What the policy keeps counts against it, and goes if it does not fit. */
void gw_chance_set_limits(gw_chance_policy *policy, double seconds, size_t bytes, gw_interrupt *interrupt);

/* The game's budget must be the policy's. A failure is left in the game's status. */
gw_chance_answer gw_chance_ask(gw_chance_policy *policy, gw_chance_game *game, gw_chance_question question);

/* Forgets all that it keeps. */
void gw_chance_forget(gw_chance_policy *policy);

#endif
