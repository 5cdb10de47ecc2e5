/* The searches on the plain rules. */
#include "families/merge/goal.h"
#include "families/merge/move.h"
#include "families/merge/search.h"
#include "families/merge/walk.h"

/* 4^15 sequences are over a thousand million. This also bounds the recursion. */
enum { DEEPEST_TREE = 14 };

typedef struct tree {
    gw_merge_game *game;
    int path[DEEPEST_TREE];
    int best_moves;
} tree;

/* Room for `count` boards, of which the first is the start. */
static int64_t *new_boards(gw_merge_game *game, size_t count) {
    int64_t *boards = gw_allocate_zeroed(game->request->budget, count * game->cells, sizeof *boards);
    if (!boards) game->status = GW_OUT_OF_MEMORY;
    for (size_t cell = 0; boards && cell < game->cells; cell++) boards[cell] = gw_merge_start_tile(game, cell);
    return boards;
}

/* Ties go to the shorter play, so the solution has no idle move and none after the answer is reached. */
static void consider(tree *search, gw_merge_gain gain, int moves) {
    int order = gw_merge_compare(search->game, gain, moves);
    if (order < 0 || (order == 0 && moves >= search->best_moves)) return;
    gw_merge_record(search->game, gain, moves);
    search->best_moves = moves;
    gw_move *solution = gw_merge_solution_room(search->game, (size_t)moves);
    for (int i = 0; solution && i < moves; i++) solution[i] = (gw_move){.kind = search->path[i]};
}

/* The boards after `board` are free for its descendants. */
static void try_every_move(tree *search, int64_t *board, int moves, uint64_t score) {
    gw_merge_game *game = search->game;
    int64_t *next = board + game->cells;
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS && game->status == GW_OK; direction++) {
        if (!gw_merge_allows(&game->rules, direction)) continue;
        gw_merge_gain gain = gw_merge_move(game, board, direction, next, NULL);
        if (!gw_merge_count_states(game, 1)) return;
        gain.score = gw_merge_add_scores(gain.score, score);
        search->path[moves] = direction;
        consider(search, gain, moves + 1);
        if (moves + 1 < game->rules.max_moves) try_every_move(search, next, moves + 1, gain.score);
    }
}

static void search_tree(gw_merge_game *game) {
    tree search = {.game = game};
    int64_t *boards = new_boards(game, (size_t)game->rules.max_moves + 1);
    if (boards && game->rules.max_moves > 0) try_every_move(&search, boards, 0, 0);
    gw_release(game->request->budget, boards);
}

void gw_merge_search_plainly(gw_merge_game *game) {
    if (game->rules.max_moves <= DEEPEST_TREE)
        search_tree(game);
    else
        gw_merge_search_boards(game, gw_merge_slide_line, false);
}

/* The walk keeps its boards in cells that are no wider than their tiles need. */
typedef struct mover {
    gw_merge_game *game;
    gw_merge_line_rule *slide;
    bool ignores_gaps;
    gw_grid before, after; /* With wide cells. */
    int loaded;            /* The index of the root that is in `before`. */
    int width;             /* Of a kept cell. */
    bool outgrown;         /* The walk was ended, as if out of memory, because a new tile did not fit one. */
} mover;

static gw_grid kept_board(const mover *by, const void *cells) {
    return (gw_grid){by->before.rows, by->before.cols, by->width, (void *)cells};
}

static void forget_root(void *context, const gw_merge_root *roots, int count, bool last_move) {
    (void)roots, (void)count, (void)last_move;
    ((mover *)context)->loaded = -1;
}

static gw_merge_gain move_plainly(void *context, int index, const void *from, int direction, void *to) {
    mover *by = context;
    const gw_grid root = kept_board(by, from), kept = kept_board(by, to);
    if (by->loaded != index) gw_grid_copy(&root, &by->before);
    by->loaded = index;
    gw_merge_gain gain = gw_merge_move_by(by->game, by->slide, by->before.cells, direction, by->after.cells, NULL);
    if (!to || by->game->status != GW_OK) return gain;
    by->outgrown = gw_width_of(gain.largest) > by->width;
    if (by->outgrown)
        by->game->status = GW_OUT_OF_MEMORY;
    else
        gw_grid_copy(&by->after, &kept);
    return gain;
}

static void walk_in_width(mover *by, void *room) {
    gw_merge_game *game = by->game;
    const gw_grid start = kept_board(by, room);
    for (size_t cell = 0; cell < game->cells; cell++) gw_grid_put(&start, cell, gw_merge_start_tile(game, cell));
    const gw_merge_space space = {.start = room,
                                  .board_bytes = (game->cells * (size_t)by->width + 7) / 8 * 8,
                                  .context = by,
                                  .prepare = forget_root,
                                  .move = move_plainly,
                                  .ignores_gaps = by->ignores_gaps};
    by->outgrown = false;
    gw_merge_search_afresh(game);
    gw_merge_walk(game, &space, GW_MERGE_EVERY_BOARD);
}

void gw_merge_search_boards(gw_merge_game *game, gw_merge_line_rule *slide, bool ignores_gaps) {
    int64_t *room = new_boards(game, 3);
    if (!room) return;
    int narrowest = gw_grid_narrowest(game->start);
    mover by = {.game = game, .slide = slide, .ignores_gaps = ignores_gaps, .width = narrowest < 2 ? 2 : narrowest};
    by.before = by.after = (gw_grid){game->start->rows, game->start->cols, sizeof *room, room};
    by.after.cells = room + game->cells;
    for (;; by.width *= 2) {
        walk_in_width(&by, room + 2 * game->cells);
        if (!by.outgrown) break;
    }
    gw_release(game->request->budget, room);
}
