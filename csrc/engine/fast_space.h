/* A world's space at its quickest: sifted where it can be, without the moves onto dead squares, with mirror images
 * and walks merged, and with an estimate. It keeps every state as far from a goal as it was, but no more than that. It
 * begins as the plain space, and is improved as a search proves long enough to repay it. */
#ifndef GW_ENGINE_FAST_SPACE_H
#define GW_ENGINE_FAST_SPACE_H

#include "engine/bounds/cache.h"
#include "engine/bounds/tiling.h"
#include "engine/ground/narrow.h"
#include "engine/ground/symmetry.h"
#include "engine/rules/moves.h"

typedef struct gw_fast_space {
    gw_space space; /* Has no estimate until gw_fast_space_adopt_estimate. */
    gw_space plain;
    gw_position position;
    bool repeatable; /* A lack of memory is a failure, since the work done must be the same on every machine. */
    gw_cache *cache; /* May be NULL. */

    gw_ground ground;
    gw_targets targets;
    gw_field watched;      /* A lone piece, which rules out most states as goals */
    const uint64_t *homes; /* by not being at one of these. NULL if there is none. */
    gw_bounds *bounds;     /* May be NULL. */
    int top_level;         /* The highest that may yet be tried. */
    gw_sieve sieve;
    const gw_narrow *narrow; /* May be NULL. */
    bool sifts;
    gw_symmetries symmetries;
    uint64_t spent; /* On all that, as a number of moves. */
    int64_t credit; /* The moves that a search has made, less those spent on higher levels. */
} gw_fast_space;

/* It must not move. Release it whatever the status. */
gw_status gw_fast_space_begin(gw_fast_space *fast, const gw_world *world, gw_budget *budget);

/* About as many moves as can be made in the time of gw_fast_space_prepare. */
uint64_t gw_fast_space_price(const gw_world *world);

typedef enum gw_need {
    GW_EVERY_MOVE,     /* Only the speed may change. */
    GW_EVERY_SOLUTION, /* Dead ends may be left out. */
    GW_ONE_SOLUTION,
} gw_need;

/* Makes all that is cheap, once. Whatever is too large, or finds no memory, is done without. GW_UNSOLVABLE if it sees
 * that no goal can be reached, unless every move is needed. The space may no longer have unit costs. */
gw_status gw_fast_space_prepare(gw_fast_space *fast, const uint64_t *start, gw_need need);

/* Notes that a search has made so many more moves. Then takes the best bounds that those have paid for, if their price
 * is within `most`. */
gw_status gw_fast_space_earn(gw_fast_space *fast, uint64_t moves, uint64_t most);

void gw_fast_space_adopt_estimate(gw_fast_space *fast);

/* In place of preparing, for a survey. If only solutions are counted, the space has a cheap estimate. */
gw_status gw_fast_space_prepare_to_count(gw_fast_space *fast, const uint64_t *start, bool only_solutions);

void gw_fast_space_release(gw_fast_space *fast);

#endif
