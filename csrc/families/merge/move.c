#include "families/merge/move.h"

#include <string.h>

/* Tiles keep their order, so each one on the line now accounts for the next few that were there before. */
static void trace_line(const gw_merge_sliding *line, int kept, gw_merge_line cells, const int64_t *from,
                       gw_merge_trace *traces) {
    for (int place = 0, source = 0; place < kept; place++) {
        if (!line->tiles[place]) continue;
        int landing = cells.wall + place * cells.step;
        traces[landing].points = line->origins[place].points;
        for (int parts = line->origins[place].absorbed + 1; parts > 0 && source < cells.length; source++) {
            int cell = cells.wall + source * cells.step;
            traces[cell].landing = landing;
            parts -= from[cell] != 0;
        }
    }
}

gw_merge_gain gw_merge_move_by(gw_merge_game *game, gw_merge_line_rule *slide, const int64_t *from, int direction,
                               int64_t *to, gw_merge_trace *traces) {
    const gw_merge_axis *axis = &game->axes[gw_merge_axis_of(direction)];
    gw_merge_origin origins[GW_MERGE_MAX_SIDE];
    gw_merge_sliding line;
    line.game = game;
    line.direction = direction;
    line.score = 0;
    line.origins = traces ? origins : NULL;
    int64_t largest = 0;
    for (int index = 0; index < axis->count; index++) {
        gw_merge_line cells = gw_merge_line_of(axis, index, direction);
        if (traces) memset(origins, 0, sizeof origins);
        for (int place = 0; place < cells.length; place++) line.tiles[place] = from[cells.wall + place * cells.step];
        int kept = slide(&line, cells.length);
        for (int place = 0; place < cells.length; place++) {
            int64_t tile = line.tiles[place] & -(int64_t)(place < kept);
            to[cells.wall + place * cells.step] = tile;
            largest = tile > largest ? tile : largest;
        }
        if (traces) trace_line(&line, kept, cells, from, traces);
    }
    return (gw_merge_gain){largest, line.score};
}
