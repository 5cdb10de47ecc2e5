/* A well's key has three bits for each cell, from the floor up, and no word of zeros at its end unless it is empty:
 *
 *   tile | TIED_UP | TIED_RIGHT
 *
 * Wells with one key play alike for ever, since only what no rule looks at is left out: the numbers of blocks, and ties
 * that cannot matter. */
#include "families/domino/graph.h"

#include <string.h>

#include "core/array.h"

enum { TIES = GW_TIED_RIGHT | GW_TIED_UP, TILE = 4, CELL_BITS = 3, CELLS_A_WORD = 64 / CELL_BITS };

/* Only cascade gravity heeds old ties. A tie up matters only if the lower tile can hang from the upper one, which must
 * then be held from the side: so the tiles of a straight block fall alike whether tied up or not. */
static gw_well_cell ties_that_matter(const gw_domino_rules *rules) {
    if (rules->gravity != GW_CASCADE) return 0;
    for (const gw_domino_shape *shape = rules->shapes; shape < rules->shapes + rules->shape_count; shape++)
        if (shape->in[GW_GREEN].lines > 1 && shape->in[GW_GREEN].columns > 1) return TIES;
    return GW_TIED_RIGHT;
}

/* Returns the key's length. The farthest line never falls, so its ties are left out. */
static size_t pack(const gw_well_graph *graph) {
    const gw_well *well = &graph->well;
    size_t width = (size_t)well->rules->width, count = (size_t)well->height * width, words = 1;
    memset(graph->key, 0, (count / CELLS_A_WORD + 1) * sizeof *graph->key);
    for (size_t i = 0; i < count; i++) {
        if (!well->cells[i]) continue;
        uint64_t bits = TILE | (i < width ? 0 : well->cells[i] & graph->ties);
        graph->key[i / CELLS_A_WORD] |= bits << i % CELLS_A_WORD * CELL_BITS;
        words = i / CELLS_A_WORD + 1;
    }
    return words;
}

static void unpack(gw_well *well, const gw_table *wells, uint32_t number) {
    const uint64_t *key = gw_table_key(wells, number);
    gw_well_truncate(well, 0);
    size_t end = 0;
    for (size_t word = 0; word < gw_table_key_words(wells, number); word++) {
        end = word * CELLS_A_WORD;
        for (uint64_t bits = key[word]; bits; bits >>= CELL_BITS)
            well->cells[end++] = bits & TILE ? 1 << GW_NUMBER_SHIFT | (bits & TIES) : 0;
    }
    well->height = ((int32_t)end + well->rules->width - 1) / well->rules->width;
}

/* High tiles, covered gaps and ragged lines all make a well harder to clear. */
static gw_well_summary summarize(const gw_well *well) {
    enum { COVERED_GAP = 6, RAGGED_EDGE = 2 };
    gw_well_summary summary = {0, 0};
    for (int32_t line = 0; line < well->height; line++) {
        const gw_well_cell *cells = gw_well_line(well, line);
        for (int32_t column = 0; column < well->rules->width; column++) {
            if (!cells[column]) continue;
            bool over_a_gap = line > 0 && !cells[column - well->rules->width];
            int edges = (column > 0 && !cells[column - 1]) + (column + 1 < well->rules->width && !cells[column + 1]);
            summary.tiles++;
            summary.disorder += (uint32_t)(line + COVERED_GAP * over_a_gap + RAGGED_EDGE * edges);
        }
    }
    return summary;
}

static gw_status number_scratch_well(gw_well_graph *graph, uint32_t *number) {
    size_t words = pack(graph);
    uint32_t known = graph->wells.count;
    gw_status status = gw_table_add(&graph->wells, graph->key, words, gw_table_hash(graph->key, words), number);
    if (status == GW_OK && *number == known)
        *(gw_well_summary *)gw_table_value(&graph->wells, known) = summarize(&graph->well);
    return status;
}

gw_status gw_well_graph_add(gw_well_graph *graph, gw_domino_tiles tiles, uint32_t *number) {
    gw_well_load(&graph->well, tiles.height ? tiles.cells : "", tiles.height);
    return number_scratch_well(graph, number);
}

gw_status gw_well_graph_init(gw_well_graph *graph, const gw_domino_rules *rules, gw_well_turn *turn,
                             const gw_request *request, gw_fault *fault) {
    gw_budget *budget = request->budget;
    *graph = (gw_well_graph){
        .wells = {.budget = budget, .value_size = sizeof(gw_well_summary)},
        .indexes = gw_allocate_zeroed(budget, (size_t)rules->shape_count * GW_DOMINO_SIDES, sizeof *graph->indexes),
        .turn = turn,
        .ties = ties_that_matter(rules),
        .well = {.rules = rules, .cells = gw_allocate_zeroed(budget, 1, gw_well_bytes(rules))},
        .key = gw_allocate(budget, (size_t)(rules->width * rules->depth) / CELLS_A_WORD + 1, sizeof *graph->key),
    };
    if (!graph->indexes || !graph->well.cells || !graph->key) return GW_OUT_OF_MEMORY;
    gw_score_init(&graph->score, request->oracle, fault);
    graph->well = gw_well_make(rules, graph->well.cells, budget, gw_well_keep_score, &graph->score);
    uint32_t empty = 0;
    return number_scratch_well(graph, &empty);
}

static void forget_edges(gw_well_graph *graph) {
    for (int32_t i = 0; graph->indexes && i < graph->well.rules->shape_count * GW_DOMINO_SIDES; i++) {
        gw_release(graph->wells.budget, graph->indexes[i].first_edges);
        graph->indexes[i] = (gw_well_index){0};
    }
    graph->edge_count = 0;
}

void gw_well_graph_release(gw_well_graph *graph) {
    gw_budget *budget = graph->wells.budget;
    forget_edges(graph);
    gw_release(budget, graph->indexes);
    gw_release(budget, graph->edges);
    gw_release(budget, graph->well.cells);
    gw_release(budget, graph->key);
    gw_table_release(&graph->wells);
}

static gw_status add_edges(gw_well_graph *graph, const gw_domino_piece *piece, uint32_t from) {
    int32_t places = gw_domino_places(graph->well.rules, piece);
    size_t needed = graph->edge_count + (size_t)places;
    if (needed >= GW_ABSENT) return GW_OUT_OF_MEMORY;
    gw_well_edge *edges = gw_reserve(graph->wells.budget, graph->edges, &graph->edge_capacity, needed, sizeof *edges);
    if (!edges) return GW_OUT_OF_MEMORY;
    graph->edges = edges;
    gw_status status = GW_OK;
    for (int32_t column = 0; column < places && status == GW_OK; column++) {
        gw_well_edge *edge = &edges[graph->edge_count++];
        unpack(&graph->well, &graph->wells, from);
        graph->score.total = 0;
        status = graph->turn(&graph->well, piece, column, 1);
        edge->points = graph->score.total;
        if (status == GW_OK) status = number_scratch_well(graph, &edge->to);
    }
    return status;
}

gw_status gw_well_graph_expand(gw_well_graph *graph, int32_t shape, int side, const uint32_t *wells, size_t count) {
    gw_well_index *index = gw_well_graph_index(graph, shape, side);
    uint32_t *first_edges =
        gw_reserve(graph->wells.budget, index->first_edges, &index->capacity, graph->wells.count, sizeof *first_edges);
    if (!first_edges) return GW_OUT_OF_MEMORY;
    index->first_edges = first_edges;
    while (index->count < graph->wells.count) first_edges[index->count++] = GW_ABSENT;
    for (size_t i = 0; i < count; i++) {
        if (first_edges[wells[i]] != GW_ABSENT) continue;
        first_edges[wells[i]] = (uint32_t)graph->edge_count;
        gw_status status = add_edges(graph, &graph->well.rules->shapes[shape].in[side], wells[i]);
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

gw_status gw_well_graph_keep_only(gw_well_graph *graph, uint32_t *wells, size_t count) {
    gw_table old = graph->wells;
    forget_edges(graph);
    graph->wells = (gw_table){.budget = old.budget, .value_size = old.value_size};
    gw_well_truncate(&graph->well, 0);
    uint32_t empty = 0;
    gw_status status = number_scratch_well(graph, &empty);
    for (size_t i = 0; i < count && status == GW_OK; i++) {
        unpack(&graph->well, &old, wells[i]);
        status = number_scratch_well(graph, &wells[i]);
    }
    gw_table_release(&old);
    return status;
}
