/* A board worked out in advance for one table of poses and moves, so that testing a move takes a look or two. */
#ifndef GW_ROBOT_PLACE_MAP_H
#define GW_ROBOT_PLACE_MAP_H

#include "families/robot/search.h"

enum { GW_ROBOT_OPEN = 0, GW_ROBOT_CLOSED = UINT8_MAX };

typedef struct gw_robot_place_map {
    /* A byte for each place, pose after pose: open if the robot fits there. Closed margins lie all round, so that no
     * move that could fit the board leads from an open place out of the array, or round into another row. */
    uint8_t *places;
    ptrdiff_t stride, plane;
    uint16_t *runs; /* For each cell, how many free ones lie in a row from it to the right, itself included. */
    void *block;    /* Release it and `runs`, whatever the status. */
} gw_robot_place_map;

gw_status gw_robot_map_places(gw_robot_task *task, gw_robot_place_map *map);

/* Whether the move is short enough ever to be made on this board. */
bool gw_robot_within_board(const gw_grid *board, const gw_robot_move *move);

static inline ptrdiff_t gw_robot_map_offset(const gw_robot_place_map *map, gw_robot_place place) {
    return place.pose * map->plane + place.row * map->stride + place.col;
}

/* As gw_robot_has_room. */
static inline bool gw_robot_map_has_room(const gw_robot_place_map *map, const gw_grid *board, const gw_robot_move *move,
                                         gw_robot_place from) {
    for (int32_t i = 0; i < move->box_count; i++) {
        gw_robot_box box = gw_robot_box_at(move->boxes[i], from);
        if (!gw_robot_inside(board, box)) return false;
        const uint16_t *run = map->runs + gw_grid_index(board, box.row, box.col);
        for (ptrdiff_t row = 0; row < box.rows; row++)
            if (run[row * board->cols] < box.cols) return false;
    }
    return true;
}

#endif
