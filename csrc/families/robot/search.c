#include "families/robot/search.h"

#include <string.h>

gw_status gw_robot_make_room(gw_robot_queue *queue, gw_budget *budget) {
    if (queue->first > queue->capacity / 2) {
        queue->end -= queue->first;
        memmove(queue->visits, queue->visits + queue->first, queue->end * sizeof *queue->visits);
        queue->first = 0;
        return GW_OK;
    }
    size_t capacity = queue->capacity ? queue->capacity * (queue->capacity < 1 << 16 ? 4 : 2) : 60;
    gw_robot_visit *visits = gw_resize(budget, queue->visits, capacity, sizeof *visits);
    if (!visits) return GW_OUT_OF_MEMORY;
    queue->visits = visits;
    queue->capacity = capacity;
    return GW_OK;
}

gw_status gw_robot_answer(uint64_t total, gw_result *result) {
    if (total >= GW_ROBOT_TOO_COSTLY)
        return gw_fail(&result->fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE,
                       "the least total cost is past the limit of 2^63 - 1");
    result->value = (int64_t)total;
    result->has_value = true;
    return GW_OK;
}

/* Steps `place` back, and returns the move undone; or NULL at the start. */
static const gw_robot_move *undo(const gw_robot_task *task, const uint16_t *arrivals, gw_robot_place *place) {
    uint16_t arrival = arrivals[gw_robot_index(task, *place)];
    if (arrival == GW_ROBOT_NO_MOVE) return NULL;
    *place = gw_robot_before(&task->rules->moves[arrival], *place);
    return &task->rules->moves[arrival];
}

static gw_status retrace(gw_robot_task *task, const uint16_t *arrivals, gw_robot_place goal, gw_result *result) {
    enum { STEP_WORK = 16 };
    gw_status status = GW_OK;
    size_t count = 0;
    for (gw_robot_place place = goal; status == GW_OK && undo(task, arrivals, &place); count++)
        status = gw_robot_spend(task, STEP_WORK);
    if (status != GW_OK) return status;
    result->moves = gw_allocate(task->budget, count, sizeof *result->moves);
    if (!result->moves) return GW_OUT_OF_MEMORY;
    result->move_count = count;
    result->has_moves = true;
    for (const gw_robot_move *move; status == GW_OK && (move = undo(task, arrivals, &goal));) {
        result->moves[--count] = gw_robot_name(move, goal);
        status = gw_robot_spend(task, STEP_WORK);
    }
    return status;
}

gw_status gw_robot_conclude(gw_robot_task *task, gw_robot_visit goal, const uint16_t *arrivals, gw_result *result) {
    gw_status status = gw_robot_answer(goal.total, result);
    return status == GW_OK && arrivals ? retrace(task, arrivals, gw_robot_place_of(goal), result) : status;
}
