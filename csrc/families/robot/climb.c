/* Local search over the walls of a board, and the two things that it is asked to find. */
#include "families/robot/build.h"
#include "families/robot/mistakes.h"
#include "families/robot/solver.h"

enum { MOST_FLIPS = 3, LARGE = 20000, NEAR = 6 };

/* A change for the worse by d is kept with the chance 2^-(CAUTION d). */
enum { CAUTION = 6 };

/* A few cells close together. Making a change twice undoes it. */
typedef struct change {
    gw_robot_cell cells[MOST_FLIPS];
    int count;
} change;

static int32_t below(gw_random *random, int32_t bound) {
    return (int32_t)gw_random_below(random, (uint64_t)bound);
}

/* On a large board nearly every cell is off the way, so half the changes are made by the start, where none is. */
static change draw_change(const gw_robot_task *task, gw_random *random) {
    const gw_grid *board = task->board;
    change drawn = {.count = 1 + below(random, MOST_FLIPS)};
    bool near = gw_grid_count(board) > LARGE && below(random, 2);
    drawn.cells[0].row = near ? task->ends.start.row + below(random, NEAR) - 1 : below(random, board->rows);
    drawn.cells[0].col = near ? task->ends.start.col + below(random, NEAR) - 1 : below(random, board->cols);
    for (int i = 1; i < drawn.count; i++) {
        drawn.cells[i].row = drawn.cells[i - 1].row + below(random, 3) - 1;
        drawn.cells[i].col = drawn.cells[i - 1].col + below(random, 3) - 1;
    }
    return drawn;
}

static void flip(const gw_grid *board, const change *made) {
    for (const gw_robot_cell *cell = made->cells; cell < made->cells + made->count; cell++) {
        if (!gw_robot_inside(board, (gw_robot_box){cell->row, cell->col, 1, 1})) continue;
        size_t index = gw_grid_index(board, cell->row, cell->col);
        int64_t value = gw_grid_get(board, index);
        if (value == GW_ROBOT_FREE || value == GW_ROBOT_WALL) gw_grid_put(board, index, value == GW_ROBOT_FREE);
    }
}

static bool is_kept(uint64_t before, uint64_t after, gw_random *random) {
    if (after <= before) return true;
    if (before == 0 || after - before > 64 / CAUTION) return false;
    return gw_random_next(random) >> (64 - (after - before) * CAUTION) == 0;
}

static gw_status try_change(gw_robot_task *task, const gw_robot_climb *climb, gw_random *random, uint64_t *distance) {
    change made = draw_change(task, random);
    flip(task->board, &made);
    uint64_t after = GW_ROBOT_USELESS;
    gw_status status = gw_robot_spend(task, 1000 + gw_grid_count(task->board));
    if (status == GW_OK && gw_robot_fits(task->rules, task->board, task->ends.start))
        status = climb->objective(task, climb->wanted, &after);
    if (status == GW_OK && after != GW_ROBOT_USELESS && is_kept(*distance, after, random))
        *distance = after;
    else
        flip(task->board, &made);
    return status;
}

gw_status gw_robot_run_climb(gw_robot_task *task, gw_robot_climb *climb, gw_random *random) {
    gw_grid best = *task->board;
    best.cells = gw_allocate(task->budget, gw_grid_bytes(&best), 1);
    if (!best.cells) return GW_OUT_OF_MEMORY;
    gw_grid_copy(task->board, &best);
    uint64_t distance = GW_ROBOT_USELESS;
    gw_status status = climb->objective(task, climb->wanted, &distance);
    for (uint64_t least = distance; status == GW_OK && climb->steps > 0; climb->steps--) {
        if (distance == 0 && climb->linger-- == 0) break;
        status = try_change(task, climb, random, &distance);
        if (distance > least) continue;
        least = distance;
        gw_grid_copy(task->board, &best);
    }
    gw_grid_copy(&best, task->board);
    gw_release(task->budget, best.cells);
    return status;
}

/* GW_OK also if there is no answer. */
static gw_status solve(const gw_robot_task *task, gw_cpu cpu, gw_result *result) {
    gw_request request = {.threads = 1, .cpu = cpu, .budget = task->budget};
    gw_status status = gw_robot_solver.solve(task->rules, task->board, &request, result);
    return status == GW_UNSOLVABLE || status == GW_OVERSIZED ? GW_OK : status;
}

gw_status gw_robot_distance_to_answer(gw_robot_task *task, const void *wanted, uint64_t *distance) {
    const gw_robot_answer_range *range = wanted;
    gw_result result = {0};
    gw_status status = solve(task, range->cpu, &result);
    *distance = GW_ROBOT_USELESS;
    if (status != GW_OK || !result.has_value) return status;
    int64_t miss = result.value < range->least ? range->least - result.value : result.value - range->most;
    *distance = miss <= 0 ? 0 : (uint64_t)((miss - 1) / range->unit) + 1;
    return GW_OK;
}

gw_status gw_robot_distance_to_trap(gw_robot_task *task, const void *wanted, uint64_t *distance) {
    gw_robot_reach wrong;
    gw_status status = gw_robot_search_mistaken(task, wanted, &wrong);
    gw_release(task->budget, wrong.arrivals);
    *distance = GW_ROBOT_USELESS;
    if (status != GW_OK || wrong.goal == GW_ROBOT_NEVER) return status;
    gw_result right = {0};
    status = solve(task, GW_CPU_PORTABLE, &right);
    if (right.has_value && right.value < (int64_t)wrong.goal - 1) *distance = 0;
    return status;
}
