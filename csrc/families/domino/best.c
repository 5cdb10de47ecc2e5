/* A block's y matters only to the green well and its x only to the blue one, and each well scores by itself: so each is
 * searched alone. A narrow beam comes first, which mostly meets the bound of beam.c and so is proven at once. Otherwise
 * the beam widens until it is. */
#include "families/domino/best.h"

#include "families/domino/beam.h"

enum { FIRST_WIDTH = 4, WIDENING = 8, FEW_CELLS = 16 };

/* A beam is dearer for each well than keeping all. So a wide one pays only if there is a bound to meet, and if there
 * are far more wells than the few thousand of the judge's rules. */
static size_t next_width(size_t width, const gw_domino_rules *rules, const gw_request *request) {
    bool few_wells = rules->width * rules->depth <= FEW_CELLS;
    bool keep_all = request->oracle || (few_wells && width > FIRST_WIDTH) || width > UINT32_MAX / WIDENING;
    return keep_all ? GW_UNLIMITED_BEAM : width * WIDENING;
}

/* The wells take turns, so that a stopped search has a play for both. */
static gw_status search(gw_well_graph *graph, const gw_grid *blocks, const gw_request *request,
                        gw_well_best bests[GW_DOMINO_SIDES], gw_result *result) {
    size_t first = request->plain ? GW_UNLIMITED_BEAM : FIRST_WIDTH, widths[] = {first, first};
    gw_status status = GW_OK;
    for (int side = 0; status == GW_OK && !(bests[GW_GREEN].proven && bests[GW_BLUE].proven); side = !side) {
        if (bests[side].proven) continue;
        status = gw_domino_run_beam(graph, blocks, widths[side], request, &bests[side], result);
        widths[side] = next_width(widths[side], graph->well.rules, request);
    }
    return status;
}

gw_status gw_domino_find_best(const gw_domino_rules *rules, gw_well_turn *turn, const gw_grid *blocks,
                              const gw_request *request, gw_result *result) {
    gw_status status = gw_domino_admit(rules, blocks, &result->fault);
    if (status != GW_OK) return status;
    if (request->solution) {
        result->moves = gw_allocate(request->budget, (size_t)blocks->rows, sizeof *result->moves);
        if (!result->moves) return GW_OUT_OF_MEMORY;
        result->move_count = (size_t)blocks->rows;
    }
    gw_well_best bests[] = {{.side = GW_GREEN, .score = GW_NO_SCORE}, {.side = GW_BLUE, .score = GW_NO_SCORE}};
    gw_well_graph graph;
    status = gw_well_graph_init(&graph, rules, turn, request, &result->fault);
    if (status == GW_OK) status = search(&graph, blocks, request, bests, result);
    gw_well_graph_release(&graph);
    result->has_value = bests[GW_BLUE].score != GW_NO_SCORE &&
                        !__builtin_add_overflow(bests[GW_GREEN].score, bests[GW_BLUE].score, &result->value);
    result->has_moves = request->solution && status == GW_OK;
    return status == GW_OK && !result->has_value ? gw_score_refuse(&result->fault) : status;
}
