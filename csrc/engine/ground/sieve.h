/* Finds all of a state's legal moves at once. The state is cut into chunks of a few bits. Each chunk's value picks a
 * row of a table, which has a bit for every ground move that those bits allow, and the AND of the rows is the legal
 * moves. A move is then (state & kept) ^ flipped.
 *
 *     state:  | 011 010 | 000 100 | 001 |     rows[0][011010]  1 1 0 1 1 0 ...
 *               chunk 0   chunk 1   ...       rows[1][000100]  0 1 1 1 0 0 ...
 *                                                       legal  0 1 0 1 0 0 ...
 *
 * Where one piece makes every move, its place picks a block of the moves instead, so the rows may be long. */
#ifndef GW_ENGINE_GROUND_SIEVE_H
#define GW_ENGINE_GROUND_SIEVE_H

#include "engine/ground/ground.h"
#include "engine/ground/walkers.h"
#include "engine/space.h"

enum { GW_MAX_CHUNKS = 48, GW_LISTED_AT_ONCE = 3 };

typedef uint64_t gw_word_pair __attribute__((vector_size(16), aligned(8), may_alias));

typedef struct gw_chunk {
    gw_field field;
    const uint64_t *rows;
} gw_chunk;

/* What the rows and masks leave undone for a move. */
enum { GW_RETEST = 1, GW_REDO_EFFECTS = 2, GW_GO_ON = 4 };

typedef struct gw_sieve {
    const gw_ground *ground;
    gw_arena arena;
    size_t move_words, row_words; /* The walkers' words follow the moves'. */
    gw_chunk chunks[GW_MAX_CHUNKS];
    int chunk_count;
    const uint64_t *open;   /* The row of all that is not ruled out altogether. */
    int32_t key;            /* The kind whose one piece makes every move, or GW_NONE. */
    size_t most_successors; /* Of one state. */

    uint64_t *masks; /* For each bit of the moves' words, and each word of the state: kept, then flipped. */
    uint8_t *chores; /* By move. */
    bool is_plain;   /* No move has chores or changes nothing, and there is no invariant. */

    gw_walker *walkers;      /* By rule; zeroed if it is none. */
    const gw_walker *merged; /* The one whose steps are merged into the next move, or NULL. */

    /* Scratch. */
    uint32_t *legal;
    int32_t *steps_to; /* By place. */
} gw_sieve;

/* Leaves out the moves that `futile`, which may be NULL, marks. If it `merges`, a successor may lie several moves away.
 * GW_OVERSIZED if this world cannot be sifted. Release the arena whatever the status. */
gw_status gw_sieve_build(gw_sieve *sieve, const gw_ground *ground, const bool *futile, bool merges, gw_budget *budget);

/* As a space's `expand`. */
gw_status gw_sift(const gw_sieve *sieve, const uint64_t *state, gw_successors *out);

/* The last, if there is none. */
static inline uint32_t gw_lowest_bit(uint64_t bits) {
    return (uint32_t)__builtin_ctzll(bits | (uint64_t)1 << 63);
}

/* Appends the numbers of the bits. The first few are written whether or not they are there, since a loop whose end
 * cannot be predicted costs more than they do. */
static inline __attribute__((always_inline)) uint32_t *gw_list_bits(uint32_t *out, uint64_t bits, size_t word,
                                                                    int at_once) {
    do {
        for (int i = 0; i < at_once; i++) {
            *out = (uint32_t)(64 * word) + gw_lowest_bit(bits);
            out += bits != 0;
            bits &= bits - 1;
        }
    } while (bits);
    return out;
}

/* The first of the triggers that a move fires, in gw_world.links; or GW_NONE. */
static inline int32_t gw_first_link(const gw_world *world, const gw_ground_move *move) {
    return move->mover.kind == GW_NONE ? GW_NONE : world->kinds[move->mover.kind].places[move->mover.to].link;
}

#endif
