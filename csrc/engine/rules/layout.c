/* Fields are packed one after another, and none straddles two words. Sets are quicker to change than sorted lists, so
 * every kind of several pieces is a set, unless that makes the state wide and lists for some would save a word. */
#include "engine/rules/compile.h"
#include "engine/rules/state.h"

enum { NARROW_WORDS = 2 };

typedef struct cursor {
    uint32_t word, bit;
} cursor;

static gw_field take_bits(cursor *at, uint32_t bits) {
    if (!bits) return (gw_field){at->word, at->bit % 64, 0};
    if (at->bit + bits > 64) *at = (cursor){at->word + 1, 0};
    at->bit += bits;
    return (gw_field){at->word, at->bit - bits, UINT64_MAX >> (64 - bits)};
}

/* Returns the number of words. Fields are only kept once the kinds have room for them. */
static size_t assign_fields(gw_world *world, bool narrowest) {
    cursor at = {0, 0};
    for (gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++) {
        uint32_t listed = gw_bits_for(kind->place_count + kind->may_vanish);
        kind->as_set = kind->capacity > 1 && (!narrowest || kind->place_count <= (int64_t)kind->capacity * listed);
        kind->field_count = kind->as_set ? (kind->place_count + 63) / 64 : kind->capacity;
        for (int32_t i = 0; i < kind->field_count; i++) {
            int32_t left = kind->place_count - 64 * i;
            gw_field field = take_bits(&at, !kind->as_set ? listed : left < 64 ? (uint32_t)left : 64);
            if (kind->fields) kind->fields[i] = field;
        }
    }
    for (int32_t i = 0; i < world->variable_count; i++)
        world->variables[i].field = take_bits(&at, gw_bits_for(world->variables[i].size));
    return at.word + 1;
}

static gw_status number_pieces(gw_world *world, gw_fault *fault) {
    for (gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++) {
        kind->capacity = kind->may_appear ? kind->place_count : kind->start.count;
        if (kind->capacity > GW_MAX_PIECES - world->piece_count)
            return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "there could be more than %d pieces",
                           GW_MAX_PIECES);
        kind->first_piece = world->piece_count;
        world->piece_count += kind->capacity;
    }
    world->kind_of = gw_arena_take(&world->arena, (size_t)world->piece_count, sizeof *world->kind_of);
    if (!world->kind_of) return GW_OUT_OF_MEMORY;
    for (int32_t kind = 0, piece = 0; kind < world->kind_count; kind++)
        for (int32_t i = 0; i < world->kinds[kind].capacity; i++) world->kind_of[piece++] = kind;
    return GW_OK;
}

static gw_status check_overlaps(gw_world *world, gw_fault *fault) {
    bool *taken = gw_arena_take(&world->arena, (size_t)world->cells, sizeof *taken);
    if (!taken) return GW_OUT_OF_MEMORY;
    for (const gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++)
        for (int32_t nth = 0; nth < kind->start.count; nth++) {
            gw_place place = kind->places[kind->place_of[kind->start.items[nth]]];
            for (int32_t i = 0; i < kind->poses[place.pose].count; i += 2) {
                int32_t cell = place.cell + gw_offset(world, kind->poses[place.pose], i);
                if (taken[cell])
                    return gw_fail(fault, GW_INVALID, cell / world->cols, cell % world->cols, "two pieces overlap");
                taken[cell] = true;
            }
        }
    return GW_OK;
}

static void write_start(gw_world *world) {
    for (const gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++)
        for (int32_t nth = 0; nth < kind->capacity; nth++)
            gw_write_move(world->start, kind, nth, GW_NONE,
                          nth < kind->start.count ? kind->place_of[kind->start.items[nth]] : GW_NONE);
    for (int32_t i = 0; i < world->variable_count; i++)
        gw_put(world->start, world->variables[i].field, (uint64_t)world->variables[i].start);
    gw_sort_pieces(world, world->start);
}

gw_status gw_lay_out(gw_world *world, gw_fault *fault) {
    gw_status status = check_overlaps(world, fault);
    if (status == GW_OK) status = number_pieces(world, fault);
    if (status != GW_OK) return status;
    size_t with_sets = assign_fields(world, false);
    bool narrowest = with_sets > NARROW_WORDS && assign_fields(world, true) < with_sets;
    world->words = assign_fields(world, narrowest);
    for (gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++) {
        kind->fields = gw_arena_take(&world->arena, (size_t)kind->field_count, sizeof *kind->fields);
        if (!kind->fields) return GW_OUT_OF_MEMORY;
        world->has_sorted_kinds |= !kind->as_set && kind->capacity > 1;
    }
    assign_fields(world, narrowest);
    world->start = gw_arena_take(&world->arena, world->words, sizeof *world->start);
    if (!world->start) return GW_OUT_OF_MEMORY;
    write_start(world);
    return GW_OK;
}
