/* Cheapest-first search of a space, from any state.
 *
 * It runs breadth-first, with the store's own order as its queue, until it meets an estimate or a cost other than 1.
 * From then on it is A*, which with no estimate is Dijkstra's algorithm. A state reached more cheaply is opened again
 * even if it was expanded before, so an estimate need only be admissible. After any failure, only release it. */
#ifndef GW_ENGINE_SEARCH_H
#define GW_ENGINE_SEARCH_H

#include "core/grid.h"
#include "engine/queue.h"
#include "engine/space.h"

typedef struct gw_search_plan {
    bool keeps_links;
    int64_t max_cost; /* Moves that would cost more in all are not made. */
} gw_search_plan;

typedef struct gw_search {
    const gw_space *space;
    gw_search_plan plan;
    gw_table store;   /* State 0 is the start. */
    bool ended;       /* At a goal, or with nothing left to expand. */
    uint32_t current; /* The goal, or else the last state expanded, */
    int64_t cost;     /* and the cost of reaching it. */
    int64_t bound;    /* No goal costs less. */
    uint64_t moves;   /* Made so far. */
    bool overflowed;  /* A move was left out because its total passed INT64_MAX. */

    uint32_t capacity; /* Of the three arrays by state. */
    uint32_t *parents; /* With links: the state before, on the cheapest known way, */
    int32_t *labels;   /* and in a scripted space, the move from there. */
    gw_grid costs;     /* No cells while breadth-first. A state that is not waiting has its cost's complement. */

    uint32_t next, layer_end; /* Breadth-first: the next state to expand, and the first that lies deeper. */
    uint32_t *layer_ends;     /* With no goal: one for each depth up to `cost`. */
    size_t layer_capacity;

    gw_queue waiting;
    gw_successors successors;
} gw_search;

/* The space must outlast the search, which must be released whatever the status. */
gw_status gw_search_begin(gw_search *search, const gw_space *space, gw_state start, gw_search_plan plan,
                          gw_budget *budget);

/* Goes on until it has ended, or made `moves` moves in all. GW_UNSOLVABLE if it ends at no goal. Between runs the
 * space may change how it expands, so long as every state stays as far from a goal. */
gw_status gw_search_run(gw_search *search, uint64_t moves);

/* Ranks the waiting states afresh, after the space has gained a better estimate. */
gw_status gw_search_rerank(gw_search *search);

typedef struct gw_outcome {
    gw_status status;
    int64_t cost; /* Under GW_OK, the answer. When stopped, a proven lower bound, or -1 if there is no goal. */
    uint64_t states, moves, bytes;
} gw_outcome;

/* Safe on a zeroed search. */
gw_outcome gw_search_outcome(const gw_search *search, gw_status status);

/* The number of moves on the linked way to the current state. */
size_t gw_search_length(const gw_search *search);

/* Adds the states of that way, from the start, to an empty list of one length. False if there is no memory. */
bool gw_search_list_way(const gw_search *search, gw_successors *way);

void gw_search_release(gw_search *search);

#endif
