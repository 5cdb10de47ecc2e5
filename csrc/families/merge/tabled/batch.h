/* Moves thirty-two boards of letters at once, under any rules that fit an alphabet.
 *
 *     batch[row * cols + col]:  | board 0 | board 1 | ... | board 31 |
 *
 * All have their walls in the same places, so walls cost nothing: they only say where the game's lines lie. */
#ifndef GW_MERGE_TABLED_BATCH_H
#define GW_MERGE_TABLED_BATCH_H

#include "families/merge/simd/lanes.h"
#include "families/merge/tabled/alphabet.h"

typedef struct gw_merge_batch_move {
    const gw_merge_lanes *from;
    int direction;
    /* NULL only looks at what the move would do, which is several times cheaper. Walls are not written. */
    gw_merge_lanes *to;
    const gw_merge_by_letter *weights; /* May be NULL. */
    bool scored;
} gw_merge_batch_move;

/* What a move does in each lane. */
typedef struct gw_merge_outcome {
    gw_merge_lanes largest;    /* The highest rank on the board afterwards. */
    uint64_t scores[GW_LANES]; /* If scored. Each sticks at UINT64_MAX. */
    uint32_t merged;
    uint32_t changed; /* If there is a `to`. */
    uint32_t heavy;   /* The board afterwards weighs GW_MERGE_ENOUGH or more, or there are no weights. */
    uint32_t unknown; /* It holds a letter that is not known. */
} gw_merge_outcome;

typedef struct gw_merge_kernel {
    void (*move)(const gw_merge_alphabet *alphabet, const gw_merge_batch_move *move, gw_merge_outcome *outcome);
    /* Lane i of `to`, which must be empty unless sources->of[i] is UINT8_MAX, becomes that lane of `from`. */
    void (*gather)(const gw_merge_lanes *from, const gw_merge_lanes *sources, gw_merge_lanes *to, size_t cells);
} gw_merge_kernel;

extern const gw_merge_kernel gw_merge_kernel_portable, gw_merge_kernel_v128, gw_merge_kernel_avx2;

const gw_merge_kernel *gw_merge_kernel_for(gw_cpu cpu);

/* The kernel's move, with every letter that it makes in `lanes` learnt. A failure is left in the game's status. */
void gw_merge_move_batch(gw_merge_alphabet *alphabet, const gw_merge_batch_move *move, uint32_t lanes,
                         gw_merge_outcome *outcome);

static inline uint32_t gw_merge_first_lanes(int count) {
    return (uint32_t)(((uint64_t)1 << count) - 1);
}

static inline void gw_merge_put_lane(gw_merge_lanes *batch, int lane, const uint8_t *board, size_t cells) {
    for (size_t cell = 0; cell < cells; cell++) batch[cell].of[lane] = board[cell];
}

static inline void gw_merge_get_lane(const gw_merge_lanes *batch, int lane, uint8_t *board, size_t cells) {
    for (size_t cell = 0; cell < cells; cell++) board[cell] = batch[cell].of[lane];
}

#endif
