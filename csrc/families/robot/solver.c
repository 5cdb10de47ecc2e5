/* Chooses the search that suits the rules and the processor. */
#include "families/robot/solver.h"

#include "families/robot/standard.h"

static gw_status admit(const void *rules, const gw_grid *board, gw_fault *fault) {
    gw_robot_ends ends;
    return gw_robot_admit(rules, board, &ends, fault);
}

/* A request's `first_state` is one more than a gw_robot_index. */
static gw_status begin_at(gw_robot_task *task, uint64_t index, gw_fault *fault) {
    task->ends.start = gw_robot_place_at(task, index);
    bool exists = index < gw_grid_count(task->board) * (uint64_t)task->rules->pose_count;
    if (exists && gw_robot_fits(task->rules, task->board, task->ends.start)) return GW_OK;
    return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE, "the robot does not fit where this state has it");
}

static gw_status search(gw_robot_task *task, const gw_request *request, gw_result *result) {
    if (task->rules->standard && !request->plain && !request->first_state && !request->explorer) {
#ifdef GW_X86
        if (request->cpu >= GW_CPU_AVX2) return gw_robot_search_standard_avx2(task, request->solution, result);
#endif
        return gw_robot_search_standard(task, request->solution, result);
    }
    gw_status status = gw_robot_admit(task->rules, task->board, &task->ends, &result->fault);
    if (status == GW_OK && request->first_state) status = begin_at(task, request->first_state - 1, &result->fault);
    if (status != GW_OK) return status;
    if (request->explorer) return gw_robot_explore(task, request->explorer);
    return (request->plain ? gw_robot_search_plain : gw_robot_search_table)(task, request->solution, result);
}

static gw_status solve(const void *rules, const gw_grid *board, const gw_request *request, gw_result *result) {
    gw_robot_task task = {.rules = rules, .board = board, .budget = request->budget};
    return search(&task, request, result);
}

const gw_solver gw_robot_solver = {admit, solve, NULL};
