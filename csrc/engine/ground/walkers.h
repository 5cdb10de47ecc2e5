/* Rules whose steps are followed in whole paths: those that roam, and the plain steps of a piece that pushes. */
#ifndef GW_ENGINE_GROUND_WALKERS_H
#define GW_ENGINE_GROUND_WALKERS_H

#include "engine/rules/state.h"

enum { GW_MAX_WALK_WORDS = 16, GW_MAX_WALK_PLACES = 64 * GW_MAX_WALK_WORDS - 1 };

/* Sets of its places are `words` long. */
typedef struct gw_walker {
    const gw_rule *rule;
    const gw_kind *kind;
    uint64_t *onward;         /* By place: those one step on. */
    size_t first_word, words; /* In a sieve's rows: the places where there is room for the piece. */
} gw_walker;

/* False if there is no memory. */
bool gw_walker_begin(gw_walker *walker, const gw_world *world, const gw_rule *rule, size_t first_word, gw_arena *arena);

/* The rule of plain steps that can be merged into the moves that follow them, or NULL. `mover` makes every move of the
 * world. Nothing asks where it is, so its steps matter only as the way to its next push, and the shortest way will do.
 */
const gw_rule *gw_mergeable_rule(const gw_world *world, int32_t mover);

/* Breadth-first through the places of `room`, which is left as those reached, `start` among them. Writes the steps to
 * each of those. */
static inline __attribute__((always_inline)) void gw_walk(const gw_walker *walker, int32_t start, uint64_t *room,
                                                          int32_t *steps_to, size_t words) {
    uint64_t edge[GW_MAX_WALK_WORDS], left[GW_MAX_WALK_WORDS], next[GW_MAX_WALK_WORDS], any = 1;
    for (size_t word = 0; word < words; word++) {
        edge[word] = (uint64_t)(words == 1 || word == (size_t)start / 64) << (uint32_t)start % 64;
        room[word] |= edge[word];
        left[word] = room[word] ^ edge[word];
        next[word] = 0;
    }
    for (int32_t steps = 0; any; steps++) {
        for (size_t word = 0; word < words; word++)
            for (uint64_t bits = edge[word]; bits; bits &= bits - 1) {
                size_t place = 64 * word + (size_t)__builtin_ctzll(bits);
                steps_to[place] = steps;
                for (size_t i = 0; i < words; i++) next[i] |= walker->onward[place * words + i];
            }
        any = 0;
        for (size_t word = 0; word < words; word++) {
            any |= edge[word] = next[word] & left[word];
            left[word] ^= edge[word];
        }
    }
    for (size_t word = 0; word < words; word++) room[word] ^= left[word];
}

#endif
