/* The textbook search on the plain rules. */
#include "core/heap.h"
#include "families/robot/search.h"

typedef struct plain_search {
    gw_robot_task *task;
    uint64_t *totals; /* For each place, one more than the least total known; 0 if there is none. */
    uint16_t *arrivals;
    gw_robot_queue queue; /* If all moves cost the same, and so come in order anyway. */
    gw_heap heap;         /* Otherwise. An item is a visit's pose, row and column, in 16 bits each. */
} plain_search;

static gw_status put(plain_search *search, gw_robot_visit visit) {
    gw_budget *budget = search->task->budget;
    if (search->task->rules->cost_count <= 1) return gw_robot_push(&search->queue, budget, visit);
    gw_heap_entry entry = {visit.total, 0, (uint64_t)visit.pose << 32 | (uint64_t)visit.row << 16 | visit.col};
    return gw_heap_push(&search->heap, budget, entry) ? GW_OK : GW_OUT_OF_MEMORY;
}

static gw_robot_visit take_cheapest(plain_search *search) {
    if (search->heap.count == 0) return search->queue.visits[search->queue.first++];
    gw_heap_entry entry = gw_heap_pop(&search->heap);
    return (gw_robot_visit){entry.priority, (uint16_t)(entry.item >> 32), (uint16_t)(entry.item >> 16),
                            (uint16_t)entry.item, GW_ROBOT_NO_MOVE};
}

static gw_status relax(plain_search *search, gw_robot_place place, uint64_t total, int32_t move) {
    size_t index = gw_robot_index(search->task, place);
    if (search->totals[index] != 0 && search->totals[index] <= total + 1) return GW_OK;
    search->totals[index] = total + 1;
    search->arrivals[index] = (uint16_t)move;
    return put(search, gw_robot_visit_of(place, total, move));
}

static gw_status expand(plain_search *search, gw_robot_place place, uint64_t total) {
    gw_robot_task *task = search->task;
    const gw_robot_pose *pose = &task->rules->poses[place.pose];
    gw_status status = GW_OK;
    for (int32_t i = pose->first_move; status == GW_OK && i < pose->end_move; i++) {
        const gw_robot_move *move = &task->rules->moves[i];
        status = gw_robot_spend(task, move->work);
        if (status == GW_OK && gw_robot_allows(task->rules, task->board, move, place))
            status = relax(search, gw_robot_after(move, place), gw_robot_add_cost(total, move), i);
    }
    return status;
}

static gw_status run(plain_search *search, bool solution, gw_result *result) {
    gw_robot_task *task = search->task;
    gw_status status = relax(search, task->ends.start, 0, GW_ROBOT_NO_MOVE);
    while (status == GW_OK && (search->queue.first < search->queue.end || search->heap.count > 0)) {
        gw_robot_visit visit = take_cheapest(search);
        gw_robot_place place = gw_robot_place_of(visit);
        if (search->totals[gw_robot_index(task, place)] != visit.total + 1) continue;
        result->states++;
        if (gw_robot_at_goal(task->rules, &task->ends, place))
            return gw_robot_conclude(task, visit, solution ? search->arrivals : NULL, result);
        status = expand(search, place, visit.total);
    }
    return status == GW_OK ? GW_UNSOLVABLE : status;
}

gw_status gw_robot_search_plain(gw_robot_task *task, bool solution, gw_result *result) {
    plain_search search = {.task = task};
    search.totals = gw_robot_allocate_places(task, sizeof *search.totals);
    search.arrivals = gw_robot_allocate_places(task, sizeof *search.arrivals);
    gw_status status = search.totals && search.arrivals ? run(&search, solution, result) : GW_OUT_OF_MEMORY;
    gw_release(task->budget, search.totals);
    gw_release(task->budget, search.arrivals);
    gw_release(task->budget, search.queue.visits);
    gw_release(task->budget, search.heap.entries);
    return status;
}
