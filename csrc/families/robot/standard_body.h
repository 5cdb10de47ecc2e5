/* The standard search: a sweep, which settles open boards at a word a step; failing that, a search of a maze's
 * corridors; and failing that, a wave over tiles.
 *
 * The file that includes this first defines, for its instruction set:
 *
 *   patch        16 x 16 bits. As four words, each holds four rows: bit 16 * (row % 4) + col of word row / 4.
 *   patch_of, either, both, without, meet                                        sets of bits
 *   rightward, leftward, downward, upward, top_row_at_bottom, bottom_row_at_top  shifts, which bring in zeros
 *   wall_bits    the low bits of 64 cells, setting `unusual` if any of them is not 0 or 1 */
#ifndef GW_ROBOT_STANDARD_BODY_H
#define GW_ROBOT_STANDARD_BODY_H

#include "families/robot/standard_corridors.h"
#include "families/robot/standard_sweep.h"
#include "families/robot/standard_wave.h"

enum { LEAST_MAZE = 400 }; /* In cells. On less, a wave is over before the corridors are mapped. */

/* Finds the places that cover the target, those with their head on it first. */
static void find_goals(bitboard *self) {
    const gw_robot_task *task = self->task;
    self->goal_count = 0;
    for (int32_t past = 0; past <= 1; past++)
        for (int32_t upright = 0; upright <= 1; upright++) {
            position goal = {upright, task->ends.goal.row + (upright ? past : 0),
                             task->ends.goal.col + (upright ? 0 : past)};
            if (gw_robot_fits(task->rules, task->board, place_of(self, goal))) self->goals[self->goal_count++] = goal;
        }
}

static gw_status find_steps(bitboard *self, gw_result *result) {
    const gw_robot_task *task = self->task;
    self->upright_pose = task->rules->poses[0].rows == 1;
    self->start = position_of(self, task->ends.start);
    find_goals(self);
    if (self->goal_count == 0) return GW_UNSOLVABLE;
    gw_status status = run_sweep(self, result);
    bool large = gw_grid_count(task->board) >= LEAST_MAZE;
    if (status == GW_OK && self->steps == UNKNOWN && large && !self->solution) status = run_corridors(self, result);
    return status == GW_OK && self->steps == UNKNOWN ? run_wave(self, result) : status;
}

static gw_status search_standard(gw_robot_task *task, bool solution, gw_result *result) {
    bitboard self = {.task = task, .solution = solution, .steps = UNKNOWN};
    bool suspect = false;
    gw_status status = lay_floor(&self, &suspect);
    if (status == GW_OK)
        status = (suspect ? gw_robot_admit : gw_robot_find_ends)(task->rules, task->board, &task->ends, &result->fault);
    if (status == GW_OK) status = find_steps(&self, result);
    gw_release(task->budget, self.floor_block);
    if (status != GW_OK) return status;
    uint64_t total = 0;
    bool overflow = __builtin_mul_overflow((uint64_t)self.steps, (uint64_t)task->rules->moves->cost, &total);
    return gw_robot_answer(overflow ? GW_ROBOT_TOO_COSTLY : total, result);
}

#endif
