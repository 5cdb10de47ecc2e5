/* The robot family's rules, as a table of poses and moves, and the one plain statement of what they allow.
 *
 * A pose's cells count from the top left corner of its bounding box. A place is a pose with that corner on a cell. */
#ifndef GW_ROBOT_RULES_H
#define GW_ROBOT_RULES_H

#include "core/solver.h"

enum {
    GW_ROBOT_FREE = 0,
    GW_ROBOT_WALL = 1,
    GW_ROBOT_NO_MARK = 0,
    GW_ROBOT_MAX_POSES = 256,
    GW_ROBOT_MAX_MOVES = 65534, /* So that a move's index, or its absence, fits 16 bits. */
    GW_ROBOT_MAX_COSTS = 128,   /* Different ones. */
};

typedef struct gw_robot_cell {
    int32_t row, col;
} gw_robot_cell;

typedef struct gw_robot_box {
    int32_t row, col, rows, cols;
} gw_robot_box;

typedef struct gw_robot_place {
    int32_t pose, row, col;
} gw_robot_place;

typedef struct gw_robot_pose {
    int32_t rows, cols;
    int32_t cell_count;
    const gw_robot_cell *cells;
    int32_t outline; /* The first pose that has the same cells. */
    bool may_end;
    int32_t first_move, end_move; /* Filled in by gw_robot_prepare. */
} gw_robot_pose;

/* Offsets count from the corner of the pose that is left. */
typedef struct gw_robot_move {
    int32_t from, to;
    gw_robot_cell shift;
    int64_t cost;
    gw_move name; /* A turn's row and col are the offset of its pivot. */
    int32_t box_count;
    const gw_robot_box *boxes; /* What must be free, besides the cells landed on. */
    int32_t cost_rank;         /* Filled in by gw_robot_prepare: how many different costs are lower. */
    uint64_t work;             /* Likewise: the cells that testing it may read. */
} gw_robot_move;

typedef struct gw_robot_rules {
    int32_t pose_count, move_count;
    gw_robot_pose *poses;
    gw_robot_move *moves;       /* In order of `from`. */
    gw_robot_cell start;        /* The cell that the rules name. */
    gw_robot_cell start_corner; /* From there to the corner of pose 0. */
    bool has_target;            /* Otherwise it is the bottom right cell. */
    gw_robot_cell target;
    int64_t start_mark, goal_mark; /* Values that draw an end on the board, in place of the cells above. */
    int32_t cost_count;            /* Filled in by gw_robot_prepare. */
    bool standard;                 /* Likewise: the two-cell robot's moves, all at one cost, with nothing marked. */
} gw_robot_rules;

/* Where a game on one board begins and ends. */
typedef struct gw_robot_ends {
    gw_robot_place start;
    gw_robot_place goal; /* Marked: the outline to lie on. Otherwise its row and col are the cell to cover. */
} gw_robot_ends;

/* Completes a table. False if its moves are out of order or have too many different costs. */
bool gw_robot_prepare(gw_robot_rules *rules);

/* Checks every cell, and finds the ends. */
gw_status gw_robot_admit(const gw_robot_rules *rules, const gw_grid *board, gw_robot_ends *ends, gw_fault *fault);

/* The second half of gw_robot_admit, for a board whose cells are known to be legal. */
gw_status gw_robot_find_ends(const gw_robot_rules *rules, const gw_grid *board, gw_robot_ends *ends, gw_fault *fault);

static inline bool gw_robot_inside(const gw_grid *board, gw_robot_box box) {
    return box.row >= 0 && box.col >= 0 && box.row + box.rows <= board->rows && box.col + box.cols <= board->cols;
}

static inline bool gw_robot_is_wall(const gw_grid *board, int32_t row, int32_t col) {
    return gw_grid_get(board, gw_grid_index(board, row, col)) == GW_ROBOT_WALL;
}

static inline gw_robot_box gw_robot_bounds(const gw_robot_rules *rules, gw_robot_place place) {
    return (gw_robot_box){place.row, place.col, rules->poses[place.pose].rows, rules->poses[place.pose].cols};
}

static inline gw_robot_box gw_robot_box_at(gw_robot_box box, gw_robot_place place) {
    return (gw_robot_box){place.row + box.row, place.col + box.col, box.rows, box.cols};
}

static inline gw_robot_place gw_robot_after(const gw_robot_move *move, gw_robot_place from) {
    return (gw_robot_place){move->to, from.row + move->shift.row, from.col + move->shift.col};
}

static inline gw_robot_place gw_robot_before(const gw_robot_move *move, gw_robot_place to) {
    return (gw_robot_place){move->from, to.row - move->shift.row, to.col - move->shift.col};
}

/* Whether the robot lies on the board and on no wall. */
static inline bool gw_robot_fits(const gw_robot_rules *rules, const gw_grid *board, gw_robot_place place) {
    if (!gw_robot_inside(board, gw_robot_bounds(rules, place))) return false;
    const gw_robot_pose *pose = &rules->poses[place.pose];
    for (int32_t i = 0; i < pose->cell_count; i++)
        if (gw_robot_is_wall(board, place.row + pose->cells[i].row, place.col + pose->cells[i].col)) return false;
    return true;
}

/* Whether all that a move sweeps on its way is on the board and free. */
static inline bool gw_robot_has_room(const gw_grid *board, const gw_robot_move *move, gw_robot_place from) {
    for (int32_t i = 0; i < move->box_count; i++) {
        gw_robot_box box = gw_robot_box_at(move->boxes[i], from);
        if (!gw_robot_inside(board, box)) return false;
        for (int32_t row = box.row; row < box.row + box.rows; row++)
            for (int32_t col = box.col; col < box.col + box.cols; col++)
                if (gw_robot_is_wall(board, row, col)) return false;
    }
    return true;
}

static inline bool gw_robot_allows(const gw_robot_rules *rules, const gw_grid *board, const gw_robot_move *move,
                                   gw_robot_place from) {
    return gw_robot_fits(rules, board, gw_robot_after(move, from)) && gw_robot_has_room(board, move, from);
}

static inline bool gw_robot_at_goal(const gw_robot_rules *rules, const gw_robot_ends *ends, gw_robot_place place) {
    const gw_robot_pose *pose = &rules->poses[place.pose];
    int32_t down = ends->goal.row - place.row, across = ends->goal.col - place.col;
    if ((uint32_t)down >= (uint32_t)pose->rows || (uint32_t)across >= (uint32_t)pose->cols || !pose->may_end)
        return false;
    if (rules->goal_mark != GW_ROBOT_NO_MARK) return down == 0 && across == 0 && pose->outline == ends->goal.pose;
    for (int32_t i = 0; i < pose->cell_count; i++)
        if (pose->cells[i].row == down && pose->cells[i].col == across) return true;
    return false;
}

static inline gw_move gw_robot_name(const gw_robot_move *move, gw_robot_place from) {
    gw_move name = move->name;
    if (name.kind == GW_MOVE_CW || name.kind == GW_MOVE_CCW) {
        name.row += from.row + 1;
        name.col += from.col + 1;
    }
    return name;
}

#endif
