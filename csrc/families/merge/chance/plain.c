#include "families/merge/chance/plain.h"

#include "core/array.h"
#include "families/merge/goal.h"

/* The words of a key. The cells come last, at the narrowest width that holds the largest tile so far. */
enum { MOVES_LEFT, LARGEST, CELLS };

/* Games that last longer than this, on a board that is small enough to solve, are those that need never end. */
enum { LONGEST_GAME = 1 << 16, WORK_BETWEEN_REPORTS = 1 << 18 };

/* No worth is negative, so these can stand in its place. An afterstate is open while its successors are worked out. */
#define UNSEEN (-1.0)
#define OPEN (-2.0)

static double *worth_of(const gw_chance_memo *memo, uint32_t number) {
    return gw_table_value(&memo->afterstates, number);
}

static gw_grid cells_of(const gw_chance_game *game, const uint64_t *key) {
    return (gw_grid){1, (int32_t)game->merge.cells, gw_width_of((int64_t)key[LARGEST]), (void *)(key + CELLS)};
}

/* Returns its length in words. Earlier tiles matter only to the largest tile's own goal. */
static size_t write_key(const gw_chance_game *game, gw_chance_position after, uint64_t *key) {
    int64_t largest = game->merge.rules.goal == GW_MERGE_LARGEST ? after.largest : 0;
    for (size_t cell = 0; cell < game->merge.cells; cell++)
        if (after.tiles[cell] > largest) largest = after.tiles[cell];
    key[MOVES_LEFT] = (uint64_t)after.moves_left;
    key[LARGEST] = (uint64_t)largest;
    gw_grid wide = {1, (int32_t)game->merge.cells, sizeof *after.tiles, after.tiles}, narrow = cells_of(game, key);
    size_t words = CELLS + (game->merge.cells * (size_t)narrow.width + sizeof *key - 1) / sizeof *key;
    key[words - 1] = 0;
    gw_grid_copy(&wide, &narrow);
    return words;
}

static gw_chance_position read_key(const gw_chance_game *game, const uint64_t *key, int64_t *tiles) {
    gw_grid narrow = cells_of(game, key);
    for (size_t cell = 0; cell < game->merge.cells; cell++) tiles[cell] = gw_grid_get(&narrow, cell);
    return (gw_chance_position){tiles, (int64_t)key[MOVES_LEFT], (int64_t)key[LARGEST]};
}

static void refuse_endless_game(gw_chance_game *game) {
    gw_chance_note(game, gw_fail(&game->merge.result->fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE,
                                 "under this merge a game can go on for ever, or for more than %d moves: set max_moves",
                                 LONGEST_GAME));
}

static void want(gw_chance_memo *memo, gw_chance_game *game, uint32_t number) {
    gw_chance_task *wanted = gw_reserve(memo->afterstates.budget, memo->wanted, &memo->wanted_capacity,
                                        memo->wanted_count + 1, sizeof *wanted);
    if (wanted) memo->wanted = wanted, wanted[memo->wanted_count++].number = number;
    gw_chance_note(game, wanted ? GW_OK : GW_OUT_OF_MEMORY);
    game->lacking = true;
}

static double look_up(gw_chance_game *game, gw_chance_position after) {
    gw_chance_memo *memo = game->store;
    uint32_t number = 0, known = memo->afterstates.count;
    if (!gw_chance_is_going(game)) return 0;
    size_t words = write_key(game, after, memo->key);
    if (!gw_chance_note(game,
                        gw_table_add(&memo->afterstates, memo->key, words, gw_table_hash(memo->key, words), &number)))
        return 0;
    if (number == known) {
        *worth_of(memo, number) = UNSEEN;
        gw_merge_count_states(&game->merge, 1);
    }
    double worth = *worth_of(memo, number);
    if (worth == OPEN) refuse_endless_game(game);
    if (worth == UNSEEN) want(memo, game, number);
    return worth;
}

void gw_chance_memo_begin(gw_chance_memo *memo, gw_chance_game *game) {
    gw_budget *budget = game->merge.request->budget;
    memo->afterstates = (gw_table){.budget = budget, .value_size = sizeof(double)};
    memo->key = gw_allocate(budget, CELLS + game->merge.cells, sizeof *memo->key);
    memo->tiles = gw_allocate(budget, game->merge.cells, sizeof *memo->tiles);
    gw_chance_note(game, memo->key && memo->tiles ? GW_OK : GW_OUT_OF_MEMORY);
    game->look_up = look_up;
    game->store = memo;
}

static void hand_on(gw_chance_memo *memo, size_t first, float share) {
    for (size_t i = first; i < memo->wanted_count; i++)
        memo->wanted[i].share = share / (float)(memo->wanted_count - first);
}

/* An afterstate is expanded once to ask for its successors, and again when it is back on top of the stack. */
void gw_chance_memo_settle(gw_chance_memo *memo, gw_chance_game *game) {
    int64_t open = 0;
    double done = 0;
    hand_on(memo, 0, 1);
    for (size_t work = 0; memo->wanted_count && gw_chance_is_going(game);) {
        size_t top = memo->wanted_count - 1;
        gw_chance_task task = memo->wanted[top];
        if (*worth_of(memo, task.number) >= 0) {
            done += task.share;
            memo->wanted_count--;
            continue;
        }
        gw_chance_position after = read_key(game, gw_table_key(&memo->afterstates, task.number), memo->tiles);
        open += *worth_of(memo, task.number) == UNSEEN;
        if (open > LONGEST_GAME && after.moves_left == GW_CHANCE_UNLIMITED) refuse_endless_game(game);
        *worth_of(memo, task.number) = OPEN;
        game->lacking = false;
        double worth = gw_chance_expand(game, after);
        if (game->lacking) {
            hand_on(memo, top + 1, task.share);
            memo->wanted[top].share = 0;
        } else {
            *worth_of(memo, task.number) = worth;
            open--;
        }
        work += game->merge.cells * game->merge.cells;
        if (work >= WORK_BETWEEN_REPORTS) work = 0, gw_chance_report(game, done < 1 ? done : 1);
    }
    gw_chance_report(game, 1);
}

void gw_chance_memo_release(gw_chance_memo *memo) {
    gw_budget *budget = memo->afterstates.budget;
    gw_table_release(&memo->afterstates);
    gw_release(budget, memo->wanted);
    gw_release(budget, memo->key);
    gw_release(budget, memo->tiles);
    *memo = (gw_chance_memo){0};
}
