/* Makes a board solvable under any rules. A depth-first walk, which may pass through walls, heads for one random cell
 * after another and then for the goal. It backs out of dead ends, so it finds a route if the empty board has one. */
#include <stdlib.h>

#include "families/robot/build.h"

/* What a move is charged, in choosing among them: for each cell still to go, for each wall in its way, and by luck. */
enum { DISTANCE_CHARGE = 3, WALL_CHARGE = 5, LUCK = 10 };

typedef struct carving {
    gw_robot_task *task;
    gw_random *random;
    uint8_t *seen;
    gw_robot_queue route;
    int detours; /* Still to begin. */
    gw_robot_cell aim;
    int32_t patience; /* Steps until this aim is given up. */
} carving;

/* The walls in a box, which are knocked down if asked; or -1 if it leaves the board. */
static int64_t box_walls(const gw_grid *board, gw_robot_box box, bool knock) {
    if (!gw_robot_inside(board, box)) return -1;
    int64_t walls = 0;
    for (int32_t row = box.row; row < box.row + box.rows; row++)
        for (int32_t col = box.col; col < box.col + box.cols; col++) {
            if (!gw_robot_is_wall(board, row, col)) continue;
            walls++;
            if (knock) gw_grid_put(board, gw_grid_index(board, row, col), GW_ROBOT_FREE);
        }
    return walls;
}

/* As box_walls, for all that a move needs. */
static int64_t move_walls(const gw_robot_task *task, const gw_robot_move *move, gw_robot_place from, bool knock) {
    const gw_robot_pose *pose = &task->rules->poses[move->to];
    int64_t total = 0;
    for (int32_t i = 0; i < pose->cell_count + move->box_count; i++) {
        gw_robot_box box = i < pose->cell_count ? (gw_robot_box){move->shift.row + pose->cells[i].row,
                                                                 move->shift.col + pose->cells[i].col, 1, 1}
                                                : move->boxes[i - pose->cell_count];
        int64_t walls = box_walls(task->board, gw_robot_box_at(box, from), knock);
        if (walls < 0) return -1;
        total += walls;
    }
    return total;
}

static int32_t distance(gw_robot_place place, gw_robot_cell aim) {
    return abs(place.row - aim.row) + abs(place.col - aim.col);
}

static void update_aim(carving *self, gw_robot_place place) {
    if (--self->patience > 0 && distance(place, self->aim) > 1) return;
    const gw_robot_task *task = self->task;
    self->aim = (gw_robot_cell){task->ends.goal.row, task->ends.goal.col};
    if (self->detours > 0) {
        self->detours--;
        self->aim.row = (int32_t)gw_random_below(self->random, (uint64_t)task->board->rows);
        self->aim.col = (int32_t)gw_random_below(self->random, (uint64_t)task->board->cols);
    }
    self->patience = 2 * distance(place, self->aim);
}

/* Sets `chosen` to the least charged move to a place not yet seen, or to GW_ROBOT_NO_MOVE. */
static gw_status choose_move(carving *self, gw_robot_place place, int32_t *chosen) {
    gw_robot_task *task = self->task;
    const gw_robot_pose *pose = &task->rules->poses[place.pose];
    int64_t least = INT64_MAX;
    gw_status status = GW_OK;
    *chosen = GW_ROBOT_NO_MOVE;
    for (int32_t i = pose->first_move; status == GW_OK && i < pose->end_move; i++) {
        const gw_robot_move *move = &task->rules->moves[i];
        gw_robot_place next = gw_robot_after(move, place);
        status = gw_robot_spend(task, move->work);
        int64_t walls = move_walls(task, move, place, false);
        if (walls < 0 || self->seen[gw_robot_index(task, next)]) continue;
        int64_t charge = (int64_t)distance(next, self->aim) * DISTANCE_CHARGE + walls * WALL_CHARGE +
                         (int64_t)gw_random_below(self->random, LUCK);
        if (gw_robot_at_goal(task->rules, &task->ends, next)) charge = -1;
        if (charge < least) least = charge, *chosen = i;
    }
    return status;
}

static gw_status enter(carving *self, gw_robot_place place, int32_t move) {
    self->seen[gw_robot_index(self->task, place)] = true;
    return gw_robot_push(&self->route, self->task->budget, gw_robot_visit_of(place, 0, move));
}

static gw_status find_route(carving *self) {
    const gw_robot_task *task = self->task;
    gw_status status = enter(self, task->ends.start, GW_ROBOT_NO_MOVE);
    while (status == GW_OK && self->route.end > 0) {
        gw_robot_place place = gw_robot_place_of(self->route.visits[self->route.end - 1]);
        if (gw_robot_at_goal(task->rules, &task->ends, place)) return GW_OK;
        update_aim(self, place);
        int32_t move = GW_ROBOT_NO_MOVE;
        status = choose_move(self, place, &move);
        if (move == GW_ROBOT_NO_MOVE)
            self->route.end--;
        else if (status == GW_OK)
            status = enter(self, gw_robot_after(&task->rules->moves[move], place), move);
    }
    return status == GW_OK ? GW_UNSOLVABLE : status;
}

gw_status gw_robot_carve(gw_robot_task *task, int detours, gw_random *random) {
    carving self = {.task = task, .random = random, .seen = gw_robot_allocate_places(task, 1), .detours = detours};
    gw_status status = self.seen ? find_route(&self) : GW_OUT_OF_MEMORY;
    for (size_t i = 1; status == GW_OK && i < self.route.end; i++) {
        const gw_robot_move *move = &task->rules->moves[self.route.visits[i].move];
        move_walls(task, move, gw_robot_place_of(self.route.visits[i - 1]), true);
        status = gw_robot_spend(task, move->work);
    }
    gw_release(task->budget, self.seen);
    gw_release(task->budget, self.route.visits);
    return status;
}
