/* Recovers the moves with no record of them: from the goal, it keeps undoing a move that leads one nearer the start.
 * It tries the last move again first, and slides before turns, which keeps both the guesses and the names cheap. */
#ifndef GW_ROBOT_STANDARD_DESCENT_H
#define GW_ROBOT_STANDARD_DESCENT_H

#include "families/robot/standard_bitboard.h"

enum { WAYS = 8, SLIDES = 4, STEP_WORK = 16 };

/* Whether a head is `steps` from the start. It is asked only of those within a row and a column of a place that is one
 * step further, and need only be right about that place's true neighbours. */
typedef bool distance_test(const void *search, position head, int32_t steps);

/* A move undone, as a change to a position. */
typedef struct way_back {
    int32_t upright, down, across;
    const gw_robot_move *move;
} way_back;

static inline void list_ways_back(const bitboard *self, way_back ways[2][WAYS]) {
    int slides[2] = {0, 0}, turns[2] = {SLIDES, SLIDES};
    const gw_robot_rules *rules = self->task->rules;
    for (const gw_robot_move *move = rules->moves; move < rules->moves + rules->move_count; move++) {
        gw_robot_place origin = {move->from, 0, 0};
        position from = position_of(self, origin), to = position_of(self, gw_robot_after(move, origin));
        int *count = move->from == move->to ? slides : turns;
        ways[to.upright][count[to.upright]++] = (way_back){from.upright, from.row - to.row, from.col - to.col, move};
    }
}

static inline position follow(const way_back *way, position head) {
    return (position){way->upright, head.row + way->down, head.col + way->across};
}

static inline void reverse(gw_move *moves, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        gw_move early = moves[i];
        moves[i] = moves[count - 1 - i];
        moves[count - 1 - i] = early;
    }
}

/* Gives the result the moves to `head`, which is self->steps away. A run of slides is one record, so most of the room
 * taken for them is never touched. It is always inlined, so that `is_at` is too. */
HOT gw_status descend(const bitboard *self, position head, distance_test *is_at, const void *search,
                      gw_result *result) {
    gw_robot_task *task = self->task;
    result->moves = gw_allocate(task->budget, (size_t)self->steps, sizeof *result->moves);
    if (!result->moves) return GW_OUT_OF_MEMORY;
    way_back ways[2][WAYS];
    list_ways_back(self, ways);
    gw_status status = GW_OK;
    for (int32_t steps = self->steps; status == GW_OK && steps > 0;) {
        const way_back *way = ways[head.upright];
        while (!is_at(search, follow(way, head), steps - 1) ||
               !gw_robot_has_room(task->board, way->move, place_of(self, follow(way, head))))
            way++;
        head = follow(way, head);
        const int32_t steps_left = --steps;
        gw_move name = gw_robot_name(way->move, place_of(self, head));
        if (way->move->from == way->move->to && name.kind <= GW_MOVE_RIGHT) {
            for (; steps > 0 && is_at(search, follow(way, head), steps - 1); steps--) head = follow(way, head);
            name.row = steps_left - steps;
        }
        result->moves[result->move_count++] = name;
        status = gw_robot_spend(task, (uint64_t)(steps_left - steps + 1) * STEP_WORK);
    }
    reverse(result->moves, result->move_count);
    result->has_moves = true;
    return status;
}

#endif
