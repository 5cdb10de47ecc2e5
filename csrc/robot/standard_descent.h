/* Recovers the moves with no record of them: from one end, it keeps stepping to a neighbour one move nearer the other.
 * It tries the last move again first, and slides before turns, which keeps both the guesses and the names cheap. */
#ifndef GW_ROBOT_STANDARD_DESCENT_H
#define GW_ROBOT_STANDARD_DESCENT_H

#include "robot/standard_course.h"

enum { WAYS = 8, SLIDES = 4 };

/* Asked only of spots that are within a move of one at `steps` + 1, and within a cell of the board. */
typedef bool distance_test(const void *search, spot head, int32_t steps);

/* A move, or a move undone, as a change to a spot. */
typedef struct way {
    int32_t upright, down, across;
    const gw_robot_move *move;
} way;

static inline void list_ways(const course *self, bool backward, way ways[2][WAYS]) {
    int slides[2] = {0, 0}, turns[2] = {SLIDES, SLIDES};
    const gw_robot_rules *rules = self->task->rules;
    for (const gw_robot_move *move = rules->moves; move < rules->moves + rules->move_count; move++) {
        gw_robot_place origin = {move->from, 0, 0};
        spot before = spot_of(self, origin), after = spot_of(self, gw_robot_after(move, origin));
        spot from = backward ? after : before, to = backward ? before : after;
        int *count = move->from == move->to ? slides : turns;
        ways[from.upright][count[from.upright]++] = (way){to.upright, to.row - from.row, to.col - from.col, move};
    }
}

static inline spot follow(const way *taken, spot head) {
    return (spot){taken->upright, head.row + taken->down, head.col + taken->across};
}

/* Fills in the result's moves, from `head`, which is self->steps from the end that `is_at` measures from. That end is the
 * start if `backward`. It is always inlined, so that `is_at` is too. */
__attribute__((always_inline)) static inline gw_status descend(const course *self, spot head, bool backward,
                                                               distance_test *is_at, const void *search,
                                                               gw_result *result) {
    gw_robot_task *task = self->task;
    const int32_t steps = self->steps;
    gw_move *moves = result->moves = gw_allocate(task->budget, (size_t)steps, sizeof *moves);
    if (!moves) return GW_OUT_OF_MEMORY;
    way ways[2][WAYS];
    list_ways(self, backward, ways);
    gw_status status = GW_OK;
    for (int32_t left = steps; status == GW_OK && left > 0;) {
        const way *taken = ways[head.upright];
        gw_robot_place from;
        for (;; taken++) {
            if (!is_at(search, follow(taken, head), left - 1)) continue;
            from = place_of(self, backward ? follow(taken, head) : head);
            if (gw_robot_has_room(task->board, taken->move, from)) break;
        }
        const gw_move name = gw_robot_name(taken->move, from);
        const bool repeatable = taken->upright == head.upright && name.kind != GW_MOVE_CW && name.kind != GW_MOVE_CCW;
        const int32_t left_before = left;
        do {
            head = follow(taken, head);
            left--;
            moves[backward ? left : steps - 1 - left] = name;
        } while (repeatable && left > 0 && is_at(search, follow(taken, head), left - 1));
        status = gw_robot_spend(task, (uint64_t)(left_before - left) * 16);
    }
    result->move_count = (size_t)steps;
    result->has_moves = true;
    return status;
}

#endif
