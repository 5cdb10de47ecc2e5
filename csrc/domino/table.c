/* Plays a game by the tables.
 *
 * Each look-up needs the one before it, so one walk leaves the processor mostly waiting. A batch of blocks is therefore
 * cut into stretches that are walked side by side, all but the first from a guess: the empty well. Then each guess is
 * put right by walking the true well and the guessed one together until they are the same, for from there on so is
 * everything else. Wells mostly forget their past within a few dozen blocks. Where they do not, the join walks the whole
 * stretch, and the result is just as exact. */
#include "domino/table.h"

#include "domino/decode.h"

#ifndef ST
#define ST 4
#endif
#ifndef BA
#define BA 8192
#endif
enum { STRETCHES = ST, BATCH = BA, SHORTEST_STRETCH = 64, BATCHES_PER_POLL = 64 };

/* Each well is held as the entry that led to it. */
typedef struct wells {
    size_t green, blue;
} wells;

/* The moves of a batch: the blue well's are BATCH after the green well's. */
typedef struct walk {
    const gw_table *table;
    wells now;
    int64_t score;
    uint8_t moves[GW_DOMINO_SIDES * BATCH];
} walk;

static inline size_t state_bits(size_t entry) {
    return entry & ~(size_t)GW_TABLE_LINES;
}

/* Returns the lines cleared. */
static inline size_t step(const uint16_t *entries, wells *both, const uint8_t *move) {
    enum { STRIDE = GW_TABLE_MOVES >> GW_TABLE_LINE_BITS };
    both->green = entries[state_bits(both->green) * STRIDE + move[0]];
    both->blue = entries[state_bits(both->blue) * STRIDE + move[BATCH]];
    return (both->green & GW_TABLE_LINES) + (both->blue & GW_TABLE_LINES);
}

static void walk_alone(walk *game, size_t first, size_t end) {
    wells now = game->now;
    size_t score = 0;
    for (size_t i = first; i < end; i++) score += step(game->table->entries, &now, &game->moves[i]);
    game->now = now;
    game->score += (int64_t)score;
}

/* The stretch was walked from empty wells, and ended at `guessed_end`. */
static void join(walk *game, size_t first, size_t end, wells guessed_end) {
    const uint16_t *entries = game->table->entries;
    wells truth = game->now;
    wells guess = {game->table->empty, game->table->empty};
    int64_t correction = 0;
    size_t i = first;
    for (; i < end && state_bits((truth.green ^ guess.green) | (truth.blue ^ guess.blue)); i++)
        correction += (int64_t)step(entries, &truth, &game->moves[i]) - (int64_t)step(entries, &guess, &game->moves[i]);
    game->now = i < end ? guessed_end : truth;
    game->score += correction;
}

static void walk_abreast(walk *game, size_t length) {
    const uint16_t *entries = game->table->entries;
    wells ends[STRETCHES] = {game->now};
    for (size_t stretch = 1; stretch < STRETCHES; stretch++)
        ends[stretch] = (wells){game->table->empty, game->table->empty};
    size_t score = 0;
    for (size_t i = 0; i < length; i++)
        for (size_t stretch = 0; stretch < STRETCHES; stretch++)
            score += step(entries, &ends[stretch], &game->moves[stretch * length + i]);
    game->score += (int64_t)score;
    game->now = ends[0];
    for (size_t stretch = 1; stretch < STRETCHES; stretch++)
        join(game, stretch * length, (stretch + 1) * length, ends[stretch]);
}

static gw_decoder *choose_decoder(gw_cpu cpu) {
#ifdef GW_X86
    if (cpu >= GW_CPU_AVX512) return gw_decode_avx512;
    if (cpu >= GW_CPU_AVX2) return gw_decode_avx2;
#endif
    return cpu >= GW_CPU_V128 ? gw_decode_v128 : gw_decode;
}

gw_status gw_table_play(const gw_domino_rules *rules, const gw_grid *blocks, const gw_request *request,
                        gw_result *result) {
    gw_decoder *decode = choose_decoder(request->cpu);
    const gw_table *table = &gw_tables[rules->gravity];
    walk game;
    game.table = table;
    game.now = (wells){table->empty, table->empty};
    game.score = 0;
    size_t total = (size_t)blocks->rows;
    for (size_t done = 0, batches = 1; done < total; done += BATCH, batches++) {
        size_t count = total - done < BATCH ? total - done : BATCH;
        if (!decode((const uint8_t *)blocks->cells + done * GW_BLOCK_FIELDS, count, game.moves, game.moves + BATCH))
            return gw_domino_find_fault(rules, blocks, (int32_t)done, &result->fault);
        size_t length = count / STRETCHES < SHORTEST_STRETCH ? 0 : count / STRETCHES;
        if (length > 0) walk_abreast(&game, length);
        walk_alone(&game, length * STRETCHES, count);
        gw_status status = batches % BATCHES_PER_POLL == 0 ? gw_budget_poll(request->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    result->value = game.score;
    result->second =
        table->tiles[game.now.green >> GW_TABLE_LINE_BITS] + table->tiles[game.now.blue >> GW_TABLE_LINE_BITS];
    return GW_OK;
}
