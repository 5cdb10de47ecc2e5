#include "families/domino/decode.h"

bool gw_decode_v128(const uint8_t *restrict blocks, size_t count, uint8_t *restrict green, uint8_t *restrict blue) {
    return gw_decode(blocks, count, green, blue);
}
