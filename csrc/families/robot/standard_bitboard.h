/* The board as the standard search sees it: one bit for each free cell, and the robot known by its head.
 *
 * The head is the robot's bottom or right cell. A free 2x2 square is known by its bottom right cell, and any of the
 * four places within it is one move from the other three. The only other moves are along the robot's length. Every move
 * can be undone by another, so distances are the same from either end. */
#ifndef GW_ROBOT_STANDARD_BITBOARD_H
#define GW_ROBOT_STANDARD_BITBOARD_H

#include "families/robot/search.h"

#define HOT __attribute__((always_inline)) static inline

enum { FLAT, UPRIGHT, UNKNOWN = -1 };

/* Rows of walls around the floor: enough for a tile that only just touches the board. */
enum { ROWS_ABOVE = 2, ROWS_BELOW = 16 };

typedef struct position {
    int32_t upright, row, col;
} position;

typedef struct bitboard {
    gw_robot_task *task;
    bool solution;
    /* Bit col % 64 of floor[row * stride + col / 64] is set if the cell is free. A word of walls lies between rows. */
    uint64_t *floor, *floor_block;
    ptrdiff_t words, stride;
    int32_t upright_pose;
    position start, goals[4];
    int goal_count;
    int32_t steps; /* The fewest moves, or UNKNOWN. */
} bitboard;

static inline position position_of(const bitboard *self, gw_robot_place place) {
    int32_t upright = place.pose == self->upright_pose;
    return (position){upright, place.row + upright, place.col + !upright};
}

static inline gw_robot_place place_of(const bitboard *self, position head) {
    return (gw_robot_place){head.upright == self->upright_pose, head.row - head.upright, head.col - !head.upright};
}

/* A word of a row, in which each bit is replaced by its neighbour on that side. */
static inline uint64_t from_left(const uint64_t *row, ptrdiff_t word) {
    return row[word] << 1 | row[word - 1] >> 63;
}

static inline uint64_t from_right(const uint64_t *row, ptrdiff_t word) {
    return row[word] >> 1 | row[word + 1] << 63;
}

static inline void lay_row(const bitboard *self, int32_t row, uint64_t *unusual) {
    const gw_grid *board = self->task->board;
    uint64_t *free_bits = self->floor + row * self->stride;
    size_t first = gw_grid_index(board, row, 0);
    if (board->width == 1) {
        const uint8_t *cells = (const uint8_t *)board->cells + first;
        for (ptrdiff_t word = 0, words = self->words; word < words; word++)
            free_bits[word] = ~wall_bits(cells + word * 64, unusual);
        free_bits[self->words - 1] &= UINT64_MAX >> (-board->cols & 63);
        return;
    }
    for (int32_t col = 0; col < board->cols; col++) {
        uint64_t value = (uint64_t)gw_grid_get(board, first + (size_t)col);
        *unusual |= value > GW_ROBOT_WALL;
        free_bits[col / 64] |= (uint64_t)(value == GW_ROBOT_FREE) << col % 64;
    }
}

/* Sets `suspect` if some cell may be neither free nor a wall. */
static inline gw_status lay_floor(bitboard *self, bool *suspect) {
    const gw_grid *board = self->task->board;
    self->words = (board->cols + 63) / 64;
    self->stride = self->words + 1;
    size_t count = (size_t)((ROWS_ABOVE + board->rows + ROWS_BELOW) * self->stride) + 2;
    self->floor_block = gw_allocate_zeroed(self->task->budget, count, sizeof *self->floor_block);
    if (!self->floor_block) return GW_OUT_OF_MEMORY;
    self->floor = self->floor_block + ROWS_ABOVE * self->stride + 1;
    uint64_t unusual = 0;
    gw_status status = GW_OK;
    for (int32_t row = 0; status == GW_OK && row < board->rows; row++) {
        lay_row(self, row, &unusual);
        status = gw_robot_spend(self->task, (uint64_t)(self->words * board->width * 8));
    }
    *suspect = unusual != 0;
    return status;
}

#endif
