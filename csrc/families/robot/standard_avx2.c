/* The standard search with AVX2: a patch is one vector, with a row in each 16-bit lane. */
#include <immintrin.h>

#include "families/robot/standard.h"

typedef __m256i patch;

static inline patch patch_of(uint64_t first, uint64_t second, uint64_t third, uint64_t fourth) {
    return _mm256_setr_epi64x((int64_t)first, (int64_t)second, (int64_t)third, (int64_t)fourth);
}

static inline patch either(patch first, patch second) {
    return _mm256_or_si256(first, second);
}

static inline patch both(patch first, patch second) {
    return _mm256_and_si256(first, second);
}

static inline patch without(patch first, patch second) {
    return _mm256_andnot_si256(second, first);
}

static inline bool meet(patch first, patch second) {
    return !_mm256_testz_si256(first, second);
}

static inline patch rightward(patch bits, int cols) {
    return _mm256_slli_epi16(bits, cols);
}

static inline patch leftward(patch bits, int cols) {
    return _mm256_srli_epi16(bits, cols);
}

static inline patch low_half_raised(patch bits) {
    return _mm256_permute2x128_si256(bits, bits, 0x08);
}

static inline patch high_half_lowered(patch bits) {
    return _mm256_zextsi128_si256(_mm256_extracti128_si256(bits, 1));
}

static inline patch downward(patch bits) {
    return _mm256_alignr_epi8(bits, low_half_raised(bits), 14);
}

static inline patch upward(patch bits) {
    return _mm256_alignr_epi8(high_half_lowered(bits), bits, 2);
}

static inline patch top_row_at_bottom(patch bits) {
    return _mm256_slli_si256(low_half_raised(bits), 14);
}

static inline patch bottom_row_at_top(patch bits) {
    return _mm256_srli_si256(high_half_lowered(bits), 14);
}

static inline uint64_t wall_bits(const uint8_t *cells, uint64_t *unusual) {
    __m256i low = _mm256_loadu_si256((const __m256i *)cells), high = _mm256_loadu_si256((const __m256i *)cells + 1);
    *unusual |= meet(either(low, high), _mm256_set1_epi8(~GW_ROBOT_WALL));
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(low, 7)) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(high, 7)) << 32;
}

#include "families/robot/standard_body.h"

gw_status gw_robot_search_standard_avx2(gw_robot_task *task, bool solution, gw_result *result) {
    return search_standard(task, solution, result);
}
