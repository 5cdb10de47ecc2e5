#include "families/merge/line.h"

#include <string.h>

/* The tiles are found first and moved afterwards, so that no read waits to learn where a write went. */
int gw_merge_pack(gw_merge_sliding *line, int count) {
    uint64_t places = 0;
    for (int place = count - 1; place >= 0; place--) places = 2 * places + (line->tiles[place] != 0);
    int kept = 0;
    for (; places; places &= places - 1) line->tiles[kept++] = line->tiles[__builtin_ctzll(places)];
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

int gw_merge_slide_line(gw_merge_sliding *line, int count) {
    switch (line->game->rules.slide) {
    case GW_MERGE_FAR: return gw_merge_once(line, gw_merge_pack(line, count));
    case GW_MERGE_CHAIN: return merge_in_chains(line, gw_merge_pack(line, count));
    default: return take_step(line, count);
    }
}
