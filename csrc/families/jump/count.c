/* The number of ways to the target. Each useful cell, in an order in which all moves lead forward, hands its count on
 * and then drops it, so long numbers are held only for the cells at the front. */
#include "core/tally.h"
#include "families/jump/plain.h"
#include "families/jump/walk.h"

static gw_status hand_on(const gw_jump_walk *walk, gw_tally_pool *pool, uint32_t cell) {
    gw_tally *ways = walk->notes;
    gw_jump_moves moves;
    gw_status status = gw_jump_moves_of(walk->graph, cell, &moves);
    for (uint32_t move = 0; status == GW_OK && move < moves.count; move++) {
        uint32_t landing = gw_jump_landing(walk->graph, &moves, move);
        if (!(walk->marks[landing] & GW_JUMP_USEFUL)) continue;
        if (!gw_tally_add(pool, &ways[landing], ways[cell])) return GW_OUT_OF_MEMORY;
        status = gw_jump_spend(walk->graph, gw_tally_limbs(pool, ways[cell]));
    }
    gw_tally_drop(pool, ways[cell]);
    return status;
}

static gw_status add_up(const gw_jump_walk *walk, gw_result *result) {
    const gw_jump_graph *graph = walk->graph;
    gw_tally_pool pool = {.budget = graph->request->budget};
    gw_status status = GW_OK;
    walk->notes[graph->start] = 1;
    /* The last useful cell is the target, which keeps what it is handed. */
    for (uint32_t left = walk->useful; left > 1 && status == GW_OK; left--)
        status = hand_on(walk, &pool, walk->cells[graph->cell_count - left]);
    if (status == GW_OK) status = gw_tally_report(&pool, walk->useful ? walk->notes[graph->target] : 0, result);
    gw_tally_pool_release(&pool);
    return status;
}

gw_status gw_jump_count(gw_jump_graph *graph, gw_result *result) {
    gw_jump_walk walk;
    gw_status status = gw_jump_walk_from_start(&walk, graph, UINT32_MAX);
    result->states = walk.met;
    if (status == GW_OK) status = add_up(&walk, result);
    gw_jump_walk_release(&walk);
    return status;
}
