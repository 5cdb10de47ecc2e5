#include "families/domino/ledger.h"

#include <string.h>

void gw_ledger_open(gw_ledger *ledger, const gw_oracle *oracle, gw_fault *fault) {
    ledger->total = 0;
    ledger->oracle = oracle;
    ledger->fault = fault;
    memset(ledger->known, 0, sizeof ledger->known);
}

static gw_status look_up(gw_ledger *ledger, int32_t lines, int32_t chain, int64_t *points) {
    bool kept = lines <= GW_LEDGER_SIDE && chain <= GW_LEDGER_SIDE;
    if (kept && ledger->known[chain - 1] >> (lines - 1) & 1) {
        *points = ledger->points[chain - 1][lines - 1];
        return GW_OK;
    }
    gw_status status = ledger->oracle->ask(ledger->oracle->script, (int64_t[]){lines, chain}, 2, points);
    if (kept && status == GW_OK) {
        ledger->known[chain - 1] |= (uint32_t)1 << (lines - 1);
        ledger->points[chain - 1][lines - 1] = *points;
    }
    return status;
}

gw_status gw_ledger_award(gw_ledger *ledger, int32_t lines, int32_t chain) {
    int64_t points = lines;
    gw_status status = ledger->oracle ? look_up(ledger, lines, chain, &points) : GW_OK;
    if (status == GW_OK && __builtin_add_overflow(ledger->total, points, &ledger->total))
        return gw_fail(ledger->fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "the score does not fit a 64-bit integer");
    return status;
}
