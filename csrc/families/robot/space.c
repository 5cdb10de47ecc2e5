/* The plain rules as a space. A state is a gw_robot_index. */
#include "engine/space.h"

#include "families/robot/search.h"

static gw_status expand(void *self, gw_state state, gw_successors *out) {
    gw_robot_task *task = self;
    gw_robot_place place = gw_robot_place_at(task, *state.key);
    const gw_robot_pose *pose = &task->rules->poses[place.pose];
    gw_status status = GW_OK;
    for (int32_t i = pose->first_move; status == GW_OK && i < pose->end_move; i++) {
        const gw_robot_move *move = &task->rules->moves[i];
        status = gw_robot_spend(task, move->work);
        if (!gw_robot_allows(task->rules, task->board, move, place)) continue;
        uint64_t after = gw_robot_index(task, gw_robot_after(move, place));
        if (!gw_successors_add(out, (gw_state){&after, 1}, move->cost, i)) return GW_OUT_OF_MEMORY;
    }
    return status;
}

static gw_status is_goal(void *self, gw_state state, bool *reached) {
    const gw_robot_task *task = self;
    *reached = gw_robot_at_goal(task->rules, &task->ends, gw_robot_place_at(task, *state.key));
    return GW_OK;
}

gw_status gw_robot_explore(gw_robot_task *task, const gw_explorer *explorer) {
    gw_space space = {.self = task, .words = 1, .expand = expand, .is_goal = is_goal};
    uint64_t start = gw_robot_index(task, task->ends.start);
    return explorer->work(explorer->self, &space, (gw_state){&start, 1}, task->budget);
}
