/* The few operations on bytes that compilers' vector extensions lack, for each instruction set.
 * The including file defines VECTOR_AVX2, VECTOR_SSE, VECTOR_NEON or none of them. */
#ifndef GW_MERGE_SIMD_VECTOR_H
#define GW_MERGE_SIMD_VECTOR_H

#include <stdbool.h>
#include <string.h>

#include "families/merge/simd/lanes.h"

#define INLINE static inline __attribute__((always_inline))

#if defined(VECTOR_AVX2)
#include <immintrin.h>
#define VECTOR_BYTES 32
#define X86(name) _mm256_##name
typedef __m256i native;
#elif defined(VECTOR_SSE)
#include <smmintrin.h>
#define VECTOR_BYTES 16
#define X86(name) _mm_##name
typedef __m128i native;
#elif defined(VECTOR_NEON)
#include <arm_neon.h>
#define VECTOR_BYTES 16
#else
#define VECTOR_BYTES 16
#endif

/* A batch's lanes are worked on in this many parts. A mask is a vector of 0 and -1. */
enum { PARTS = GW_LANES / VECTOR_BYTES };
typedef int8_t vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint8_t unsigned_vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int8_t parents __attribute__((vector_size(GW_PARENTS), may_alias));

INLINE vector *part_of(const gw_merge_lanes *lanes, int part) {
    return (vector *)lanes + part;
}

INLINE vector splat(int value) {
    return (vector){0} + (int8_t)value;
}

/* Lane by lane. A mask serves as `sign`. */
INLINE vector choose(vector sign, vector if_negative, vector otherwise) {
#if defined(X86)
    return (vector)X86(blendv_epi8)((native)otherwise, (native)if_negative, (native)sign);
#elif defined(VECTOR_NEON)
    return (vector)vbslq_s8((uint8x16_t)(sign < 0), (int8x16_t)if_negative, (int8x16_t)otherwise);
#else
    return otherwise ^ ((otherwise ^ if_negative) & (sign < 0));
#endif
}

INLINE vector smaller(vector first, vector second) {
#if defined(X86)
    return (vector)X86(min_epi8)((native)first, (native)second);
#elif defined(VECTOR_NEON)
    return (vector)vminq_s8((int8x16_t)first, (int8x16_t)second);
#else
    return choose(first < second, first, second);
#endif
}

INLINE vector larger_unsigned(vector first, vector second) {
#if defined(X86)
    return (vector)X86(max_epu8)((native)first, (native)second);
#elif defined(VECTOR_NEON)
    return (vector)vmaxq_u8((uint8x16_t)first, (uint8x16_t)second);
#else
    return choose((unsigned_vector)first > (unsigned_vector)second, first, second);
#endif
}

/* Unsigned, and 255 where it would be more. */
INLINE vector capped_sum(vector first, vector second) {
#if defined(X86)
    return (vector)X86(adds_epu8)((native)first, (native)second);
#elif defined(VECTOR_NEON)
    return (vector)vqaddq_u8((uint8x16_t)first, (uint8x16_t)second);
#else
    unsigned_vector sum = (unsigned_vector)first + (unsigned_vector)second;
    return (vector)sum | (sum < (unsigned_vector)first);
#endif
}

/* 2^exponent, unsigned, for exponents 0..7. It is 0 for negative ones, and anything for the rest. */
INLINE vector power_of_two(vector exponent) {
#if defined(X86)
    return (vector)X86(shuffle_epi8)(X86(set1_epi64x)((long long)0x8040201008040201U), (native)exponent);
#elif defined(VECTOR_NEON)
    return (vector)vqtbl1q_u8(vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U)), (uint8x16_t)exponent);
#else
    unsigned_vector power = (unsigned_vector)(exponent >= 0) & 1;
    for (int bit = 1; bit < 8; bit *= 2)
        power = (unsigned_vector)choose((exponent & (int8_t)bit) != 0, (vector)(power << bit), (vector)power);
    return (vector)power;
#endif
}

/* The entries of a table that is aligned to 16 bytes, for indices from 0 to below 16 * `rows`. */
INLINE vector look_up(const uint8_t *table, int rows, vector indices) {
#if defined(X86)
    vector found = {0};
    for (int row = 0; row < rows; row++, table += 16, indices -= 16) {
#if defined(VECTOR_AVX2)
        native entries = _mm256_broadcastsi128_si256(*(const __m128i *)table);
#else
        native entries = *(const __m128i *)table;
#endif
        vector in_row = (vector)X86(shuffle_epi8)(entries, (native)indices);
        found = row ? choose(indices, found, in_row) : in_row;
    }
    return found;
#elif defined(VECTOR_NEON)
    uint8x16_t found = {0};
    for (int row = 0; row < rows; row++, table += 16, indices -= 16)
        found = vqtbx1q_u8(found, vld1q_u8(table), (uint8x16_t)indices);
    return (vector)found;
#else
    (void)rows;
    uint8_t bytes[VECTOR_BYTES];
    for (int lane = 0; lane < VECTOR_BYTES; lane++) bytes[lane] = table[indices[lane]];
    memcpy(&indices, bytes, sizeof indices);
    return indices;
#endif
}

/* The set of a batch's lanes at which this part's mask is set. */
INLINE uint32_t lanes_of(vector mask, int part) {
#if defined(X86)
    uint32_t bits = (uint32_t)X86(movemask_epi8)((native)mask);
#elif defined(VECTOR_NEON)
    uint8x16_t weighted = (uint8x16_t)mask & vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    uint32_t bits = vaddv_u8(vget_low_u8(weighted)) | (uint32_t)vaddv_u8(vget_high_u8(weighted)) << 8;
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < VECTOR_BYTES; lane++) bits |= (uint32_t)(mask[lane] & 1) << lane;
#endif
    return bits << part * VECTOR_BYTES;
}

/* One part of the lanes that `forward` and `backward` make side by side. */
INLINE vector side_by_side(parents forward, parents backward, int part) {
#if defined(VECTOR_AVX2)
    (void)part;
    return (vector)_mm256_set_m128i((__m128i)backward, (__m128i)forward);
#else
    return part ? backward : forward;
#endif
}

/* The lanes that `indices` name, and 0 where an index is -1. */
INLINE parents pick(const gw_merge_lanes *lanes, parents indices) {
#if defined(X86)
    const __m128i *halves = (const __m128i *)lanes;
    __m128i low = _mm_shuffle_epi8(halves[0], (__m128i)(indices | (indices >= GW_PARENTS)));
    return (parents)(low | _mm_shuffle_epi8(halves[1], (__m128i)(indices - GW_PARENTS)));
#elif defined(VECTOR_NEON)
    uint8x16x2_t table = {{vld1q_u8(lanes->of), vld1q_u8(lanes->of + GW_PARENTS)}};
    return (parents)vqtbl2q_u8(table, (uint8x16_t)indices);
#else
    int8_t bytes[GW_PARENTS];
    for (int lane = 0; lane < GW_PARENTS; lane++) bytes[lane] = (int8_t)lanes->of[indices[lane] & (GW_LANES - 1)];
    parents picked;
    memcpy(&picked, bytes, sizeof picked);
    return picked & (indices >= 0);
#endif
}

/* Adds what `pick` gives for two cells to two neighbours. */
INLINE void pick_two(const gw_merge_lanes *first, const gw_merge_lanes *second, parents indices, parents *to) {
#if defined(VECTOR_AVX2)
    native halves = (native)side_by_side(indices | (indices >= GW_PARENTS), indices - GW_PARENTS, 0);
    native one = _mm256_shuffle_epi8(*(const native *)first, halves);
    native other = _mm256_shuffle_epi8(*(const native *)second, halves);
    native both = _mm256_blend_epi32(one, other, 0xf0) | _mm256_permute2x128_si256(one, other, 0x21);
    _mm256_storeu_si256((native *)to, _mm256_loadu_si256((native *)to) | both);
#else
    to[0] |= pick(first, indices);
    to[1] |= pick(second, indices);
#endif
}

INLINE bool any_parent(parents bytes) {
    uint64_t words[2];
    memcpy(words, &bytes, sizeof words);
    return words[0] | words[1];
}

#endif
