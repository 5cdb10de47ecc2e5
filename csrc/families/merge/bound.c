#include "families/merge/bound.h"

/* Plays one round of the imagined game, adding to `gain`. False if nothing merged. */
static bool merge_every_group(const gw_merge_bound *bound, gw_merge_gain *gain) {
    gw_merge_alphabet *alphabet = bound->alphabet;
    int group = alphabet->game->rules.group;
    size_t count = alphabet->count;
    bool merged = false;
    for (size_t letter = 1; letter < count; letter++) {
        gw_merge_stock *stock = &bound->stocks[letter];
        stock->groups = (uint16_t)(group == 2 ? stock->tiles / 2 : stock->tiles / 3);
    }
    for (gw_merge_letter letter = 1; letter < count; letter++) {
        gw_merge_stock *stock = &bound->stocks[letter];
        if (!stock->groups) continue;
        if (!stock->sum) stock->sum = gw_merge_letters(alphabet, (gw_merge_letter[]){letter, letter, letter}, group);
        stock->tiles = (uint16_t)(stock->tiles - stock->groups * group);
        bound->stocks[stock->sum].tiles += stock->groups;
        int64_t value = alphabet->values[stock->sum];
        if (value > gain->largest) gain->largest = value;
        gain->score = gw_merge_add_scores(gain->score, (uint64_t)value * stock->groups);
        merged = true;
    }
    return merged;
}

void gw_merge_bound_begin(gw_merge_bound *bound, gw_merge_alphabet *alphabet) {
    gw_merge_game *game = alphabet->game;
    /* Each merge uses up a tile, so there are fewer new letters than cells. */
    size_t letters = alphabet->count + game->cells;
    *bound = (gw_merge_bound){alphabet, gw_allocate_zeroed(game->request->budget, letters, sizeof *bound->stocks)};
    if (!bound->stocks) {
        game->status = GW_OUT_OF_MEMORY;
        return;
    }
    for (size_t cell = 0; cell < game->cells; cell++)
        bound->stocks[gw_merge_letter_of(alphabet, gw_merge_start_tile(game, cell))].tiles++;
    gw_merge_gain gain = {0, 0};
    while (game->status == GW_OK && merge_every_group(bound, &gain)) continue;
}

gw_merge_gain gw_merge_bound_of(const gw_merge_bound *bound, const void *board, int width, int64_t moves) {
    const gw_merge_game *game = bound->alphabet->game;
    for (size_t letter = 0; letter < bound->alphabet->count; letter++) bound->stocks[letter].tiles = 0;
    for (int cell = 0; cell < (int)game->cells; cell++) {
        gw_merge_letter letter = gw_merge_letter_at(board, cell, width);
        bound->stocks[letter].tiles++;
    }
    gw_merge_gain gain = {0, 0};
    int64_t rounds = game->rules.slide == GW_MERGE_CHAIN ? INT64_MAX : moves;
    while (rounds > 0 && merge_every_group(bound, &gain)) rounds--;
    return gain;
}
