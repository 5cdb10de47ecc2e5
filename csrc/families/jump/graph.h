/* The plain rules: which moves a cell has, and where each one lands. Cells are numbered row after row, and
 * `cell_count` is the number of a spare one, which lies in the grid's slack. */
#ifndef GW_JUMP_GRAPH_H
#define GW_JUMP_GRAPH_H

#include "core/spend.h"
#include "families/jump/jump.h"

#define GW_JUMP_NOWHERE UINT32_MAX

typedef struct gw_jump_graph {
    const gw_jump_rules *rules;
    const gw_request *request;
    const int8_t *cells;
    int32_t rows, cols;
    uint32_t cell_count, start, target;
    uint64_t unpolled; /* See gw_spend. */

    /* What the oracle has said, so that it is asked about no cell twice. A cell's list starts at lists[list_at[cell]],
     * 0 if it has none yet, and the row of the item before that is its length. */
    uint32_t *list_at;
    gw_jump_place *lists;
    size_t list_used, list_room;
} gw_jump_graph;

/* Move i leads to origin + scale * offsets[i]. Good until another cell's moves are asked for. */
typedef struct gw_jump_moves {
    gw_jump_place origin;
    int32_t scale;
    uint32_t count;
    const gw_jump_place *offsets;
} gw_jump_moves;

/* The board has cells of one byte, and holds the start and the target. */
gw_jump_graph gw_jump_graph_of(const gw_jump_rules *rules, const gw_grid *board, const gw_request *request);
void gw_jump_graph_release(gw_jump_graph *graph);

/* Asks the oracle about a cell, unless that has been done. */
gw_status gw_jump_list_landings(gw_jump_graph *graph, uint32_t cell);

static inline gw_status gw_jump_spend(gw_jump_graph *graph, size_t work) {
    return gw_spend(graph->request->budget, &graph->unpolled, work);
}

static inline gw_jump_place gw_jump_place_of(const gw_jump_graph *graph, uint32_t cell) {
    return (gw_jump_place){(int32_t)(cell / (uint32_t)graph->cols), (int32_t)(cell % (uint32_t)graph->cols)};
}

/* The moves that a cell would have along the rules' offsets, if it held this digit. */
static inline gw_jump_moves gw_jump_moves_with(const gw_jump_graph *graph, uint32_t cell, int digit) {
    return (gw_jump_moves){gw_jump_place_of(graph, cell), digit, graph->rules->offset_count, graph->rules->offsets};
}

/* The cell must not be a hole. */
static inline gw_status gw_jump_moves_of(gw_jump_graph *graph, uint32_t cell, gw_jump_moves *moves) {
    *moves = gw_jump_moves_with(graph, cell, graph->cells[cell]);
    if (moves->scale == 0) {
        moves->count = 0;
    } else if (graph->request->oracle) {
        gw_status status = gw_jump_list_landings(graph, cell);
        if (status != GW_OK) return status;
        const gw_jump_place *list = graph->lists + graph->list_at[cell];
        *moves = (gw_jump_moves){{0, 0}, 1, (uint32_t)list[-1].row, list};
    }
    return gw_jump_spend(graph, moves->count + 1);
}

static inline int32_t gw_jump_wrapped(int32_t position, int32_t side) {
    position += (side & -(position < 0)) - (side & -(position >= side));
    if ((uint32_t)position < (uint32_t)side) return position;
    int32_t rest = position % side;
    return rest < 0 ? rest + side : rest;
}

/* The cell that a move leads to, hole or not, or GW_JUMP_NOWHERE. Whether a jump leaves the board or meets a hole
 * cannot be predicted, so here and below masks stand in for branches. */
static inline uint32_t gw_jump_reach(const gw_jump_graph *graph, const gw_jump_moves *moves, uint32_t move) {
    int32_t row = moves->origin.row + moves->scale * moves->offsets[move].row;
    int32_t col = moves->origin.col + moves->scale * moves->offsets[move].col;
    if (graph->rules->wrap)
        return (uint32_t)(gw_jump_wrapped(row, graph->rows) * graph->cols + gw_jump_wrapped(col, graph->cols));
    uint32_t outside = ((uint32_t)row >= (uint32_t)graph->rows) | ((uint32_t)col >= (uint32_t)graph->cols);
    return ((uint32_t)row * (uint32_t)graph->cols + (uint32_t)col) | (0 - outside);
}

/* The cell on which a move leaves the coin. A coin that is lost, off the board or in a hole, is on the spare cell. */
static inline uint32_t gw_jump_landing(const gw_jump_graph *graph, const gw_jump_moves *moves, uint32_t move) {
    uint32_t cell = gw_jump_reach(graph, moves, move), spare = graph->cell_count;
    cell = cell < spare ? cell : spare;
    return cell + ((spare - cell) & (0 - (uint32_t)(graph->cells[cell] == GW_HOLE)));
}

/* Names the first of a cell's moves that lands on `landing`. There must be one. */
gw_status gw_jump_name_move(gw_jump_graph *graph, uint32_t cell, uint32_t landing, gw_move *name);

/* Gives the result room for a solution of this many moves. */
gw_status gw_jump_begin_solution(const gw_jump_graph *graph, size_t count, gw_result *result);

#endif
