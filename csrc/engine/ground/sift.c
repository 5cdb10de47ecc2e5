/* Expands a state through a sieve. */
#include <string.h>

#include "engine/ground/sieve.h"
#include "engine/rules/effects.h"

#define SPECIALISED static inline __attribute__((always_inline))

/* By chunk, the row that a state picks. Spare rows refuse nothing, so that the first few need no loop. */
enum { FEWEST_ROWS = 7 };
typedef const uint64_t *picked[GW_MAX_CHUNKS];

SPECIALISED const uint64_t *row_for(const gw_sieve *sieve, size_t chunk, const uint64_t *state, size_t words) {
    gw_field field = sieve->chunks[chunk].field;
    return sieve->chunks[chunk].rows +
           (state[words == 1 ? 0 : field.word] >> field.shift & field.mask) * sieve->row_words;
}

SPECIALISED void pick_rows(const gw_sieve *sieve, const uint64_t *state, picked rows, size_t words) {
    for (int chunk = 0; chunk < FEWEST_ROWS; chunk++) rows[chunk] = sieve->open;
    for (size_t chunk = 0; chunk < (size_t)sieve->chunk_count; chunk++)
        rows[chunk] = row_for(sieve, chunk, state, words);
}

SPECIALISED uint64_t sift_word(const gw_sieve *sieve, picked rows, size_t word) {
    uint64_t bits = UINT64_MAX;
    for (int chunk = 0; chunk < FEWEST_ROWS; chunk++) bits &= rows[chunk][word];
    for (int chunk = FEWEST_ROWS; chunk < sieve->chunk_count; chunk++) bits &= rows[chunk][word];
    return bits;
}

/* Each of these two fills `sieve->legal`, and returns its end. */

SPECIALISED const uint32_t *sift_all(const gw_sieve *sieve, picked rows) {
    const int chunks = sieve->chunk_count;
    uint32_t *end = sieve->legal;
    for (size_t word = 0; word < sieve->move_words; word += 2) {
        gw_word_pair bits = {UINT64_MAX, UINT64_MAX};
        for (int chunk = 0; chunk < FEWEST_ROWS; chunk++) bits &= *(const gw_word_pair *)(rows[chunk] + word);
        for (int chunk = FEWEST_ROWS; chunk < chunks; chunk++) bits &= *(const gw_word_pair *)(rows[chunk] + word);
        end = gw_list_bits(end, bits[0], word, GW_LISTED_AT_ONCE);
        if (word + 1 < sieve->move_words) end = gw_list_bits(end, bits[1], word + 1, GW_LISTED_AT_ONCE);
    }
    return end;
}

SPECIALISED const uint32_t *sift_block(const gw_sieve *sieve, picked rows, const uint64_t *state) {
    const int32_t *block =
        sieve->ground->first_move[sieve->key] + gw_get(state, sieve->ground->world->kinds[sieve->key].fields[0]);
    size_t first = (size_t)block[0], last = (size_t)block[1];
    uint32_t *end = sieve->legal;
    for (size_t word = first / 64; 64 * word < last; word++) {
        uint64_t bits = first > 64 * word ? UINT64_MAX << first % 64 : UINT64_MAX;
        if (last < 64 * word + 64) bits &= ((uint64_t)1 << last % 64) - 1;
        end = gw_list_bits(end, bits & sift_word(sieve, rows, word), word, GW_LISTED_AT_ONCE);
    }
    return end;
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

/* Finds the places that the walker can reach. */
SPECIALISED void walk(const gw_sieve *sieve, const gw_walker *walker, picked rows, int32_t start, uint64_t *reached) {
    for (size_t word = 0; word < walker->words; word++)
        reached[word] = sift_word(sieve, rows, walker->first_word + word);
    if (walker->words == 2)
        gw_walk(walker, start, reached, sieve->steps_to, 2);
    else if (walker->words == 1)
        gw_walk(walker, start, reached, sieve->steps_to, 1);
    else
        gw_walk(walker, start, reached, sieve->steps_to, walker->words);
}

/* Follows every path that begins as this move does. One of several alike pieces is lifted out of its own way first. */
SPECIALISED void roam(const gw_sieve *sieve, const gw_ground_move *step, const uint64_t *state, gw_successors *out,
                      size_t words) {
    const gw_world *world = sieve->ground->world;
    const gw_walker *walker = &sieve->walkers[step->rule];
    uint64_t lifted[GW_MAX_CHUNKS / 8], reached[GW_MAX_WALK_WORDS];
    gw_copy_state(lifted, state, words);
    if (walker->kind->as_set) gw_flip_place(lifted, walker->kind, step->mover.from);
    picked rows;
    pick_rows(sieve, lifted, rows, words);
    walk(sieve, walker, rows, step->mover.from, reached);
    for (size_t word = 0; word < walker->words; word++)
        for (uint64_t bits = reached[word]; bits; bits &= bits - 1) {
            int32_t place = 64 * (int32_t)word + __builtin_ctzll(bits);
            uint64_t *after = out->keys + out->count * words;
            gw_copy_state(after, lifted, words);
            gw_write_move(after, walker->kind, 0, GW_NONE, place);
            out->costs[out->count] = walker->rule->cost;
            out->count += place != step->mover.from && gw_holds(world, after, world->invariant);
        }
}

SPECIALISED void do_chores(const gw_sieve *sieve, const uint32_t *end, const uint64_t *state, gw_successors *out,
                           size_t words) {
    const gw_world *world = sieve->ground->world;
    const gw_ground_move *roamed = NULL;
    for (const uint32_t *number = sieve->legal; number < end; number++) {
        const gw_ground_move *move = &sieve->ground->moves[*number];
        int chores = sieve->chores[*number];
        if (chores & GW_GO_ON) {
            if (!roamed || roamed->rule != move->rule || roamed->mover.from != move->mover.from)
                roam(sieve, move, state, out, words);
            roamed = move;
        } else if (!(chores & GW_RETEST) || passes(world, move, state)) {
            uint64_t *after = out->keys + out->count * words;
            make_move(sieve->masks, *number, state, after, words);
            out->costs[out->count] = move->cost;
            out->count += (!(chores & GW_REDO_EFFECTS) || redo_effects(world, move, after)) &&
                          !gw_same_state(after, state, words) && gw_holds(world, after, world->invariant);
        }
    }
}

/* No row depends on where the key piece is, so one sifting finds its moves from every place. */
SPECIALISED void walk_and_move(const gw_sieve *sieve, picked rows, const uint64_t *state, gw_successors *out,
                               size_t words) {
    const gw_walker *walker = sieve->merged;
    const gw_field field = walker->kind->fields[0];
    uint64_t reached[GW_MAX_WALK_WORDS];
    walk(sieve, walker, rows, (int32_t)gw_get(state, field), reached);
    const uint32_t *end = sift_all(sieve, rows);
    size_t made = out->count;
    for (const uint32_t *number = sieve->legal; number < end; number++) {
        const gw_ground_move *move = &sieve->ground->moves[*number];
        uint64_t *after = out->keys + made * words;
        make_move(sieve->masks, *number, state, after, words);
        gw_put(after, field, (uint64_t)move->mover.to);
        out->costs[made] = move->cost + (int64_t)walker->rule->cost * sieve->steps_to[move->mover.from];
        made += gw_set_has(reached, move->mover.from);
    }
    out->count = made;
}

SPECIALISED void expand(const gw_sieve *sieve, const uint64_t *state, gw_successors *out, size_t words) {
    picked rows;
    pick_rows(sieve, state, rows, words);
    if (sieve->merged) {
        walk_and_move(sieve, rows, state, out, words);
        return;
    }
    const uint32_t *end = sieve->key == GW_NONE ? sift_all(sieve, rows) : sift_block(sieve, rows, state);
    if (!sieve->is_plain) {
        do_chores(sieve, end, state, out, words);
        return;
    }
    const uint64_t *masks = sieve->masks;
    const gw_ground_move *moves = sieve->ground->moves;
    uint64_t *keys = out->keys + out->count * words;
    int64_t *costs = out->costs + out->count;
    out->count += (size_t)(end - sieve->legal);
    for (const uint32_t *number = sieve->legal; number < end; number++, keys += words) {
        make_move(masks, *number, state, keys, words);
        *costs++ = moves[*number].cost;
    }
}

gw_status gw_sift(const gw_sieve *sieve, const uint64_t *state, gw_successors *out) {
    if (!gw_successors_reserve(out, sieve->most_successors)) return GW_OUT_OF_MEMORY;
    if (out->words == 1)
        expand(sieve, &(uint64_t){*state}, out, 1);
    else if (out->words == 2)
        expand(sieve, (uint64_t[]){state[0], state[1]}, out, 2);
    else
        expand(sieve, state, out, out->words);
    return GW_OK;
}
