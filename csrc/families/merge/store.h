/* The boards that a walk has reached, in order, each with the play that led to it. Boards are compared whole: a hash
 * only says where to look. */
#ifndef GW_MERGE_STORE_H
#define GW_MERGE_STORE_H

#include "core/budget.h"
#include "families/merge/rules.h"

typedef struct gw_merge_node {
    uint64_t score;
    uint32_t parent;
    uint8_t direction; /* Of the move from the parent. */
    bool only_slid;    /* True if that move merged nothing. */
    uint64_t board[];
} gw_merge_node;

typedef struct gw_merge_slot {
    uint32_t hash;
    uint32_t number; /* Of the node, from 1; 0 in a free slot. */
} gw_merge_slot;

/* Nodes lie in blocks, so that none ever moves. */
typedef struct gw_merge_store {
    gw_budget *budget;
    size_t board_bytes;
    uint32_t count;
    int block_shift; /* A block holds 2^block_shift nodes. */
    char **blocks;
    size_t block_count, block_capacity;
    gw_merge_slot *slots;
    size_t slot_count;
} gw_merge_store;

/* `board_bytes` is a multiple of 8. */
void gw_merge_store_begin(gw_merge_store *store, gw_budget *budget, size_t board_bytes);
void gw_merge_store_end(gw_merge_store *store);

static inline gw_merge_node *gw_merge_node_at(const gw_merge_store *store, uint32_t index) {
    size_t within = index & (((size_t)1 << store->block_shift) - 1);
    char *block = store->blocks[index >> store->block_shift];
    return (gw_merge_node *)(void *)(block + within * (sizeof(gw_merge_node) + store->board_bytes));
}

/* Makes room for the draft: the node at index `count`, which is filled in where it lies and then kept or not. */
gw_status gw_merge_store_reserve(gw_merge_store *store);

/* The slot of the latest node with the draft's board, or a free one made ready for it. */
gw_merge_slot *gw_merge_store_find(gw_merge_store *store);

/* Keeps the draft, in the slot found for it. */
static inline void gw_merge_store_keep(gw_merge_store *store, gw_merge_slot *slot) {
    slot->number = ++store->count;
}

#endif
