/* The depth-first search. It keeps no table of boards, only a stack of batches, and so is for a few moves. */
#ifndef GW_MERGE_FAST_DIVE_H
#define GW_MERGE_FAST_DIVE_H

#include "families/merge/fast/search.h"

/* The spare batches let a board that is not square take its parents from further down the stack. */
enum { GW_DEEPEST_DIVE = 64, GW_SPARE_BATCHES = 3, GW_DIVE_ROOM = 8192 };

typedef struct gw_fast_route {
    int root; /* The lane that it starts from. */
    int length;
    uint8_t steps[GW_DEEPEST_DIVE]; /* Relative moves. */
} gw_fast_route;

typedef struct gw_fast_dive {
    const gw_fast_search *search;
    void *memory; /* NULL if the room below is enough. */
    int moves;
    gw_fast_parents parents;
    /* The first `height` are in use. A batch's index and its most_moves_left add up to less than `capacity`, so there
     * is always room to search the top one to the end. */
    gw_fast_batch *stack[GW_DEEPEST_DIVE + 1 + GW_SPARE_BATCHES];
    int height, capacity;
    int best, enough;
    gw_fast_route route; /* To `best`, once that has risen, if the solution is wanted. */
    uint64_t states;
    uint64_t fruitless;      /* Expansions since the dive began or `best` rose. */
    char room[GW_DIVE_ROOM]; /* Allocating would add a tenth to the time for a 4x4 board. */
} gw_fast_dive;

/* False if there is no memory, and then there is nothing to close. A dive only reads the search, and must not
 * move once open. */
bool gw_fast_dive_open(gw_fast_dive *dive, const gw_fast_search *search, int moves);
void gw_fast_dive_close(gw_fast_dive *dive);

/* Starts a search for ranks above `best`, up to `enough`. Returns the batch into which to load its roots. */
gw_fast_batch *gw_fast_dive_begin(gw_fast_dive *dive, int best, int enough);

/* Makes at most so many expansions. */
void gw_fast_dive_advance(gw_fast_dive *dive, int expansions);

/* So many make a fraction of a millisecond's work. */
int gw_fast_dive_expansions_per_poll(const gw_fast_dive *dive);

static inline bool gw_fast_dive_is_over(const gw_fast_dive *dive) {
    return dive->height == 0;
}

/* As gw_fast_search_improve, for a route that starts `depth` moves from the start. The caller fills those in. */
gw_status gw_fast_route_adopt(const gw_fast_route *route, gw_fast_search *search, int rank, size_t depth);

#endif
