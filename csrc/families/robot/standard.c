/* The standard search for any processor: a patch is two of the compiler's 128-bit vectors, which serve SSE2 and NEON.
 */
#include "families/robot/standard.h"

#include <string.h>

typedef uint64_t half __attribute__((vector_size(16)));
typedef uint16_t half_by_rows __attribute__((vector_size(16)));

typedef struct patch {
    half top, bottom;
} patch;

static inline patch patch_of(uint64_t first, uint64_t second, uint64_t third, uint64_t fourth) {
    return (patch){{first, second}, {third, fourth}};
}

static inline patch either(patch first, patch second) {
    return (patch){first.top | second.top, first.bottom | second.bottom};
}

static inline patch both(patch first, patch second) {
    return (patch){first.top & second.top, first.bottom & second.bottom};
}

static inline patch without(patch first, patch second) {
    return (patch){first.top & ~second.top, first.bottom & ~second.bottom};
}

static inline bool meet(patch first, patch second) {
    half common = (first.top & second.top) | (first.bottom & second.bottom);
    return (common[0] | common[1]) != 0;
}

static inline patch rightward(patch bits, int cols) {
    return (patch){(half)((half_by_rows)bits.top << cols), (half)((half_by_rows)bits.bottom << cols)};
}

static inline patch leftward(patch bits, int cols) {
    return (patch){(half)((half_by_rows)bits.top >> cols), (half)((half_by_rows)bits.bottom >> cols)};
}

static inline patch downward(patch bits) {
    return (patch){bits.top << 16 | (half){0, bits.top[0]} >> 48,
                   bits.bottom << 16 | (half){bits.top[1], bits.bottom[0]} >> 48};
}

static inline patch upward(patch bits) {
    return (patch){bits.top >> 16 | (half){bits.top[1], bits.bottom[0]} << 48,
                   bits.bottom >> 16 | (half){bits.bottom[1], 0} << 48};
}

static inline patch top_row_at_bottom(patch bits) {
    return patch_of(0, 0, 0, bits.top[0] << 48);
}

static inline patch bottom_row_at_top(patch bits) {
    return patch_of(bits.bottom[1] >> 48, 0, 0, 0);
}

static inline uint64_t wall_bits(const uint8_t *cells, uint64_t *unusual) {
    const uint64_t low_bits = 0x0101010101010101U;
    uint64_t walls = 0;
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t eight = 0;
        memcpy(&eight, cells + i, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        eight = __builtin_bswap64(eight);
#endif
        *unusual |= eight & ~low_bits;
        /* The product has the low bit of byte k at bit 56 + k, and no two of its terms share a bit. */
        walls |= ((eight & low_bits) * 0x0102040810204080U) >> 56 << i;
    }
    return walls;
}

#include "families/robot/standard_body.h"

gw_status gw_robot_search_standard(gw_robot_task *task, bool solution, gw_result *result) {
    return search_standard(task, solution, result);
}
