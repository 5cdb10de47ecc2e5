/* The slides of wrong programs. The examples move left. */
#include "families/merge/slide.h"

/* Each arrival merges with what is ahead of it, even a tile just made: 2 2 4 gives 8, but 4 2 2 gives 4 4. */
static int merge_again_behind(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    int kept = 0;
    for (int next = 0; next < count; next++) {
        line->tiles[kept++] = line->tiles[next];
        if (kept >= group && gw_merge_join(line, kept - group, kept - group)) kept -= group - 1;
    }
    return kept;
}

/* A tile just made is safe from later arrivals, but itself slides on: 4 2 2 gives 8, but 2 2 4 gives 4 4. */
static int merge_again_ahead(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    int kept = 0;
    for (int next = 0, settled = 0; next < count; next++) {
        line->tiles[kept++] = line->tiles[next];
        int arrived = kept;
        while (kept - group >= settled && gw_merge_join(line, kept - group, kept - group)) kept -= group - 1;
        if (kept < arrived) settled = kept;
    }
    return kept;
}

/* The true move, repeated until nothing changes: 2 2 4 4 gives 4 8, where a chain gives 8 4. */
static int merge_in_passes(gw_merge_sliding *line, int count) {
    int kept = gw_merge_once(line, count);
    while (kept < count) {
        count = kept;
        kept = gw_merge_once(line, count);
    }
    return kept;
}

/* Groups are taken from the end away from the wall: 2 2 2 gives 2 4. */
static int merge_from_far_end(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    for (int first = count - group; first >= 0; first--) {
        if (!gw_merge_join(line, first, first)) continue;
        for (int i = 1; i < group; i++) line->tiles[first + i] = 0;
        first -= group - 1;
    }
    return gw_merge_pack(line, count);
}

/* Tiles merge where they lie, and slide only afterwards: 2 0 2 gives 2 2. */
static int merge_touching_only(gw_merge_sliding *line, int count) {
    int group = line->game->rules.group;
    for (int place = 0, touching = 0; place < count; place++) {
        touching = line->tiles[place] ? touching + 1 : 0;
        int first = place + 1 - group;
        if (touching < group || !gw_merge_join(line, first, first)) continue;
        for (int i = 1; i < group; i++) line->tiles[first + i] = 0;
        touching = 0;
    }
    return gw_merge_pack(line, count);
}

int gw_merge_slide_wrongly(gw_merge_sliding *line, int count, int direction) {
    gw_merge_slide slide = line->game->rules.slide;
    if (slide == GW_MERGE_TOUCHING_ONLY) return merge_touching_only(line, count);
    count = gw_merge_pack(line, count);
    switch (slide) {
    case GW_MERGE_AGAIN_BEHIND: return merge_again_behind(line, count);
    case GW_MERGE_AGAIN_AHEAD: return merge_again_ahead(line, count);
    case GW_MERGE_AGAIN_IN_PASSES: return merge_in_passes(line, count);
    case GW_MERGE_IN_READING_ORDER:
        return gw_merge_is_reversed(direction) ? merge_from_far_end(line, count) : gw_merge_once(line, count);
    default: return merge_from_far_end(line, count);
    }
}
