/* Lays one way from the start to the target, among cells that hold 0, by a random search that backs out of dead ends.
 * A cell joins the way only if no earlier one but the last lands on it, so there is no short cut. */
#include <string.h>

#include "families/jump/build.h"

typedef struct cell_note {
    uint32_t near;       /* The fewest cells on a way from here, were every digit ours to choose; 0 if there is none. */
    uint32_t reached_by; /* The number of the move that first lands here; 0 if none does. */
    uint32_t failed_in;  /* The last round in which it was a dead end. */
} cell_note;

typedef struct corridor {
    gw_jump_builder *builder;
    cell_note *notes;
    uint32_t *way; /* Its cells, from the start. */
    int8_t *best;  /* The board with the longest whole way so far. */
    uint32_t wanted, best_length, round;
} corridor;

/* Breadth-first and backwards, with `way` for a queue. */
static gw_status measure_nearness(const corridor *self) {
    gw_jump_graph *graph = &self->builder->graph;
    self->notes[self->way[0] = graph->target].near = 1;
    gw_status status = GW_OK;
    for (uint32_t head = 0, tail = 1; head < tail && status == GW_OK; head++) {
        gw_jump_moves backwards = gw_jump_moves_with(graph, self->way[head], -1);
        for (; backwards.scale >= -GW_JUMP_MAX_DIGIT; backwards.scale--)
            for (uint32_t move = 0; move < backwards.count; move++) {
                uint32_t source = gw_jump_reach(graph, &backwards, move);
                if (source == GW_JUMP_NOWHERE || self->notes[source].near) continue;
                self->notes[self->way[tail++] = source].near = self->notes[self->way[head]].near + 1;
            }
        status = gw_jump_spend(graph, GW_JUMP_MAX_DIGIT * (size_t)backwards.count);
    }
    return status;
}

/* Changes the cell's digit, and the marks that `move`, the move made from it, leaves on its landings. */
static void set_digit(const corridor *self, uint32_t cell, int8_t digit, uint32_t move) {
    const gw_jump_graph *graph = &self->builder->graph;
    gw_jump_moves moves = gw_jump_moves_with(graph, cell, digit ? digit : graph->cells[cell]);
    for (uint32_t i = 0; i < moves.count && moves.scale > 0; i++) {
        uint32_t landing = gw_jump_reach(graph, &moves, i);
        if (landing == GW_JUMP_NOWHERE || self->notes[landing].reached_by != (digit ? 0 : move)) continue;
        self->notes[landing].reached_by = digit ? move : 0;
    }
    self->builder->cells[cell] = digit;
}

/* The target if a jump lands there; or else a cell at which the way may go on; or else GW_JUMP_NOWHERE. */
static uint32_t choose_landing(const corridor *self, const gw_jump_moves *moves, uint32_t move) {
    const gw_jump_graph *graph = &self->builder->graph;
    uint32_t chosen = GW_JUMP_NOWHERE, choices = 0;
    for (uint32_t i = 0; i < moves->count; i++) {
        uint32_t landing = gw_jump_reach(graph, moves, i);
        if (landing == graph->target) return landing;
        if (landing == GW_JUMP_NOWHERE || landing == graph->start) continue;
        const cell_note *there = &self->notes[landing];
        if (there->reached_by || there->failed_in == self->round) continue;
        if (!there->near || there->near - 1 > self->wanted - move) continue;
        if (gw_random_below(self->builder->random, ++choices) == 0) chosen = landing;
    }
    return chosen;
}

/* Makes the move with this number, noting any digit that would end the way better. False at a dead end. */
static bool go_on(corridor *self, uint32_t move) {
    const gw_jump_graph *graph = &self->builder->graph;
    uint32_t cell = self->way[move - 1];
    int8_t digits[GW_JUMP_MAX_DIGIT], chosen = 0;
    gw_jump_shuffle_digits(self->builder->random, digits);
    set_digit(self, cell, 0, move);
    gw_jump_moves moves = gw_jump_moves_with(graph, cell, 0);
    for (int i = 0; i < GW_JUMP_MAX_DIGIT; i++) {
        moves.scale = digits[i];
        uint32_t landing = choose_landing(self, &moves, move);
        if (landing == graph->target && move > self->best_length) {
            self->best_length = move;
            memcpy(self->best, graph->cells, graph->cell_count);
            self->best[cell] = digits[i];
            self->builder->graph.unpolled += graph->cell_count / 64;
        } else if (landing != graph->target && landing != GW_JUMP_NOWHERE) {
            chosen = digits[i];
            self->way[move] = landing;
        }
    }
    if (chosen) set_digit(self, cell, chosen, move);
    return chosen != 0;
}

static gw_status lay(corridor *self, uint64_t effort) {
    gw_jump_graph *graph = &self->builder->graph;
    uint32_t near = self->notes[graph->start].near, move = 0;
    if (near <= 1) return GW_OK;
    if (self->wanted < near - 1) self->wanted = near - 1;
    self->way[0] = graph->start;
    gw_status status = GW_OK;
    for (uint64_t spent = 0; spent < effort && self->best_length < self->wanted && status == GW_OK;) {
        if (move == 0) {
            self->round++;
            move++;
        } else if (go_on(self, move)) {
            move++;
        } else {
            self->notes[self->way[--move]].failed_in = self->round;
        }
        spent += graph->rules->offset_count;
        status = gw_jump_spend(graph, GW_JUMP_MAX_DIGIT * (size_t)graph->rules->offset_count);
    }
    return status;
}

gw_status gw_jump_build_corridor(gw_jump_builder *builder, uint32_t length, uint64_t effort) {
    gw_budget *budget = builder->graph.request->budget;
    uint32_t cell_count = builder->graph.cell_count;
    corridor self = {
        .builder = builder,
        .notes = gw_allocate_zeroed(budget, cell_count, sizeof *self.notes),
        .way = gw_allocate(budget, cell_count, sizeof *self.way),
        .best = gw_allocate_zeroed(budget, cell_count, sizeof *self.best),
        .wanted = length,
    };
    gw_status status = self.notes && self.way && self.best ? measure_nearness(&self) : GW_OUT_OF_MEMORY;
    memset(builder->cells, 0, cell_count);
    if (status == GW_OK) status = lay(&self, effort);
    if (status == GW_OK) memcpy(builder->cells, self.best, cell_count);
    gw_release(budget, self.notes);
    gw_release(budget, self.way);
    gw_release(budget, self.best);
    return status;
}
