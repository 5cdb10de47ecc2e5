#include "engine/ground/narrow.h"

#define SPECIALISED static inline __attribute__((always_inline))

enum { FEW_CHUNKS = 5, MOST_CHUNKS = 8, MOST_WORDS = 8, MOVERS_AT_ONCE = 2 };

/* A piece at one place. */
typedef struct roamer {
    const uint64_t *onward, *bits; /* By place: as in its walker, and what it puts into the state. */
    uint64_t own_bits, own_place, first_steps;
    uint32_t chunk, room_word;
} roamer;

struct gw_narrow {
    const gw_sieve *sieve;
    gw_chunk chunks[MOST_CHUNKS]; /* Spare ones refuse nothing. */
    /* If pieces roam: of the steps that a piece has from one place, which lie together, the last; and by that, the
     * piece. */
    uint64_t last_steps[MOST_WORDS];
    roamer *roamers;
};

static bool only_roams(const gw_sieve *sieve) {
    const gw_world *world = sieve->ground->world;
    bool roams = world->invariant == GW_ALWAYS;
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

static bool add_roamers(gw_narrow *narrow, gw_sieve *sieve) {
    const gw_ground *ground = sieve->ground;
    if (!GW_TAKE_ROOM(&sieve->arena, narrow->roamers, ground->count)) return false;
    const uint64_t *bits = NULL;
    for (size_t number = 0; number < ground->count; number++) {
        const gw_ground_move *move = &ground->moves[number];
        const gw_walker *walker = &sieve->walkers[move->rule];
        const int32_t from = move->mover.from;
        if (!number || move[-1].mover.kind != move->mover.kind) bits = bits_by_place(walker->kind, &sieve->arena);
        if (!bits) return false;
        if (number + 1 < ground->count && move[1].rule == move->rule && move[1].mover.from == from) continue;
        gw_set_add(narrow->last_steps, number);
        narrow->roamers[number] = (roamer){.onward = walker->onward,
                                           .bits = bits,
                                           .own_bits = bits[from],
                                           .own_place = (uint64_t)1 << from,
                                           .first_steps = walker->onward[from],
                                           .chunk = chunk_holding(sieve, bits[from]),
                                           .room_word = (uint32_t)walker->first_word};
    }
    return true;
}

gw_status gw_narrow_down(gw_sieve *sieve, const gw_narrow **narrow) {
    const gw_world *world = sieve->ground->world;
    bool is_small = world->words == 1 && sieve->chunk_count <= MOST_CHUNKS && sieve->move_words <= MOST_WORDS;
    if (!is_small || !world->unit_costs || sieve->key != GW_NONE || !(sieve->is_plain || only_roams(sieve)))
        return GW_OK;
    gw_narrow *made = NULL;
    if (!GW_TAKE_ROOM(&sieve->arena, made, 1) || (!sieve->is_plain && !add_roamers(made, sieve)))
        return GW_OUT_OF_MEMORY;
    made->sieve = sieve;
    for (int chunk = 0; chunk < MOST_CHUNKS; chunk++)
        made->chunks[chunk] = chunk < sieve->chunk_count ? sieve->chunks[chunk] : (gw_chunk){.rows = sieve->open};
    *narrow = made;
    return GW_OK;
}

SPECIALISED const uint64_t *row_for(const gw_narrow *narrow, size_t chunk, uint64_t state) {
    gw_field field = narrow->chunks[chunk].field;
    return narrow->chunks[chunk].rows + (state >> field.shift & field.mask) * narrow->sieve->row_words;
}

/* Leaves the rows twice over, so that all but any one of them lie together. */
SPECIALISED void sift(const gw_narrow *narrow, uint64_t state, const uint64_t **rows, uint64_t *legal, size_t chunks) {
    for (size_t chunk = 0; chunk < chunks; chunk++) rows[chunk] = rows[chunks + chunk] = row_for(narrow, chunk, state);
    for (size_t word = 0, words = narrow->sieve->move_words; word < words; word += 2) {
        gw_word_pair bits = {UINT64_MAX, UINT64_MAX};
        for (size_t chunk = 0; chunk < chunks; chunk++) bits &= *(const gw_word_pair *)(rows[chunk] + word);
        *(gw_word_pair *)(legal + word) = bits;
    }
}

/* As gw_list_bits, but it writes the successors themselves. */
SPECIALISED void make_moves(const gw_sieve *sieve, uint64_t state, const uint64_t *legal, gw_successors *out) {
    uint64_t *keys = out->keys;
    int64_t *costs = out->costs;
    size_t count = out->count;
    for (size_t word = 0, words = sieve->move_words; word < words; word++) {
        const uint64_t *masks = sieve->masks + 2 * (64 * word);
        uint64_t bits = legal[word];
        do {
            for (int i = 0; i < GW_LISTED_AT_ONCE; i++) {
                size_t bit = gw_lowest_bit(bits);
                keys[count] = (state & masks[2 * bit]) ^ masks[2 * bit + 1];
                costs[count] = 1;
                count += bits != 0;
                bits &= bits - 1;
            }
        } while (bits);
    }
    out->count = count;
}

/* Lists the pieces that have a legal step, and returns the end of the list. */
SPECIALISED const uint32_t *list_movers(const gw_narrow *narrow, const uint64_t *legal, uint32_t *end) {
    uint64_t carry = 0;
    for (size_t word = 0, words = narrow->sieve->move_words; word < words; word++) {
        /* The sum carries any legal step up to its piece's last. */
        uint64_t last = narrow->last_steps[word], sum = 0;
        bool carried = __builtin_add_overflow(legal[word] & ~last, ~last, &sum);
        carry = carried | __builtin_add_overflow(sum, carry, &sum);
        end = gw_list_bits(end, (sum | legal[word]) & last, word, MOVERS_AT_ONCE);
    }
    return end;
}

/* Each piece is lifted out of its own way, and then follows every path. */
SPECIALISED void roam(const gw_narrow *narrow, uint64_t state, const uint64_t **rows, const uint64_t *legal,
                      gw_successors *out, size_t chunks) {
    uint32_t movers[64 * MOST_WORDS + 1];
    const uint32_t *end = list_movers(narrow, legal, movers);
    uint64_t *keys = out->keys;
    int64_t *costs = out->costs;
    size_t count = out->count;
    for (const uint32_t *mover = movers; mover < end; mover++) {
        const roamer piece = narrow->roamers[*mover];
        const uint64_t lifted = state ^ piece.own_bits;
        uint64_t room = row_for(narrow, piece.chunk, lifted)[piece.room_word];
        for (size_t other = 1; other < chunks; other++) room &= rows[piece.chunk + other][piece.room_word];
        uint64_t edge = piece.first_steps & room;
        room &= ~(edge | piece.own_place);
        do {
            int place = __builtin_ctzll(edge);
            uint64_t more = piece.onward[place] & room;
            room ^= more;
            edge = (edge & (edge - 1)) | more;
            keys[count] = lifted ^ piece.bits[place];
            costs[count++] = 1;
        } while (edge);
    }
    out->count = count;
}

SPECIALISED void expand(const gw_narrow *narrow, uint64_t state, gw_successors *out, size_t chunks) {
    const uint64_t *rows[2 * MOST_CHUNKS];
    uint64_t legal[MOST_WORDS];
    sift(narrow, state, rows, legal, chunks);
    if (narrow->roamers)
        roam(narrow, state, rows, legal, out, chunks);
    else
        make_moves(narrow->sieve, state, legal, out);
}

gw_status gw_sift_narrowly(const gw_narrow *narrow, uint64_t state, gw_successors *out) {
    if (!gw_successors_reserve(out, narrow->sieve->most_successors)) return GW_OUT_OF_MEMORY;
    if (narrow->sieve->chunk_count <= FEW_CHUNKS)
        expand(narrow, state, out, FEW_CHUNKS);
    else if (narrow->sieve->chunk_count < MOST_CHUNKS)
        expand(narrow, state, out, MOST_CHUNKS - 1);
    else
        expand(narrow, state, out, MOST_CHUNKS);
    return GW_OK;
}
