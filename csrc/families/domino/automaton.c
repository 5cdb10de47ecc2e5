/* Plays a game by the tables.
 *
 * Each look-up needs the one before it, so one walk leaves the processor mostly waiting. A batch of blocks is therefore
 * cut into stretches that are walked side by side, each from a guess: the empty well. Then the true wells are walked
 * into each stretch beside the guess, correcting its score, until the two meet: from there on the guess was right.
 * Wells mostly forget their past within a few dozen blocks. Where they do not, the whole stretch is walked again, and
 * the result is just as exact. */
#include "families/domino/automaton.h"

#include "families/domino/decode.h"

enum {
    STRETCHES = 6, /* Their twelve wells are about as many as the registers of x86-64 hold. */
    GRAIN = 32,    /* A stretch is a multiple of this, which suits the decoder's vectors. */
    LONGEST = 2048,
    ROW = LONGEST + 64, /* Rows a power of two apart would compete for the same few cache sets. */
    BATCHES_PER_POLL = 24,
};

/* One well's way through one stretch. */
typedef struct track {
    uint8_t moves[ROW];
    size_t end; /* Where the guess led. */
} track;

typedef track stretch[GW_DOMINO_SIDES];

/* Each well is held as the entry that led to it. */
typedef struct walk {
    const gw_automaton *table;
    size_t wells[GW_DOMINO_SIDES];
    int64_t score;
} walk;

static inline size_t step(const uint16_t *entries, size_t entry, uint8_t move) {
    return entries[gw_automaton_row(entry) + move];
}

static inline int64_t lines_of(size_t entry) {
    return (int64_t)(entry & GW_AUTOMATON_LINES);
}

/* Walks and scores every stretch from the guess. The lines are cut from each entry for the next look-up anyway, so they
 * are counted as the difference between the sums before and after the cut. */
static void walk_abreast(walk *game, stretch *batch, size_t length) {
    const uint16_t *entries = game->table->entries;
    size_t wells[STRETCHES][GW_DOMINO_SIDES], whole = 0, cut = 0;
    for (size_t k = 0; k < STRETCHES; k++)
        for (int side = 0; side < GW_DOMINO_SIDES; side++)
            wells[k][side] = game->table->empty & ~(size_t)GW_AUTOMATON_LINES;
    for (size_t i = 0; i < length; i++)
        for (size_t k = 0; k < STRETCHES; k++)
            for (int side = 0; side < GW_DOMINO_SIDES; side++) {
                size_t entry = step(entries, wells[k][side], batch[k][side].moves[i]);
                whole += entry;
                __asm__("" : "+r"(whole)); /* Or the compiler regroups the sums, and runs out of registers. */
                cut += wells[k][side] = entry & ~(size_t)GW_AUTOMATON_LINES;
                __asm__("" : "+r"(cut));
            }
    for (size_t k = 0; k < STRETCHES; k++)
        for (int side = 0; side < GW_DOMINO_SIDES; side++) batch[k][side].end = wells[k][side];
    game->score += (int64_t)(whole - cut);
}

/* Walks the true wells through a stretch. The score of a guess, if any, is taken back until the two meet. */
static void walk_through(walk *game, const track *ways, size_t length, bool guessed) {
    const uint16_t *entries = game->table->entries;
    walk truth = *game;
    size_t guesses[] = {game->table->empty, game->table->empty}, apart = 1;
    for (size_t i = 0; i < length && apart; i++) {
        apart = !guessed;
        for (int side = 0; side < GW_DOMINO_SIDES; side++) {
            truth.wells[side] = step(entries, truth.wells[side], ways[side].moves[i]);
            guesses[side] = step(entries, guesses[side], ways[side].moves[i]);
            truth.score += lines_of(truth.wells[side]) - guessed * lines_of(guesses[side]);
            apart |= truth.wells[side] ^ guesses[side];
        }
    }
    for (int side = 0; !apart && side < GW_DOMINO_SIDES; side++) truth.wells[side] = ways[side].end;
    *game = truth;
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
        if (count > 1) walk_abreast(&game, batch, length);
        for (size_t k = 0; k < count; k++) walk_through(&game, batch[k], length, count > 1);
        gw_status status = batches % BATCHES_PER_POLL == 0 ? gw_budget_poll(request->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    result->value = game.score;
    for (int side = 0; side < GW_DOMINO_SIDES; side++)
        result->second += table->entries[gw_automaton_row(game.wells[side]) + GW_AUTOMATON_TILES];
    return GW_OK;
}
