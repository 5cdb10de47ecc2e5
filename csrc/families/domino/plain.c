#include "families/domino/plain.h"

#include "families/domino/score.h"

gw_status gw_well_drop(gw_well *well, const gw_domino_piece *piece, int32_t column, int32_t number) {
    int32_t landing = gw_well_landing(well, piece, column);
    gw_status status = gw_well_put(well, piece, landing, column, number);
    /* No line was full before, so the first to fill is one of the block's own. */
    for (int32_t from = landing; status == GW_OK && gw_well_next_full(well, from) < well->height; from = 0) {
        status = gw_well_clear(well, 0, well->height);
        if (status == GW_OK) status = gw_well_fall(well, well->height);
    }
    return status == GW_OK ? gw_well_overflow(well, gw_well_excess(well)) : status;
}

gw_status gw_well_keep_score(void *score, const gw_well *well, gw_well_phase phase, int32_t lines) {
    return phase == GW_CLEARING ? gw_score_add(score, lines, well->chain) : GW_OK;
}

static gw_status play_blocks(gw_well *wells, gw_well_turn *turn, const gw_grid *blocks, gw_fault *fault) {
    gw_status status = GW_OK;
    for (int32_t index = 0; index < blocks->rows && status == GW_OK; index++) {
        gw_domino_block block;
        if (!gw_domino_read(wells->rules, blocks, index, &block))
            return gw_domino_find_fault(wells->rules, blocks, index, fault);
        for (int side = 0; side < GW_DOMINO_SIDES && status == GW_OK; side++)
            status = turn(&wells[side], &block.shape->in[side], block.column[side], index + 1);
    }
    return status;
}

gw_status gw_domino_play(const gw_domino_rules *rules, gw_well_turn *turn, const gw_grid *blocks,
                         const gw_request *request, gw_result *result) {
    gw_budget *budget = request->budget;
    char *room = gw_allocate_zeroed(budget, GW_DOMINO_SIDES, gw_well_bytes(rules));
    if (!room) return GW_OUT_OF_MEMORY;
    gw_score score;
    gw_score_init(&score, request->oracle, &result->fault);
    gw_well wells[] = {gw_well_make(rules, room, budget, gw_well_keep_score, &score),
                       gw_well_make(rules, room + gw_well_bytes(rules), budget, gw_well_keep_score, &score)};
    gw_status status = play_blocks(wells, turn, blocks, &result->fault);
    result->has_value = status == GW_OK;
    result->value = score.total;
    result->second = gw_well_tiles(&wells[GW_GREEN]) + gw_well_tiles(&wells[GW_BLUE]);
    gw_release(budget, room);
    return status;
}
