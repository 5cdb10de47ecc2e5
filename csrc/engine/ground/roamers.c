#include "engine/ground/sieve.h"

static bool only_roams(const gw_sieve *sieve) {
    const gw_world *world = sieve->ground->world;
    bool roams = world->words == 1 && world->invariant == GW_ALWAYS && sieve->key == GW_NONE && sieve->chunk_count;
    for (int32_t rule = 0; rule < world->rule_count; rule++)
        roams &= world->rules[rule].action == GW_ROAM && sieve->walkers[rule].words == 1 &&
                 sieve->walkers[rule].kind->capacity;
    return roams;
}

static const uint64_t *bits_by_place(const gw_kind *kind, gw_arena *arena) {
    uint64_t *bits = NULL;
    if (!GW_TAKE_ROOM(arena, bits, kind->place_count)) return NULL;
    for (int32_t place = 0; place < kind->place_count; place++) gw_write_move(&bits[place], kind, 0, GW_NONE, place);
    return bits;
}

/* Any will do for a piece that puts no bit into the state. */
static uint32_t chunk_holding(const gw_sieve *sieve, uint64_t bits) {
    for (int chunk = 0; chunk < sieve->chunk_count; chunk++)
        if (bits >> sieve->chunks[chunk].field.shift & sieve->chunks[chunk].field.mask) return (uint32_t)chunk;
    return 0;
}

bool gw_sieve_add_roamers(gw_sieve *sieve) {
    const gw_ground *ground = sieve->ground;
    if (!only_roams(sieve)) return true;
    if (!GW_TAKE_ROOM(&sieve->arena, sieve->first_steps, ground->count) ||
        !GW_TAKE_ROOM(&sieve->arena, sieve->roamers, ground->count))
        return false;
    const uint64_t *bits = NULL;
    for (size_t number = 0; number < ground->count; number++) {
        const gw_ground_move *move = &ground->moves[number], *before = number ? move - 1 : NULL;
        const gw_walker *walker = &sieve->walkers[move->rule];
        if (!before || before->mover.kind != move->mover.kind) bits = bits_by_place(walker->kind, &sieve->arena);
        if (!bits) return false;
        bool goes_on = before && before->rule == move->rule && before->mover.from == move->mover.from;
        sieve->first_steps[number] = goes_on ? sieve->first_steps[number - 1] : (uint32_t)number;
        sieve->roamers[number] = (gw_roamer){walker->onward,
                                             bits,
                                             (uint32_t)move->mover.from,
                                             chunk_holding(sieve, bits[move->mover.from]),
                                             (uint32_t)walker->first_word,
                                             (uint32_t)walker->rule->cost};
    }
    return true;
}
