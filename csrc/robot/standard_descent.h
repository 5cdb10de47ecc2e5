/* Recovers the moves with no record of them: from the goal, it keeps undoing a move that leads one nearer the start.
 * It tries the last move again first, and slides before turns, which keeps both the guesses and the names cheap. */
#ifndef GW_ROBOT_STANDARD_DESCENT_H
#define GW_ROBOT_STANDARD_DESCENT_H

#include "robot/standard_course.h"

enum { WAYS = 8, SLIDES = 4, STEP_WORK = 16 };

/* Whether a head is `steps` from the start. It is asked only of those within a row and a column of a place that is one
 * step further, and need only be right about that place's true neighbours. */
typedef bool distance_test(const void *search, spot head, int32_t steps);

/* A move undone, as a change to a spot. */
typedef struct way_back {
    int32_t upright, down, across;
    const gw_robot_move *move;
} way_back;

static inline void list_ways_back(const course *self, way_back ways[2][WAYS]) {
    int slides[2] = {0, 0}, turns[2] = {SLIDES, SLIDES};
    const gw_robot_rules *rules = self->task->rules;
    for (const gw_robot_move *move = rules->moves; move < rules->moves + rules->move_count; move++) {
        gw_robot_place origin = {move->from, 0, 0};
        spot from = spot_of(self, origin), to = spot_of(self, gw_robot_after(move, origin));
        int *count = move->from == move->to ? slides : turns;
        ways[to.upright][count[to.upright]++] = (way_back){from.upright, from.row - to.row, from.col - to.col, move};
    }
}

static inline spot follow(const way_back *way, spot head) {
    return (spot){way->upright, head.row + way->down, head.col + way->across};
}

/* Gives the result the moves to `head`, which is self->steps away. It is always inlined, so that `is_at` is too. */
__attribute__((always_inline)) static inline gw_status descend(const course *self, spot head, distance_test *is_at,
                                                               const void *search, gw_result *result) {
    gw_robot_task *task = self->task;
    gw_move *moves = result->moves = gw_allocate(task->budget, (size_t)self->steps, sizeof *moves);
    if (!moves) return GW_OUT_OF_MEMORY;
    result->move_count = (size_t)self->steps;
    result->has_moves = true;
    way_back ways[2][WAYS];
    list_ways_back(self, ways);
    gw_status status = GW_OK;
    for (int32_t steps = self->steps; status == GW_OK && steps > 0;) {
        const way_back *way = ways[head.upright];
        while (!is_at(search, follow(way, head), steps - 1) ||
               !gw_robot_has_room(task->board, way->move, place_of(self, follow(way, head))))
            way++;
        const gw_move name = gw_robot_name(way->move, place_of(self, follow(way, head)));
        const bool repeatable = way->upright == head.upright && name.kind != GW_MOVE_CW && name.kind != GW_MOVE_CCW;
        const int32_t steps_before = steps;
        do {
            head = follow(way, head);
            moves[--steps] = name;
        } while (repeatable && steps > 0 && is_at(search, follow(way, head), steps - 1));
        status = gw_robot_spend(task, (uint64_t)(steps_before - steps) * STEP_WORK);
    }
    return status;
}

#endif
