/* One board's game under one set of rules: where its lines lie, and what its tiles merge into. */
#ifndef GW_MERGE_GAME_H
#define GW_MERGE_GAME_H

#include "core/table.h"
#include "families/merge/rules.h"

/* A stretch of a row or a column between walls or edges. */
typedef struct gw_merge_segment {
    int16_t first; /* Its top or left cell. */
    int16_t length;
} gw_merge_segment;

typedef struct gw_merge_axis {
    int stride; /* From one cell of a line to the next. */
    int count;
    gw_merge_segment lines[GW_MERGE_MAX_SIDE * GW_MERGE_MAX_SIDE / 2];
} gw_merge_axis;

/* Boards in play hold 0 where there is a wall: no line covers such a cell, so no move looks at it. */
typedef struct gw_merge_game {
    gw_merge_rules rules;
    const gw_grid *start;
    const gw_request *request;
    gw_result *result;
    /* The first failure. After one, the oracle is not asked, so moves need to be checked only when they are over. */
    gw_status status;
    size_t cells;
    bool may_have_walls;
    uint64_t unpolled;     /* See gw_spend. */
    gw_table answers;      /* The oracle's, by group of tiles, if there is one. */
    gw_merge_axis axes[2]; /* Columns, then rows. */
} gw_merge_game;

/* The board must be admitted. */
void gw_merge_game_begin(gw_merge_game *game, const gw_merge_rules *rules, const gw_grid *board,
                         const gw_request *request, gw_result *result);
void gw_merge_game_end(gw_merge_game *game);

static inline int64_t gw_merge_start_tile(const gw_merge_game *game, size_t cell) {
    int64_t value = gw_grid_get(game->start, cell);
    return value == GW_WALL ? 0 : value;
}

static inline int gw_merge_axis_of(int direction) {
    return direction == GW_MOVE_LEFT || direction == GW_MOVE_RIGHT;
}

static inline bool gw_merge_is_reversed(int direction) {
    return direction == GW_MOVE_DOWN || direction == GW_MOVE_RIGHT;
}

/* A line as a move sees it: its cells are wall + i * step, for i from 0. */
typedef struct gw_merge_line {
    int wall, step, length;
} gw_merge_line;

static inline gw_merge_line gw_merge_line_of(const gw_merge_axis *axis, int index, int direction) {
    gw_merge_segment line = axis->lines[index];
    if (!gw_merge_is_reversed(direction)) return (gw_merge_line){line.first, axis->stride, line.length};
    return (gw_merge_line){line.first + (line.length - 1) * axis->stride, -axis->stride, line.length};
}

/* The part of gw_merge_tiles that is not worth inlining. */
int64_t gw_merge_work_out(gw_merge_game *game, const int64_t *tiles);

/* The tile that these `group` tiles make, or 0 if they do not merge. */
static inline int64_t gw_merge_tiles(gw_merge_game *game, const int64_t *tiles) {
    if (game->rules.group < 2) __builtin_unreachable();
    return game->rules.scripted || tiles[0] == tiles[1] ? gw_merge_work_out(game, tiles) : 0;
}

#endif
