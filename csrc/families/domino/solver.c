/* Chooses how to play a game: by the tables, on masks or by the plain rules. */
#include "families/domino/solver.h"

#include "families/domino/masks.h"
#include "families/domino/mistakes.h"
#include "families/domino/table.h"

static gw_status keep_score(void *ledger, const gw_well *well, gw_well_phase phase, int32_t lines) {
    return phase == GW_CLEARING ? gw_ledger_award(ledger, lines, well->chain) : GW_OK;
}

static gw_status play_blocks(gw_well *wells, const gw_grid *blocks, gw_fault *fault) {
    gw_status status = GW_OK;
    for (int32_t index = 0; index < blocks->rows && status == GW_OK; index++) {
        gw_domino_block block;
        if (!gw_domino_read(wells->rules, blocks, index, &block))
            return gw_domino_find_fault(wells->rules, blocks, index, fault);
        for (int side = 0; side < GW_DOMINO_SIDES && status == GW_OK; side++)
            status = gw_well_play(&wells[side], &block.shape->in[side], block.column[side], index + 1);
    }
    return status;
}

static gw_status play_plainly(const gw_domino_rules *rules, const gw_grid *blocks, gw_budget *budget, gw_ledger *ledger,
                              int64_t *tiles) {
    char *room = gw_allocate_zeroed(budget, GW_DOMINO_SIDES, gw_well_bytes(rules));
    if (!room) return GW_OUT_OF_MEMORY;
    gw_well wells[] = {gw_well_make(rules, room, budget, keep_score, ledger),
                       gw_well_make(rules, room + gw_well_bytes(rules), budget, keep_score, ledger)};
    gw_status status = play_blocks(wells, blocks, ledger->fault);
    *tiles = gw_well_tiles(&wells[GW_GREEN]) + gw_well_tiles(&wells[GW_BLUE]);
    gw_release(budget, room);
    return status;
}

static gw_status play(const gw_domino_rules *rules, const gw_grid *blocks, const gw_request *request,
                      gw_result *result) {
    bool plain = request->plain || rules->flaws || rules->width > GW_MASKS_MAX_WIDTH;
    if (!plain && rules->tabled && !request->oracle && blocks->width == 1)
        return gw_table_play(rules, blocks, request, result);
    gw_ledger ledger;
    gw_ledger_open(&ledger, request->oracle, &result->fault);
    gw_status status = (plain ? play_plainly : gw_masks_play)(rules, blocks, request->budget, &ledger, &result->second);
    result->value = ledger.total;
    return status;
}

static gw_status solve(const void *rules, const gw_grid *blocks, const gw_request *request, gw_result *result) {
    gw_status status = play(rules, blocks, request, result);
    result->has_value = status == GW_OK;
    result->states = status == GW_OK ? (uint64_t)blocks->rows : 0;
    return status;
}

static gw_status admit(const void *rules, const gw_grid *blocks, gw_fault *fault) {
    return gw_domino_find_fault(rules, blocks, 0, fault);
}

const gw_solver gw_domino_solver = {admit, solve, "tiles"};
