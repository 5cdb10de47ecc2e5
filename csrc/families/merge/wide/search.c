/* The walk on wide letters. It keeps its boards in bytes for as long as the letters fit one. */
#include "families/merge/search.h"

#include "families/merge/walk.h"
#include "families/merge/wide/stream.h"

typedef struct mover {
    gw_wide_letters letters;
    gw_wide_stream stream;
    int root, axis; /* Of the stream. */
    int width;      /* Of a kept cell. */
} mover;

static void prepare(void *context, const gw_merge_root *roots, int count, bool last_move) {
    (void)roots, (void)count, (void)last_move;
    mover *by = context;
    by->root = -1;
    /* The last move's tiles are not kept. */
    if (last_move) by->letters.last_letter = UINT16_MAX;
}

static gw_merge_gain move(void *context, int root, const void *from, int direction, void *to) {
    mover *by = context;
    int axis = gw_merge_axis_of(direction);
    if (by->root != root || by->axis != axis) gw_wide_read(&by->stream, axis, from, by->width);
    by->root = root;
    by->axis = axis;
    return gw_wide_move(&by->stream, direction, to, by->width);
}

/* False if the letters outgrow the width. */
static bool walk_in_width(gw_merge_game *game, mover *by, int width, void *start) {
    by->width = width;
    gw_merge_search_afresh(game);
    gw_wide_letters_begin(&by->letters, game, width == 1 ? UINT8_MAX : UINT16_MAX);
    for (size_t cell = 0; cell < game->cells; cell++)
        gw_wide_put(start, width, (ptrdiff_t)cell, gw_wide_letter_of(&by->letters, gw_merge_start_tile(game, cell)));
    const gw_merge_space space = {.start = start,
                                  .board_bytes = (game->cells * (size_t)width + 7) / 8 * 8,
                                  .context = by,
                                  .prepare = prepare,
                                  .move = move,
                                  .ignores_gaps = game->rules.slide != GW_MERGE_STEP};
    if (game->status == GW_OK) gw_merge_walk(game, &space, GW_MERGE_EVERY_BOARD);
    gw_wide_letters_end(&by->letters);
    return !by->letters.outgrown;
}

bool gw_merge_search_widely(gw_merge_game *game) {
    size_t room = GW_MERGE_MAX_GROUP + gw_wide_stream_room(game);
    gw_wide_letter *start = gw_allocate_zeroed(game->request->budget, 3 * room, sizeof *start);
    if (!start) {
        game->status = GW_OUT_OF_MEMORY;
        return true;
    }
    mover by = {.stream = {&by.letters, start + room, start + 2 * room + GW_MERGE_MAX_GROUP, 0}};
    bool fits = walk_in_width(game, &by, 1, start) || walk_in_width(game, &by, 2, start);
    gw_release(game->request->budget, start);
    return fits;
}
