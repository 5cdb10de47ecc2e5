/* Reads and writes a state: `words` words, laid out by layout.c, whose unused bits are 0. */
#ifndef GW_ENGINE_RULES_STATE_H
#define GW_ENGINE_RULES_STATE_H

#include "engine/rules/world.h"

static inline uint32_t gw_bits_for(int64_t values) {
    return values < 2 ? 0 : 64 - (uint32_t)__builtin_clzll((uint64_t)values - 1);
}

static inline uint64_t gw_get(const uint64_t *state, gw_field field) {
    return state[field.word] >> field.shift & field.mask;
}

static inline void gw_put(uint64_t *state, gw_field field, uint64_t value) {
    state[field.word] ^= ((state[field.word] >> field.shift ^ value) & field.mask) << field.shift;
}

static inline bool gw_set_has(const uint64_t *set, int32_t item) {
    return set[(uint32_t)item / 64] >> (uint32_t)item % 64 & 1;
}

static inline void gw_set_add(uint64_t *set, size_t item) {
    set[item / 64] |= (uint64_t)1 << item % 64;
}

static inline void gw_copy_state(uint64_t *to, const uint64_t *from, size_t words) {
    to[0] = from[0];
    for (size_t i = 1; i < words; i++) to[i] = from[i];
}

static inline bool gw_same_state(const uint64_t *first, const uint64_t *second, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (first[i] != second[i]) return false;
    return true;
}

static inline void gw_flip_place(uint64_t *state, const gw_kind *kind, int32_t place) {
    gw_field field = kind->fields[(uint32_t)place / 64];
    state[field.word] ^= (uint64_t)1 << (field.shift + (uint32_t)place % 64);
}

/* Moves the kind's piece number `nth`. Either place may be GW_NONE. The kind may then need gw_sort_pieces. */
static inline void gw_write_move(uint64_t *state, const gw_kind *kind, int32_t nth, int32_t from, int32_t to) {
    if (!kind->as_set) {
        gw_put(state, kind->fields[nth], (uint64_t)(to == GW_NONE ? kind->place_count : to));
        return;
    }
    if (from != GW_NONE) gw_flip_place(state, kind, from);
    if (to != GW_NONE) gw_flip_place(state, kind, to);
}

/* Writes the places of the kind's pieces in rising order, and returns how many there are. */
static inline int32_t gw_read_pieces(const uint64_t *state, const gw_kind *kind, int32_t *places) {
    int32_t count = 0;
    for (int32_t i = 0; i < kind->field_count; i++) {
        uint64_t bits = gw_get(state, kind->fields[i]);
        if (kind->as_set)
            for (; bits; bits &= bits - 1) places[count++] = 64 * i + __builtin_ctzll(bits);
        else if (bits != (uint64_t)kind->place_count)
            places[count++] = (int32_t)bits;
    }
    return count;
}

void gw_sort_pieces(const gw_world *world, uint64_t *state);

/* The index of the slots' values, or GW_NONE if one is a piece that is gone. */
int32_t gw_lookup_index(const gw_world *world, const uint64_t *state, gw_list slots);

bool gw_test_condition(const gw_world *world, const uint64_t *state, const gw_condition *condition);

static inline bool gw_holds(const gw_world *world, const uint64_t *state, int32_t condition) {
    return condition == GW_ALWAYS || gw_test_condition(world, state, &world->conditions[condition]);
}

/* Whether the words, which may come from anywhere, are safe to use as a state. Pieces may still overlap. */
bool gw_is_state(const gw_world *world, const uint64_t *state);

#endif
