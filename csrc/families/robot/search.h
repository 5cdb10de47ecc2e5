/* What the searches that take one place at a time share: their task, their queue, and the way back. */
#ifndef GW_ROBOT_SEARCH_H
#define GW_ROBOT_SEARCH_H

#include "core/spend.h"
#include "families/robot/rules.h"

/* Totals stop growing here, one past the greatest answer, so adding a cost never overflows. */
#define GW_ROBOT_TOO_COSTLY ((uint64_t)INT64_MAX + 1)

enum { GW_ROBOT_NO_MOVE = GW_ROBOT_MAX_MOVES + 1 };

/* One admitted board under one set of rules. */
typedef struct gw_robot_task {
    const gw_robot_rules *rules;
    const gw_grid *board;
    gw_robot_ends ends;
    gw_budget *budget;
    uint64_t unpolled; /* See gw_spend. */
} gw_robot_task;

static inline gw_status gw_robot_spend(gw_robot_task *task, uint64_t work) {
    return gw_spend(task->budget, &task->unpolled, work);
}

/* Room for one zeroed item for each place. A cell's poses lie together, as a search reaches them together. */
static inline void *gw_robot_allocate_places(const gw_robot_task *task, size_t size) {
    return gw_allocate_zeroed(task->budget, gw_grid_count(task->board), (size_t)task->rules->pose_count * size);
}

static inline size_t gw_robot_index(const gw_robot_task *task, gw_robot_place place) {
    return gw_grid_index(task->board, place.row, place.col) * (size_t)task->rules->pose_count + (size_t)place.pose;
}

static inline gw_robot_place gw_robot_place_at(const gw_robot_task *task, uint64_t index) {
    uint64_t poses = (uint64_t)task->rules->pose_count, cols = (uint64_t)task->board->cols, cell = index / poses;
    return (gw_robot_place){(int32_t)(index % poses), (int32_t)(cell / cols), (int32_t)(cell % cols)};
}

/* A place, and how it was reached. */
typedef struct gw_robot_visit {
    uint64_t total;
    uint16_t pose, row, col;
    uint16_t move; /* GW_ROBOT_NO_MOVE at the start. */
} gw_robot_visit;

static inline gw_robot_visit gw_robot_visit_of(gw_robot_place place, uint64_t total, int32_t move) {
    return (gw_robot_visit){total, (uint16_t)place.pose, (uint16_t)place.row, (uint16_t)place.col, (uint16_t)move};
}

static inline gw_robot_place gw_robot_place_of(gw_robot_visit visit) {
    return (gw_robot_place){visit.pose, visit.row, visit.col};
}

static inline uint64_t gw_robot_add_cost(uint64_t total, const gw_robot_move *move) {
    uint64_t sum = total + (uint64_t)move->cost;
    return sum < GW_ROBOT_TOO_COSTLY ? sum : GW_ROBOT_TOO_COSTLY;
}

/* Holds visits[first] up to, but not, visits[end]. It begins zeroed; release `visits` when done. */
typedef struct gw_robot_queue {
    gw_robot_visit *visits;
    size_t first, end, capacity;
} gw_robot_queue;

gw_status gw_robot_make_room(gw_robot_queue *queue, gw_budget *budget);

static inline gw_status gw_robot_push(gw_robot_queue *queue, gw_budget *budget, gw_robot_visit visit) {
    if (queue->end == queue->capacity && gw_robot_make_room(queue, budget) != GW_OK) return GW_OUT_OF_MEMORY;
    queue->visits[queue->end++] = visit;
    return GW_OK;
}

/* Gives the result its answer, or refuses one that is too great. */
gw_status gw_robot_answer(uint64_t total, gw_result *result);

/* Gives the result its answer and, unless `arrivals` is NULL, its moves. That holds the last move to each place. */
gw_status gw_robot_conclude(gw_robot_task *task, gw_robot_visit goal, const uint16_t *arrivals, gw_result *result);

/* The textbook: breadth first if all moves cost the same, and otherwise Dijkstra's algorithm on a binary heap. */
gw_status gw_robot_search_plain(gw_robot_task *task, bool solution, gw_result *result);

gw_status gw_robot_explore(gw_robot_task *task, const gw_explorer *explorer);

/* For any table: Dijkstra's algorithm with a queue for each cost. */
gw_status gw_robot_search_table(gw_robot_task *task, bool solution, gw_result *result);

#endif
