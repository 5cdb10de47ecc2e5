/* A* with the Manhattan estimate, a whole level at a time and 64 places to the word.
 *
 * A move changes the head's row plus column by 1, 0 or -1, and so wastes 0, 1 or 2 moves against a straight run down
 * and right. Level k is the set of places that can be reached with a waste of k at most. It is the places that waste 1
 * from level k - 1 or 2 from level k - 2, closed under the moves that waste nothing. Those only lead down and right, so
 * one pass from the top row closes it, and along a row a carrying add does.
 *
 * Most open boards end at level 0. A level costs a pass over all the rows reached, so after a fixed few the sweep gives
 * up, and the work stays linear. */
#ifndef GW_ROBOT_STANDARD_SWEEP_H
#define GW_ROBOT_STANDARD_SWEEP_H

#include "families/robot/standard_descent.h"

enum { LEVELS = 6, LEVELS_IN_USE = 3 };

typedef struct sweep {
    const bitboard *bitboard;
    /* Each row of a level is two rows like the floor's: the heads of flat places, then those of upright ones. */
    uint64_t *levels[LEVELS];
    uint64_t size;    /* Of the last level. */
    int32_t level;    /* The one being made. */
    int32_t last_row; /* That any level so far has reached. */
} sweep;

static inline uint64_t *level_row(const sweep *self, int32_t level, int32_t row) {
    return self->levels[level] + (ptrdiff_t)(row + 1) * 2 * self->bitboard->stride + 1;
}

static inline uint64_t *level_word(const sweep *self, int32_t level, position head) {
    return level_row(self, level, head.row) + head.upright * self->bitboard->stride + (head.col + 64) / 64 - 1;
}

static inline bool level_holds(const sweep *self, int32_t level, position head) {
    return *level_word(self, level, head) >> (head.col & 63) & 1;
}

static inline int32_t straight_steps(const bitboard *self, position head) {
    return head.row + head.col - self->start.row - self->start.col;
}

static inline bool sweep_is_at(const void *search, position head, int32_t steps) {
    const sweep *self = search;
    int32_t waste = steps - straight_steps(self->bitboard, head);
    return waste >= 0 && level_holds(self, waste, head);
}

/* The last level, and its turns between the top and left of a square or between its bottom and right. Here and below,
 * only the one cell that a turn sweeps is tested: the flood drops any place that does not fit. */
static inline void add_wasting_one(const sweep *self, int32_t row) {
    const ptrdiff_t stride = self->bitboard->stride, words = self->bitboard->words;
    const uint64_t *floor = self->bitboard->floor + row * stride;
    const uint64_t *flat = level_row(self, self->level - 1, row), *upright = flat + stride;
    uint64_t *restrict made = level_row(self, self->level, row);
    for (ptrdiff_t i = 0; i < words; i++) {
        uint64_t up_left = from_left(floor - stride, i);
        made[i] |= flat[i] | (upright[i] & up_left) | (from_left(upright + 2 * stride, i) & floor[stride + i]);
        made[stride + i] |=
            upright[i] | (flat[i] & up_left) | (from_right(flat - 2 * stride, i) & from_right(floor, i));
    }
}

/* Slides up and left, and turns from the bottom or right of a square to its left or top. */
static inline void add_wasting_two(const sweep *self, int32_t row) {
    const ptrdiff_t stride = self->bitboard->stride, words = self->bitboard->words;
    const uint64_t *floor = self->bitboard->floor + row * stride;
    const uint64_t *flat = level_row(self, self->level - 2, row), *upright = flat + stride;
    uint64_t *restrict made = level_row(self, self->level, row);
    for (ptrdiff_t i = 0; i < words; i++) {
        uint64_t upright_below = upright[2 * stride + i], flat_beside = from_right(flat, i);
        made[i] |= flat_beside | flat[2 * stride + i] | (upright_below & from_left(floor + stride, i));
        made[stride + i] |= upright_below | from_right(upright, i) | (flat_beside & from_right(floor - stride, i));
    }
}

/* Spreads each seed toward the high bits, to the end of the run of `room` that it lies in. */
static inline uint64_t spread(uint64_t seeds, uint64_t room) {
    seeds &= room;
    return (((room + seeds) ^ room) & room) | seeds;
}

/* Closes one row under the moves that waste nothing, and returns the number of its places. */
static inline uint64_t flood_row(const sweep *self, int32_t row) {
    const ptrdiff_t stride = self->bitboard->stride, words = self->bitboard->words;
    const uint64_t *floor = self->bitboard->floor + row * stride;
    uint64_t *made = level_row(self, self->level, row);
    uint64_t flat = 0, upright = 0, count = 0;
    for (ptrdiff_t i = 0; i < words; i++) {
        uint64_t flat_fits = floor[i] & from_left(floor, i), upright_fits = floor[i] & floor[i - stride];
        uint64_t through_top = made[i - 2 * stride] & flat_fits, carried = upright >> 63;
        upright = spread(made[stride + i] | made[i - stride] | through_top | carried, upright_fits);
        uint64_t through_left = (upright << 1 | carried) & upright_fits;
        flat = spread(made[i] | through_top | through_left | flat >> 63, flat_fits);
        made[i] = flat;
        made[stride + i] = upright;
        count += (uint64_t)(__builtin_popcountll(flat) + __builtin_popcountll(upright));
    }
    return count;
}

/* With no solution to recover, a level is written over an old one, which it contains. */
static inline gw_status begin_level(sweep *self) {
    const gw_robot_task *task = self->bitboard->task;
    if (self->level >= LEVELS_IN_USE && !self->bitboard->solution) {
        self->levels[self->level] = self->levels[self->level - LEVELS_IN_USE];
        self->levels[self->level - LEVELS_IN_USE] = NULL;
        return GW_OK;
    }
    size_t count = (size_t)(task->board->rows + 2) * 2 * (size_t)self->bitboard->stride + 1;
    self->levels[self->level] = gw_allocate_zeroed(task->budget, count, sizeof(uint64_t));
    if (!self->levels[self->level]) return GW_OUT_OF_MEMORY;
    *level_word(self, self->level, self->bitboard->start) |= (uint64_t)1 << self->bitboard->start.col % 64;
    return GW_OK;
}

static inline gw_status make_level(sweep *self) {
    gw_robot_task *task = self->bitboard->task;
    gw_status status = begin_level(self);
    self->size = 0;
    int32_t row = self->bitboard->start.row > self->level ? self->bitboard->start.row - self->level : 0;
    for (; status == GW_OK && row < task->board->rows && row <= self->last_row + 1; row++) {
        if (self->level >= 1) add_wasting_one(self, row);
        if (self->level >= 2) add_wasting_two(self, row);
        uint64_t count = flood_row(self, row);
        self->size += count;
        if (count > 0 && row > self->last_row) self->last_row = row;
        status = gw_robot_spend(task, (uint64_t)self->bitboard->words * 8);
    }
    return status;
}

/* The first goal found is a nearest: a head past the target costs one more move, no more than the next level would. */
static inline gw_status conclude_level(const sweep *self, bitboard *found, gw_result *result) {
    for (int i = 0; i < found->goal_count; i++) {
        if (!level_holds(self, self->level, found->goals[i])) continue;
        found->steps = straight_steps(found, found->goals[i]) + self->level;
        return found->solution ? descend(found, found->goals[i], sweep_is_at, self, result) : GW_OK;
    }
    return GW_OK;
}

/* GW_OK with the steps still UNKNOWN if it gave up. The smaller the board, the less there is to save by trying. */
static inline gw_status run_sweep(bitboard *found, gw_result *result) {
    sweep self = {.bitboard = found, .last_row = found->start.row};
    int32_t levels = (found->task->board->rows + found->task->board->cols) / 64;
    if (levels > LEVELS) levels = LEVELS;
    gw_status status = GW_OK;
    for (; status == GW_OK && found->steps == UNKNOWN && self.level < levels; self.level++) {
        status = make_level(&self);
        result->states = self.size;
        if (status == GW_OK) status = conclude_level(&self, found, result);
    }
    for (int level = 0; level < levels; level++) gw_release(found->task->budget, self.levels[level]);
    return status;
}

#endif
