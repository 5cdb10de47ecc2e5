#include "families/domino/score.h"

#include <string.h>

void gw_score_init(gw_score *score, const gw_oracle *oracle, gw_fault *fault) {
    score->total = 0;
    score->oracle = oracle;
    score->fault = fault;
    memset(score->known, 0, sizeof score->known);
}

static gw_status look_up(gw_score *score, int32_t lines, int32_t chain, int64_t *points) {
    bool kept = lines <= GW_SCORE_CACHED && chain <= GW_SCORE_CACHED;
    if (kept && score->known[chain - 1] >> (lines - 1) & 1) {
        *points = score->points[chain - 1][lines - 1];
        return GW_OK;
    }
    gw_status status = score->oracle->ask(score->oracle->script, (int64_t[]){lines, chain}, 2, points);
    if (kept && status == GW_OK) {
        score->known[chain - 1] |= (uint32_t)1 << (lines - 1);
        score->points[chain - 1][lines - 1] = *points;
    }
    return status;
}

gw_status gw_score_refuse(gw_fault *fault) {
    return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "the score does not fit a 64-bit integer");
}

gw_status gw_score_add(gw_score *score, int32_t lines, int32_t chain) {
    int64_t points = lines;
    gw_status status = score->oracle ? look_up(score, lines, chain, &points) : GW_OK;
    if (status == GW_OK && __builtin_add_overflow(score->total, points, &score->total))
        return gw_score_refuse(score->fault);
    return status;
}
