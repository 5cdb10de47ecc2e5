/* A game's score so far. */
#ifndef GW_DOMINO_SCORE_H
#define GW_DOMINO_SCORE_H

#include "core/solver.h"

enum { GW_SCORE_CACHED = 32 };

/* The oracle's answers are remembered for up to GW_SCORE_CACHED lines and links of a chain. More than that are so rare
 * that they are asked for each time, and the oracle's own memory keeps them from reaching the user twice. */
typedef struct gw_score {
    int64_t total;
    const gw_oracle *oracle; /* Maps (lines, chain) to points. NULL for a point a line. */
    gw_fault *fault;
    uint32_t known[GW_SCORE_CACHED]; /* Bit `lines - 1` of word `chain - 1`. */
    int64_t points[GW_SCORE_CACHED][GW_SCORE_CACHED];
} gw_score;

void gw_score_init(gw_score *score, const gw_oracle *oracle, gw_fault *fault);

/* GW_OVERSIZED if the total no longer fits 64 bits; or whatever the oracle fails with. */
gw_status gw_score_add(gw_score *score, int32_t lines, int32_t chain);

/* Returns GW_OVERSIZED, with the fault of a score that does not fit. */
gw_status gw_score_refuse(gw_fault *fault);

#endif
