#include "engine/rules/state.h"

/* By insertion, since a move leaves nearly all in order. */
static void sort_kind(const gw_kind *kind, uint64_t *state) {
    for (int32_t i = 1; i < kind->field_count; i++) {
        uint64_t place = gw_get(state, kind->fields[i]);
        int32_t at = i;
        for (; at > 0 && gw_get(state, kind->fields[at - 1]) > place; at--)
            gw_put(state, kind->fields[at], gw_get(state, kind->fields[at - 1]));
        if (at < i) gw_put(state, kind->fields[at], place);
    }
}

void gw_sort_pieces(const gw_world *world, uint64_t *state) {
    for (const gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++)
        if (!kind->as_set) sort_kind(kind, state);
}

int32_t gw_lookup_index(const gw_world *world, const uint64_t *state, gw_list slots) {
    int32_t index = 0;
    for (int32_t i = slots.count; i-- > 0;) {
        int32_t slot = slots.items[i];
        if (slot >= 0) {
            index = index * world->variables[slot].size + (int32_t)gw_get(state, world->variables[slot].field);
            continue;
        }
        int32_t place = GW_NONE;
        if (!gw_read_pieces(state, &world->kinds[~slot], &place)) return GW_NONE;
        index = index * world->cells + world->kinds[~slot].places[place].cell;
    }
    return index;
}

/* Of a set, it counts no further than one past `enough`. */
static int32_t count_pieces(const uint64_t *state, const gw_kind *kind, const uint64_t *places, int32_t enough) {
    int32_t count = 0;
    for (int32_t i = 0; i < kind->field_count; i++) {
        uint64_t bits = gw_get(state, kind->fields[i]);
        if (kind->as_set)
            for (bits &= places[i]; bits && count <= enough; bits &= bits - 1) count++;
        else
            count += gw_set_has(places, (int32_t)bits);
    }
    return count;
}

bool gw_test_condition(const gw_world *world, const uint64_t *state, const gw_condition *condition) {
    if (condition->test <= GW_ANY) {
        bool decisive = condition->test == GW_ANY;
        for (int32_t i = 0; i < condition->parts.count; i++)
            if (gw_holds(world, state, condition->parts.items[i]) == decisive) return decisive;
        return !decisive;
    }
    if (condition->test == GW_HOLDS) {
        int32_t index = gw_lookup_index(world, state, condition->lookup.slots);
        return (index != GW_NONE && condition->lookup.entries.items[index] > 0) != condition->negated;
    }
    int32_t value = condition->test == GW_RANGE
                        ? (int32_t)gw_get(state, world->variables[condition->subject].field)
                        : count_pieces(state, &world->kinds[condition->subject], condition->places, condition->most);
    return (value >= condition->least && value <= condition->most) != condition->negated;
}

bool gw_is_state(const gw_world *world, const uint64_t *state) {
    for (int32_t i = 0; i < world->variable_count; i++)
        if (gw_get(state, world->variables[i].field) >= (uint64_t)world->variables[i].size) return false;
    for (const gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++) {
        int32_t count = 0;
        for (int32_t i = 0; i < kind->field_count; i++) {
            uint64_t bits = gw_get(state, kind->fields[i]);
            if (!kind->as_set && bits > (uint64_t)kind->place_count) return false;
            count += kind->as_set ? __builtin_popcountll(bits) : bits < (uint64_t)kind->place_count;
        }
        if (count > kind->capacity || (count < kind->capacity && !kind->may_vanish)) return false;
    }
    return true;
}
