/* Cells get their digits depth-first, and never one that lands on the path that led to them. Any cycle would need such
 * a jump, so there is none. */
#include "families/jump/build.h"

#include <string.h>

enum { UNMET, ON_PATH, FINISHED };

typedef struct growth {
    gw_jump_builder *builder;
    uint8_t *marks;
    uint32_t *previous;
} growth;

typedef enum fitness { CLOSES_A_CYCLE, LEAVES_THE_BOARD, STAYS_ON_THE_BOARD } fitness;

static fitness judge_digit(const growth *self, const gw_jump_moves *moves) {
    fitness found = LEAVES_THE_BOARD;
    for (uint32_t move = 0; move < moves->count; move++) {
        uint32_t landing = gw_jump_reach(&self->builder->graph, moves, move);
        if (landing == GW_JUMP_NOWHERE) continue;
        if (self->marks[landing] == ON_PATH) return CLOSES_A_CYCLE;
        found = STAYS_ON_THE_BOARD;
    }
    return found;
}

/* 0 if every digit closes a cycle. */
static int8_t choose_digit(const growth *self, uint32_t cell) {
    int8_t digits[GW_JUMP_MAX_DIGIT], chosen = 0;
    gw_jump_shuffle_digits(self->builder->random, digits);
    gw_jump_moves moves = gw_jump_moves_with(&self->builder->graph, cell, 0);
    for (int i = 0; i < GW_JUMP_MAX_DIGIT; i++) {
        moves.scale = digits[i];
        fitness found = judge_digit(self, &moves);
        if (found == STAYS_ON_THE_BOARD) return digits[i];
        if (found == LEAVES_THE_BOARD) chosen = digits[i];
    }
    return chosen;
}

/* False if the cell stops the coin. */
static bool enter(const growth *self, uint32_t cell, uint32_t from) {
    const gw_jump_graph *graph = &self->builder->graph;
    self->marks[cell] = ON_PATH;
    self->previous[cell] = from;
    int8_t digit = 0;
    if (graph->rules->goal == GW_JUMP_LONGEST || cell != graph->target) digit = choose_digit(self, cell);
    if (digit)
        self->builder->cells[cell] = digit;
    else
        self->marks[cell] = FINISHED;
    return digit != 0;
}

static uint32_t unmet_landing(const growth *self, uint32_t cell) {
    const gw_jump_graph *graph = &self->builder->graph;
    gw_jump_moves moves = gw_jump_moves_with(graph, cell, graph->cells[cell]);
    uint32_t move =
        self->builder->in_order ? 0 : (uint32_t)((gw_random_next(self->builder->random) >> 32) * moves.count >> 32);
    for (uint32_t tried = 0; tried < moves.count; tried++) {
        uint32_t landing = gw_jump_reach(graph, &moves, move);
        if (landing != GW_JUMP_NOWHERE && self->marks[landing] == UNMET) return landing;
        move = move + 1 == moves.count ? 0 : move + 1;
    }
    return GW_JUMP_NOWHERE;
}

static gw_status grow(const growth *self, uint32_t *deepest) {
    gw_jump_graph *graph = &self->builder->graph;
    uint32_t cell = *deepest = graph->start, depth = 1, most = 1;
    if (!enter(self, cell, GW_JUMP_NOWHERE)) {
        /* As on a tiny torus. A start in a hole would be no legal input, so an endless game is the lesser evil. */
        if (graph->rules->goal == GW_JUMP_LONGEST) self->builder->cells[cell] = 1;
        return GW_OK;
    }
    gw_status status = GW_OK;
    while (depth > 0 && status == GW_OK) {
        uint32_t landing = unmet_landing(self, cell);
        if (landing == GW_JUMP_NOWHERE) {
            self->marks[cell] = FINISHED;
            cell = self->previous[cell];
            depth--;
        } else if (enter(self, landing, cell)) {
            cell = landing;
            if (++depth > most) most = depth, *deepest = cell;
        }
        status = gw_jump_spend(graph, 4 * (size_t)graph->rules->offset_count);
    }
    return status;
}

gw_status gw_jump_build_tree(gw_jump_builder *builder, uint32_t *previous, uint32_t *deepest) {
    const gw_jump_graph *graph = &builder->graph;
    growth self = {builder, gw_allocate_zeroed(graph->request->budget, graph->cell_count, 1), previous};
    if (!self.marks) return GW_OUT_OF_MEMORY;
    memset(builder->cells, graph->rules->goal == GW_JUMP_LONGEST ? GW_HOLE : 0, graph->cell_count);
    gw_status status = grow(&self, deepest);
    gw_release(graph->request->budget, self.marks);
    return status;
}

gw_status gw_jump_build_finite(gw_jump_builder *builder) {
    gw_budget *budget = builder->graph.request->budget;
    uint32_t *previous = gw_allocate(budget, builder->graph.cell_count, sizeof *previous), deepest = 0;
    gw_status status = previous ? gw_jump_build_tree(builder, previous, &deepest) : GW_OUT_OF_MEMORY;
    gw_release(budget, previous);
    return status;
}

/* Marks every cell that holds a digit from 1 up, or that a jump from one lands on. */
static gw_status mark_the_exposed(gw_jump_graph *graph, bool *exposed) {
    gw_status status = GW_OK;
    for (uint32_t cell = 0; cell < graph->cell_count && status == GW_OK; cell++) {
        status = gw_jump_spend(graph, graph->rules->offset_count);
        if (graph->cells[cell] <= 0) continue;
        exposed[cell] = true;
        gw_jump_moves moves = gw_jump_moves_with(graph, cell, graph->cells[cell]);
        for (uint32_t move = 0; move < moves.count; move++) {
            uint32_t landing = gw_jump_reach(graph, &moves, move);
            if (landing != GW_JUMP_NOWHERE) exposed[landing] = true;
        }
    }
    return status;
}

gw_status gw_jump_disguise(gw_jump_builder *builder) {
    gw_jump_graph *graph = &builder->graph;
    bool *exposed = gw_allocate_zeroed(graph->request->budget, graph->cell_count, sizeof *exposed);
    if (!exposed) return GW_OUT_OF_MEMORY;
    exposed[graph->start] = true;
    exposed[graph->target] = graph->rules->goal != GW_JUMP_LONGEST || graph->target == graph->start;
    gw_status status = mark_the_exposed(graph, exposed);
    for (uint32_t cell = 0; cell < graph->cell_count && status == GW_OK; cell++) {
        if (!exposed[cell]) builder->cells[cell] = (int8_t)(1 + gw_random_below(builder->random, GW_JUMP_MAX_DIGIT));
        status = gw_jump_spend(graph, 1);
    }
    gw_release(graph->request->budget, exposed);
    return status;
}
