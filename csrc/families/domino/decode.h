/* Checks standard blocks and turns them into the moves of automaton.h. The loop is written once, in a form that
 * compilers vectorise, and each decode_*.c compiles it for one instruction set. */
#ifndef GW_DOMINO_DECODE_H
#define GW_DOMINO_DECODE_H

#include "families/domino/automaton.h"

/* False if any block is illegal; the moves are then not to be used. */
typedef bool gw_decoder(const uint8_t *restrict blocks, size_t count, uint8_t *restrict green, uint8_t *restrict blue);

gw_decoder gw_decode_v128, gw_decode_avx2, gw_decode_avx512;

static inline bool gw_decode(const uint8_t *restrict blocks, size_t count, uint8_t *restrict green,
                             uint8_t *restrict blue) {
    uint8_t stray = 0; /* Has a bit above the lowest two if anything is wrong. */
    for (size_t i = 0; i < count; i++) {
        uint8_t type = blocks[GW_DOMINO_FIELDS * i + GW_DOMINO_T];
        uint8_t x = blocks[GW_DOMINO_FIELDS * i + GW_DOMINO_X];
        uint8_t y = blocks[GW_DOMINO_FIELDS * i + GW_DOMINO_Y];
        uint8_t wide = type == 2 ? UINT8_MAX : 0;
        uint8_t tall = type == 3 ? UINT8_MAX : 0;
        green[i] = y | (wide & 4) | (tall & 8);
        blue[i] = x | (tall & 4) | (wide & 8);
        /* Subtracting an all-ones byte adds 1, which gives the place of the block's second tile. */
        stray |= type | (uint8_t)(type - 1) | x | y | (uint8_t)(x - tall) | (uint8_t)(y - wide);
    }
    return stray < 4;
}

#endif
