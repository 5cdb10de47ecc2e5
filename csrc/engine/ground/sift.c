/* Expands a state through a sieve. */
#include "engine/ground/sieve.h"
#include "engine/rules/effects.h"

#define SPECIALISED static inline __attribute__((always_inline))

typedef uint64_t word_pair __attribute__((vector_size(16), aligned(8), may_alias));

/* The legal moves in some words of the rows. */
typedef struct sifted {
    size_t first_word;
    uint64_t words[GW_MAX_SCANNED];
    uint64_t occupied; /* A bit for each of those that is not 0. */
} sifted;

static inline const uint64_t *row_for(const gw_sieve *sieve, int chunk, const uint64_t *state) {
    return sieve->chunks[chunk].rows + gw_get(state, sieve->chunks[chunk].field) * sieve->row_words;
}

SPECIALISED void sift_all(const gw_sieve *sieve, const uint64_t *state, sifted *legal) {
    const uint64_t *rows[GW_MAX_CHUNKS];
    const int chunks = sieve->chunk_count;
    for (int chunk = 0; chunk < chunks; chunk++) rows[chunk] = row_for(sieve, chunk, state);
    uint64_t occupied = 0;
    for (size_t word = 0; word < sieve->row_words; word += GW_ROW_GROUP) {
        word_pair low = {UINT64_MAX, UINT64_MAX}, high = low;
        for (int chunk = 0; chunk < chunks; chunk++) {
            low &= *(const word_pair *)(rows[chunk] + word);
            high &= *(const word_pair *)(rows[chunk] + word + 2);
        }
        *(word_pair *)(legal->words + word) = low;
        *(word_pair *)(legal->words + word + 2) = high;
        occupied |= (uint64_t)((low[0] != 0) | (low[1] != 0) << 1 | (high[0] != 0) << 2 | (high[1] != 0) << 3) << word;
    }
    legal->first_word = 0;
    legal->occupied = occupied;
}

/* The legal ones among the moves from `first` to `end`, in one word of the rows. */
SPECIALISED uint64_t sift_word(const gw_sieve *sieve, const uint64_t *state, size_t word, size_t first, size_t end) {
    uint64_t bits = first > 64 * word ? UINT64_MAX << first % 64 : UINT64_MAX;
    if (end < 64 * word + 64) bits &= ((uint64_t)1 << end % 64) - 1;
    for (int chunk = 0; chunk < sieve->chunk_count; chunk++) bits &= row_for(sieve, chunk, state)[word];
    return bits;
}

SPECIALISED void sift_block(const gw_sieve *sieve, const uint64_t *state, sifted *legal) {
    const int32_t *block =
        sieve->ground->first_move[sieve->key] + gw_get(state, sieve->ground->world->kinds[sieve->key].fields[0]);
    size_t first = (size_t)block[0], end = (size_t)block[1];
    legal->first_word = first / 64;
    legal->occupied = 0;
    for (size_t i = 0; 64 * (legal->first_word + i) < end; i++) {
        legal->words[i] = sift_word(sieve, state, legal->first_word + i, first, end);
        legal->occupied |= (uint64_t)(legal->words[i] != 0) << i;
    }
}

/* One loop over all the words, since each loop's end is a branch that cannot be predicted. */
SPECIALISED size_t take_move(sifted *legal) {
    size_t word = (size_t)__builtin_ctzll(legal->occupied);
    uint64_t bits = legal->words[word], rest = bits & (bits - 1);
    legal->words[word] = rest;
    legal->occupied ^= (uint64_t)!rest << word;
    return 64 * (legal->first_word + word) + (size_t)__builtin_ctzll(bits);
}

SPECIALISED void make_move(const uint64_t *masks, size_t move, const uint64_t *state, uint64_t *after, size_t words) {
    masks += 2 * words * move;
    for (size_t word = 0; word < words; word++) after[word] = (state[word] & masks[2 * word]) ^ masks[2 * word + 1];
}

static bool passes(const gw_world *world, const gw_ground_move *move, const uint64_t *state) {
    for (int32_t link = gw_first_link(world, move); link != GW_NONE; link = world->links[link].next)
        if (!gw_holds(world, state, world->triggers[world->links[link].trigger].when)) return false;
    return gw_holds(world, state, world->rules[move->rule].when);
}

static bool change_all(const gw_world *world, gw_list effects, uint64_t *state) {
    for (int32_t i = 0; i < effects.count; i++)
        if (!gw_change_variables(world, state, &world->effects[effects.items[i]])) return false;
    return true;
}

static bool redo_effects(const gw_world *world, const gw_ground_move *move, uint64_t *state) {
    for (int32_t link = gw_first_link(world, move); link != GW_NONE; link = world->links[link].next)
        if (!change_all(world, world->triggers[world->links[link].trigger].does, state)) return false;
    return change_all(world, world->rules[move->rule].does, state);
}

/* Keeps the successor that has been written at the end of the list, if the world allows it. */
SPECIALISED void keep(const gw_world *world, const uint64_t *state, int64_t cost, gw_successors *out, size_t words) {
    const uint64_t *after = out->keys + out->count * words;
    out->costs[out->count] = cost;
    out->count += !gw_same_state(after, state, words) && gw_holds(world, after, world->invariant);
}

/* Follows every path of the piece that this move is a first step of. */
SPECIALISED void roam(gw_sieve *sieve, const gw_ground_move *step, const uint64_t *state, gw_successors *out,
                      size_t words) {
    const gw_ground *ground = sieve->ground;
    const gw_kind *kind = &ground->world->kinds[step->mover.kind];
    const int32_t *first_move = ground->first_move[step->mover.kind];
    int32_t *reached = sieve->reached, count = 1;
    reached[0] = step->mover.from;
    sieve->seen[reached[0]] = true;
    for (int32_t done = 0; done < count; done++) {
        gw_copy_state(sieve->midway, state, words);
        gw_write_move(sieve->midway, kind, 0, reached[0], reached[done]);
        size_t first = (size_t)first_move[reached[done]], end = (size_t)first_move[reached[done] + 1];
        for (size_t word = first / 64; 64 * word < end; word++)
            for (uint64_t bits = sift_word(sieve, sieve->midway, word, first, end); bits; bits &= bits - 1) {
                size_t move = 64 * word + (size_t)__builtin_ctzll(bits);
                int32_t to = ground->moves[move].mover.to;
                if (sieve->seen[to] || ground->moves[move].rule != step->rule) continue;
                sieve->seen[to] = true;
                reached[count++] = to;
                make_move(sieve->masks, move, sieve->midway, out->keys + out->count * words, words);
                keep(ground->world, state, ground->world->rules[step->rule].cost, out, words);
            }
    }
    for (int32_t i = 0; i < count; i++) sieve->seen[reached[i]] = false;
}

SPECIALISED void do_chores(gw_sieve *sieve, sifted *legal, const uint64_t *state, gw_successors *out, size_t words) {
    const gw_world *world = sieve->ground->world;
    const gw_ground_move *roamed = NULL;
    while (legal->occupied) {
        size_t number = take_move(legal);
        const gw_ground_move *move = &sieve->ground->moves[number];
        int chores = sieve->chores[number];
        if (chores & GW_GO_ON) {
            if (!roamed || roamed->rule != move->rule || roamed->mover.from != move->mover.from)
                roam(sieve, move, state, out, words);
            roamed = move;
        } else if (!(chores & GW_RETEST) || passes(world, move, state)) {
            uint64_t *after = out->keys + out->count * words;
            make_move(sieve->masks, number, state, after, words);
            if (!(chores & GW_REDO_EFFECTS) || redo_effects(world, move, after))
                keep(world, state, move->cost, out, words);
        }
    }
}

SPECIALISED void expand(gw_sieve *sieve, const uint64_t *state, gw_successors *out, size_t words) {
    sifted legal;
    if (sieve->key == GW_NONE)
        sift_all(sieve, state, &legal);
    else
        sift_block(sieve, state, &legal);
    if (!sieve->is_plain) {
        do_chores(sieve, &legal, state, out, words);
        return;
    }
    const uint64_t *masks = sieve->masks;
    const gw_ground_move *moves = sieve->ground->moves;
    uint64_t *keys = out->keys;
    int64_t *costs = out->costs;
    size_t count = out->count;
    for (; legal.occupied; count++) {
        size_t move = take_move(&legal);
        make_move(masks, move, state, keys + count * words, words);
        costs[count] = moves[move].cost;
    }
    out->count = count;
}

gw_status gw_sift(gw_sieve *sieve, const uint64_t *state, gw_successors *out) {
    if (!gw_successors_reserve(out, sieve->most_successors)) return GW_OUT_OF_MEMORY;
    if (out->words == 1)
        expand(sieve, &(uint64_t){*state}, out, 1);
    else if (out->words == 2)
        expand(sieve, (uint64_t[]){state[0], state[1]}, out, 2);
    else
        expand(sieve, state, out, out->words);
    return GW_OK;
}
