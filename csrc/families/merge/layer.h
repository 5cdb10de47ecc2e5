/* One depth of a breadth-first walk: which of its boards are worth moving from, and the best play found from them. */
#ifndef GW_MERGE_LAYER_H
#define GW_MERGE_LAYER_H

#include "families/merge/goal.h"

/* Boards are handed out so many at a time. A play of GW_MERGE_DEEPEST_FINISH moves fits a gw_merge_play. */
enum { GW_MERGE_AT_ONCE = 32, GW_MERGE_DEEPEST_FINISH = 10 };

/* A board of the walk, and the play that led to it. */
typedef struct gw_merge_node {
    uint64_t score;
    uint32_t board; /* Its number in the table. */
    uint32_t parent;
    uint8_t direction; /* Of the move from the parent. */
    bool only_slid;    /* True if that move merged nothing. */
} gw_merge_node;

/* A few moves on from a node. */
typedef struct gw_merge_play {
    uint64_t score; /* From the start. */
    uint32_t node;
    uint32_t trail; /* A 1, and below it two bits for the direction of each move, the latest lowest. */
} gw_merge_play;

static inline gw_merge_play gw_merge_then(gw_merge_play play, int direction, uint64_t score) {
    return (gw_merge_play){gw_merge_add_scores(play.score, score), play.node, play.trail << 2 | (uint32_t)direction};
}

typedef struct gw_merge_root {
    const void *board; /* It moves when the walk keeps another. */
    gw_merge_play play;
    unsigned directions; /* The moves that are worth making, as in the rules. */
} gw_merge_root;

typedef struct gw_merge_layer gw_merge_layer;

/* Boards, however they are written down, and the moves between them. A failure is left in the game's status. */
typedef struct gw_merge_space {
    const void *start;
    size_t board_bytes; /* A multiple of 8. */
    void *context;
    /* NULL, or told of the boards that `move` is about to be given. After a last move no board is wanted. */
    void (*prepare)(void *context, const gw_merge_root *roots, int count, bool last_move);
    /* `from` is the board of roots[index]. `to` comes zeroed, and is NULL if it is not wanted. */
    gw_merge_gain (*move)(void *context, int index, const void *from, int direction, void *to);
    /* NULL, or no less than any play of this many moves can gain from the board. */
    gw_merge_gain (*bound)(void *context, const void *board, int64_t moves);
    /* NULL, or takes the layer's roots and considers every play from them that could be the best. */
    void (*finish)(void *context, gw_merge_layer *layer);
    /* True if tiles slide all the way, so that a move's outcome depends only on their order along each line. */
    bool ignores_gaps;
} gw_merge_space;

struct gw_merge_layer {
    gw_merge_game *game;
    const gw_merge_space *space;
    gw_table boards;      /* Of every depth, each with the index of the latest node that has it. */
    gw_merge_node *nodes; /* Likewise. */
    int64_t depth;
    uint32_t next, end; /* The layer's nodes that are not taken yet. */
    uint64_t cutoff;    /* Those with a lower score are left out, */
    uint32_t ties;      /* and all but so many with that very score. */
    gw_merge_play best;
    int64_t best_moves; /* From the start; 0 until this walk improves on the result. */
};

/* The moves that a play may still make from the layer and be of use. */
static inline int64_t gw_merge_moves_left(const gw_merge_layer *layer) {
    const gw_merge_game *game = layer->game;
    bool must_be_shorter = game->rules.goal == GW_MERGE_REACH && game->result->has_value;
    return (must_be_shorter ? game->result->value - 1 : game->rules.max_moves) - layer->depth;
}

/* Records a play of `moves` moves from the layer, which ends with this largest tile, if it is the best so far. */
static inline void gw_merge_consider(gw_merge_layer *layer, gw_merge_play play, int moves, int64_t largest) {
    const gw_merge_gain gain = {largest, play.score};
    if (gw_merge_compare(layer->game, gain, layer->depth + moves) <= 0) return;
    gw_merge_record(layer->game, gain, layer->depth + moves);
    layer->best = play;
    layer->best_moves = layer->depth + moves;
}

/* Leaves out all but the `width` nodes with the highest scores. False if there were more. */
bool gw_merge_limit_layer(gw_merge_layer *layer, uint32_t width);

/* False if the space's bound shows that no play from this node beats the best so far. */
bool gw_merge_may_improve(const gw_merge_layer *layer, uint32_t node);

/* Takes the next nodes that may, at most GW_MERGE_AT_ONCE, and returns how many: 0 once the layer or the game ends. */
int gw_merge_take_roots(gw_merge_layer *layer, gw_merge_root *roots);

#endif
