/* Boards of up to 4x4 in one word, and what a move makes of each of their lines, worked out by the plain rules.
 *
 *     bit 63                                     0
 *         | row 3 | row 2 | row 1 | d  c  b  a |      row 0 is a b c d
 *
 * A cell is four bits: 0 if it is empty or off the board, and otherwise the letter of its tile, or of a wall. Letters
 * are given out as tiles turn up. One is *known* once the tables have every line that it forms with other known ones,
 * so a script is asked only about tiles that the game really has. */
#ifndef GW_MERGE_CHANCE_PACKING_H
#define GW_MERGE_CHANCE_PACKING_H

#include "families/merge/chance/turn.h"

enum { GW_PACKED_SIDE = 4, GW_PACKED_CELL_BITS = 4, GW_PACKED_ROW_BITS = 16, GW_PACKED_LETTERS = 16 };

/* Each pair is for a move toward the line's first cell, and toward its last. */
typedef struct gw_packed_line {
    uint64_t slid __attribute__((vector_size(16)));
    double scores __attribute__((vector_size(16)));
} gw_packed_line;

/* It must be zeroed at first. */
typedef struct gw_packing {
    gw_merge_rules rules;
    gw_cpu cpu;
    int rows, cols;
    uint64_t cells; /* The lowest bit of each. */
    /* Whether the directions allowed stay so when left and right are swapped; up and down; rows and columns. Walls
     * need no such care, as they go with the board. */
    bool mirrors, flips, transposes;
    bool unfit;     /* There are too many tiles, or under a goal that looks at the largest, a move can lower that. */
    bool keeps_sum; /* True of every move in the tables. */
    int letter_count, known_count;
    int64_t tiles[GW_PACKED_LETTERS];
    double standings[GW_PACKED_LETTERS]; /* Of a game with that tile as its largest. */
    uint8_t known[GW_PACKED_LETTERS];
    gw_packed_line *lines[2]; /* For columns, then rows. On a square board they are one table. */
} gw_packing;

static inline bool gw_can_pack(const gw_grid *board) {
    return board->rows <= GW_PACKED_SIDE && board->cols <= GW_PACKED_SIDE;
}

void gw_packing_begin(gw_packing *packing, gw_chance_game *game);
void gw_packing_release(gw_packing *packing, gw_budget *budget);

/* Gives the tile a letter if it has none. */
uint64_t gw_letter_of(gw_packing *packing, int64_t tile);

uint64_t gw_pack(gw_packing *packing, const int64_t *tiles);

/* Makes known every letter that is on these boards, or can appear on them by itself. */
void gw_packing_learn(gw_packing *packing, gw_chance_game *game, const uint64_t *boards, size_t count);

/* Turns each board into the least of its images, which stands for them all. */
void gw_least_images(const gw_packing *packing, uint64_t *boards, size_t count);

/* The lowest bit of each cell that holds this letter. */
static inline uint64_t gw_cells_holding(const gw_packing *packing, uint64_t board, uint64_t letter) {
    board ^= packing->cells * letter;
    board |= board >> 2;
    return ~(board | board >> 1) & packing->cells;
}

/* Swaps the bits of `mask` with those that lie `distance` above them. */
static inline uint64_t gw_swap_bits(uint64_t word, uint64_t mask, int distance) {
    uint64_t differing = (word ^ word >> distance) & mask;
    return word ^ differing ^ differing << distance;
}

static inline uint64_t gw_transposed(uint64_t board) {
    return gw_swap_bits(gw_swap_bits(board, 0x0000f0f00000f0f0U, 12), 0x00000000ff00ff00U, 24);
}

#endif
