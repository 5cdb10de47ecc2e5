#include "families/merge/walk.h"

#include <string.h>

#include "families/merge/goal.h"
#include "families/merge/store.h"

/* A walk that has left boards out proves nothing, so it gives up after this many moves with no merge. */
enum { PATIENCE = 64 };

typedef struct walk {
    gw_merge_game *game;
    const gw_merge_space *space;
    gw_merge_store store;
    int64_t depth;       /* Of the layer: the nodes being moved from. */
    uint32_t first, end; /* The layer's indexes. The next one grows from `end`. */
    int64_t merge_depth; /* Of the last layer in which a move merged. */
    struct {
        int64_t moves; /* 0 until this walk improves on the result. */
        uint32_t parent;
        int direction;
    } best;
} walk;

/* The moves that a play may still make from the layer and be of use. */
static int64_t moves_left(const walk *self) {
    const gw_merge_game *game = self->game;
    bool must_be_shorter = game->rules.goal == GW_MERGE_REACH && game->result->has_value;
    return (must_be_shorter ? game->result->value - 1 : game->rules.max_moves) - self->depth;
}

static bool may_improve(const walk *self, const gw_merge_node *node) {
    if (!self->space->bound) return true;
    gw_merge_gain most = self->space->bound(self->space->context, node->board, moves_left(self));
    most.score = gw_merge_add_scores(most.score, node->score);
    return gw_merge_compare(self->game, most, self->depth + 1) > 0;
}

/* A board seen before was reached in no more moves, so coming to it again is of use only with a higher score, and only
 * if that is the goal. Scores rise only as tiles are used up, so this cannot go on for ever. */
static void keep_if_new(walk *self, const gw_merge_node *draft) {
    gw_merge_slot *slot = gw_merge_store_find(&self->store);
    if (slot->number) {
        if (self->game->rules.goal != GW_MERGE_SCORE) return;
        gw_merge_node *seen = gw_merge_node_at(&self->store, slot->number - 1);
        if (seen->score >= draft->score) return;
        if (slot->number > self->end) { /* It is in the next layer too, so nothing descends from it yet. */
            *seen = *draft;
            return;
        }
    }
    gw_merge_store_keep(&self->store, slot);
    self->game->status = gw_merge_store_reserve(&self->store);
}

static void try_move(walk *self, uint32_t index, const gw_merge_node *node, int direction) {
    gw_merge_game *game = self->game;
    gw_merge_node *draft = gw_merge_node_at(&self->store, self->store.count);
    memset(draft->board, 0, self->space->board_bytes);
    gw_merge_gain gain = self->space->move(self->space->context, node->board, direction, draft->board);
    if (!gw_merge_count_state(game)) return;
    bool only_slid = gain.score == 0;
    if (!only_slid) self->merge_depth = self->depth;
    gain.score = gw_merge_add_scores(gain.score, node->score);
    if (gw_merge_compare(game, gain, self->depth + 1) > 0) {
        gw_merge_record(game, gain, self->depth + 1);
        self->best.moves = self->depth + 1;
        self->best.parent = index;
        self->best.direction = direction;
    }
    if (game->status != GW_OK || moves_left(self) <= 1) return;
    *draft = (gw_merge_node){gain.score, index, (uint8_t)direction, only_slid};
    keep_if_new(self, draft);
}

static void try_moves(walk *self, uint32_t index, const gw_merge_node *node) {
    /* A move that merged nothing left each of its lines in order. If order is all that matters, another move along
     * those lines gives what it gave from the parent, a move sooner. */
    int spent_axis = node->only_slid && self->space->ignores_gaps ? gw_merge_axis_of(node->direction) : -1;
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS && self->game->status == GW_OK; direction++)
        if (gw_merge_allows(&self->game->rules, direction) && gw_merge_axis_of(direction) != spent_axis)
            try_move(self, index, node, direction);
}

static uint32_t count_above(const walk *self, uint64_t score) {
    uint32_t count = 0;
    for (uint32_t index = self->first; index < self->end; index++)
        count += gw_merge_node_at(&self->store, index)->score > score;
    return count;
}

/* The least score that no more than `width` nodes of the layer exceed. */
static uint64_t pass_mark(const walk *self, uint32_t width) {
    uint64_t low = 0;
    uint64_t high = 0;
    for (uint32_t index = self->first; index < self->end; index++) high |= gw_merge_node_at(&self->store, index)->score;
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        if (count_above(self, middle) <= width)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* False if the layer is too wide to be taken whole. */
static bool walk_layer(walk *self, uint32_t width) {
    gw_merge_game *game = self->game;
    bool whole = self->end - self->first <= width;
    uint64_t mark = whole ? 0 : pass_mark(self, width);
    uint32_t ties = whole ? width : width - count_above(self, mark);
    for (uint32_t index = self->first; index < self->end && game->status == GW_OK && moves_left(self) > 0; index++) {
        const gw_merge_node *node = gw_merge_node_at(&self->store, index);
        if (node->score < mark || (node->score == mark && ties == 0)) continue;
        ties -= node->score == mark;
        if (may_improve(self, node))
            try_moves(self, index, node);
        else
            gw_merge_pace(game);
    }
    return whole;
}

static void keep_start(walk *self) {
    self->game->status = gw_merge_store_reserve(&self->store);
    if (self->game->status != GW_OK) return;
    gw_merge_node *draft = gw_merge_node_at(&self->store, 0);
    *draft = (gw_merge_node){0};
    memcpy(draft->board, self->space->start, self->space->board_bytes);
    keep_if_new(self, draft);
}

static void write_solution(const walk *self) {
    size_t count = (size_t)self->best.moves;
    gw_move *moves = gw_merge_solution_room(self->game, count);
    if (!moves) return;
    moves[--count] = (gw_move){.kind = self->best.direction};
    for (uint32_t index = self->best.parent; count > 0;) {
        const gw_merge_node *node = gw_merge_node_at(&self->store, index);
        moves[--count] = (gw_move){.kind = node->direction};
        index = node->parent;
    }
}

bool gw_merge_walk(gw_merge_game *game, const gw_merge_space *space, uint32_t width) {
    walk self = {.game = game, .space = space};
    gw_merge_store_begin(&self.store, game->request->budget, space->board_bytes);
    keep_start(&self);
    bool complete = true;
    for (; game->status == GW_OK && self.end < self.store.count && moves_left(&self) > 0; self.depth++) {
        if (!complete && self.depth - self.merge_depth > PATIENCE) break;
        self.first = self.end;
        self.end = self.store.count;
        complete &= walk_layer(&self, width);
    }
    if (game->status == GW_OK && self.best.moves > 0) write_solution(&self);
    gw_merge_store_end(&self.store);
    return complete;
}
