/* Each move from a batch is first only looked at, which finds any better play. The boards from which it is worth making
 * then wait, with others of their depth and axis, until there are enough to fill the lanes. */
#include "families/merge/tabled/dive.h"

#include <string.h>

#include "families/merge/tabled/batch.h"
#include "families/merge/tabled/weights.h"

enum { AXES = 2, BATCHES_PER_LEVEL = 1 + AXES };

typedef struct batch {
    gw_merge_lanes *cells;
    gw_merge_play plays[GW_LANES];
    uint32_t worth[GW_MERGE_DIRECTIONS]; /* The lanes from which each move may be of use. */
    int count;                           /* Of a queue: the lanes in use. */
} batch;

/* The boards that are some number of moves from the layer. */
typedef struct level {
    batch arrived, queues[AXES];
} level;

typedef struct dive {
    gw_merge_alphabet *alphabet;
    gw_merge_game *game;
    gw_merge_layer *layer;
    level *levels;
    gw_merge_by_letter weights[GW_MERGE_DEEPEST_FINISH];
    int64_t weighed_value; /* The weights lead past this value, and hold while so many letters are known. */
    int weighed_letters;
} dive;

/* Of an axis's two directions. */
static uint32_t *worth_along(batch *boards, ptrdiff_t axis) {
    return &boards->worth[2 * axis];
}

static int64_t moves_left(const dive *self, int depth) {
    return gw_merge_moves_left(self->layer) - depth;
}

/* The value that a play's largest tile must pass to be of use. */
static int64_t value_to_pass(const gw_merge_game *game) {
    return game->rules.goal == GW_MERGE_REACH ? game->rules.target - 1 : game->result->value;
}

static const gw_merge_by_letter *weights_for(dive *self, int64_t moves) {
    if (self->game->rules.goal == GW_MERGE_SCORE) return NULL;
    if (self->weighed_value != value_to_pass(self->game) || self->weighed_letters != self->alphabet->known_count) {
        self->weighed_value = value_to_pass(self->game);
        self->weighed_letters = self->alphabet->known_count;
        gw_merge_weigh_letters(self->alphabet, self->weighed_value, self->weights, (int)moves_left(self, 0));
    }
    return &self->weights[moves];
}

static gw_merge_play play_on(gw_merge_play play, int direction, const gw_merge_outcome *outcome, int lane,
                             bool scored) {
    return gw_merge_then(play, direction, scored ? outcome->scores[lane] : 0);
}

/* Records any better play that one more move makes, and leaves in `worth` the lanes in which later moves may. */
static void look_ahead(dive *self, int depth, batch *boards, int direction) {
    gw_merge_game *game = self->game;
    uint32_t lanes = boards->worth[direction];
    int64_t left = moves_left(self, depth);
    boards->worth[direction] = 0;
    if (!lanes || left < 1 || game->status != GW_OK) return;
    const gw_merge_batch_move move = {boards->cells, direction, NULL, weights_for(self, left - 1),
                                      game->rules.goal == GW_MERGE_SCORE};
    gw_merge_outcome outcome;

    int known = self->alphabet->known_count;
    gw_merge_move_batch(self->alphabet, &move, lanes, &outcome);
    if (!gw_merge_count_states(game, (uint64_t)__builtin_popcount(lanes))) return;
    /* The weights do not cover what was learnt on the way. */
    if (known != self->alphabet->known_count) outcome.heavy = lanes;
    for (uint32_t rest = lanes & outcome.merged & outcome.heavy; rest && game->status == GW_OK; rest &= rest - 1) {
        int lane = __builtin_ctz(rest);
        gw_merge_play play = play_on(boards->plays[lane], direction, &outcome, lane, move.scored);
        int64_t largest = gw_merge_value_of_rank(self->alphabet, outcome.largest.of[lane]);
        gw_merge_consider(self->layer, play, depth + 1, largest);
    }
    if (left > 1) boards->worth[direction] = lanes & outcome.heavy;
}

static void search_batch(dive *self, int depth);

/* Makes the moves that the queue's boards were waiting for, and empties it. */
static void run_queue(dive *self, int depth, int axis) {
    gw_merge_game *game = self->game;
    batch *queue = &self->levels[depth].queues[axis];
    for (int direction = 2 * axis; direction < 2 * axis + 2; direction++) {
        if (!queue->worth[direction] || game->status != GW_OK) continue;
        batch *moved = &self->levels[depth + 1].arrived;
        const gw_merge_batch_move move = {queue->cells, direction, moved->cells, NULL,
                                          game->rules.goal == GW_MERGE_SCORE};
        gw_merge_outcome outcome;
        gw_merge_move_batch(self->alphabet, &move, queue->worth[direction], &outcome);
        /* A move that changes nothing leaves a board that was met with more moves left. */
        uint32_t lanes = queue->worth[direction] & outcome.changed;
        for (int lane = 0; lane < queue->count; lane++)
            moved->plays[lane] = play_on(queue->plays[lane], direction, &outcome, lane, move.scored);
        for (int next = 0; next < GW_MERGE_DIRECTIONS; next++) {
            bool needs_merge = gw_merge_axis_of(next) == axis && self->layer->space->ignores_gaps;
            moved->worth[next] = !gw_merge_allows(&game->rules, next) ? 0
                                 : needs_merge                        ? lanes & outcome.merged
                                                                      : lanes;
        }
        search_batch(self, depth + 1);
    }
    queue->count = 0;
    memset(queue->worth, 0, sizeof queue->worth);
}

static void join_queue(dive *self, int depth, int axis) {
    batch *boards = &self->levels[depth].arrived;
    batch *queue = &self->levels[depth].queues[axis];
    uint32_t lanes = worth_along(boards, axis)[0] | worth_along(boards, axis)[1];
    while (lanes && self->game->status == GW_OK) {
        gw_merge_lanes sources;
        memset(&sources, UINT8_MAX, sizeof sources);
        if (!queue->count) memset(queue->cells, 0, self->game->cells * sizeof *queue->cells);
        for (; lanes && queue->count < GW_LANES; lanes &= lanes - 1, queue->count++) {
            int lane = __builtin_ctz(lanes);
            sources.of[queue->count] = (uint8_t)lane;
            queue->plays[queue->count] = boards->plays[lane];
            for (int direction = 2 * axis; direction < 2 * axis + 2; direction++)
                queue->worth[direction] |= (boards->worth[direction] >> lane & 1) << queue->count;
        }
        gw_merge_kernel_for(self->game->request->cpu)->gather(boards->cells, &sources, queue->cells, self->game->cells);
        if (queue->count == GW_LANES) run_queue(self, depth, axis);
    }
}

static void search_batch(dive *self, int depth) {
    batch *boards = &self->levels[depth].arrived;
    for (int axis = 0; axis < AXES; axis++) {
        uint32_t *worth = worth_along(boards, axis);
        bool both_ways = worth[0] == worth[1];
        look_ahead(self, depth, boards, 2 * axis);
        /* If only equal tiles merge, a run of them makes the same tiles from either end. */
        if (both_ways && self->alphabet->equal_tiles_only && self->game->rules.slide == GW_MERGE_FAR)
            worth[1] = worth[0];
        else
            look_ahead(self, depth, boards, 2 * axis + 1);
    }
    for (int axis = 0; axis < AXES; axis++) join_queue(self, depth, axis);
}

static bool load_roots(dive *self) {
    gw_merge_root roots[GW_MERGE_AT_ONCE];
    batch *boards = &self->levels[0].arrived;
    int count = gw_merge_take_roots(self->layer, roots);
    memset(boards->worth, 0, sizeof boards->worth);
    for (int lane = 0; lane < count; lane++) {
        gw_merge_put_lane(boards->cells, lane, roots[lane].board, self->game->cells);
        boards->plays[lane] = roots[lane].play;
        for (int direction = 0; direction < GW_MERGE_DIRECTIONS; direction++)
            boards->worth[direction] |= (roots[lane].directions >> direction & 1) << lane;
    }
    return count > 0;
}

void gw_merge_dive(gw_merge_alphabet *alphabet, gw_merge_layer *layer) {
    gw_merge_game *game = alphabet->game;
    dive self = {.alphabet = alphabet, .game = game, .layer = layer, .weighed_letters = -1};
    size_t count = (size_t)moves_left(&self, 0);
    self.levels = gw_allocate_zeroed(game->request->budget, count, sizeof *self.levels);
    void *memory =
        gw_allocate(game->request->budget, count * BATCHES_PER_LEVEL * game->cells + 1, sizeof(gw_merge_lanes));
    if (self.levels && memory) {
        gw_merge_lanes *cells = gw_merge_align_lanes(memory);
        memset(cells, 0, game->cells * sizeof *cells);
        for (level *each = self.levels; each < self.levels + count; each++, cells += BATCHES_PER_LEVEL * game->cells) {
            each->arrived.cells = cells;
            for (size_t axis = 0; axis < AXES; axis++) each->queues[axis].cells = cells + (1 + axis) * game->cells;
        }
        while (load_roots(&self)) search_batch(&self, 0);
        for (int depth = 0; depth < (int)count; depth++)
            for (int axis = 0; axis < AXES; axis++) run_queue(&self, depth, axis);
    } else {
        game->status = GW_OUT_OF_MEMORY;
    }
    gw_release(game->request->budget, memory);
    gw_release(game->request->budget, self.levels);
}
