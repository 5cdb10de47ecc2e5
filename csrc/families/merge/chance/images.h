/* The symmetries of packed boards, written so that the compiler can take several boards at a time. */
#ifndef GW_MERGE_CHANCE_IMAGES_H
#define GW_MERGE_CHANCE_IMAGES_H

#include "families/merge/chance/packing.h"

typedef struct gw_upright_images {
    int spare_rows, spare_cols; /* The bits by which the board falls short of 4x4. */
    bool mirrors, flips;
} gw_upright_images;

/* Any order serves, and vectors compare signed words. */
static inline uint64_t gw_lesser_image(uint64_t first, uint64_t second) {
    return (int64_t)first < (int64_t)second ? first : second;
}

/* The least of the images that keep rows as rows. An image is first made of the whole 4x4, and then moved home. */
static inline uint64_t gw_least_upright(gw_upright_images kinds, uint64_t board) {
    const uint64_t cells = 0x0f0f0f0f0f0f0f0fU, pairs = 0x00ff00ff00ff00ffU;
    uint64_t swapped = (board & cells) << 4 | (board >> 4 & cells);
    uint64_t mirrored = ((swapped & pairs) << 8 | (swapped >> 8 & pairs)) >> kinds.spare_cols;
    uint64_t flipped = __builtin_bswap64((board & pairs) << 8 | (board >> 8 & pairs)) >> kinds.spare_rows;
    uint64_t turned = __builtin_bswap64(swapped) >> (kinds.spare_rows + kinds.spare_cols);
    uint64_t least = kinds.mirrors ? gw_lesser_image(board, mirrored) : board;
    return kinds.flips ? gw_lesser_image(least, kinds.mirrors ? gw_lesser_image(flipped, turned) : flipped) : least;
}

/* As gw_least_images. Each usual case has a loop of its own, with no tests in it. */
static inline void gw_find_least_images(const gw_packing *packing, uint64_t *boards, size_t count) {
    int spare_rows = (GW_PACKED_SIDE - packing->rows) * GW_PACKED_ROW_BITS;
    int spare_cols = (GW_PACKED_SIDE - packing->cols) * GW_PACKED_CELL_BITS;
    gw_upright_images all = {spare_rows, spare_cols, true, true};
    gw_upright_images some = {spare_rows, spare_cols, packing->mirrors, packing->flips};
    if (!some.mirrors || !some.flips) { /* If the board transposes too, it has neither. */
        for (size_t i = 0; i < count; i++) {
            uint64_t other = packing->transposes ? gw_transposed(boards[i]) : boards[i];
            boards[i] = gw_least_upright(some, gw_lesser_image(boards[i], other));
        }
    } else if (packing->transposes) {
        for (size_t i = 0; i < count; i++)
            boards[i] =
                gw_lesser_image(gw_least_upright(all, boards[i]), gw_least_upright(all, gw_transposed(boards[i])));
    } else {
        for (size_t i = 0; i < count; i++) boards[i] = gw_least_upright(all, boards[i]);
    }
}

void gw_least_images_avx2(const gw_packing *packing, uint64_t *boards, size_t count);

#endif
