/* Under "longest", any move back onto the path closes a cycle that the coin can reach.
 *
 * When counting, a cycle matters only if it leads on to the target. Of a group of cells that all reach one another, the
 * first met is always reentered, and is finished last, knowing of every way out of the group. So the count is endless
 * just if some reentered cell proves useful; if none does, no cell of the group was wrongly thought useless. */
#include "families/jump/walk.h"

static void enter(gw_jump_walk *walk, uint32_t cell) {
    walk->marks[cell] = GW_JUMP_ON_PATH;
    walk->notes[cell] = 0;
    walk->cells[walk->depth++] = cell;
    walk->met++;
}

static void finish_longest(gw_jump_walk *walk, uint32_t cell, const gw_jump_moves *moves) {
    uint32_t most = 0;
    for (uint32_t move = 0; move < moves->count; move++) {
        uint32_t length = 1 + walk->notes[gw_jump_landing(walk->graph, moves, move)];
        most = length > most ? length : most;
    }
    walk->notes[cell] = most;
    walk->marks[cell] = GW_JUMP_FINISHED;
}

static gw_status finish_count(gw_jump_walk *walk, uint32_t cell, const gw_jump_moves *moves) {
    int useful = cell == walk->graph->target ? GW_JUMP_USEFUL : 0;
    for (uint32_t move = 0; move < moves->count; move++)
        useful |= walk->marks[gw_jump_landing(walk->graph, moves, move)] & GW_JUMP_USEFUL;
    if (useful && walk->marks[cell] & GW_JUMP_REENTERED) return GW_ENDLESS;
    if (useful) walk->cells[walk->graph->cell_count - ++walk->useful] = cell;
    walk->notes[cell] = 0;
    walk->marks[cell] = (uint8_t)(GW_JUMP_FINISHED | useful);
    return GW_OK;
}

/* The first move from `move` on whose landing is not finished, or `count`. It branches once for each group of moves. */
static uint32_t first_open(const gw_jump_walk *walk, const gw_jump_moves *moves, uint32_t move) {
    enum { GROUP = 8 };
    for (; move < moves->count; move += GROUP) {
        uint32_t open = 0, size = moves->count - move < GROUP ? moves->count - move : GROUP;
        for (uint32_t i = 0; i < size; i++)
            open |= (uint32_t)(walk->marks[gw_jump_landing(walk->graph, moves, move + i)] < GW_JUMP_FINISHED) << i;
        if (open) return move + (uint32_t)__builtin_ctz(open);
    }
    return moves->count;
}

/* Goes one cell deeper, or finishes the last cell of the path. */
static gw_status advance(gw_jump_walk *walk, bool counting) {
    gw_jump_graph *graph = walk->graph;
    uint32_t cell = walk->cells[walk->depth - 1];
    gw_jump_moves moves = {0};
    gw_status status = counting && cell == graph->target ? GW_OK : gw_jump_moves_of(graph, cell, &moves);
    if (status != GW_OK) return status;
    for (uint32_t move = walk->notes[cell]; (move = first_open(walk, &moves, move)) < moves.count; move++) {
        uint32_t landing = gw_jump_landing(graph, &moves, move);
        if (!walk->marks[landing]) {
            walk->notes[cell] = move + 1;
            enter(walk, landing);
            return GW_OK;
        }
        walk->marks[landing] |= GW_JUMP_REENTERED;
        walk->repeated = landing;
        if (!counting) return GW_ENDLESS;
    }
    walk->depth--;
    if (counting) return finish_count(walk, cell, &moves);
    finish_longest(walk, cell, &moves);
    return GW_OK;
}

gw_status gw_jump_walk_from_start(gw_jump_walk *walk, gw_jump_graph *graph, uint32_t most_cells) {
    gw_budget *budget = graph->request->budget;
    *walk = (gw_jump_walk){
        .graph = graph,
        .marks = gw_allocate_zeroed(budget, graph->cell_count + 1, sizeof *walk->marks),
        .notes = gw_allocate(budget, graph->cell_count + 1, sizeof *walk->notes),
        .cells = gw_allocate(budget, graph->cell_count, sizeof *walk->cells),
    };
    if (!walk->marks || !walk->notes || !walk->cells) return GW_OUT_OF_MEMORY;
    walk->marks[graph->cell_count] = GW_JUMP_FINISHED;
    walk->notes[graph->cell_count] = 0;
    enter(walk, graph->start);
    bool counting = graph->rules->goal == GW_JUMP_COUNT;
    gw_status status = GW_OK;
    while (status == GW_OK && walk->depth > 0 && walk->met <= most_cells) status = advance(walk, counting);
    return status;
}

void gw_jump_walk_release(gw_jump_walk *walk) {
    gw_budget *budget = walk->graph->request->budget;
    gw_release(budget, walk->marks);
    gw_release(budget, walk->notes);
    gw_release(budget, walk->cells);
}
