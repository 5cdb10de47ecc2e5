#include "engine/rules/position.h"

#include <string.h>

#include "core/array.h"

gw_status gw_position_begin(gw_position *position, const gw_world *world, gw_budget *budget) {
    size_t places = 0, pieces = (size_t)world->piece_count, cells = (size_t)world->cells;
    for (int32_t i = 0; i < world->kind_count; i++)
        if ((size_t)world->kinds[i].place_count > places) places = (size_t)world->kinds[i].place_count;
    size_t bytes = 3 * world->words * sizeof(uint64_t) + (3 * pieces + cells + places) * sizeof(int32_t) + places;
    *position = (gw_position){.world = world, .budget = budget, .loaded = gw_allocate_zeroed(budget, bytes, 1)};
    if (!position->loaded) return GW_OUT_OF_MEMORY;
    position->state = position->loaded + world->words;
    position->paused = position->state + world->words;
    position->places = (int32_t *)(position->paused + world->words);
    position->occupants = position->places + pieces;
    position->poses = position->occupants + cells;
    position->tilted = position->poses + pieces;
    position->reached = position->tilted + pieces;
    position->seen = (bool *)(position->reached + places);
    memset(position->places, GW_NONE, (pieces + cells) * sizeof(int32_t));
    return GW_OK;
}

void gw_position_release(gw_position *position) {
    gw_release(position->budget, position->loaded);
    gw_release(position->budget, position->log);
    *position = (gw_position){0};
}

static inline void paint(gw_position *position, const gw_kind *kind, int32_t place, int32_t occupant) {
    if (place == GW_NONE) return;
    const gw_place *at = &kind->places[place];
    position->occupants[at->cell] = occupant;
    if (kind->one_cell) return;
    gw_list shape = kind->poses[at->pose];
    for (int32_t i = 2; i < shape.count; i += 2)
        position->occupants[at->cell + gw_offset(position->world, shape, i)] = occupant;
}

void gw_position_load(gw_position *position, const uint64_t *state) {
    const gw_world *world = position->world;
    const gw_kind *end = world->kinds + world->kind_count;
    for (const gw_kind *kind = world->kinds; kind < end; kind++)
        for (int32_t i = 0; i < kind->capacity; i++)
            paint(position, kind, position->places[kind->first_piece + i], GW_NONE);
    for (const gw_kind *kind = world->kinds; kind < end; kind++) {
        int32_t *places = position->places + kind->first_piece;
        int32_t count = gw_read_pieces(state, kind, places);
        for (int32_t i = 0; i < count; i++) paint(position, kind, places[i], kind->first_piece + i);
        for (int32_t i = count; i < kind->capacity; i++) places[i] = GW_NONE;
    }
    gw_copy_state(position->loaded, state, world->words);
    gw_copy_state(position->state, state, world->words);
    position->logged = 0;
    position->cost = 0;
}

static inline void relocate(gw_position *position, int32_t piece, int32_t place) {
    const gw_kind *kind = gw_kind_of(position, piece);
    paint(position, kind, position->places[piece], GW_NONE);
    paint(position, kind, place, piece);
    position->places[piece] = place;
}

/* A change that cannot be logged is not made, so that the position stays sound. */
void gw_shift(gw_position *position, int32_t piece, int32_t place) {
    int32_t was = position->places[piece];
    if (place == was) return;
    gw_undo *log =
        gw_reserve(position->budget, position->log, &position->log_capacity, position->logged + 1, sizeof *log);
    position->out_of_memory |= !log;
    if (!log) return;
    position->log = log;
    log[position->logged++] = (gw_undo){piece, was};
    const gw_kind *kind = gw_kind_of(position, piece);
    gw_write_move(position->state, kind, piece - kind->first_piece, was, place);
    relocate(position, piece, place);
}

void gw_undo_last(gw_position *position) {
    gw_undo undo = position->log[--position->logged];
    relocate(position, undo.piece, undo.was);
}
