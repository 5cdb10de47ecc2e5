/* Builds a sieve. An atom is a part of the state that one chunk holds whole: a variable, a lone piece, or one place of
 * a set. First each value of each atom gets a row of the moves that it refuses; then the chunks are made from those. */
#include "engine/ground/sieve.h"

#include <string.h>

enum { CHUNK_BITS = 8, LINE_WORDS = 8, MOST_VALUES = 1 << 12, MOST_WORDS = 1 << 21, MOST_SCANNED = 1 << 12 };

typedef struct atom {
    gw_field field;
    int32_t values;
    uint64_t *refused; /* NULL if it is in no chunk, so that conditions on it must be tested apart. */
} atom;

typedef struct builder {
    gw_sieve *sieve;
    const gw_world *world;
    gw_arena scratch;
    atom *atoms; /* In the order of their bits. */
    int32_t atom_count;
    int32_t *first_atom; /* By kind; and after the last kind, the first variable's. */
    size_t words_left;
    gw_status status;
    size_t move; /* In hand. */
} builder;

static uint64_t *take_rows(builder *build, gw_arena *arena, size_t count) {
    size_t words = count * build->sieve->row_words;
    if (build->status == GW_OK && words > build->words_left) build->status = GW_OVERSIZED;
    uint64_t *rows = build->status == GW_OK ? gw_arena_take(arena, words + LINE_WORDS, sizeof *rows) : NULL;
    if (rows) rows += -(uintptr_t)rows / sizeof *rows % LINE_WORDS; /* To begin a cache line. */
    if (rows) build->words_left -= words;
    if (!rows && build->status == GW_OK) build->status = GW_OUT_OF_MEMORY;
    return rows;
}

static uint64_t *row_of(const builder *build, uint64_t *rows, size_t index) {
    return rows + index * build->sieve->row_words;
}

static void add_atom(builder *build, gw_field field, int32_t values, bool tabled) {
    uint64_t *refused = tabled ? take_rows(build, &build->scratch, (size_t)values) : NULL;
    build->atoms[build->atom_count++] = (atom){field, values, refused};
}

static void list_atoms(builder *build) {
    const gw_world *world = build->world;
    for (int32_t number = 0; number < world->kind_count; number++) {
        const gw_kind *kind = &world->kinds[number];
        build->first_atom[number] = build->atom_count;
        for (int32_t place = 0; kind->as_set && place < kind->place_count; place++) {
            gw_field field = kind->fields[place / 64];
            add_atom(build, (gw_field){field.word, field.shift + (uint32_t)place % 64, 1}, 2, true);
        }
        if (kind->as_set || !kind->capacity) continue;
        add_atom(build, kind->fields[0], kind->place_count + kind->may_vanish, number != build->sieve->key);
        if (number != build->sieve->key && kind->place_count >= MOST_VALUES) build->status = GW_OVERSIZED;
    }
    build->first_atom[world->kind_count] = build->atom_count;
    for (const gw_variable *variable = world->variables; variable < world->variables + world->variable_count;
         variable++)
        add_atom(build, variable->field, variable->size, variable->size <= MOST_VALUES);
}

static void refuse(builder *build, const atom *part, int32_t value) {
    gw_set_add(row_of(build, part->refused, (size_t)value), build->move);
}

static void require_piece(builder *build, gw_transfer piece) {
    if (piece.kind == GW_NONE || piece.kind == build->sieve->key) return;
    const atom *first = &build->atoms[build->first_atom[piece.kind]];
    if (build->world->kinds[piece.kind].as_set) {
        refuse(build, first + piece.from, 0);
        return;
    }
    for (int32_t value = 0; build->world->kinds[piece.kind].capacity && value < first->values; value++)
        if (value != piece.from) refuse(build, first, value);
}

static bool in_range(const gw_condition *condition, int32_t value) {
    return (value >= condition->least && value <= condition->most) != condition->negated;
}

/* Of a set, only "none of these places" and a test of one place come apart into atoms. */
static bool require_of_set(builder *build, const gw_condition *condition) {
    const atom *first = &build->atoms[build->first_atom[condition->subject]];
    int32_t count = 0, places = build->world->kinds[condition->subject].place_count;
    for (int32_t place = 0; place < places; place++) count += gw_set_has(condition->places, place);
    if (count != 1 && (condition->negated || condition->least || condition->most)) return false;
    for (int32_t place = 0; place < places; place++)
        for (int32_t value = 0; value < 2 && gw_set_has(condition->places, place); value++)
            if (!in_range(condition, value)) refuse(build, first + place, value);
    return true;
}

/* Refuses what it can of the states that fail the condition. False if that may not be all of them. */
static bool require(builder *build, int32_t number) {
    const gw_world *world = build->world;
    const gw_condition *condition = &world->conditions[number];
    bool whole = condition->test == GW_ALL, counts = condition->test == GW_COUNT;
    for (int32_t i = 0; condition->test == GW_ALL && i < condition->parts.count; i++)
        whole &= require(build, condition->parts.items[i]);
    if (!counts && condition->test != GW_RANGE) return whole;
    if (counts && world->kinds[condition->subject].as_set) return require_of_set(build, condition);
    if (counts && !world->kinds[condition->subject].capacity) return false;
    const atom *part = build->atoms + (counts ? build->first_atom[condition->subject]
                                              : build->first_atom[world->kind_count] + condition->subject);
    for (int32_t value = 0; part->refused && value < part->values; value++)
        if (!in_range(condition, counts ? gw_set_has(condition->places, value) : value)) refuse(build, part, value);
    return part->refused != NULL;
}

static void mask_field(uint64_t *masks, gw_field field, bool overwrites, uint64_t value) {
    uint64_t *kept = masks + 2 * (size_t)field.word, *flipped = kept + 1;
    if (overwrites) {
        *kept &= ~(field.mask << field.shift);
        *flipped &= ~(field.mask << field.shift);
    }
    *flipped ^= value << field.shift;
}

static void mask_piece(const gw_world *world, uint64_t *masks, gw_transfer piece) {
    const gw_kind *kind = piece.kind == GW_NONE ? NULL : &world->kinds[piece.kind];
    for (int side = 0; kind && kind->capacity && side < 2; side++) {
        int32_t place = side ? piece.to : piece.from;
        if (!kind->as_set)
            mask_field(masks, kind->fields[0], false, (uint64_t)(place == GW_NONE ? kind->place_count : place));
        else if (place != GW_NONE)
            mask_field(masks, kind->fields[place / 64], false, (uint64_t)1 << place % 64);
    }
}

static bool can_mask(const gw_world *world, gw_list effects) {
    for (int32_t i = 0; i < effects.count; i++) {
        const gw_effect *effect = &world->effects[effects.items[i]];
        if (effect->change != GW_SET && (effect->change != GW_WRAP || world->variables[effect->subject].size != 2))
            return false;
    }
    return true;
}

static void mask_effects(const gw_world *world, uint64_t *masks, gw_list effects) {
    for (int32_t i = 0; i < effects.count; i++) {
        const gw_effect *effect = &world->effects[effects.items[i]];
        mask_field(masks, world->variables[effect->subject].field, effect->change == GW_SET, (uint64_t)effect->amount);
    }
}

static void enter_move(builder *build, const gw_ground_move *move) {
    const gw_world *world = build->world;
    const gw_rule *rule = &world->rules[move->rule];
    uint64_t *masks = build->sieve->masks + 2 * world->words * build->move;
    require_piece(build, move->mover);
    require_piece(build, move->other);
    bool tested = require(build, rule->when), masked = can_mask(world, rule->does);
    for (int32_t link = gw_first_link(world, move); link != GW_NONE; link = world->links[link].next) {
        tested &= require(build, world->triggers[world->links[link].trigger].when);
        masked &= can_mask(world, world->triggers[world->links[link].trigger].does);
    }
    for (size_t word = 0; word < world->words; word++) masks[2 * word] = UINT64_MAX;
    mask_piece(world, masks, move->mover);
    mask_piece(world, masks, move->other);
    bool moves_a_piece = false;
    for (size_t word = 0; word < world->words; word++) moves_a_piece |= masks[2 * word + 1] != 0;
    for (int32_t link = gw_first_link(world, move); masked && link != GW_NONE; link = world->links[link].next)
        mask_effects(world, masks, world->triggers[world->links[link].trigger].does);
    if (masked) mask_effects(world, masks, rule->does);
    int chores = (tested ? 0 : GW_RETEST) | (masked ? 0 : GW_REDO_EFFECTS) | (rule->action == GW_ROAM ? GW_GO_ON : 0);
    build->sieve->chores[build->move] = (uint8_t)chores;
    build->sieve->is_plain &= !chores && moves_a_piece;
}

/* By cell, the bits that need it to be free. */
static uint64_t *find_needs(builder *build) {
    const gw_world *world = build->world;
    const gw_ground *ground = build->sieve->ground;
    uint64_t *needs = take_rows(build, &build->scratch, (size_t)world->cells);
    for (size_t move = 0; needs && move < ground->count; move++)
        for (int32_t i = ground->moves[move].own; i < ground->moves[move].cell_count; i++)
            gw_set_add(row_of(build, needs, (size_t)ground->cells[ground->moves[move].first_cell + i]), move);
    for (const gw_walker *walker = build->sieve->walkers; needs && walker < build->sieve->walkers + world->rule_count;
         walker++)
        for (int32_t place = 0; walker->rule && place < walker->kind->place_count; place++) {
            gw_place at = walker->kind->places[place];
            for (int32_t i = 0; i < walker->kind->poses[at.pose].count; i += 2)
                gw_set_add(
                    row_of(build, needs, (size_t)at.cell + (size_t)gw_offset(world, walker->kind->poses[at.pose], i)),
                    64 * walker->first_word + (size_t)place);
        }
    return needs;
}

/* A piece refuses whatever needs one of its cells. A lone one cannot be lifted, so it leaves its own walks alone. */
static void add_obstacle(builder *build, uint64_t *needs, int32_t number, int32_t place) {
    const gw_sieve *sieve = build->sieve;
    const gw_kind *kind = &build->world->kinds[number];
    const atom *first = &build->atoms[build->first_atom[number]];
    uint64_t *refused =
        kind->as_set ? row_of(build, first[place].refused, 1) : row_of(build, first->refused, (size_t)place);
    gw_list shape = kind->poses[kind->places[place].pose];
    for (int32_t i = 0; i < shape.count; i += 2) {
        const uint64_t *row =
            row_of(build, needs, (size_t)kind->places[place].cell + (size_t)gw_offset(build->world, shape, i));
        for (size_t word = 0; word < sieve->row_words; word++) refused[word] |= row[word];
    }
    for (int32_t rule = 0; !kind->as_set && rule < build->world->rule_count; rule++)
        if (sieve->walkers[rule].kind == kind)
            memset(refused + sieve->walkers[rule].first_word, 0, sieve->walkers[rule].words * sizeof *refused);
}

static void add_obstacles(builder *build) {
    uint64_t *needs = find_needs(build);
    for (int32_t number = 0; needs && number < build->world->kind_count; number++) {
        const gw_kind *kind = &build->world->kinds[number];
        for (int32_t place = 0; place < kind->place_count && kind->capacity && number != build->sieve->key; place++)
            add_obstacle(build, needs, number, place);
    }
}

static uint32_t bits_of(const atom *part) {
    return (uint32_t)__builtin_popcountll(part->field.mask);
}

/* Makes the next chunk from as many of the atoms from `first` as fit, and returns the atom after them. Each in turn
 * multiplies the rows made so far. `open` has the moves that are not ruled out altogether. */
static const atom *add_chunk(builder *build, const atom *first, const uint64_t *open) {
    gw_sieve *sieve = build->sieve;
    const atom *end = first + 1, *last = build->atoms + build->atom_count;
    uint32_t bits = bits_of(first);
    for (; end < last && end->refused && end->field.word == first->field.word &&
           end->field.shift == first->field.shift + bits && bits + bits_of(end) <= CHUNK_BITS;
         end++)
        bits += bits_of(end);
    if (sieve->chunk_count == GW_MAX_CHUNKS) build->status = GW_OVERSIZED;
    uint64_t *rows = take_rows(build, &sieve->arena, (size_t)1 << bits);
    if (!rows) return last;
    sieve->chunks[sieve->chunk_count++] =
        (gw_chunk){{first->field.word, first->field.shift, ((uint64_t)1 << bits) - 1}, rows};
    const size_t words = sieve->row_words;
    memcpy(rows, open, words * sizeof *rows);
    for (size_t made = 1; first < end; made <<= bits_of(first++))
        for (size_t value = (size_t)first->values; value-- > 0;) {
            const uint64_t *refused = row_of(build, first->refused, value);
            for (size_t row = 0; row < made; row++)
                for (size_t word = 0; word < words; word++)
                    rows[(value * made + row) * words + word] = rows[row * words + word] & ~refused[word];
        }
    return end;
}

static void add_chunks(builder *build, const bool *futile) {
    const gw_ground *ground = build->sieve->ground;
    uint64_t *open = take_rows(build, &build->sieve->arena, 1);
    for (size_t move = 0; open && move < ground->count; move++) {
        int32_t mover = ground->moves[move].mover.kind, other = ground->moves[move].other.kind;
        bool lone_twice = mover == other && mover != GW_NONE && !build->world->kinds[mover].as_set;
        bool absent = (mover != GW_NONE && !build->world->kinds[mover].capacity) ||
                      (other != GW_NONE && !build->world->kinds[other].capacity);
        bool merged = build->sieve->merged == &build->sieve->walkers[ground->moves[move].rule];
        if (!lone_twice && !absent && !merged && !(futile && futile[move])) gw_set_add(open, move);
    }
    for (size_t word = build->sieve->move_words; open && word < build->sieve->row_words; word++)
        open[word] = UINT64_MAX;
    for (const atom *part = build->atoms; open && part < build->atoms + build->atom_count;)
        part = part->refused ? add_chunk(build, part, open) : part + 1;
    build->sieve->open = open;
}

static int32_t key_of(const gw_ground *ground) {
    int32_t kind = ground->moves[0].mover.kind;
    const gw_kind *only =
        kind != GW_NONE && kind == ground->moves[ground->count - 1].mover.kind ? &ground->world->kinds[kind] : NULL;
    return only && only->capacity == 1 && !only->may_vanish ? kind : GW_NONE;
}

/* The most moves that must be looked at for one state. */
static size_t widest_block(const gw_sieve *sieve) {
    const gw_ground *ground = sieve->ground;
    if (sieve->key == GW_NONE || sieve->merged) return ground->count;
    const int32_t *first = ground->first_move[sieve->key];
    int32_t widest = 0;
    for (int32_t place = 0; place < ground->world->kinds[sieve->key].place_count; place++)
        if (first[place + 1] - first[place] > widest) widest = first[place + 1] - first[place];
    return (size_t)widest;
}

/* At most so many more successors come of whole paths than of their first steps. */
static size_t roaming_successors(const gw_world *world) {
    size_t count = 0;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++)
        if (rule->action == GW_ROAM)
            count += (size_t)world->kinds[rule->kind].capacity * (size_t)world->kinds[rule->kind].place_count;
    return count;
}

static bool add_walkers(gw_sieve *sieve, bool merges) {
    const gw_world *world = sieve->ground->world;
    merges &= sieve->key != GW_NONE && sieve->ground->count <= MOST_SCANNED;
    const gw_rule *merged = merges ? gw_mergeable_rule(world, sieve->key) : NULL;
    if (!GW_TAKE_ROOM(&sieve->arena, sieve->walkers, world->rule_count)) return false;
    sieve->row_words = sieve->move_words = (sieve->ground->count + 63) / 64;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++) {
        gw_walker *walker = &sieve->walkers[rule - world->rules];
        if (rule->action != GW_ROAM && rule != merged) continue;
        if (!gw_walker_begin(walker, world, rule, sieve->row_words, &sieve->arena)) return false;
        sieve->row_words += walker->words;
        if (rule == merged) sieve->merged = walker;
    }
    sieve->row_words += sieve->row_words % 2; /* They are read in pairs. */
    return true;
}

static bool take_room(builder *build) {
    gw_sieve *sieve = build->sieve;
    gw_arena *arena = &sieve->arena;
    const gw_world *world = build->world;
    size_t atoms = (size_t)world->variable_count, places = 1, moves = sieve->ground->count;
    for (const gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++) {
        atoms += kind->as_set ? (size_t)kind->place_count : 1;
        if ((size_t)kind->place_count >= places) places = (size_t)kind->place_count + 1;
    }
    return GW_TAKE_ROOM(&build->scratch, build->atoms, atoms) &&
           GW_TAKE_ROOM(&build->scratch, build->first_atom, world->kind_count + 1) &&
           GW_TAKE_ROOM(arena, sieve->masks, 2 * world->words * 64 * sieve->move_words) &&
           GW_TAKE_ROOM(arena, sieve->chores, moves) && GW_TAKE_ROOM(arena, sieve->legal, widest_block(sieve) + 1) &&
           GW_TAKE_ROOM(arena, sieve->steps_to, places);
}

gw_status gw_sieve_build(gw_sieve *sieve, const gw_ground *ground, const bool *futile, bool merges, gw_budget *budget) {
    const gw_world *world = ground->world;
    *sieve = (gw_sieve){.ground = ground, .arena = {budget, NULL}, .is_plain = world->invariant == GW_ALWAYS};
    if (!ground->exact || !ground->count || world->has_sorted_kinds || 8 * world->words > GW_MAX_CHUNKS)
        return GW_OVERSIZED;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++)
        if (rule->action == GW_ROAM && world->kinds[rule->kind].place_count > GW_MAX_WALK_PLACES) return GW_OVERSIZED;
    sieve->key = key_of(ground);
    if (!add_walkers(sieve, merges)) return GW_OUT_OF_MEMORY;
    if (widest_block(sieve) > MOST_SCANNED) return GW_OVERSIZED;
    sieve->most_successors = widest_block(sieve) + roaming_successors(world) + 1;
    builder build = {.sieve = sieve, .world = world, .scratch = {budget, NULL}, .words_left = MOST_WORDS};
    build.status = take_room(&build) ? GW_OK : GW_OUT_OF_MEMORY;
    if (build.status == GW_OK) list_atoms(&build);
    for (; build.move < ground->count && build.status == GW_OK; build.move++)
        enter_move(&build, &ground->moves[build.move]);
    if (build.status == GW_OK && world->piece_count > 1) add_obstacles(&build);
    if (build.status == GW_OK) add_chunks(&build, futile);
    gw_arena_release(&build.scratch);
    return build.status;
}
