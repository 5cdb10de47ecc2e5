#include "families/robot/place_map.h"

#include <stdlib.h>
#include <string.h>

bool gw_robot_within_board(const gw_grid *board, const gw_robot_move *move) {
    return abs(move->shift.row) < board->rows && abs(move->shift.col) < board->cols;
}

static gw_robot_cell margins_for(const gw_robot_task *task) {
    gw_robot_cell margins = {0, 0};
    for (const gw_robot_move *move = task->rules->moves; move < task->rules->moves + task->rules->move_count; move++) {
        if (!gw_robot_within_board(task->board, move)) continue;
        if (abs(move->shift.row) > margins.row) margins.row = abs(move->shift.row);
        if (abs(move->shift.col) > margins.col) margins.col = abs(move->shift.col);
    }
    return margins;
}

static gw_status measure_runs(gw_robot_task *task, uint16_t *restrict runs) {
    const gw_grid board = *task->board;
    gw_status status = GW_OK;
    for (int32_t row = 0; status == GW_OK && row < board.rows; row++) {
        unsigned run = 0;
        for (int32_t col = board.cols - 1; col >= 0; col--) {
            run = (run + 1) * !gw_robot_is_wall(&board, row, col);
            runs[gw_grid_index(&board, row, col)] = (uint16_t)run;
        }
        status = gw_robot_spend(task, (uint64_t)board.cols);
    }
    return status;
}

static void close_at_walls(uint8_t *restrict places, const uint16_t *restrict runs, int32_t count) {
    for (int32_t i = 0; i < count; i++) places[i] |= runs[i] == 0 ? GW_ROBOT_CLOSED : GW_ROBOT_OPEN;
}

/* Writes one row of a pose's places, and the margin after it. */
static void draw_row(const gw_robot_task *task, const gw_robot_place_map *map, gw_robot_place first) {
    const gw_grid *board = task->board;
    const gw_robot_pose *pose = &task->rules->poses[first.pose];
    uint8_t *places = map->places + gw_robot_map_offset(map, first);
    memset(places, GW_ROBOT_CLOSED, (size_t)map->stride);
    if (!gw_robot_inside(board, gw_robot_bounds(task->rules, first))) return;
    int32_t count = board->cols - pose->cols + 1;
    memset(places, GW_ROBOT_OPEN, (size_t)count);
    for (const gw_robot_cell *cell = pose->cells; cell < pose->cells + pose->cell_count; cell++)
        close_at_walls(places, map->runs + gw_grid_index(board, first.row + cell->row, cell->col), count);
}

gw_status gw_robot_map_places(gw_robot_task *task, gw_robot_place_map *map) {
    const gw_robot_cell margins = margins_for(task);
    const int32_t rows = task->board->rows + margins.row;
    map->stride = task->board->cols + margins.col;
    map->plane = rows * map->stride;
    size_t rows_before = (size_t)margins.row + 1,
           all_rows = rows_before + (size_t)rows * (size_t)task->rules->pose_count;
    map->block = gw_allocate(task->budget, all_rows, (size_t)map->stride);
    map->runs = gw_allocate(task->budget, gw_grid_count(task->board), sizeof *map->runs);
    if (!map->block || !map->runs) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(map->block, all_rows * (size_t)map->stride);
    gw_prefer_huge_pages(map->runs, gw_grid_count(task->board) * sizeof *map->runs);
    memset(map->block, GW_ROBOT_CLOSED, rows_before * (size_t)map->stride);
    map->places = (uint8_t *)map->block + rows_before * (size_t)map->stride;
    gw_status status = measure_runs(task, map->runs);
    for (int32_t pose = 0; pose < task->rules->pose_count; pose++)
        for (int32_t row = 0; status == GW_OK && row < rows; row++) {
            draw_row(task, map, (gw_robot_place){pose, row, 0});
            status = gw_robot_spend(task, (uint64_t)map->stride * (uint64_t)task->rules->poses[pose].cell_count / 4);
        }
    return status;
}
