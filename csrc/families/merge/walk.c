#include "families/merge/walk.h"

#include <string.h>

#include "core/array.h"

enum {
    /* A walk that has left boards out proves nothing, so it gives up after this many moves with no merge. */
    PATIENCE = 64,
    /* A space's `finish` takes about so many boards in the time that the walk takes for one. */
    FINISH_SPEEDUP = 12,
};

typedef struct walk {
    gw_merge_layer layer; /* The next one grows from its end. */
    size_t node_capacity;
    uint32_t node_count;
    uint64_t *made;      /* Room for one board. */
    int64_t merge_depth; /* Of the last layer in which a move merged. */
    uint64_t changes;    /* The moves from the layer that changed a board. */
} walk;

/* A board seen before was reached in no more moves, so coming to it again is of use only with a higher score, and only
 * if that is the goal. Scores rise only as tiles are used up, so this cannot go on for ever. */
static gw_status keep_if_new(walk *self, gw_merge_node draft, const uint64_t *board) {
    gw_merge_layer *layer = &self->layer;
    size_t words = layer->space->board_bytes / sizeof *board;
    uint32_t known = layer->boards.count;
    gw_status status = gw_table_add(&layer->boards, board, words, gw_table_hash(board, words), &draft.board);
    if (status != GW_OK) return status;
    uint32_t *latest = gw_table_value(&layer->boards, draft.board);
    if (draft.board < known) {
        if (layer->game->rules.goal != GW_MERGE_SCORE || layer->nodes[*latest].score >= draft.score) return GW_OK;
        if (*latest >= layer->end) { /* It is in the next layer too, so nothing descends from it yet. */
            layer->nodes[*latest] = draft;
            return GW_OK;
        }
    }
    if (self->node_count == INT32_MAX) return GW_OUT_OF_MEMORY;
    gw_merge_node *nodes =
        gw_reserve(layer->boards.budget, layer->nodes, &self->node_capacity, self->node_count + 1, sizeof *nodes);
    if (!nodes) return GW_OUT_OF_MEMORY;
    layer->nodes = nodes;
    *latest = self->node_count++;
    nodes[*latest] = draft;
    return GW_OK;
}

static void try_move(walk *self, gw_merge_play from, int index, int direction) {
    gw_merge_layer *layer = &self->layer;
    const gw_merge_space *space = layer->space;
    const void *board = gw_table_key(&layer->boards, layer->nodes[from.node].board);
    uint64_t *made = gw_merge_moves_left(layer) > 1 ? memset(self->made, 0, space->board_bytes) : NULL;
    gw_merge_gain gain = space->move(space->context, index, board, direction, made);
    if (!gw_merge_count_states(layer->game, 1)) return;
    if (gain.score) self->merge_depth = layer->depth;
    gw_merge_play play = gw_merge_then(from, direction, gain.score);
    gw_merge_consider(layer, play, 1, gain.largest);
    if (!made || layer->game->status != GW_OK || gw_merge_moves_left(layer) <= 1) return;
    if (!gain.score && memcmp(made, board, space->board_bytes) == 0) return;
    self->changes++;
    layer->game->status =
        keep_if_new(self, (gw_merge_node){play.score, 0, from.node, (uint8_t)direction, !gain.score}, made);
}

static void move_from_layer(walk *self) {
    gw_merge_layer *layer = &self->layer;
    const gw_merge_space *space = layer->space;
    gw_merge_root roots[GW_MERGE_AT_ONCE];
    self->changes = 0;
    for (int count = 0; (count = gw_merge_take_roots(layer, roots)) > 0;) {
        gw_merge_play best = layer->best;
        if (space->prepare) space->prepare(space->context, roots, count, gw_merge_moves_left(layer) == 1);
        for (int index = 0; index < count; index++) {
            bool improved = memcmp(&best, &layer->best, sizeof best) != 0;
            if (improved && !gw_merge_may_improve(layer, roots[index].play.node)) continue;
            for (int direction = 0; direction < GW_MERGE_DIRECTIONS && layer->game->status == GW_OK; direction++)
                if (roots[index].directions >> direction & 1) try_move(self, roots[index].play, index, direction);
        }
    }
}

/* `finish` does not notice when plays meet, so with each move its work grows past the walk's by about the ratio of the
 * moves that led to this layer to its boards. It also needs enough boards to keep its lanes full. */
static bool is_time_to_finish(const walk *self) {
    const gw_merge_layer *layer = &self->layer;
    int64_t moves = gw_merge_moves_left(layer);
    uint32_t boards = layer->end - layer->next;
    if (!layer->space->finish || moves > GW_MERGE_DEEPEST_FINISH || boards < GW_MERGE_AT_ONCE) return false;
    double excess = 1;
    for (; moves > 2; moves--) excess *= (double)self->changes / boards;
    return excess <= FINISH_SPEEDUP;
}

static void write_solution(const gw_merge_layer *layer) {
    size_t count = (size_t)layer->best_moves;
    gw_move *moves = gw_merge_solution_room(layer->game, count);
    if (!moves) return;
    for (uint32_t trail = layer->best.trail; trail > 1; trail >>= 2)
        moves[--count] = (gw_move){.kind = (int32_t)(trail & 3)};
    for (uint32_t index = layer->best.node; count > 0; index = layer->nodes[index].parent)
        moves[--count] = (gw_move){.kind = layer->nodes[index].direction};
}

bool gw_merge_walk(gw_merge_game *game, const gw_merge_space *space, uint32_t width) {
    gw_budget *budget = game->request->budget;
    walk self = {.layer = {.game = game, .space = space, .boards = {.budget = budget, .value_size = sizeof(uint32_t)}}};
    gw_merge_layer *layer = &self.layer;
    self.made = gw_allocate(budget, space->board_bytes, 1);
    game->status = self.made ? keep_if_new(&self, (gw_merge_node){0}, space->start) : GW_OUT_OF_MEMORY;
    bool complete = true;
    for (; game->status == GW_OK && layer->end < self.node_count && gw_merge_moves_left(layer) > 0; layer->depth++) {
        if (!complete && layer->depth - self.merge_depth > PATIENCE) break;
        layer->end = self.node_count;
        complete &= gw_merge_limit_layer(layer, width);
        if (is_time_to_finish(&self))
            space->finish(space->context, layer);
        else
            move_from_layer(&self);
    }
    if (game->status == GW_OK && layer->best_moves > 0) write_solution(layer);
    gw_table_release(&layer->boards);
    gw_release(budget, layer->nodes);
    gw_release(budget, self.made);
    return complete;
}
