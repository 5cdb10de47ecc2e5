#include "families/merge/store.h"

#include <string.h>

#include "core/array.h"
#include "core/random.h"

enum { BLOCK_BYTES = 1 << 15, FIRST_SLOTS = 256, POLL_SLOTS = 1 << 16 };

void gw_merge_store_begin(gw_merge_store *store, gw_budget *budget, size_t board_bytes) {
    *store = (gw_merge_store){.budget = budget, .board_bytes = board_bytes};
    while ((sizeof(gw_merge_node) + board_bytes) << (store->block_shift + 1) <= BLOCK_BYTES) store->block_shift++;
}

void gw_merge_store_end(gw_merge_store *store) {
    for (size_t i = 0; i < store->block_count; i++) gw_release(store->budget, store->blocks[i]);
    gw_release(store->budget, store->blocks);
    gw_release(store->budget, store->slots);
}

static bool add_block(gw_merge_store *store) {
    char **blocks =
        gw_reserve(store->budget, store->blocks, &store->block_capacity, store->block_count + 1, sizeof *blocks);
    if (!blocks) return false;
    store->blocks = blocks;
    char *block =
        gw_allocate(store->budget, (size_t)1 << store->block_shift, sizeof(gw_merge_node) + store->board_bytes);
    if (block) store->blocks[store->block_count++] = block;
    return block != NULL;
}

static gw_status add_slots(gw_merge_store *store) {
    size_t count = store->slot_count ? store->slot_count * 2 : FIRST_SLOTS;
    gw_merge_slot *slots = gw_allocate_zeroed(store->budget, count, sizeof *slots);
    if (!slots) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(slots, count * sizeof *slots);
    gw_status status = GW_OK;
    for (size_t i = 0; i < store->slot_count && status == GW_OK; i++) {
        if ((i + 1) % POLL_SLOTS == 0) status = gw_budget_poll(store->budget);
        if (!store->slots[i].number) continue;
        size_t place = store->slots[i].hash & (count - 1);
        while (slots[place].number) place = (place + 1) & (count - 1);
        slots[place] = store->slots[i];
    }
    gw_release(store->budget, status == GW_OK ? store->slots : slots);
    if (status != GW_OK) return status;
    store->slots = slots;
    store->slot_count = count;
    return GW_OK;
}

gw_status gw_merge_store_reserve(gw_merge_store *store) {
    if (store->count == INT32_MAX) return GW_OUT_OF_MEMORY;
    if (store->count >> store->block_shift == store->block_count && !add_block(store)) return GW_OUT_OF_MEMORY;
    return store->count < store->slot_count / 2 ? GW_OK : add_slots(store);
}

static uint32_t hash_of(const uint64_t *board, size_t bytes) {
    uint64_t hash = 0;
    for (size_t i = 0; i < bytes / sizeof *board; i++) {
        uint64_t word = 0;
        memcpy(&word, board + i, sizeof word);
        hash = ((hash << 29 | hash >> 35) ^ word) * 0x9e3779b97f4a7c15U;
    }
    return (uint32_t)gw_scramble(hash);
}

gw_merge_slot *gw_merge_store_find(gw_merge_store *store) {
    const uint64_t *board = gw_merge_node_at(store, store->count)->board;
    uint32_t hash = hash_of(board, store->board_bytes);
    for (size_t place = hash;; place++) {
        gw_merge_slot *slot = &store->slots[place & (store->slot_count - 1)];
        if (!slot->number) {
            slot->hash = hash;
            return slot;
        }
        if (slot->hash == hash &&
            memcmp(gw_merge_node_at(store, slot->number - 1)->board, board, store->board_bytes) == 0)
            return slot;
    }
}
