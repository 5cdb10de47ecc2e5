#include "core/random.h"

static uint64_t rotate(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

void gw_random_seed(gw_random *random, uint64_t seed, uint64_t stream) {
    uint64_t counter = seed ^ gw_scramble(stream);
    for (int i = 0; i < 4; i++) {
        counter += 0x9e3779b97f4a7c15U;
        random->state[i] = gw_scramble(counter);
    }
}

uint64_t gw_random_next(gw_random *random) {
    uint64_t *state = random->state;
    uint64_t output = rotate(state[1] * 5, 7) * 9;
    uint64_t third = state[2] ^ state[0];
    uint64_t fourth = state[3] ^ state[1];
    state[2] = third ^ state[1] << 17;
    state[3] = rotate(fourth, 45);
    state[1] ^= third;
    state[0] ^= fourth;
    return output;
}

uint64_t gw_random_below(gw_random *random, uint64_t bound) {
    uint64_t mask = bound == 1 ? 0 : UINT64_MAX >> __builtin_clzll(bound - 1);
    for (;;) {
        uint64_t drawn = gw_random_next(random) & mask;
        if (drawn <= bound - 1) return drawn;
    }
}

double gw_random_fraction(gw_random *random) {
    return (double)(gw_random_next(random) >> 11) * 0x1p-53;
}
