/* Turns and reflections of the board that leave the moves and the goal as they are. A state and its image are then
 * equally far from a goal, so a search need only keep the least of them. */
#ifndef GW_ENGINE_GROUND_SYMMETRY_H
#define GW_ENGINE_GROUND_SYMMETRY_H

#include "engine/ground/ground.h"

enum { GW_MAX_SYMMETRIES = 7 };

/* Only states of one word are mapped. An image is the XOR of an entry for each byte, and one for each lone piece that
 * lies across two bytes. */
typedef struct gw_symmetry {
    uint64_t by_byte[8][UINT8_MAX + 1];
    uint64_t **by_place; /* For each of those. */
} gw_symmetry;

typedef struct gw_symmetries {
    gw_arena arena;
    int count, lone_count;
    gw_symmetry *maps[GW_MAX_SYMMETRIES];
    gw_field *lone_fields;
} gw_symmetries;

/* Finds none in a world whose moves are not exact. Release the arena whatever the status. */
gw_status gw_find_symmetries(gw_symmetries *found, const gw_ground *ground, gw_budget *budget);

/* Replaces each state by the least of itself and its images. */
void gw_take_least_images(const gw_symmetries *symmetries, uint64_t *states, size_t count);

#endif
