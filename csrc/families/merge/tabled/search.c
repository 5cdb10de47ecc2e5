/* The search on tables of the rules: a walk whose moves the kernel makes, and a dive for the last of them. */
#include "families/merge/search.h"

#include <string.h>

#include "families/merge/tabled/batch.h"
#include "families/merge/tabled/bound.h"
#include "families/merge/tabled/dive.h"
#include "families/merge/walk.h"

_Static_assert((int)GW_MERGE_AT_ONCE == GW_LANES, "the walk's boards fill a batch");

/* A search of more moves repays taking the regions of its board apart. */
enum { MOST_MOVES_TOGETHER = 12 };

typedef struct tabled {
    gw_merge_alphabet alphabet;
    gw_merge_regions regions; /* Those in play. */
    gw_merge_lanes *batches;  /* One of boards, and one for each move from them. */
    gw_merge_gain gains[GW_MERGE_DIRECTIONS][GW_LANES];
} tabled;

static gw_merge_lanes *moved_batch(const tabled *search, int direction) {
    return search->batches + (size_t)(1 + direction) * search->alphabet.game->cells;
}

static void prepare(void *context, const gw_merge_root *roots, int count, bool last_move) {
    tabled *search = context;
    const gw_merge_game *game = search->alphabet.game;
    unsigned directions = 0;
    for (int lane = 0; lane < count; lane++) {
        gw_merge_put_lane(search->batches, lane, roots[lane].board, game->cells);
        directions |= roots[lane].directions;
    }
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS && game->status == GW_OK; direction++) {
        if (!(directions >> direction & 1)) continue;
        const gw_merge_batch_move move = {search->batches, direction, last_move ? NULL : moved_batch(search, direction),
                                          NULL, true};
        gw_merge_outcome outcome;
        gw_merge_move_batch(&search->alphabet, &move, gw_merge_first_lanes(count), &outcome);
        for (int lane = 0; lane < count && game->status == GW_OK; lane++)
            search->gains[direction][lane] = (gw_merge_gain){
                gw_merge_value_of_rank(&search->alphabet, outcome.largest.of[lane]), outcome.scores[lane]};
    }
}

static gw_merge_gain move(void *context, int index, const void *from, int direction, void *to) {
    (void)from;
    const tabled *search = context;
    if (to) gw_merge_get_lane(moved_batch(search, direction), index, to, search->alphabet.game->cells);
    return search->gains[direction][index];
}

static gw_merge_gain bound(void *context, const void *board, int64_t moves) {
    tabled *search = context;
    return gw_merge_bound_of(&search->alphabet, search->regions, board, moves);
}

static void finish(void *context, gw_merge_layer *layer) {
    gw_merge_dive(&((tabled *)context)->alphabet, layer);
}

/* A bound prunes only against a good play already found, so narrow walks go first to find one, unless the dive will
 * be over sooner. Generator 1 gives up on a board at a count of states, which its seeds therefore depend on: under
 * `max_states` every narrow walk is made, and no dive. */
static void walk_ever_wider(gw_merge_game *game, gw_merge_space space) {
    static const struct {
        uint32_t width;
        int fewest_moves;
    } beams[] = {{4, 8}, {256, 13}, {8192, 18}};
    bool counted = game->request->max_states != 0;
    int sooner = game->rules.goal == GW_MERGE_SCORE ? 3 : 0; /* A dive has no bound on scores. */
    for (size_t i = 0; space.bound && i < sizeof beams / sizeof *beams; i++) {
        if (!counted && game->rules.max_moves < beams[i].fewest_moves - sooner) break;
        if (gw_merge_walk(game, &space, beams[i].width) || game->status != GW_OK) return;
    }
    space.finish = counted ? NULL : finish;
    gw_merge_walk(game, &space, GW_MERGE_EVERY_BOARD);
}

/* A score adds up over the regions, but the largest tile is made in one. For that each is searched with the others
 * empty, which spares the search every combination of their boards. `alone` is an empty board. */
static void walk_regions(tabled *search, gw_merge_space space, uint8_t *alone) {
    gw_merge_game *game = search->alphabet.game;
    const gw_merge_regions all = search->regions;
    if (game->rules.goal == GW_MERGE_SCORE || all.count == 1) {
        walk_ever_wider(game, space);
        return;
    }
    const uint8_t *start = space.start;
    space.start = alone;
    for (gw_merge_region *region = all.list; region < all.list + all.count && game->status == GW_OK; region++) {
        search->regions = (gw_merge_regions){region, 1};
        for (int i = 0; i < region->size; i++) alone[region->cells[i]] = start[region->cells[i]];
        walk_ever_wider(game, space);
        memset(alone, 0, space.board_bytes);
    }
}

bool gw_merge_search_by_table(gw_merge_game *game) {
    tabled search;
    gw_budget *budget = game->request->budget;
    size_t board_bytes = (game->cells + 7) / 8 * 8;
    uint8_t *start = gw_allocate_zeroed(budget, board_bytes, 2);
    /* Under `max_states`, the count of states must stay as it is: see walk_ever_wider. */
    const gw_merge_regions regions = search.regions = gw_merge_find_regions(
        game, game->may_have_walls && game->rules.max_moves > MOST_MOVES_TOGETHER && !game->request->max_states);
    void *memory = gw_allocate_zeroed(budget, (1 + GW_MERGE_DIRECTIONS) * game->cells + 1, sizeof(gw_merge_lanes));
    bool fits = true;
    if (start && memory && regions.list) {
        search.batches = gw_merge_align_lanes(memory);
        gw_merge_alphabet_begin(&search.alphabet, game, start);
        const gw_merge_space space = {.start = start,
                                      .board_bytes = board_bytes,
                                      .context = &search,
                                      .prepare = prepare,
                                      .move = move,
                                      .bound = game->rules.scripted ? NULL : bound,
                                      .ignores_gaps = game->rules.slide != GW_MERGE_STEP};
        if (game->status == GW_OK) walk_regions(&search, space, start + board_bytes);
        fits = !search.alphabet.outgrown;
    } else {
        game->status = GW_OUT_OF_MEMORY;
    }
    gw_release(budget, regions.list);
    gw_release(budget, memory);
    gw_release(budget, start);
    return fits;
}
