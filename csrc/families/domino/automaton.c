/* Plays a game by the tables.
 *
 * Each look-up needs the one before it, so one walk leaves the processor mostly waiting. A batch of blocks is therefore
 * cut into stretches that are walked side by side, all but the first from a guess: the empty well. Then the true wells
 * are walked into each stretch until they meet the trail of the guess, which from there on is the true one. Wells
 * mostly forget their past within a few dozen blocks. Where they do not, the whole stretch is walked again, and the
 * result is just as exact. */
#include "families/domino/automaton.h"

#include "families/domino/decode.h"

enum {
    STRETCHES = 5, /* Their ten wells just fit the registers of x86-64. */
    GRAIN = 32,    /* A stretch is a multiple of this, which suits the decoder's vectors. */
    LONGEST = 1024,
    ROW = LONGEST + 64, /* Rows a power of two apart would compete for the same few cache sets. */
    BATCHES_PER_POLL = 64,
};

/* One well's way through one stretch. */
typedef struct track {
    uint8_t moves[ROW];
    uint16_t trail[ROW]; /* The entry that each move gave. */
} track;

typedef track stretch[GW_DOMINO_SIDES];

/* Each well is held as the entry that led to it. */
typedef struct walk {
    const gw_automaton *table;
    size_t wells[GW_DOMINO_SIDES];
    int64_t score;
} walk;

static inline size_t step(const uint16_t *entries, size_t entry, track *way, size_t i) {
    entry = entries[gw_automaton_row(entry) + way->moves[i]];
    way->trail[i] = (uint16_t)entry;
    return entry;
}

/* Meanwhile it fetches the blocks that come next, from `ahead` on and no more than `left` of them. */
static void walk_abreast(const walk *game, stretch *batch, size_t length, const uint8_t *ahead, size_t left) {
    size_t fetch_stride = (left < STRETCHES * length ? left : STRETCHES * length) * GW_DOMINO_FIELDS / length;
    const uint16_t *entries = game->table->entries;
    size_t wells[STRETCHES][GW_DOMINO_SIDES];
    for (size_t k = 0; k < STRETCHES; k++)
        for (int side = 0; side < GW_DOMINO_SIDES; side++)
            wells[k][side] = k == 0 ? game->wells[side] : game->table->empty;
    for (size_t i = 0; i < length; i++, ahead += fetch_stride) {
        __builtin_prefetch(ahead, 0, 2);
        for (size_t k = 0; k < STRETCHES; k++)
            for (int side = 0; side < GW_DOMINO_SIDES; side++)
                wells[k][side] = step(entries, wells[k][side], &batch[k][side], i);
    }
}

/* Walks the true wells into a stretch and scores it. If it has been walked from a guess, that trail is kept from where
 * the two meet. */
static void walk_through(walk *game, track *ways, size_t length, bool guessed) {
    const uint16_t *entries = game->table->entries;
    size_t green = game->wells[GW_GREEN];
    size_t blue = game->wells[GW_BLUE];
    for (size_t i = 0; i < length; i++) {
        size_t guess = guessed ? (size_t)ways[GW_GREEN].trail[i] << 16 | ways[GW_BLUE].trail[i] : SIZE_MAX;
        green = step(entries, green, &ways[GW_GREEN], i);
        blue = step(entries, blue, &ways[GW_BLUE], i);
        if ((green << 16 | blue) == guess) break;
    }
    for (int side = 0; side < GW_DOMINO_SIDES; side++) {
        uint16_t lines = 0;
        for (size_t i = 0; i < length; i++) lines += ways[side].trail[i] & GW_AUTOMATON_LINES;
        game->score += lines;
        game->wells[side] = ways[side].trail[length - 1];
    }
}

static gw_decoder *choose_decoder(gw_cpu cpu) {
#ifdef GW_X86
    if (cpu >= GW_CPU_AVX512) return gw_decode_avx512;
    if (cpu >= GW_CPU_AVX2) return gw_decode_avx2;
#endif
    return cpu >= GW_CPU_V128 ? gw_decode_v128 : gw_decode;
}

gw_status gw_automaton_play(const gw_domino_rules *rules, const gw_grid *blocks, const gw_request *request,
                            gw_result *result) {
    gw_decoder *decode = choose_decoder(request->cpu);
    const gw_automaton *table = &gw_automata[rules->gravity];
    walk game = {table, {table->empty, table->empty}, 0};
    stretch batch[STRETCHES];
    const uint8_t *next = blocks->cells;
    for (size_t left = (size_t)blocks->rows, batches = 1; left > 0; batches++) {
        size_t share = left / STRETCHES / GRAIN * GRAIN;
        size_t count = share == 0 ? 1 : STRETCHES;
        size_t length = share == 0 ? left : share < LONGEST ? share : LONGEST;
        for (size_t k = 0; k < count; k++, left -= length, next += length * GW_DOMINO_FIELDS)
            if (!decode(next, length, batch[k][GW_GREEN].moves, batch[k][GW_BLUE].moves))
                return gw_domino_find_fault(rules, blocks, blocks->rows - (int32_t)left, &result->fault);
        if (count > 1) walk_abreast(&game, batch, length, next, left);
        for (size_t k = 0; k < count; k++) walk_through(&game, batch[k], length, count > 1);
        gw_status status = batches % BATCHES_PER_POLL == 0 ? gw_budget_poll(request->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    result->value = game.score;
    for (int side = 0; side < GW_DOMINO_SIDES; side++)
        result->second += table->entries[gw_automaton_row(game.wells[side]) + GW_AUTOMATON_TILES];
    return GW_OK;
}
