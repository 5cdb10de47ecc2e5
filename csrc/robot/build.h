/* Makes boards. Stored seeds depend on every random number that is drawn here, and on the order. */
#ifndef GW_ROBOT_BUILD_H
#define GW_ROBOT_BUILD_H

#include "core/random.h"
#include "robot/search.h"

/* A lattice of square rooms with walls one cell thick. The last rooms stretch to the edges of the board. */
typedef struct gw_robot_lattice {
    int32_t room;       /* The side of a room. */
    int32_t door;       /* The width of a door: no more than `room`. */
    double extra_doors; /* The chance of a door in a wall that needs none. With 0 the rooms form a tree. */
} gw_robot_lattice;

/* Sets every cell of a box that lies on the board. */
void gw_robot_fill(const gw_grid *board, gw_robot_box box, int64_t value);

/* Draws a maze of rooms on a board of zeros. */
gw_status gw_robot_lay_maze(const gw_grid *board, gw_robot_lattice lattice, gw_random *random, gw_budget *budget);

/* Knocks down the walls along one wandering route from start to goal, which passes near `detours` random cells if the
 * moves allow. GW_UNSOLVABLE, with the board unchanged, if even an empty board has no route. */
gw_status gw_robot_carve(gw_robot_task *task, int detours, gw_random *random);

#endif
