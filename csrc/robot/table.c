/* The search for any table of poses and moves: Dijkstra's algorithm with no heap and no array of distances.
 *
 * Places are settled in rising order of their totals, so visits made by moves of one cost are made in rising order too,
 * and a plain queue for each cost stays sorted. For the same reason, a place that already waits after a move that cost
 * no more than this one cannot be improved by it. So one byte says all that matters of a place:
 *
 *   0                 not yet offered
 *   CLOSED - 1 - r    waiting in the queue of the cost of rank r, and in none cheaper
 *   CLOSED            settled, or the robot does not fit there */
#include <string.h>

#include "robot/search.h"

enum { CLOSED = UINT8_MAX, PLACE_WORK = 8 };

typedef struct table_search {
    gw_robot_task *task;
    uint8_t *standings;
    uint16_t *arrivals; /* NULL unless the solution is wanted. */
    int32_t queue_count;
    gw_robot_queue queues[GW_ROBOT_MAX_COSTS];
} table_search;

/* NULL if all are empty. */
static gw_robot_queue *cheapest_queue(table_search *search) {
    gw_robot_queue *cheapest = NULL;
    for (gw_robot_queue *queue = search->queues; queue < search->queues + search->queue_count; queue++) {
        if (queue->first == queue->end) continue;
        if (!cheapest || queue->visits[queue->first].total < cheapest->visits[cheapest->first].total) cheapest = queue;
    }
    return cheapest;
}

static gw_status offer(table_search *search, const gw_robot_move *move, gw_robot_visit from, uint8_t *standing) {
    gw_robot_task *task = search->task;
    gw_robot_place place = gw_robot_place_of(from), next = gw_robot_after(move, place);
    if (*standing == 0 && !gw_robot_fits(task->rules, task->board, next)) {
        *standing = CLOSED;
    } else if (gw_robot_has_room(task->board, move, place)) {
        *standing = (uint8_t)(CLOSED - 1 - move->cost_rank);
        gw_robot_visit visit =
            gw_robot_visit_of(next, gw_robot_add_cost(from.total, move), (int32_t)(move - task->rules->moves));
        if (gw_robot_push(&search->queues[move->cost_rank], task->budget, visit) != GW_OK) return GW_OUT_OF_MEMORY;
    }
    return gw_robot_spend(task, move->work);
}

static gw_status expand(table_search *search, gw_robot_visit visit) {
    gw_robot_task *task = search->task;
    const gw_robot_pose *pose = &task->rules->poses[visit.pose];
    /* Held here, since any store of a byte would oblige the compiler to load them all again. */
    const uint32_t rows = (uint32_t)task->board->rows, cols = (uint32_t)task->board->cols;
    const size_t poses = (size_t)task->rules->pose_count;
    const gw_robot_move *end = task->rules->moves + pose->end_move;
    uint8_t *standings = search->standings;
    for (const gw_robot_move *move = task->rules->moves + pose->first_move; move < end; move++) {
        uint32_t row = (uint32_t)(visit.row + move->shift.row), col = (uint32_t)(visit.col + move->shift.col);
        if (row >= rows || col >= cols) continue;
        uint8_t *standing = &standings[((size_t)row * cols + col) * poses + (size_t)move->to];
        if (*standing >= CLOSED - 1 - move->cost_rank) continue;
        gw_status status = offer(search, move, visit, standing);
        if (status != GW_OK) return status;
    }
    return gw_robot_spend(task, PLACE_WORK + (uint64_t)(pose->end_move - pose->first_move));
}

static gw_status run(table_search *search, gw_result *result) {
    gw_robot_task *task = search->task;
    gw_status status =
        gw_robot_push(search->queues, task->budget, gw_robot_visit_of(task->ends.start, 0, GW_ROBOT_NO_MOVE));
    for (gw_robot_queue *queue; status == GW_OK && (queue = cheapest_queue(search));) {
        gw_robot_visit visit = queue->visits[queue->first++];
        gw_robot_place place = gw_robot_place_of(visit);
        size_t index = gw_robot_index(task, place);
        if (search->standings[index] == CLOSED) continue;
        search->standings[index] = CLOSED;
        if (search->arrivals) search->arrivals[index] = visit.move;
        result->states++;
        if (gw_robot_at_goal(task->rules, &task->ends, place)) {
            status = gw_robot_answer(visit.total, result);
            return status == GW_OK && search->arrivals ? gw_robot_retrace(task, search->arrivals, place, result)
                                                       : status;
        }
        status = expand(search, visit);
    }
    return status == GW_OK ? GW_UNSOLVABLE : status;
}

gw_status gw_robot_search_table(gw_robot_task *task, bool solution, gw_result *result) {
    table_search search;
    search.task = task;
    search.queue_count = task->rules->cost_count > 0 ? task->rules->cost_count : 1;
    memset(search.queues, 0, (size_t)search.queue_count * sizeof *search.queues);
    search.standings = gw_robot_allocate_places(task, sizeof *search.standings);
    search.arrivals = solution ? gw_robot_allocate_places(task, sizeof *search.arrivals) : NULL;
    gw_status status = search.standings && (search.arrivals || !solution) ? run(&search, result) : GW_OUT_OF_MEMORY;
    gw_release(task->budget, search.standings);
    gw_release(task->budget, search.arrivals);
    for (int32_t i = 0; i < search.queue_count; i++) gw_release(task->budget, search.queues[i].visits);
    return status;
}
