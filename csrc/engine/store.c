#include "engine/store.h"

#include <string.h>

#include "core/random.h"

enum { FIRST_SLOTS = 256, FIRST_CAPACITY = 128, POLL_MASK = 0xffff };

uint64_t gw_state_hash(gw_state state) {
    uint64_t hash = gw_scramble(state.word);
    for (uint64_t at = 0; state.bytes && at < state.word; at += sizeof hash) {
        uint64_t chunk = 0;
        if (state.word - at >= sizeof chunk)
            memcpy(&chunk, state.bytes + at, sizeof chunk);
        else
            for (uint64_t i = at; i < state.word; i++) chunk = chunk << 8 | state.bytes[i];
        hash = gw_scramble(hash ^ chunk);
    }
    return hash;
}

gw_state gw_store_get(const gw_store *store, uint32_t number) {
    if (!store->in_arena[number]) return (gw_state){NULL, store->keys[number]};
    const unsigned char *record = store->arena + store->keys[number];
    uint32_t length = 0;
    memcpy(&length, record, sizeof length);
    return (gw_state){record + sizeof length, length};
}

static bool same(gw_state first, gw_state second) {
    if (first.word != second.word) return false;
    if (!first.bytes || !second.bytes) return first.bytes == second.bytes;
    return memcmp(first.bytes, second.bytes, first.word) == 0;
}

static uint32_t spare_bits(const gw_store *store, uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~store->slot_mask;
}

/* The old slots are let go first, since the keys are enough to fill the new ones. */
static gw_status grow_slots(gw_store *store) {
    uint64_t size = store->slots ? ((uint64_t)store->slot_mask + 1) * 2 : FIRST_SLOTS;
    gw_release(store->budget, store->slots);
    store->slots = size <= UINT32_MAX ? gw_allocate_zeroed(store->budget, size, sizeof *store->slots) : NULL;
    if (!store->slots) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(store->slots, size * sizeof *store->slots);
    store->slot_mask = (uint32_t)(size - 1);
    for (uint32_t number = 0; number < store->count; number++) {
        uint64_t hash = gw_state_hash(gw_store_get(store, number));
        uint32_t at = hash & store->slot_mask;
        while (store->slots[at]) at = (at + 1) & store->slot_mask;
        store->slots[at] = spare_bits(store, hash) | (number + 1);
        gw_status status = (number & POLL_MASK) == POLL_MASK ? gw_budget_poll(store->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

static bool grow_keys(gw_store *store) {
    uint32_t capacity = store->capacity ? store->capacity + store->capacity / 4 : FIRST_CAPACITY;
    uint64_t *keys = gw_resize(store->budget, store->keys, capacity, sizeof *keys);
    if (!keys) return false;
    store->keys = keys;
    bool *in_arena = gw_resize(store->budget, store->in_arena, capacity, sizeof *in_arena);
    if (!in_arena) return false;
    store->in_arena = in_arena;
    store->capacity = capacity;
    return true;
}

static bool append_bytes(gw_store *store, gw_state state) {
    uint32_t length = (uint32_t)state.word;
    size_t end = store->arena_used + sizeof length + length;
    if (length != state.word) return false;
    if (end > store->arena_capacity) {
        unsigned char *arena = gw_resize(store->budget, store->arena, end + end / 4, 1);
        if (!arena) return false;
        store->arena = arena;
        store->arena_capacity = end + end / 4;
    }
    memcpy(store->arena + store->arena_used, &length, sizeof length);
    memcpy(store->arena + store->arena_used + sizeof length, state.bytes, length);
    store->arena_used = end;
    return true;
}

gw_status gw_store_add(gw_store *store, gw_state state, uint64_t hash, uint32_t *number) {
    if (store->count >= store->slot_mask / 4 * 3) {
        gw_status status = grow_slots(store);
        if (status != GW_OK) return status;
    }
    uint32_t mask = store->slot_mask;
    uint32_t spare = spare_bits(store, hash);
    uint32_t at = hash & mask;
    for (; store->slots[at]; at = (at + 1) & mask) {
        *number = (store->slots[at] & mask) - 1;
        if ((store->slots[at] & ~mask) == spare && same(state, gw_store_get(store, *number))) return GW_OK;
    }
    uint64_t key = state.bytes ? store->arena_used : state.word;
    if (store->count == store->capacity && !grow_keys(store)) return GW_OUT_OF_MEMORY;
    if (state.bytes && !append_bytes(store, state)) return GW_OUT_OF_MEMORY;
    *number = store->count++;
    store->keys[*number] = key;
    store->in_arena[*number] = state.bytes != NULL;
    store->slots[at] = spare | store->count;
    return GW_OK;
}

void gw_store_release(gw_store *store) {
    gw_release(store->budget, store->keys);
    gw_release(store->budget, store->in_arena);
    gw_release(store->budget, store->arena);
    gw_release(store->budget, store->slots);
    *store = (gw_store){.budget = store->budget};
}
