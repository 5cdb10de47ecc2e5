/* Makes boards. Stored seeds depend on every random number that is drawn here, and on the order. */
#ifndef GW_ROBOT_BUILD_H
#define GW_ROBOT_BUILD_H

#include "core/random.h"
#include "families/robot/search.h"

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

/* Makes a wall of every free cell that the robot can neither lie on nor sweep before the game ends. */
gw_status gw_robot_wall_off(gw_robot_task *task);

/* How far a board is from what is wanted: 0 if it is just that, and GW_ROBOT_USELESS if it may not be kept. */
typedef gw_status gw_robot_objective(gw_robot_task *task, const void *wanted, uint64_t *distance);

#define GW_ROBOT_USELESS UINT64_MAX

typedef struct gw_robot_climb {
    gw_robot_objective *objective;
    const void *wanted;
    int64_t steps;  /* The most changes to try. */
    int64_t linger; /* How many more to try after the distance is 0, keeping those that still meet it. */
} gw_robot_climb;

/* Raises and knocks down walls at random, by simulated annealing at one temperature, and leaves the best board that it
 * saw. `steps` is left with the number not used. */
gw_status gw_robot_run_climb(gw_robot_task *task, gw_robot_climb *climb, gw_random *random);

typedef struct gw_robot_answer_range {
    int64_t least, most;
    int64_t unit; /* Distances from the range are counted in these: at least 1. */
    gw_cpu cpu;
} gw_robot_answer_range;

/* `wanted` is a gw_robot_answer_range: an answer in that range. */
gw_robot_objective gw_robot_distance_to_answer;

/* `wanted` is a gw_robot_marking: that a search with it finds a longer way than the shortest. Moves must cost 1. */
gw_robot_objective gw_robot_distance_to_trap;

#endif
