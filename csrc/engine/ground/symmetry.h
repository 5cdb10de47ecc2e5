/* Turns and reflections of the board that leave the moves and the goal as they are. A state and its image are then
 * equally far from a goal, so a search need only keep the least of them. */
#ifndef GW_ENGINE_GROUND_SYMMETRY_H
#define GW_ENGINE_GROUND_SYMMETRY_H

#include "engine/ground/ground.h"

enum { GW_MAX_SYMMETRIES = 7 };

/* Only states of one word are mapped. An image is the XOR of one entry for each part: a few bits of a set, or
 * a lone piece. */
typedef struct gw_symmetries {
    gw_arena arena;
    int count, part_count;
    gw_field *parts;
    uint64_t **images[GW_MAX_SYMMETRIES]; /* By part and its value. */
} gw_symmetries;

/* Finds none in a world whose moves are not exact. Release the arena whatever the status. */
gw_status gw_find_symmetries(gw_symmetries *found, const gw_ground *ground, gw_budget *budget);

static inline uint64_t gw_least_image(const gw_symmetries *symmetries, uint64_t state) {
    uint64_t least = state;
    for (int i = 0; i < symmetries->count; i++) {
        uint64_t image = 0;
        for (int part = 0; part < symmetries->part_count; part++)
            image ^= symmetries->images[i][part][state >> symmetries->parts[part].shift & symmetries->parts[part].mask];
        least = image < least ? image : least;
    }
    return least;
}

#endif
