#include "families/jump/graph.h"

#include "core/array.h"

gw_jump_graph gw_jump_graph_of(const gw_jump_rules *rules, const gw_grid *board, const gw_request *request) {
    uint32_t cell_count = (uint32_t)gw_grid_count(board);
    gw_jump_place start = rules->start, target = rules->target;
    return (gw_jump_graph){
        .rules = rules,
        .request = request,
        .cells = board->cells,
        .rows = board->rows,
        .cols = board->cols,
        .cell_count = cell_count,
        .start = (uint32_t)gw_grid_index(board, start.row, start.col),
        .target = target.row == GW_NOWHERE ? cell_count - 1 : (uint32_t)gw_grid_index(board, target.row, target.col),
    };
}

void gw_jump_graph_release(gw_jump_graph *graph) {
    gw_release(graph->request->budget, graph->list_at);
    gw_release(graph->request->budget, graph->lists);
}

static gw_status make_list_room(gw_jump_graph *graph, int64_t landings) {
    if (landings < 0 || landings >= (int64_t)(INT32_MAX - graph->list_used)) return GW_OUT_OF_MEMORY;
    size_t needed = graph->list_used + (size_t)landings + 1;
    gw_jump_place *lists = gw_reserve(graph->request->budget, graph->lists, &graph->list_room, needed, sizeof *lists);
    if (!lists) return GW_OUT_OF_MEMORY;
    graph->lists = lists;
    return GW_OK;
}

/* From the oracle's numbering to ours. No answer, however wild, can make a later sum overflow. */
static int32_t position_of(int64_t told) {
    return (int32_t)(told > GW_JUMP_FARTHEST    ? GW_JUMP_FARTHEST
                     : told < -GW_JUMP_FARTHEST ? -GW_JUMP_FARTHEST
                                                : told) -
           1;
}

static gw_status read_landings(const gw_oracle *oracle, gw_jump_place *list, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        int64_t packed = 0;
        gw_status status = oracle->ask(oracle->script, NULL, 0, &packed);
        if (status != GW_OK) return status;
        int32_t col = (int32_t)(uint32_t)packed;
        list[i] = (gw_jump_place){position_of((packed >> 32) + (col < 0)), position_of(col)};
    }
    return GW_OK;
}

gw_status gw_jump_list_landings(gw_jump_graph *graph, uint32_t cell) {
    const gw_request *request = graph->request;
    if (!graph->list_at) graph->list_at = gw_allocate_zeroed(request->budget, graph->cell_count, sizeof(uint32_t));
    if (!graph->list_at) return GW_OUT_OF_MEMORY;
    if (graph->list_at[cell]) return GW_OK;

    gw_jump_place place = gw_jump_place_of(graph, cell);
    int64_t question[] = {place.row + 1, place.col + 1}, count = 0;
    gw_status status = gw_budget_poll(request->budget); /* A script may take any time over one cell. */
    if (status == GW_OK) status = request->oracle->ask(request->oracle->script, question, 2, &count);
    if (status == GW_OK) status = make_list_room(graph, count);
    if (status != GW_OK) return status;
    graph->lists[graph->list_used++] = (gw_jump_place){(int32_t)count, 0};
    graph->list_at[cell] = (uint32_t)graph->list_used;
    graph->list_used += (size_t)count;
    return read_landings(request->oracle, graph->lists + graph->list_at[cell], count);
}

gw_status gw_jump_name_move(gw_jump_graph *graph, uint32_t cell, uint32_t landing, gw_move *name) {
    gw_jump_moves moves;
    gw_status status = gw_jump_moves_of(graph, cell, &moves);
    if (status != GW_OK) return status;
    uint32_t move = 0;
    while (gw_jump_landing(graph, &moves, move) != landing) move++;
    if (graph->request->oracle)
        *name = (gw_move){GW_MOVE_TO, moves.offsets[move].row + 1, moves.offsets[move].col + 1};
    else
        *name = (gw_move){graph->rules->kinds[move], 0, 0};
    return GW_OK;
}

gw_status gw_jump_begin_solution(const gw_jump_graph *graph, size_t count, gw_result *result) {
    result->moves = gw_allocate(graph->request->budget, count, sizeof *result->moves);
    if (!result->moves) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(result->moves, count * sizeof *result->moves);
    result->move_count = count;
    result->has_moves = true;
    return GW_OK;
}
