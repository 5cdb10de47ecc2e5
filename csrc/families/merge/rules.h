/* The rules of the 2048 family, and its solver. */
#ifndef GW_MERGE_RULES_H
#define GW_MERGE_RULES_H

#include "core/solver.h"

enum { GW_MERGE_MAX_SIDE = 64, GW_MERGE_MAX_RANK = 50, GW_MERGE_MAX_GROUP = 3, GW_MERGE_DIRECTIONS = 4 };

/* The largest tile of an input. A board full of them sums to 2^62, so no sum of tiles overflows. */
#define GW_MERGE_MAX_TILE ((int64_t)1 << GW_MERGE_MAX_RANK)

typedef enum gw_merge_goal { GW_MERGE_LARGEST, GW_MERGE_SCORE, GW_MERGE_REACH } gw_merge_goal;

/* What a move does to one line. */
typedef enum gw_merge_slide { GW_MERGE_FAR, GW_MERGE_CHAIN, GW_MERGE_STEP } gw_merge_slide;

/* Under `scripted` the oracle takes two kinds of question:
 *
 *   `group` tiles, nearest the wall first     the tile that they make, or 0
 *   one number, whose bits are a set of tiles  1 if equal ones among these double and no others merge, else 0 */
typedef struct gw_merge_rules {
    int64_t max_moves; /* INT64_MAX sets no limit. */
    int64_t target;
    unsigned directions; /* Bit d allows the gw_move_kind d. */
    int group;
    gw_merge_slide slide;
    gw_merge_goal goal;
    bool scripted; /* False if equal tiles merge into their sum. */
} gw_merge_rules;

static inline bool gw_merge_allows(const gw_merge_rules *rules, int direction) {
    return rules->directions >> direction & 1;
}

/* What some moves achieve. */
typedef struct gw_merge_gain {
    int64_t largest; /* Of the tiles on the board afterwards. Those that were there before may be left out. */
    uint64_t score;  /* It sticks at UINT64_MAX, and is 0 only if nothing merged. */
} gw_merge_gain;

static inline uint64_t gw_merge_add_scores(uint64_t first, uint64_t second) {
    return first + second < first ? UINT64_MAX : first + second;
}

/* As gw_solver.admit, with tiles up to `max_tile`. */
gw_status gw_merge_admit(const gw_merge_rules *rules, const gw_grid *board, int64_t max_tile, gw_fault *fault);

extern const gw_solver gw_merge_solver;

#endif
