/* Finds the floor that the robot can make use of, by flooding its places from the start. */
#include "families/robot/build.h"

typedef struct flood {
    gw_robot_task *task;
    gw_robot_queue queue;
    bool *seen;   /* By place. */
    gw_grid used; /* 1 where the robot has lain, or swept. */
} flood;

static gw_status arrive(flood *self, gw_robot_place place) {
    bool *seen = &self->seen[gw_robot_index(self->task, place)];
    if (*seen) return GW_OK;
    *seen = true;
    const gw_robot_pose *pose = &self->task->rules->poses[place.pose];
    for (const gw_robot_cell *cell = pose->cells; cell < pose->cells + pose->cell_count; cell++)
        gw_grid_put(&self->used, gw_grid_index(&self->used, place.row + cell->row, place.col + cell->col), 1);
    if (gw_robot_at_goal(self->task->rules, &self->task->ends, place)) return GW_OK;
    return gw_robot_push(&self->queue, self->task->budget, gw_robot_visit_of(place, 0, GW_ROBOT_NO_MOVE));
}

static gw_status leave(flood *self, gw_robot_place from) {
    const gw_robot_rules *rules = self->task->rules;
    const gw_robot_pose *pose = &rules->poses[from.pose];
    gw_status status = GW_OK;
    for (int32_t i = pose->first_move; i < pose->end_move && status == GW_OK; i++) {
        const gw_robot_move *move = &rules->moves[i];
        status = gw_robot_spend(self->task, move->work);
        if (status != GW_OK || !gw_robot_allows(rules, self->task->board, move, from)) continue;
        for (int32_t box = 0; box < move->box_count; box++)
            gw_robot_fill(&self->used, gw_robot_box_at(move->boxes[box], from), 1);
        status = arrive(self, gw_robot_after(move, from));
    }
    return status;
}

gw_status gw_robot_wall_off(gw_robot_task *task) {
    const gw_grid *board = task->board;
    flood self = {.task = task, .seen = gw_robot_allocate_places(task, sizeof *self.seen)};
    self.used = (gw_grid){board->rows, board->cols, 1, gw_allocate_zeroed(task->budget, gw_grid_count(board), 1)};
    gw_status status = self.seen && self.used.cells ? arrive(&self, task->ends.start) : GW_OUT_OF_MEMORY;
    while (status == GW_OK && self.queue.first < self.queue.end)
        status = leave(&self, gw_robot_place_of(self.queue.visits[self.queue.first++]));
    for (size_t i = 0; status == GW_OK && i < gw_grid_count(board); i++)
        if (!gw_grid_get(&self.used, i) && gw_grid_get(board, i) == GW_ROBOT_FREE) gw_grid_put(board, i, GW_ROBOT_WALL);
    gw_release(task->budget, self.queue.visits);
    gw_release(task->budget, self.used.cells);
    gw_release(task->budget, self.seen);
    return status;
}
