/* The wells that play has met, numbered, and where each placement leads from them. An edge is worked out by the plain
 * rules when it is first asked for, and then kept. */
#ifndef GW_DOMINO_GRAPH_H
#define GW_DOMINO_GRAPH_H

#include "core/table.h"
#include "families/domino/plain.h"
#include "families/domino/score.h"

enum { GW_EMPTY_WELL = 0 };

typedef struct gw_well_summary {
    uint32_t tiles;
    uint32_t disorder; /* A guess at how hard they are to clear. */
} gw_well_summary;

typedef struct gw_well_edge {
    int64_t points;
    uint32_t to;
} gw_well_edge;

/* For one piece: each well's first edge, or GW_ABSENT. Those of its other columns follow. */
typedef struct gw_well_index {
    uint32_t *first_edges;
    size_t count, capacity;
} gw_well_index;

/* It must not move once begun. */
typedef struct gw_well_graph {
    gw_table wells; /* Each with a gw_well_summary. */
    gw_well_edge *edges;
    size_t edge_count, edge_capacity;
    gw_well_index *indexes; /* By shape, then side. */
    gw_well_turn *turn;
    gw_well_cell ties; /* The kinds that can matter. */
    gw_score score;
    gw_well well; /* Scratch, as is `key`. */
    uint64_t *key;
} gw_well_graph;

/* Begins with the empty well alone. Release the graph whatever the status. */
gw_status gw_well_graph_init(gw_well_graph *graph, const gw_domino_rules *rules, gw_well_turn *turn,
                             const gw_request *request, gw_fault *fault);
void gw_well_graph_release(gw_well_graph *graph);

/* Adds a well if it is new, and gives its number. */
gw_status gw_well_graph_add(gw_well_graph *graph, gw_domino_tiles tiles, uint32_t *number);

/* Works out the edges that a shape has from each of these wells, where they are not known. */
gw_status gw_well_graph_expand(gw_well_graph *graph, int32_t shape, int side, const uint32_t *wells, size_t count);

/* Forgets every edge, and every well but the empty one and these, which it renumbers. */
gw_status gw_well_graph_keep_only(gw_well_graph *graph, uint32_t *wells, size_t count);

static inline gw_well_index *gw_well_graph_index(const gw_well_graph *graph, int32_t shape, int side) {
    return &graph->indexes[shape * GW_DOMINO_SIDES + side];
}

static inline gw_well_summary gw_well_graph_summary(const gw_well_graph *graph, uint32_t well) {
    return ((const gw_well_summary *)graph->wells.values)[well];
}

#endif
