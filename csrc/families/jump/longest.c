/* The most moves, by a depth-first walk with a memo. */
#include "families/jump/plain.h"
#include "families/jump/walk.h"

/* The path, and the move that leads back onto it. */
static gw_status trace_cycle(const gw_jump_walk *walk, gw_result *result) {
    gw_status status = gw_jump_begin_solution(walk->graph, walk->depth, result);
    for (uint32_t i = 0; i < walk->depth && status == GW_OK; i++) {
        uint32_t landing = i + 1 < walk->depth ? walk->cells[i + 1] : walk->repeated;
        status = gw_jump_name_move(walk->graph, walk->cells[i], landing, &result->moves[i]);
    }
    return status == GW_OK ? GW_ENDLESS : status;
}

/* A landing from which `left` more moves can be made. There must be one. */
static uint32_t landing_with(const gw_jump_walk *walk, const gw_jump_moves *moves, uint32_t left) {
    uint32_t move = 0;
    while (walk->notes[gw_jump_landing(walk->graph, moves, move)] != left) move++;
    return gw_jump_landing(walk->graph, moves, move);
}

static gw_status trace_longest(const gw_jump_walk *walk, gw_result *result) {
    uint32_t cell = walk->graph->start, length = walk->notes[cell];
    gw_status status = gw_jump_begin_solution(walk->graph, length, result);
    for (uint32_t i = 0; i < length && status == GW_OK; i++) {
        gw_jump_moves moves;
        status = gw_jump_moves_of(walk->graph, cell, &moves);
        if (status != GW_OK) break;
        uint32_t landing = landing_with(walk, &moves, length - i - 1);
        status = gw_jump_name_move(walk->graph, cell, landing, &result->moves[i]);
        cell = landing;
    }
    return status;
}

gw_status gw_jump_longest(gw_jump_graph *graph, uint32_t most_cells, gw_result *result) {
    gw_jump_walk walk;
    gw_status status = gw_jump_walk_from_start(&walk, graph, most_cells);
    result->states = walk.met;
    if (status == GW_ENDLESS && graph->request->solution) {
        status = trace_cycle(&walk, result);
    } else if (status == GW_OK && walk.depth == 0) {
        result->has_value = true;
        result->value = walk.notes[graph->start];
        if (graph->request->solution) status = trace_longest(&walk, result);
    }
    gw_jump_walk_release(&walk);
    return status;
}
