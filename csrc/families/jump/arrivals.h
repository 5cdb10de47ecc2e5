/* Counts the jumps that land on each cell of a field. It is written once, for vectors as wide as the file that includes
 * it may use. */
#ifndef GW_JUMP_ARRIVALS_H
#define GW_JUMP_ARRIVALS_H

#include <string.h>

#include "families/jump/field.h"

#ifdef GW_ARRIVALS_LANES
enum { LANES = GW_ARRIVALS_LANES };
#else
enum { LANES = 16 };
#endif

enum { GW_ARRIVALS_BLOCK = 128, VECTORS = GW_ARRIVALS_BLOCK / LANES };

typedef int8_t lanes __attribute__((vector_size(LANES)));
typedef uint8_t counts __attribute__((vector_size(LANES)));

static inline lanes load(const void *from) {
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline void store(void *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

/* Sets GW_WAIT_FOR_ALL from `from` up to `to`, and on to the end of a block. */
typedef void gw_arrival_counter(const gw_field *field, size_t from, size_t to);

gw_arrival_counter gw_count_arrivals_avx2;

/* A jump lands on a cell from `digit` steps back just if that cell holds `digit`. A true comparison is -1. */
static inline void gw_count_arrivals(const gw_field *field, size_t from, size_t to) {
    for (size_t index = from; index < to; index += GW_ARRIVALS_BLOCK) {
        const uint8_t *digits = field->digits + index;
        counts arrivals[VECTORS] = {0};
        for (uint32_t direction = 0; direction < field->direction_count; direction++) {
            const uint8_t *source = digits;
            for (int digit = 1; digit <= GW_JUMP_MAX_DIGIT; digit++) {
                source -= field->deltas[direction];
                for (size_t i = 0; i < VECTORS; i++) arrivals[i] -= (counts)(load(source + i * LANES) == (int8_t)digit);
            }
        }
        for (size_t i = 0; i < VECTORS; i++)
            store(field->waiting + index + i * LANES, (lanes)(arrivals[i] - 1) | (load(digits + i * LANES) == 0));
    }
}

#endif
