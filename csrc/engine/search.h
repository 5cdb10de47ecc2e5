/* Cheapest-first search over states that the caller expands:
 *
 *     gw_search_begin
 *     until gw_search_next finds nothing, or a goal:
 *         gw_search_reach for each move of the current state
 *         gw_search_rank for each state that gw_search_unranked names
 *
 * It runs breadth-first, with the store's own order as its queue, until it meets an estimate or a cost other than 1.
 * From then on it is A*, which with no estimate is Dijkstra's algorithm. A state reached more cheaply is opened again
 * even if it was expanded before, so an estimate need only be admissible. After any failure, only release it. */
#ifndef GW_ENGINE_SEARCH_H
#define GW_ENGINE_SEARCH_H

#include "core/heap.h"
#include "core/table.h"

/* A state is a key of the table. */
typedef struct gw_state {
    const uint64_t *key;
    size_t words;
} gw_state;

/* The last move of the cheapest known way to a state. */
typedef struct gw_link {
    uint32_t from;
    int32_t move;
} gw_link;

typedef struct gw_search_plan {
    bool estimated, keeps_links, keeps_layers;
    int64_t max_cost; /* Moves that would cost more in all are not made. */
} gw_search_plan;

typedef struct gw_search {
    gw_search_plan plan;
    gw_table store;
    uint32_t current; /* The state being expanded, */
    int64_t cost;     /* and the cost of reaching it. */
    bool overflowed;  /* A move was left out because its total passed INT64_MAX. */

    uint32_t capacity; /* Of `links` and `costs`. */
    gw_link *links;

    uint32_t next, layer_end; /* Breadth-first: the next state to expand, and the first that lies deeper. */
    uint32_t *layer_ends;     /* If kept, one for each depth up to `cost`. */
    size_t layer_capacity;

    int64_t *costs;  /* NULL while the search is breadth-first. */
    gw_heap waiting; /* By cost plus estimate, and then by the greatest cost, which is nearest a goal. */
    /* unranked[ranked..unranked_count) have been reached, and wait for their estimates. */
    gw_heap_entry *unranked;
    size_t ranked, unranked_count, unranked_capacity;
} gw_search;

static inline gw_state gw_search_state(const gw_search *search, uint32_t number) {
    return (gw_state){gw_table_key(&search->store, number), gw_table_key_words(&search->store, number)};
}

/* State 0 is the start. With an estimate, it must be ranked like any other. */
gw_status gw_search_begin(gw_search *search, gw_budget *budget, gw_search_plan plan, gw_state start);

/* Makes the cheapest waiting state the current one. GW_UNSOLVABLE when none is left. */
gw_status gw_search_next(gw_search *search);

/* `cost` is from 0, and `hash` is the state's gw_table_hash. */
gw_status gw_search_reach(gw_search *search, gw_state state, uint64_t hash, int32_t move, int64_t cost);

bool gw_search_unranked(const gw_search *search, uint32_t *state);

enum { GW_DEAD_END = -1 };

/* `estimate` is from 0, or GW_DEAD_END if no goal can be reached from that state. */
gw_status gw_search_rank(gw_search *search, int64_t estimate);

void gw_search_release(gw_search *search);

#endif
