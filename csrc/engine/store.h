/* The states that a search has found, numbered in the order of finding and compared exactly. */
#ifndef GW_ENGINE_STORE_H
#define GW_ENGINE_STORE_H

#include "core/budget.h"

/* A word, or a run of bytes. The two kinds are never equal. */
typedef struct gw_state {
    const unsigned char *bytes; /* NULL for a word. */
    uint64_t word;              /* For bytes, their number. */
} gw_state;

/* Zeroed, with `budget` set, this is an empty store. */
typedef struct gw_store {
    gw_budget *budget;
    uint32_t count, capacity;
    uint64_t *keys; /* A state's word, or where its length and bytes lie in `arena`. */
    bool *in_arena;
    unsigned char *arena;
    size_t arena_used, arena_capacity;
    /* Open addressing, at most three quarters full. A slot is 0 when free, and otherwise
     *
     *     | spare bits of the state's hash | the state's number + 1 |
     *                                       \____ slot_mask _______/
     *
     * so that most other states are passed over without a look at their keys. */
    uint32_t *slots;
    uint32_t slot_mask;
} gw_store;

uint64_t gw_state_hash(gw_state state);

/* Starts to fetch the memory that adding a state with this hash will read. */
static inline void gw_store_expect(const gw_store *store, uint64_t hash) {
    if (store->slots) __builtin_prefetch(&store->slots[hash & store->slot_mask]);
}

/* Finds the state's number. A new state is copied in, and gets the number that `count` had. */
gw_status gw_store_add(gw_store *store, gw_state state, uint64_t hash, uint32_t *number);

/* The bytes stay where they are until the next state is added. */
gw_state gw_store_get(const gw_store *store, uint32_t number);

void gw_store_release(gw_store *store);

#endif
