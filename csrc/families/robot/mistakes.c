#include "families/robot/mistakes.h"

typedef struct mistaken_search {
    gw_robot_task *task;
    const gw_robot_marking *marking;
    uint32_t *arrivals;
    uint32_t *marks; /* For each cell and pose, the arrival that first marked it. */
    gw_robot_queue waiting;
} mistaken_search;

typedef struct cell_range {
    const gw_robot_cell *first, *end;
} cell_range;

static cell_range marked_cells(const mistaken_search *self, gw_robot_place place) {
    const gw_robot_pose *pose = &self->task->rules->poses[place.pose];
    cell_range range = {pose->cells, pose->cells + pose->cell_count};
    if (self->marking->cells == GW_ROBOT_FIRST_CELL) range.end = range.first + 1;
    if (self->marking->cells == GW_ROBOT_LAST_CELL) range.first = range.end - 1;
    return range;
}

static uint32_t *mark_of(const mistaken_search *self, gw_robot_place place, const gw_robot_cell *cell) {
    gw_robot_place marked = {self->marking->by_pose ? place.pose : 0, place.row + cell->row, place.col + cell->col};
    return &self->marks[gw_robot_index(self->task, marked)];
}

static bool looks_visited(const mistaken_search *self, const gw_robot_move *move, gw_robot_place next,
                          uint32_t arrival) {
    bool turn = move->name.kind == GW_MOVE_CW || move->name.kind == GW_MOVE_CCW;
    if (turn && self->marking->turns == GW_ROBOT_TURNS_EXACT) return false;
    cell_range range = marked_cells(self, next);
    for (const gw_robot_cell *cell = range.first; cell < range.end; cell++) {
        bool pivot = move->shift.row + cell->row == move->name.row && move->shift.col + cell->col == move->name.col;
        if (turn && pivot && self->marking->turns == GW_ROBOT_TURNS_SWUNG) continue;
        uint32_t mark = *mark_of(self, next, cell);
        if (mark == GW_ROBOT_NEVER || (self->marking->late && mark == arrival)) return false;
    }
    return true;
}

static gw_status arrive(mistaken_search *self, gw_robot_place place, uint32_t arrival) {
    self->arrivals[gw_robot_index(self->task, place)] = arrival;
    cell_range range = marked_cells(self, place);
    for (const gw_robot_cell *cell = range.first; cell < range.end; cell++)
        if (*mark_of(self, place, cell) == GW_ROBOT_NEVER) *mark_of(self, place, cell) = arrival;
    return gw_robot_push(&self->waiting, self->task->budget, gw_robot_visit_of(place, arrival, GW_ROBOT_NO_MOVE));
}

static gw_status expand(mistaken_search *self, gw_robot_place place, uint32_t arrival) {
    gw_robot_task *task = self->task;
    const gw_robot_pose *pose = &task->rules->poses[place.pose];
    gw_status status = GW_OK;
    for (int32_t i = pose->first_move; status == GW_OK && i < pose->end_move; i++) {
        const gw_robot_move *move = &task->rules->moves[i];
        gw_robot_place next = gw_robot_after(move, place);
        status = gw_robot_spend(task, move->work);
        if (status != GW_OK || !gw_robot_inside(task->board, gw_robot_bounds(task->rules, next)) ||
            self->arrivals[gw_robot_index(task, next)] != GW_ROBOT_NEVER ||
            !gw_robot_allows(task->rules, task->board, move, place))
            continue;
        if (!looks_visited(self, move, next, arrival + 1)) status = arrive(self, next, arrival + 1);
    }
    return status;
}

gw_status gw_robot_search_mistaken(gw_robot_task *task, const gw_robot_marking *marking, gw_robot_reach *reach) {
    mistaken_search self = {.task = task, .marking = marking};
    *reach = (gw_robot_reach){gw_robot_allocate_places(task, sizeof *reach->arrivals), GW_ROBOT_NEVER};
    self.arrivals = reach->arrivals;
    self.marks = gw_robot_allocate_places(task, sizeof *self.marks);
    gw_status status = self.arrivals && self.marks ? arrive(&self, task->ends.start, 1) : GW_OUT_OF_MEMORY;
    while (status == GW_OK && reach->goal == GW_ROBOT_NEVER && self.waiting.first < self.waiting.end) {
        gw_robot_visit visit = self.waiting.visits[self.waiting.first++];
        if (gw_robot_at_goal(task->rules, &task->ends, gw_robot_place_of(visit)))
            reach->goal = (uint32_t)visit.total;
        else
            status = expand(&self, gw_robot_place_of(visit), (uint32_t)visit.total);
    }
    gw_release(task->budget, self.marks);
    gw_release(task->budget, self.waiting.visits);
    return status;
}
