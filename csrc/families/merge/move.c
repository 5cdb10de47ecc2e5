#include "families/merge/move.h"

#include <string.h>

#include "families/merge/slide.h"

int gw_merge_pack(gw_merge_sliding *line, int count) {
    int kept = 0;
    for (int place = 0; place < count; place++) {
        int64_t tile = line->tiles[place];
        line->tiles[kept] = tile;
        kept += tile != 0;
    }
    return kept;
}

int gw_merge_once(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    int kept = 0;
    for (int next = 0; next < count; kept++) {
        if (next + group <= count && gw_merge_join(line, next, kept))
            next += group;
        else
            line->tiles[kept] = line->tiles[next++];
    }
    return kept;
}

static int merge_in_chains(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    int kept = 0;
    for (int next = 0; next < count; next++) {
        line->tiles[kept++] = line->tiles[next];
        while (kept >= group && gw_merge_join(line, kept - group, kept - group)) kept -= group - 1;
    }
    return kept;
}

static int close_up(gw_merge_sliding *line, int count, int first, int width) {
    memmove(line->tiles + first, line->tiles + first + width, (size_t)(count - first - width) * sizeof *line->tiles);
    return count - width;
}

static int take_step(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    for (int place = 0; place < count; place++) {
        if (!line->tiles[place]) return close_up(line, count, place, 1);
        int first = place + 1 - group;
        if (first >= 0 && gw_merge_join(line, first, first)) return close_up(line, count, first + 1, group - 1);
    }
    return count;
}

static int slide(gw_merge_sliding *line, int count, int direction) {
    switch (line->game->rules.slide) {
    case GW_MERGE_FAR: return gw_merge_once(line, gw_merge_pack(line, count));
    case GW_MERGE_CHAIN: return merge_in_chains(line, gw_merge_pack(line, count));
    case GW_MERGE_STEP: return take_step(line, count);
    default: return gw_merge_slide_wrongly(line, count, direction);
    }
}

/* Tiles keep their order, so each one on the line now accounts for the next few that were there before. */
static void trace_line(const gw_merge_sliding *line, int kept, gw_merge_course course, const int64_t *from,
                       gw_merge_trace *traces) {
    for (int place = 0, source = 0; place < kept; place++) {
        if (!line->tiles[place]) continue;
        int landing = course.wall + place * course.step;
        traces[landing].points = line->origins[place].points;
        for (int parts = line->origins[place].absorbed + 1; parts > 0 && source < course.length; source++) {
            int cell = course.wall + source * course.step;
            traces[cell].landing = landing;
            parts -= from[cell] != 0;
        }
    }
}

gw_merge_gain gw_merge_move(gw_merge_game *game, const int64_t *from, int direction, int64_t *to,
                            gw_merge_trace *traces) {
    const gw_merge_axis *axis = &game->axes[gw_merge_axis_of(direction)];
    gw_merge_origin origins[GW_MERGE_MAX_SIDE];
    gw_merge_sliding line;
    line.game = game;
    line.score = 0;
    line.origins = traces ? origins : NULL;
    for (int index = 0; index < axis->count; index++) {
        gw_merge_course course = gw_merge_course_of(axis, index, direction);
        if (traces) memset(origins, 0, sizeof origins);
        for (int place = 0; place < course.length; place++) line.tiles[place] = from[course.wall + place * course.step];
        int kept = slide(&line, course.length, direction);
        for (int place = 0; place < course.length; place++)
            to[course.wall + place * course.step] = line.tiles[place] & -(int64_t)(place < kept);
        if (traces) trace_line(&line, kept, course, from, traces);
    }
    int64_t largest = 0;
    for (size_t cell = 0; cell < game->cells; cell++)
        if (to[cell] > largest) largest = to[cell];
    return (gw_merge_gain){largest, line.score};
}
