/* The search for any table of poses and moves: Dijkstra's algorithm with no heap and no array of distances.
 *
 * Places are settled in rising order of their totals, so visits made by moves of one cost are made in rising order too,
 * and a plain queue for each cost stays sorted. For the same reason, a place that already waits after a move that cost
 * no more than this one cannot be improved by it. So a place's byte in the map says all that matters of it:
 *
 *   OPEN              not yet reached
 *   CLOSED - 1 - r    waiting in the queue of the cost of rank r, and in none cheaper
 *   CLOSED            settled, or the robot does not fit there */
#include <string.h>

#include "families/robot/place_map.h"

enum { FEW_VISITS = 200 };

/* A move, as it bears on the map. */
typedef struct hop {
    ptrdiff_t offset;
    uint8_t mark; /* What it writes over a lower mark. OPEN if it can never be made. */
} hop;

typedef struct table_search {
    gw_robot_task *task;
    gw_robot_place_map map;
    hop *hops;
    uint16_t *arrivals; /* NULL unless the solution is wanted. */
    int32_t queue_count;
    gw_robot_queue queues[GW_ROBOT_MAX_COSTS];
} table_search;

static void plan_hops(table_search *search) {
    const gw_robot_rules *rules = search->task->rules;
    for (int32_t i = 0; i < rules->move_count; i++) {
        const gw_robot_move *move = &rules->moves[i];
        search->hops[i] = (hop){0, GW_ROBOT_OPEN};
        if (!gw_robot_within_board(search->task->board, move)) continue;
        gw_robot_place change = {move->to - move->from, move->shift.row, move->shift.col};
        search->hops[i].offset = gw_robot_map_offset(&search->map, change);
        search->hops[i].mark = (uint8_t)(GW_ROBOT_CLOSED - 1 - move->cost_rank);
    }
}

/* NULL if all are empty. */
static gw_robot_queue *cheapest_queue(table_search *search) {
    gw_robot_queue *cheapest = NULL;
    for (gw_robot_queue *queue = search->queues; queue < search->queues + search->queue_count; queue++) {
        if (queue->first == queue->end) continue;
        if (!cheapest || queue->visits[queue->first].total < cheapest->visits[cheapest->first].total) cheapest = queue;
    }
    return cheapest;
}

/* Up to 64 moves are first sifted with no branches, since most lead to places that are closed or waiting. */
static uint64_t promising(const uint8_t *mark, const hop *hops, int32_t count) {
    uint64_t moves = 0;
    while (count-- > 0) moves = moves * 2 + (mark[hops[count].offset] < hops[count].mark);
    return moves;
}

/* Cheaper moves often settle a place that still waits in a dear queue. Such visits are dropped before a large queue
 * grows, or a flood of free moves would leave one for every place on the board. */
static gw_status make_room(table_search *search, gw_robot_queue *queue) {
    if (queue == search->queues || queue->capacity < FEW_VISITS) return gw_robot_make_room(queue, search->task->budget);
    size_t kept = 0;
    for (size_t i = queue->first; i < queue->end; i++) {
        ptrdiff_t offset = gw_robot_map_offset(&search->map, gw_robot_place_of(queue->visits[i]));
        if (search->map.places[offset] != GW_ROBOT_CLOSED) queue->visits[kept++] = queue->visits[i];
    }
    queue->first = 0;
    queue->end = kept;
    return kept > queue->capacity / 4 ? gw_robot_make_room(queue, search->task->budget) : GW_OK;
}

static gw_status expand(table_search *search, gw_robot_place place, uint64_t total, uint8_t *mark) {
    gw_robot_task *task = search->task;
    const gw_robot_pose *pose = &task->rules->poses[place.pose];
    uint64_t work = (uint64_t)(pose->end_move - pose->first_move) + 8;
    for (int32_t first = pose->first_move; first < pose->end_move; first += 64) {
        int32_t count = pose->end_move - first < 64 ? pose->end_move - first : 64;
        for (uint64_t left = promising(mark, search->hops + first, count); left; left &= left - 1) {
            int32_t number = first + __builtin_ctzll(left);
            const gw_robot_move *move = &task->rules->moves[number];
            const hop taken = search->hops[number];
            work += move->work;
            if (mark[taken.offset] >= taken.mark) continue;
            if (!gw_robot_map_has_room(&search->map, task->board, move, place)) continue;
            mark[taken.offset] = taken.mark;
            gw_robot_visit visit =
                gw_robot_visit_of(gw_robot_after(move, place), gw_robot_add_cost(total, move), number);
            gw_robot_queue *queue = &search->queues[move->cost_rank];
            if (queue->end == queue->capacity && make_room(search, queue) != GW_OK) return GW_OUT_OF_MEMORY;
            queue->visits[queue->end++] = visit;
        }
    }
    return gw_robot_spend(task, work);
}

static gw_status run(table_search *search, gw_result *result) {
    gw_robot_task *task = search->task;
    plan_hops(search);
    gw_status status =
        gw_robot_push(search->queues, task->budget, gw_robot_visit_of(task->ends.start, 0, GW_ROBOT_NO_MOVE));
    for (gw_robot_queue *queue; status == GW_OK && (queue = cheapest_queue(search));) {
        gw_robot_visit visit = queue->visits[queue->first++];
        gw_robot_place place = gw_robot_place_of(visit);
        uint8_t *mark = search->map.places + gw_robot_map_offset(&search->map, place);
        if (*mark == GW_ROBOT_CLOSED) continue;
        *mark = GW_ROBOT_CLOSED;
        if (search->arrivals) search->arrivals[gw_robot_index(task, place)] = visit.move;
        result->states++;
        if (gw_robot_at_goal(task->rules, &task->ends, place))
            return gw_robot_conclude(task, visit, search->arrivals, result);
        status = expand(search, place, visit.total, mark);
    }
    return status == GW_OK ? GW_UNSOLVABLE : status;
}

gw_status gw_robot_search_table(gw_robot_task *task, bool solution, gw_result *result) {
    table_search search;
    search.task = task;
    search.queue_count = task->rules->cost_count > 0 ? task->rules->cost_count : 1;
    memset(search.queues, 0, (size_t)search.queue_count * sizeof *search.queues);
    search.hops = gw_allocate(task->budget, (size_t)task->rules->move_count, sizeof *search.hops);
    search.arrivals = solution ? gw_robot_allocate_places(task, sizeof *search.arrivals) : NULL;
    gw_status status = gw_robot_map_places(task, &search.map);
    if (status == GW_OK)
        status = search.hops && (search.arrivals || !solution) ? run(&search, result) : GW_OUT_OF_MEMORY;
    gw_release(task->budget, search.map.block);
    gw_release(task->budget, search.map.runs);
    gw_release(task->budget, search.hops);
    gw_release(task->budget, search.arrivals);
    for (int32_t i = 0; i < search.queue_count; i++) gw_release(task->budget, search.queues[i].visits);
    return status;
}
