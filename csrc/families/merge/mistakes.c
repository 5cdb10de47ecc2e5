/* The examples move left. */
#include "families/merge/mistakes.h"

#include "families/merge/goal.h"
#include "families/merge/search.h"

/* Each arrival merges with what is ahead of it, even a tile just made: 2 2 4 gives 8, but 4 2 2 gives 4 4. */
static int merge_again_behind(gw_merge_sliding *line, int count) {
    count = gw_merge_pack(line, count);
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
    count = gw_merge_pack(line, count);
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
    count = gw_merge_pack(line, count);
    int kept = gw_merge_once(line, count);
    while (kept < count) {
        count = kept;
        kept = gw_merge_once(line, count);
    }
    return kept;
}

/* Groups are taken from the end away from the wall: 2 2 2 gives 2 4. */
static int merge_from_far_end(gw_merge_sliding *line, int count) {
    count = gw_merge_pack(line, count);
    int group = line->game->rules.group;
    for (int first = count - group; first >= 0; first--) {
        if (!gw_merge_join(line, first, first)) continue;
        for (int i = 1; i < group; i++) line->tiles[first + i] = 0;
        first -= group - 1;
    }
    return gw_merge_pack(line, count);
}

/* Groups are always taken from the top or the left, which is the far end for a move down or right. */
static int merge_in_reading_order(gw_merge_sliding *line, int count) {
    return gw_merge_is_reversed(line->direction) ? merge_from_far_end(line, count) : gw_merge_slide_line(line, count);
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

const char *const gw_merge_mistake_names[] = {
    "merges-again-behind",
    "merges-again-ahead",
    "merges-again-in-passes",
    "wrong-end",
    "wrong-end-right-and-down",
    "no-merge-across-gap",
    NULL,
};

gw_merge_line_rule *const gw_merge_mistaken_slides[] = {
    merge_again_behind, merge_again_ahead,      merge_in_passes,
    merge_from_far_end, merge_in_reading_order, merge_touching_only,
};

static gw_status admit(const void *given, const gw_grid *board, gw_fault *fault) {
    const gw_merge_mistake *mistake = given;
    return gw_merge_admit(&mistake->rules, board, GW_MERGE_MAX_TILE, fault);
}

static gw_status solve(const void *given, const gw_grid *board, const gw_request *request, gw_result *result) {
    const gw_merge_mistake *mistake = given;
    gw_status status = admit(mistake, board, &result->fault);
    if (status != GW_OK) return status;
    gw_merge_game game;
    gw_merge_search_begin(&game, &mistake->rules, board, request, result);
    gw_merge_search_boards(&game, mistake->slide, false);
    return gw_merge_search_end(&game);
}

const gw_solver gw_merge_mistaken_solver = {admit, solve, NULL};
