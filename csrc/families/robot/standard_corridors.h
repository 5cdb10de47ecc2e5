/* Dijkstra's algorithm on the junctions of a maze, which follows each corridor from end to end in a few steps.
 *
 * It searches free 2x2 squares in place of places. A square's four sides are one move apart, so its label tells the
 * distance of them all: the least, and which sides have it. The others have one more. A neighbouring square shares one
 * side, and the two sides that lie along the way slide into it. That is every move, provided that each slide along the
 * robot's length stays within two neighbouring squares. A board with any other slide is left to the wave, and so is one
 * with many junctions. */
#ifndef GW_ROBOT_STANDARD_CORRIDORS_H
#define GW_ROBOT_STANDARD_CORRIDORS_H

#include <string.h>

#include "core/heap.h"
#include "core/table.h"
#include "families/robot/standard_bitboard.h"

/* A side, or the way out through it. Opposites differ in their lowest bit. */
enum { TOP, BOTTOM, LEFT, RIGHT, SIDES };
enum { SQUARES_A_JUNCTION = 10, CORRIDOR_PLANES = 3, WORDS_AT_ONCE = 128 };

typedef struct label {
    uint32_t distance;
    uint32_t sides; /* A bit for each that is at that distance. */
} label;

/* Each plane is laid out as the floor is, and a square is known by the number of its bit. */
typedef struct corridors {
    const bitboard *bitboard;
    uint64_t *squares;
    uint64_t *passages;  /* The squares with just two neighbours, but for those at the start and the target. */
    uint64_t *straights; /* The passages that do not bend. */
    ptrdiff_t steps[SIDES];
    size_t target;   /* The square whose bottom right cell it is. */
    gw_table labels; /* Of the squares that the search has stopped at. */
    gw_heap waiting; /* By distance. An item is a square, and its tiebreak the ways out * 16 + the label's sides. */
    uint32_t best;   /* The fewest moves to the target so far. */
    uint64_t passed;
} corridors;

static inline unsigned bit_at(const uint64_t *plane, size_t square) {
    return plane[square / 64] >> square % 64 & 1;
}

static inline size_t square_at(const corridors *self, int32_t row, int32_t col) {
    return (size_t)((row + ROWS_ABOVE) * self->steps[BOTTOM] + col + 64);
}

/* These two take `count` words from `first` on, which counts from the board's first. They run straight through the
 * walls between rows, so that the compiler can use vectors. */

static inline void find_squares(const corridors *self, ptrdiff_t first, ptrdiff_t count) {
    const uint64_t *floor = self->bitboard->floor + first, *above = floor - self->bitboard->stride;
    uint64_t *restrict squares = self->squares + square_at(self, 0, 0) / 64 + first;
    for (ptrdiff_t i = 0; i < count; i++) squares[i] = floor[i] & from_left(floor, i) & above[i] & from_left(above, i);
}

/* Needs the next row's squares. Takes the junctions from `allowance`, and adds the squares' share of them. False if
 * three free cells in a line, which make a slide, do not lie within two squares. */
static inline bool find_passages(const corridors *self, ptrdiff_t first, ptrdiff_t count, int64_t *allowance) {
    const ptrdiff_t stride = self->bitboard->stride, offset = (ptrdiff_t)square_at(self, 0, 0) / 64 + first;
    const uint64_t *floor = self->bitboard->floor + first, *squares = self->squares + offset;
    uint64_t junctions[WORDS_AT_ONCE], passages[WORDS_AT_ONCE], straights[WORDS_AT_ONCE], stray = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        uint64_t here = squares[i], up = squares[i - stride], down = squares[i + stride];
        uint64_t left = from_left(squares, i), right = from_right(squares, i), beyond = from_right(squares + stride, i);
        stray |= floor[i] & from_left(floor, i) & from_right(floor, i) & ~((here & right) | (down & beyond));
        stray |= floor[i] & floor[i - stride] & floor[i + stride] & ~((here & down) | (right & beyond));
        junctions[i] = here & ((up & down & (left | right)) | (left & right & (up | down)));
        straights[i] = here & ~junctions[i] & ((up & down) | (left & right));
        passages[i] = straights[i] | (here & (up ^ down) & (left ^ right));
    }
    int64_t square_count = 0, junction_count = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        square_count += __builtin_popcountll(squares[i]);
        junction_count += __builtin_popcountll(junctions[i]);
    }
    memcpy(self->passages + offset, passages, (size_t)count * sizeof *passages);
    memcpy(self->straights + offset, straights, (size_t)count * sizeof *straights);
    *allowance += square_count - SQUARES_A_JUNCTION * junction_count;
    return stray == 0;
}

/* Sets `suits` if this search is exact on the board, and likely to beat the wave. */
static inline gw_status map_corridors(const corridors *self, bool *suits) {
    gw_robot_task *task = self->bitboard->task;
    const ptrdiff_t stride = self->bitboard->stride, end = task->board->rows * stride;
    gw_status status = GW_OK;
    int64_t allowance = 0;
    find_squares(self, stride, 1);
    for (ptrdiff_t first = 0; status == GW_OK && first < end; first += WORDS_AT_ONCE) {
        ptrdiff_t count = end - first < WORDS_AT_ONCE ? end - first : WORDS_AT_ONCE;
        find_squares(self, first + stride + 1, count);
        if (!find_passages(self, first, count, &allowance)) return GW_OK;
        status = gw_robot_spend(task, (uint64_t)count * 4);
    }
    *suits = allowance >= 0;
    return status;
}

static inline void stop_at(const corridors *self, size_t square) {
    self->passages[square / 64] &= ~((uint64_t)1 << square % 64);
    self->straights[square / 64] &= ~((uint64_t)1 << square % 64);
}

static inline unsigned ways_out(const corridors *self, size_t square) {
    unsigned ways = 0;
    for (int side = 0; side < SIDES; side++) ways |= bit_at(self->squares, square + (size_t)self->steps[side]) << side;
    return ways;
}

/* The sides of a square that cover the target. */
static inline unsigned sides_at_target(const corridors *self, size_t square) {
    size_t past = square - self->target, row = (size_t)self->steps[BOTTOM], across = past >= row ? past - row : past;
    return across > 1 ? 0 : 1U << (past >= row ? TOP : BOTTOM) | 1U << (across ? LEFT : RIGHT);
}

/* The label `count` squares on. The first costs nothing if the side that leads into it is among the nearest. */
static inline label carried(label from, unsigned way, uint32_t count) {
    uint32_t ahead = from.sides >> way & 1,
             alongside = way < LEFT ? 1U << LEFT | 1U << RIGHT : 1U << TOP | 1U << BOTTOM;
    return (label){from.distance + count - ahead, 1U << (way ^ 1) | (from.sides & alongside & (ahead - 1))};
}

/* A label is queued only if it brings some side of the square nearer than it was. */
static inline gw_status arrive(corridors *self, size_t square, label reached, unsigned ways) {
    unsigned at_target = sides_at_target(self, square);
    uint32_t total = reached.distance + !(reached.sides & at_target);
    if (at_target && total < self->best) self->best = total;
    if (!ways) return GW_OK;
    gw_heap_entry entry = {reached.distance, ways << SIDES | reached.sides, square};
    uint32_t number = 0, count = self->labels.count;
    gw_status status = gw_table_add(&self->labels, &entry.item, 1, gw_table_hash(&entry.item, 1), &number);
    if (status != GW_OK) return status;
    label *known = gw_table_value(&self->labels, number);
    if (number == count || reached.distance < known->distance) *known = (label){reached.distance, 0};
    if (known->distance < reached.distance || !(reached.sides & ~known->sides)) return GW_OK;
    known->sides |= reached.sides;
    return gw_heap_push(&self->waiting, self->labels.budget, entry) ? GW_OK : GW_OUT_OF_MEMORY;
}

/* To the next junction or dead end. Turning back never helps: it cannot give a side a lower distance than it had. */
__attribute__((noinline)) static gw_status follow_corridor(corridors *self, size_t square, label reached,
                                                           unsigned way) {
    uint32_t passed = 0;
    for (;;) {
        const size_t step = (size_t)self->steps[way];
        uint32_t count = 0;
        do square += step, count++;
        while (bit_at(self->straights, square));
        reached = carried(reached, way, count);
        passed += count;
        if (!bit_at(self->passages, square)) break;
        way = way < LEFT ? LEFT + bit_at(self->squares, square + 1)
                         : TOP + bit_at(self->squares, square + (size_t)self->steps[BOTTOM]);
    }
    unsigned ways = ways_out(self, square) & ~(1U << (way ^ 1));
    self->passed += passed;
    gw_status status = gw_robot_spend(self->bitboard->task, passed + 16);
    return status == GW_OK ? arrive(self, square, reached, ways) : status;
}

/* Should a better label have come since this one was queued, it has gone ahead, and this one's arrivals add nothing. */
static inline gw_status leave_junction(corridors *self, gw_heap_entry entry) {
    label reached = {(uint32_t)entry.priority, entry.tiebreak % (1 << SIDES)};
    gw_status status = GW_OK;
    for (uint64_t ways = entry.tiebreak >> SIDES; ways && status == GW_OK; ways &= ways - 1)
        status = follow_corridor(self, entry.item, reached, (unsigned)__builtin_ctzll(ways));
    return status;
}

/* GW_OK with the steps still UNKNOWN if the start lies in no square. */
static inline gw_status search_corridors(corridors *self, bitboard *found) {
    size_t start = square_at(self, found->start.row, found->start.col);
    unsigned side = found->start.upright ? RIGHT : BOTTOM;
    if (!bit_at(self->squares, start)) start += (size_t)self->steps[side], side ^= 1;
    if (!bit_at(self->squares, start)) return GW_OK;
    stop_at(self, start);
    for (ptrdiff_t corner = 0; corner < 4; corner++)
        stop_at(self, self->target + (size_t)(corner / 2 * self->steps[BOTTOM] + corner % 2));
    gw_status status = arrive(self, start, (label){0, 1U << side}, ways_out(self, start));
    while (status == GW_OK && self->waiting.count > 0 && self->waiting.entries->priority < self->best)
        status = leave_junction(self, gw_heap_pop(&self->waiting));
    if (status != GW_OK) return status;
    found->steps = (int32_t)self->best;
    return self->best == UINT32_MAX ? GW_UNSOLVABLE : GW_OK;
}

/* GW_OK with the steps still UNKNOWN if the board does not suit. */
static inline gw_status run_corridors(bitboard *found, gw_result *result) {
    gw_budget *budget = found->task->budget;
    size_t words = (size_t)((ROWS_ABOVE + found->task->board->rows + 2) * found->stride) + 2;
    uint64_t *planes = gw_allocate_zeroed(budget, CORRIDOR_PLANES * words, sizeof *planes);
    if (!planes) return GW_OUT_OF_MEMORY;
    corridors self = {.bitboard = found,
                      .squares = planes,
                      .passages = planes + words,
                      .straights = planes + 2 * words,
                      .steps = {-64 * found->stride, 64 * found->stride, -1, 1},
                      .labels = {.budget = budget, .value_size = sizeof(label)},
                      .best = UINT32_MAX};
    self.target = square_at(&self, found->task->ends.goal.row, found->task->ends.goal.col);
    bool suits = false;
    gw_status status = map_corridors(&self, &suits);
    if (status == GW_OK && suits) status = search_corridors(&self, found);
    if (self.passed > result->states) result->states = self.passed;
    gw_table_release(&self.labels);
    gw_release(budget, self.waiting.entries);
    gw_release(budget, planes);
    return status;
}

#endif
