/* Ecologists count species by how many they caught just once and just twice: there are at least
 *
 *     caught + once * (once - 1) / (2 * (twice + 1))
 *
 * (Chao, 1984 and 1987). The few afterstates of the opening would be caught again and again, so each stage of the game
 * is counted by itself.
 *
 * With each move, more of them are too rare for random play to meet. Games that can be solved have ten times the count
 * after five moves, and 140 to 540 times in the whole of 2x4 and 3x3. So the count is raised, by well under that. */
#include "families/merge/chance/census.h"

#include <string.h>

#include "core/random.h"

enum {
    FIRST_GAMES = 16,
    MOST_MOVES = 128,
    STAGES = 509, /* A prime, so that sums of tiles spread over them all. */
    ENOUGH_REPEATS = 3,
};

#define RARITY_PER_MOVE 1.4
#define MOST_RARITY 64.0

typedef struct stage {
    double caught, once, twice;
    double rarity; /* The least of any catch. */
} stage;

typedef struct census {
    gw_chance_game *game;
    gw_random random;
    gw_table catches; /* How often each afterstate was met, by its hash. */
    int64_t *tiles;
    stage stages[STAGES];
} census;

static void add_tile(census *self, gw_chance_position *position) {
    const gw_chance_game *game = self->game;
    uint64_t empty = 0;
    for (size_t cell = 0; cell < game->merge.cells; cell++) empty += !position->tiles[cell];
    uint64_t skipped = gw_random_below(&self->random, empty);
    int64_t tile = game->spawns[gw_random_below(&self->random, game->spawn_count)].tile;
    for (size_t cell = 0; cell < game->merge.cells; cell++)
        if (!position->tiles[cell] && skipped-- == 0) position->tiles[cell] = tile;
    if (tile > position->largest) position->largest = tile;
}

/* False if there is none. */
static bool make_move(census *self, gw_chance_position *position) {
    uint64_t first = gw_random_next(&self->random);
    double score = 0;
    for (unsigned tried = 0; tried < GW_MERGE_DIRECTIONS; tried++) {
        if (!gw_chance_move(self->game, position, (int)((first + tried) % GW_MERGE_DIRECTIONS), &score)) continue;
        position->tiles = memcpy(self->tiles, position->tiles, self->game->merge.cells * sizeof *self->tiles);
        return true;
    }
    return false;
}

static void record_catch(census *self, gw_chance_position after, double rarity) {
    uint64_t sum = 0;
    for (size_t cell = 0; cell < self->game->merge.cells; cell++) sum += (uint64_t)after.tiles[cell];
    uint64_t hash = gw_table_hash((const uint64_t *)after.tiles, self->game->merge.cells) + (uint64_t)after.moves_left;
    uint32_t number = 0, known = self->catches.count;
    if (!gw_chance_note(self->game, gw_table_add(&self->catches, &hash, 1, gw_table_hash(&hash, 1), &number))) return;
    uint32_t *times = gw_table_value(&self->catches, number);
    *times = number == known ? 1 : *times + 1;
    stage *its = &self->stages[(after.moves_left == GW_CHANCE_UNLIMITED ? sum : (uint64_t)after.moves_left) % STAGES];
    if (its->caught == 0 || rarity < its->rarity) its->rarity = rarity;
    its->caught += *times == 1;
    its->once += (*times == 1) - (*times == 2);
    its->twice += (*times == 2) - (*times == 3);
}

static void play_game(census *self, gw_chance_position position, int due) {
    const gw_merge_game *merge = &self->game->merge;
    position.tiles = memcpy(self->tiles, position.tiles, merge->cells * sizeof *self->tiles);
    for (; due > 0; due--) add_tile(self, &position);
    double rarity = 1;
    for (int moves = 0; moves < MOST_MOVES && position.moves_left > 1 && make_move(self, &position); moves++) {
        if (gw_chance_is_won(&merge->rules, gw_chance_standing(&merge->rules, position.largest))) return;
        record_catch(self, position, rarity);
        rarity = rarity * RARITY_PER_MOVE < MOST_RARITY ? rarity * RARITY_PER_MOVE : MOST_RARITY;
        add_tile(self, &position);
    }
}

/* `settled` tells whether more games would add little: no stage is mostly of afterstates that were never met again. */
static double estimate(const census *self, int games, bool *settled) {
    double count = 0;
    *settled = true;
    for (const stage *its = self->stages; its < self->stages + STAGES; its++) {
        count += its->caught + its->rarity * its->once * (its->once - 1) / (2 * (its->twice + 1));
        *settled &= its->twice >= ENOUGH_REPEATS || its->once * FIRST_GAMES < 2.0 * games;
    }
    return count;
}

bool gw_chance_is_too_large(gw_chance_game *game, gw_chance_position position, int due, double most) {
    gw_budget *budget = game->merge.request->budget;
    census self = {.game = game, .catches = {.budget = budget, .value_size = sizeof(uint32_t)}};
    self.tiles = gw_allocate(budget, game->merge.cells, sizeof *self.tiles);
    gw_chance_note(game, self.tiles ? GW_OK : GW_OUT_OF_MEMORY);
    gw_random_seed(&self.random, 0, 0);
    bool settled = false, too_large = false;
    for (int games = 1, next_count = FIRST_GAMES; self.tiles && !settled && !too_large && gw_chance_is_going(game);
         games++) {
        play_game(&self, position, due);
        if (games < next_count) continue;
        too_large = estimate(&self, games, &settled) > most;
        next_count += next_count / 2;
    }
    gw_table_release(&self.catches);
    gw_release(budget, self.tiles);
    return too_large;
}
