/* The search on tables of the rules. */
#include "families/merge/bound.h"
#include "families/merge/goal.h"
#include "families/merge/kernel.h"
#include "families/merge/search.h"
#include "families/merge/walk.h"

typedef struct tabled {
    gw_merge_game *game;
    gw_merge_alphabet alphabet;
    gw_merge_bound bound;
    gw_merge_kernel *kernel;
    int width;     /* Of a cell. */
    bool outgrown; /* The walk was ended because a new letter did not fit a cell. */
} tabled;

static gw_merge_gain move(void *context, const void *from, int direction, void *to) {
    tabled *search = context;
    gw_merge_gain gain = search->kernel(&search->alphabet, from, direction, to);
    if (gw_merge_letter_width(&search->alphabet) > search->width && search->game->status == GW_OK) {
        search->outgrown = true;
        search->game->status = GW_OUT_OF_MEMORY;
    }
    return gain;
}

static gw_merge_gain bound(void *context, const void *board, int64_t moves) {
    const tabled *search = context;
    return gw_merge_bound_of(&search->bound, board, search->width, moves);
}

/* A bound prunes only against a good play already found, so narrow walks go first to find one. */
static void walk_ever_wider(gw_merge_game *game, const gw_merge_space *space) {
    static const uint32_t widths[] = {4, 256, 8192};
    for (size_t i = 0; space->bound && i < sizeof widths / sizeof *widths; i++)
        if (gw_merge_walk(game, space, widths[i]) || game->status != GW_OK) return;
    gw_merge_walk(game, space, GW_MERGE_EVERY_BOARD);
}

static void search_in_narrowest_cells(tabled *search) {
    gw_merge_game *game = search->game;
    search->width = gw_merge_letter_width(&search->alphabet);
    search->kernel = gw_merge_kernel_for(&game->rules, search->width);
    size_t board_bytes = (game->cells * (size_t)search->width + 7) / 8 * 8;
    void *start = gw_allocate_zeroed(game->request->budget, board_bytes, 1);
    if (!start) {
        game->status = GW_OUT_OF_MEMORY;
        return;
    }
    for (size_t cell = 0; cell < game->cells; cell++) {
        gw_merge_letter letter = gw_merge_letter_of(&search->alphabet, gw_merge_start_tile(game, cell));
        gw_merge_put_letter(start, (int)cell, search->width, letter);
    }
    const gw_merge_space space = {
        start, board_bytes, search, move, game->rules.scripted ? NULL : bound, game->rules.slide != GW_MERGE_STEP,
    };
    walk_ever_wider(game, &space);
    gw_release(game->request->budget, start);
}

void gw_merge_search_by_table(gw_merge_game *game) {
    tabled search = {.game = game};
    gw_merge_alphabet_begin(&search.alphabet, game);
    if (game->status == GW_OK && !game->rules.scripted) gw_merge_bound_begin(&search.bound, &search.alphabet);
    if (game->status == GW_OK) search_in_narrowest_cells(&search);
    while (search.outgrown) {
        /* The walk that was cut short left no moves to its best play, so that play must be found again. */
        search.outgrown = false;
        game->status = GW_OK;
        gw_merge_record_start(game);
        search_in_narrowest_cells(&search);
    }
    gw_release(game->request->budget, search.bound.stocks);
    gw_merge_alphabet_end(&search.alphabet);
}
