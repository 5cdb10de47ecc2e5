/* Thirty-two boards side by side: one cell of each is one byte lane of a vector. A set of lanes is a uint32_t. */
#ifndef GW_MERGE_SIMD_LANES_H
#define GW_MERGE_SIMD_LANES_H

#include <stdint.h>

/* The same on every CPU path, which therefore all visit the same boards in the same order. */
enum { GW_PARENTS = 16, GW_LANES = 2 * GW_PARENTS, GW_LONGEST_LINE = 64 };

typedef struct gw_merge_lanes {
    _Alignas(GW_LANES) uint8_t of[GW_LANES];
} gw_merge_lanes;

typedef struct gw_merge_half_lanes {
    _Alignas(GW_PARENTS) uint8_t of[GW_PARENTS];
} gw_merge_half_lanes;

/* The first place in a block, which must have a vector to spare, where lanes may lie. */
static inline gw_merge_lanes *gw_merge_align_lanes(void *block) {
    return (gw_merge_lanes *)((char *)block + -(uintptr_t)block % sizeof(gw_merge_lanes));
}

#endif
