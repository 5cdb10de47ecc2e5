/* A game's score so far. */
#ifndef GW_DOMINO_LEDGER_H
#define GW_DOMINO_LEDGER_H

#include "core/solver.h"

enum { GW_LEDGER_SIDE = 32 };

/* The oracle's answers are remembered for up to GW_LEDGER_SIDE lines and links of a chain. More than that are so rare
 * that they are asked for each time, and the oracle's own memory keeps them from reaching the user twice. */
typedef struct gw_ledger {
    int64_t total;
    const gw_oracle *oracle; /* Maps (lines, chain) to points. NULL for a point a line. */
    gw_fault *fault;
    uint32_t known[GW_LEDGER_SIDE]; /* Bit `lines - 1` of word `chain - 1`. */
    int64_t points[GW_LEDGER_SIDE][GW_LEDGER_SIDE];
} gw_ledger;

void gw_ledger_open(gw_ledger *ledger, const gw_oracle *oracle, gw_fault *fault);

/* GW_OVERSIZED if the total no longer fits 64 bits; or whatever the oracle fails with. */
gw_status gw_ledger_award(gw_ledger *ledger, int32_t lines, int32_t chain);

#endif
