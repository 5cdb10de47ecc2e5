/* Which boards the rules admit, and where their start and goal lie. */
#include <inttypes.h>

#include "families/robot/rules.h"

/* The first cell from `index` on that is neither free nor a wall, or the number of cells. */
static size_t next_unusual(const gw_grid *board, size_t index) {
    enum { STRETCH = 64 };
    size_t count = gw_grid_count(board);
    for (const uint8_t *bytes = board->cells; board->width == 1 && index + STRETCH <= count; index += STRETCH) {
        uint8_t all = 0;
        for (size_t i = 0; i < STRETCH; i++) all |= bytes[index + i];
        if (all > GW_ROBOT_WALL) break;
    }
    while (index < count && (uint64_t)gw_grid_get(board, index) <= GW_ROBOT_WALL) index++;
    return index;
}

static gw_robot_cell cell_at(const gw_grid *board, size_t index) {
    return (gw_robot_cell){(int32_t)(index / (size_t)board->cols), (int32_t)(index % (size_t)board->cols)};
}

static gw_status check_cells(const gw_robot_rules *rules, const gw_grid *board, gw_fault *fault) {
    bool marked = rules->start_mark != GW_ROBOT_NO_MARK || rules->goal_mark != GW_ROBOT_NO_MARK;
    for (size_t i = next_unusual(board, 0); i < gw_grid_count(board); i = next_unusual(board, i + 1)) {
        int64_t value = gw_grid_get(board, i);
        if (value == rules->start_mark || value == rules->goal_mark) continue;
        gw_robot_cell cell = cell_at(board, i);
        return gw_fail(fault, GW_INVALID, cell.row, cell.col, "found %" PRId64 ", expected 0 (free)%s", value,
                       marked ? ", 1 (a wall) or a mark" : " or 1 (a wall)");
    }
    return GW_OK;
}

static bool lies_on_marks(const gw_robot_rules *rules, const gw_grid *board, gw_robot_place place, int64_t mark) {
    if (!gw_robot_inside(board, gw_robot_bounds(rules, place))) return false;
    const gw_robot_pose *pose = &rules->poses[place.pose];
    for (int32_t i = 0; i < pose->cell_count; i++) {
        size_t index = gw_grid_index(board, place.row + pose->cells[i].row, place.col + pose->cells[i].col);
        if (gw_grid_get(board, index) != mark) return false;
    }
    return true;
}

/* Finds the first pose that covers all the cells holding `mark`, and no others. */
static gw_status find_marked(const gw_robot_rules *rules, const gw_grid *board, int64_t mark, const char *what,
                             gw_robot_place *place, gw_fault *fault) {
    gw_robot_cell first = {GW_NOWHERE, GW_NOWHERE};
    int32_t count = 0, left = board->cols;
    for (size_t i = next_unusual(board, 0); i < gw_grid_count(board); i = next_unusual(board, i + 1)) {
        if (gw_grid_get(board, i) != mark) continue;
        gw_robot_cell cell = cell_at(board, i);
        if (count++ == 0) first = cell;
        if (cell.col < left) left = cell.col;
    }
    if (count == 0) return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE, "no cell marks the %s", what);
    for (int32_t pose = 0; pose < rules->pose_count; pose++) {
        *place = (gw_robot_place){pose, first.row, left};
        if (rules->poses[pose].cell_count == count && lies_on_marks(rules, board, *place, mark)) return GW_OK;
    }
    return gw_fail(fault, GW_INVALID, first.row, first.col,
                   "the %s is marked on %d cell%s, which is not the shape of the piece in any pose", what, (int)count,
                   count == 1 ? "" : "s");
}

static gw_status check_on_board(const gw_grid *board, gw_robot_cell cell, const char *what, gw_fault *fault) {
    if (gw_robot_inside(board, (gw_robot_box){cell.row, cell.col, 1, 1})) return GW_OK;
    return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE, "%s, row %d, column %d, is off the %dx%d board", what,
                   (int)cell.row + 1, (int)cell.col + 1, (int)board->rows, (int)board->cols);
}

static gw_status find_start(const gw_robot_rules *rules, const gw_grid *board, gw_robot_place *start, gw_fault *fault) {
    if (rules->start_mark != GW_ROBOT_NO_MARK)
        return find_marked(rules, board, rules->start_mark, "start", start, fault);
    *start =
        (gw_robot_place){0, rules->start.row + rules->start_corner.row, rules->start.col + rules->start_corner.col};
    gw_status status = check_on_board(board, rules->start, "the start", fault);
    for (int32_t i = 0; status == GW_OK && i < rules->poses->cell_count; i++) {
        gw_robot_cell cell = {start->row + rules->poses->cells[i].row, start->col + rules->poses->cells[i].col};
        status = check_on_board(board, cell, "a cell that the robot starts on", fault);
        if (status == GW_OK && gw_robot_is_wall(board, cell.row, cell.col))
            status = gw_fail(fault, GW_INVALID, cell.row, cell.col, "found a wall where the robot starts, expected 0");
    }
    return status;
}

gw_status gw_robot_find_ends(const gw_robot_rules *rules, const gw_grid *board, gw_robot_ends *ends, gw_fault *fault) {
    gw_status status = find_start(rules, board, &ends->start, fault);
    if (status != GW_OK) return status;
    if (rules->goal_mark != GW_ROBOT_NO_MARK)
        return find_marked(rules, board, rules->goal_mark, "goal", &ends->goal, fault);
    gw_robot_cell target = rules->has_target ? rules->target : (gw_robot_cell){board->rows - 1, board->cols - 1};
    ends->goal = (gw_robot_place){0, target.row, target.col};
    return check_on_board(board, target, "the target", fault);
}

gw_status gw_robot_admit(const gw_robot_rules *rules, const gw_grid *board, gw_robot_ends *ends, gw_fault *fault) {
    gw_status status = check_cells(rules, board, fault);
    return status == GW_OK ? gw_robot_find_ends(rules, board, ends, fault) : status;
}
