/* Breadth-first search's tiles: 16 x 16 heads in each pose, as patches of bits.
 *
 * No move shifts the head by more than one row and one column. Tiles overlap by a row and a column, so every move lies
 * within one of them:
 *
 *   bit (i, j) of tile (y, x) is the cell in row 15 y + i - 1, column 15 x + j - 1 */
#ifndef GW_ROBOT_STANDARD_TILE_H
#define GW_ROBOT_STANDARD_TILE_H

#include <string.h>

#include "families/robot/standard_bitboard.h"

enum { TILE_PITCH = 15, PLACES_WORDS = 8 };

typedef struct places {
    patch flat, upright;
} places;

typedef struct tile {
    places unseen;
    places frontier[2]; /* At even and at odd distances. */
    patch squares;
} tile;

/* Where a head is kept, in the last of the tiles that hold it. */
typedef struct address {
    size_t tile;
    unsigned word, bit; /* Within a `places`. */
} address;

static inline size_t tiles_along(int32_t side) {
    return (size_t)(side + 1) / TILE_PITCH + 1;
}

static inline address address_of(size_t across, position head) {
    unsigned row = (unsigned)(head.row + 1), col = (unsigned)(head.col + 1);
    return (address){row / TILE_PITCH * across + col / TILE_PITCH, (unsigned)head.upright * 4 + row % TILE_PITCH / 4,
                     row % TILE_PITCH % 4 * 16 + col % TILE_PITCH};
}

static inline uint64_t word_of(const places *set, unsigned word) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)set + word * sizeof bits, sizeof bits);
    return bits;
}

static inline places no_places(void) {
    return (places){patch_of(0, 0, 0, 0), patch_of(0, 0, 0, 0)};
}

static inline places joined(places first, places second) {
    return (places){either(first.flat, second.flat), either(first.upright, second.upright)};
}

static inline bool any_within(places set, patch area) {
    return meet(either(set.flat, set.upright), area);
}

/* A few heads in one tile. */
typedef struct cluster {
    places heads;
    size_t tile;
} cluster;

/* Each head is on the cell of `corner`, or one below or right of it. */
static inline cluster cluster_of(size_t across, position corner, const position *heads, int count) {
    uint64_t words[PLACES_WORDS] = {0};
    for (int i = 0; i < count; i++) {
        int32_t row = (corner.row + 1) % TILE_PITCH + heads[i].row - corner.row;
        int32_t col = (corner.col + 1) % TILE_PITCH + heads[i].col - corner.col;
        words[heads[i].upright * 4 + row / 4] |= (uint64_t)1 << (row % 4 * 16 + col);
    }
    places set = {patch_of(words[0], words[1], words[2], words[3]), patch_of(words[4], words[5], words[6], words[7])};
    return (cluster){set, address_of(across, corner).tile};
}

/* Leaves out the last row and column, which the next tiles count. */
static inline uint64_t count_places(const places *set) {
    uint64_t count = 0;
    for (unsigned word = 0; word < PLACES_WORDS; word++)
        count += (uint64_t)__builtin_popcountll(word_of(set, word) & 0x7fff7fff7fff7fffU >> (word % 4 == 3) * 16);
    return count;
}

/* Seventeen bits of the floor, from bit `shift` of a word on. */
static inline uint64_t floor_bits(const uint64_t *word, unsigned shift) {
    return (word[0] >> shift | word[1] << 1 << (63 - shift)) & 0x1ffff;
}

/* Returns the number of places that the tile counts. */
__attribute__((noinline)) static uint64_t build_tile(const bitboard *self, uint32_t down, uint32_t across,
                                                     tile *built) {
    const ptrdiff_t stride = self->stride;
    uint32_t first_bit = across * TILE_PITCH + 64 - 2;
    const uint64_t *word = self->floor + ((ptrdiff_t)down * TILE_PITCH - 2) * stride + first_bit / 64 - 1;
    uint64_t above = floor_bits(word, first_bit % 64), heads[4] = {0}, tails[4] = {0};
    for (unsigned row = 0; row < 16; row++) {
        uint64_t bits = floor_bits(word += stride, first_bit % 64);
        heads[row / 4] |= bits >> 1 << row % 4 * 16;
        tails[row / 4] |= (bits & 0xffff) << row % 4 * 16;
    }
    patch free_cells = patch_of(heads[0], heads[1], heads[2], heads[3]);
    patch flat = both(free_cells, patch_of(tails[0], tails[1], tails[2], tails[3]));
    built->unseen = (places){flat, both(free_cells, either(downward(free_cells), patch_of(above >> 1, 0, 0, 0)))};
    built->frontier[0] = built->frontier[1] = no_places();
    built->squares = both(flat, downward(flat));
    return count_places(&built->unseen);
}

/* All that is one move from `from`, if it fits. */
static inline places neighbours(places from, patch squares) {
    patch flat_below = downward(from.flat), upright_beside = rightward(from.upright, 1);
    patch entered = both(squares, either(either(from.flat, from.upright), either(flat_below, upright_beside)));
    patch flat_along = either(rightward(from.flat, 1), leftward(from.flat, 1));
    patch upright_along = either(downward(from.upright), upward(from.upright));
    return (places){either(either(entered, flat_along), upward(entered)),
                    either(either(entered, upright_along), leftward(entered, 1))};
}

#endif
