/* The project's own random numbers: Blackman and Vigna's xoshiro256** algorithm, seeded by SplitMix64.
 * Stored seeds depend on every bit of this, so none of it may change. */
#ifndef GW_CORE_RANDOM_H
#define GW_CORE_RANDOM_H

#include <stdint.h>

typedef struct gw_random {
    uint64_t state[4];
} gw_random;

/* Each stream of a seed is a sequence of its own. */
void gw_random_seed(gw_random *random, uint64_t seed, uint64_t stream);

uint64_t gw_random_next(gw_random *random);

/* Uniform in 0..bound-1, without bias. A bound of 0 stands for 2^64. */
uint64_t gw_random_below(gw_random *random, uint64_t bound);

/* Uniform in [0, 1), a multiple of 2^-53. */
double gw_random_fraction(gw_random *random);

/* SplitMix64's scrambler: one to one, and every input bit reaches every output bit. Also a good hash of a word. */
static inline uint64_t gw_scramble(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27)) * 0x94d049bb133111ebU;
    return word ^ (word >> 31);
}

#endif
