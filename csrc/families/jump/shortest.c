/* The fewest moves, by breadth-first search. */
#include "families/jump/plain.h"

typedef struct search {
    gw_jump_graph *graph;
    uint32_t *queue;
    uint32_t *came_from; /* For each cell, 1 more than the cell that it was first reached from; 0 until then. */
    uint32_t head, tail;
} search;

static gw_status expand(search *self, uint32_t cell) {
    gw_jump_moves moves;
    gw_status status = gw_jump_moves_of(self->graph, cell, &moves);
    for (uint32_t move = 0; status == GW_OK && move < moves.count; move++) {
        uint32_t landing = gw_jump_landing(self->graph, &moves, move);
        if (self->came_from[landing]) continue;
        self->came_from[landing] = cell + 1;
        self->queue[self->tail++] = landing;
    }
    return status;
}

static gw_status trace(const search *self, uint32_t length, gw_result *result) {
    gw_status status = gw_jump_begin_solution(self->graph, length, result);
    for (uint32_t cell = self->graph->target; length > 0 && status == GW_OK; cell = self->came_from[cell] - 1)
        status = gw_jump_name_move(self->graph, self->came_from[cell] - 1, cell, &result->moves[--length]);
    return status;
}

static gw_status run(search *self, gw_result *result) {
    const gw_jump_graph *graph = self->graph;
    self->came_from[graph->start] = self->came_from[graph->cell_count] = graph->start + 1;
    self->queue[self->tail++] = graph->start;
    uint32_t distance = 0, layer_end = 0;
    while (!self->came_from[graph->target]) {
        if (self->head == self->tail) return GW_UNSOLVABLE;
        if (self->head == layer_end) {
            distance++;
            layer_end = self->tail;
        }
        gw_status status = expand(self, self->queue[self->head++]);
        if (status != GW_OK) return status;
    }
    result->has_value = true;
    result->value = distance;
    return graph->request->solution ? trace(self, distance, result) : GW_OK;
}

gw_status gw_jump_shortest(gw_jump_graph *graph, gw_result *result) {
    gw_budget *budget = graph->request->budget;
    search self = {
        .graph = graph,
        .queue = gw_allocate(budget, graph->cell_count, sizeof *self.queue),
        .came_from = gw_allocate_zeroed(budget, graph->cell_count + 1, sizeof *self.came_from),
    };
    gw_status status = self.queue && self.came_from ? run(&self, result) : GW_OUT_OF_MEMORY;
    result->states = self.tail;
    gw_release(budget, self.queue);
    gw_release(budget, self.came_from);
    return status;
}
