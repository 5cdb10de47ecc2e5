#include "families/merge/wide/letters.h"

enum { FIRST_CACHE_BITS = 10, MOST_CACHE_BITS = 18, CACHE_GROWTH_BITS = 2 };

gw_wide_letter gw_wide_letter_of(gw_wide_letters *letters, int64_t value) {
    gw_merge_game *game = letters->game;
    const uint64_t key = (uint64_t)value;
    uint32_t number = 0;
    if (game->status == GW_OK) game->status = gw_table_add(&letters->values, &key, 1, gw_table_hash(&key, 1), &number);
    if (game->status == GW_OK && number > letters->last_letter) {
        letters->outgrown = true;
        game->status = GW_OUT_OF_MEMORY;
    }
    return game->status == GW_OK ? (gw_wide_letter)number : 0;
}

/* It starts empty, as the game remembers the answers. With no room for it, the old one stays. */
static void renew_cache(gw_wide_letters *letters, int bits) {
    gw_budget *budget = letters->game->request->budget;
    uint64_t *cache = gw_allocate_zeroed(budget, (size_t)1 << bits, sizeof *cache);
    letters->misses = 0;
    if (!cache) return;
    gw_release(budget, letters->cache.entries);
    letters->cache = (gw_wide_cache){cache, 64 - bits};
}

void gw_wide_letters_begin(gw_wide_letters *letters, gw_merge_game *game, gw_wide_letter last_letter) {
    *letters = (gw_wide_letters){.game = game, .values = {.budget = game->request->budget}, .last_letter = last_letter};
    renew_cache(letters, FIRST_CACHE_BITS);
    if (!letters->cache.entries) game->status = GW_OUT_OF_MEMORY;
    gw_wide_letter_of(letters, 0);
    gw_wide_letter_of(letters, GW_WALL);
}

void gw_wide_letters_end(gw_wide_letters *letters) {
    gw_table_release(&letters->values);
    gw_release(letters->game->request->budget, letters->cache.entries);
}

static int64_t value_made(const gw_wide_letters *letters, uint64_t group) {
    int64_t tiles[GW_MERGE_MAX_GROUP] = {0};
    for (int place = letters->game->rules.group - 1; place >= 0; place--, group >>= GW_WIDE_BITS) {
        tiles[place] = gw_wide_value(letters, (gw_wide_letter)group);
        if (tiles[place] <= 0) return 0;
    }
    return gw_merge_tiles(letters->game, tiles);
}

gw_wide_letter gw_wide_learn(gw_wide_letters *letters, uint64_t group) {
    int64_t value = value_made(letters, group);
    gw_wide_letter made = value ? gw_wide_letter_of(letters, value) : 0;
    if (letters->game->status != GW_OK) return 0;
    if (value > letters->largest_made) letters->largest_made = value;
    int bits = 64 - letters->cache.shift;
    if (++letters->misses >> (bits - 1) && bits < MOST_CACHE_BITS) renew_cache(letters, bits + CACHE_GROWTH_BITS);
    *gw_wide_entry(letters->cache, group) = group << GW_WIDE_BITS | made;
    return made;
}
