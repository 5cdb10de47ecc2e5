/* The plain rules of the game with a target, as a space. A state is a cell, and the game ends on the target. */
#include "engine/space.h"

#include "families/jump/plain.h"

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    gw_jump_graph *graph = self;
    uint32_t cell = (uint32_t)*state.key;
    if (cell == graph->target || graph->cells[cell] == GW_HOLE) return GW_OK;
    gw_jump_moves moves;
    gw_status status = gw_jump_moves_of(graph, cell, &moves);
    for (uint32_t move = 0; status == GW_OK && move < moves.count; move++) {
        uint64_t landing = gw_jump_landing(graph, &moves, move);
        if (landing != graph->cell_count && !gw_successors_add(out, (gw_state){&landing, 1}, 1, (int32_t)move))
            return GW_OUT_OF_MEMORY;
    }
    return status;
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    const gw_jump_graph *graph = self;
    *reached = *state.key == graph->target && graph->cells[graph->target] != GW_HOLE;
    return GW_OK;
}

gw_status gw_jump_explore(gw_jump_graph *graph, const gw_explorer *explorer) {
    gw_space space = {.self = graph, .words = 1, .unit_costs = true, .expand = expand, .is_goal = is_goal};
    uint64_t start = graph->start;
    return explorer->work(explorer->self, &space, (gw_state){&start, 1}, graph->request->budget);
}
