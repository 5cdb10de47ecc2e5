/* Breadth-first search as wrong programs write it: they keep their "visited" marks on cells, not on places. */
#ifndef GW_ROBOT_MISTAKES_H
#define GW_ROBOT_MISTAKES_H

#include "families/robot/search.h"

/* Which of a place's cells, in reading order, are marked. A move is refused if it finds all of those marked. */
typedef enum gw_robot_marked { GW_ROBOT_FIRST_CELL, GW_ROBOT_LAST_CELL, GW_ROBOT_ALL_CELLS } gw_robot_marked;

/* When a turn is refused: as any other move is; only if that very place was reached; or if the cells that it swings
 * onto, all but the pivot, are marked. */
typedef enum gw_robot_turn_test { GW_ROBOT_TURNS_ALIKE, GW_ROBOT_TURNS_EXACT, GW_ROBOT_TURNS_SWUNG } gw_robot_turn_test;

typedef struct gw_robot_marking {
    gw_robot_marked cells;
    gw_robot_turn_test turns;
    bool by_pose; /* Each pose has marks of its own. */
    bool late;    /* Marks made at one distance count only from the next, so the order of the moves cannot matter. */
} gw_robot_marking;

enum { GW_ROBOT_NEVER = 0 };

/* An arrival is one more than the number of moves made, or GW_ROBOT_NEVER. */
typedef struct gw_robot_reach {
    uint32_t *arrivals; /* For each place. Release it whatever the status. */
    uint32_t goal;
} gw_robot_reach;

/* Tries moves in the table's order, ignoring costs, until the goal comes up. */
gw_status gw_robot_search_mistaken(gw_robot_task *task, const gw_robot_marking *marking, gw_robot_reach *reach);

#endif
