/* Chooses how to play a game: by the tables, on masks or by the plain rules. */
#include "families/domino/solver.h"

#include "families/domino/automaton.h"
#include "families/domino/best.h"
#include "families/domino/masks.h"
#include "families/domino/plain.h"

static gw_status play(const gw_domino_rules *rules, const gw_grid *blocks, const gw_request *request,
                      gw_result *result) {
    if (request->plain || rules->width > GW_MASKS_MAX_WIDTH)
        return gw_domino_play(rules, gw_well_drop, blocks, request, result);
    if (rules->tabled && !request->oracle && blocks->width == 1)
        return gw_automaton_play(rules, blocks, request, result);
    gw_score score;
    gw_score_init(&score, request->oracle, &result->fault);
    gw_status status = gw_masks_play(rules, blocks, request->budget, &score, &result->second);
    result->value = score.total;
    return status;
}

static gw_status solve(const void *rules, const gw_grid *blocks, const gw_request *request, gw_result *result) {
    gw_status status = play(rules, blocks, request, result);
    result->has_value = status == GW_OK;
    result->states = status == GW_OK ? (uint64_t)blocks->rows : 0;
    return status;
}

static gw_status solve_best(const void *rules, const gw_grid *blocks, const gw_request *request, gw_result *result) {
    return gw_domino_find_best(rules, gw_well_drop, blocks, request, result);
}

const gw_solver gw_domino_best_solver = {gw_domino_admit, solve_best, NULL};
const gw_solver gw_domino_solver = {gw_domino_admit, solve, "tiles"};
