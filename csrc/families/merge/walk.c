#include "families/merge/walk.h"

#include <string.h>

#include "core/array.h"
#include "families/merge/goal.h"

/* A walk that has left boards out proves nothing, so it gives up after this many moves with no merge. */
enum { PATIENCE = 64 };

/* A board, and the play that led to it. */
typedef struct node {
    uint64_t score;
    uint32_t board; /* Its number in the table. */
    uint32_t parent;
    uint8_t direction; /* Of the move from the parent. */
    bool only_slid;    /* True if that move merged nothing. */
} node;

typedef struct walk {
    gw_merge_game *game;
    const gw_merge_space *space;
    gw_table boards; /* With the index of the latest node that has each. */
    node *nodes;
    size_t node_capacity;
    uint32_t node_count;
    uint64_t *made;      /* Room for one board. */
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

static bool may_improve(const walk *self, node from) {
    if (!self->space->bound) return true;
    gw_merge_gain most =
        self->space->bound(self->space->context, gw_table_key(&self->boards, from.board), moves_left(self));
    most.score = gw_merge_add_scores(most.score, from.score);
    return gw_merge_compare(self->game, most, self->depth + 1) > 0;
}

/* A board seen before was reached in no more moves, so coming to it again is of use only with a higher score, and only
 * if that is the goal. Scores rise only as tiles are used up, so this cannot go on for ever. */
static gw_status keep_if_new(walk *self, node draft, const uint64_t *board) {
    size_t words = self->space->board_bytes / sizeof *board;
    uint32_t known = self->boards.count;
    gw_status status = gw_table_add(&self->boards, board, words, gw_table_hash(board, words), &draft.board);
    if (status != GW_OK) return status;
    uint32_t *latest = gw_table_value(&self->boards, draft.board);
    if (draft.board < known) {
        if (self->game->rules.goal != GW_MERGE_SCORE || self->nodes[*latest].score >= draft.score) return GW_OK;
        if (*latest >= self->end) { /* It is in the next layer too, so nothing descends from it yet. */
            self->nodes[*latest] = draft;
            return GW_OK;
        }
    }
    if (self->node_count == INT32_MAX) return GW_OUT_OF_MEMORY;
    node *nodes =
        gw_reserve(self->boards.budget, self->nodes, &self->node_capacity, self->node_count + 1, sizeof *nodes);
    if (!nodes) return GW_OUT_OF_MEMORY;
    self->nodes = nodes;
    *latest = self->node_count++;
    nodes[*latest] = draft;
    return GW_OK;
}

static void try_move(walk *self, uint32_t index, node from, int direction) {
    gw_merge_game *game = self->game;
    memset(self->made, 0, self->space->board_bytes);
    gw_merge_gain gain =
        self->space->move(self->space->context, gw_table_key(&self->boards, from.board), direction, self->made);
    if (!gw_merge_count_state(game)) return;
    bool only_slid = gain.score == 0;
    if (!only_slid) self->merge_depth = self->depth;
    gain.score = gw_merge_add_scores(gain.score, from.score);
    if (gw_merge_compare(game, gain, self->depth + 1) > 0) {
        gw_merge_record(game, gain, self->depth + 1);
        self->best.moves = self->depth + 1;
        self->best.parent = index;
        self->best.direction = direction;
    }
    if (game->status != GW_OK || moves_left(self) <= 1) return;
    game->status = keep_if_new(self, (node){gain.score, 0, index, (uint8_t)direction, only_slid}, self->made);
}

static void try_moves(walk *self, uint32_t index, node from) {
    /* A move that merged nothing left each of its lines in order. If order is all that matters, another move along
     * those lines gives what it gave from the parent, a move sooner. */
    int spent_axis = from.only_slid && self->space->ignores_gaps ? gw_merge_axis_of(from.direction) : -1;
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS && self->game->status == GW_OK; direction++)
        if (gw_merge_allows(&self->game->rules, direction) && gw_merge_axis_of(direction) != spent_axis)
            try_move(self, index, from, direction);
}

static uint32_t count_above(const walk *self, uint64_t score) {
    uint32_t count = 0;
    for (uint32_t index = self->first; index < self->end; index++) count += self->nodes[index].score > score;
    return count;
}

/* The least score that no more than `width` nodes of the layer exceed. */
static uint64_t cutoff_score(const walk *self, uint32_t width) {
    uint64_t low = 0;
    uint64_t high = 0;
    for (uint32_t index = self->first; index < self->end; index++) high |= self->nodes[index].score;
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
    uint64_t cutoff = whole ? 0 : cutoff_score(self, width);
    uint32_t ties = whole ? width : width - count_above(self, cutoff);
    for (uint32_t index = self->first; index < self->end && game->status == GW_OK && moves_left(self) > 0; index++) {
        node from = self->nodes[index];
        if (from.score < cutoff || (from.score == cutoff && ties == 0)) continue;
        ties -= from.score == cutoff;
        if (may_improve(self, from))
            try_moves(self, index, from);
        else
            gw_merge_pace(game);
    }
    return whole;
}

static void write_solution(const walk *self) {
    size_t count = (size_t)self->best.moves;
    gw_move *moves = gw_merge_solution_room(self->game, count);
    if (!moves) return;
    moves[--count] = (gw_move){.kind = self->best.direction};
    for (uint32_t index = self->best.parent; count > 0;) {
        node from = self->nodes[index];
        moves[--count] = (gw_move){.kind = from.direction};
        index = from.parent;
    }
}

bool gw_merge_walk(gw_merge_game *game, const gw_merge_space *space, uint32_t width) {
    gw_budget *budget = game->request->budget;
    walk self = {.game = game, .space = space, .boards = {.budget = budget, .value_size = sizeof(uint32_t)}};
    self.made = gw_allocate(budget, space->board_bytes, 1);
    game->status = self.made ? keep_if_new(&self, (node){0}, space->start) : GW_OUT_OF_MEMORY;
    bool complete = true;
    for (; game->status == GW_OK && self.end < self.node_count && moves_left(&self) > 0; self.depth++) {
        if (!complete && self.depth - self.merge_depth > PATIENCE) break;
        self.first = self.end;
        self.end = self.node_count;
        complete &= walk_layer(&self, width);
    }
    if (game->status == GW_OK && self.best.moves > 0) write_solution(&self);
    gw_table_release(&self.boards);
    gw_release(budget, self.nodes);
    gw_release(budget, self.made);
    return complete;
}
