/* Distinct boards, one after another in the order they were added, each with the move that first led to it. */
#ifndef GW_MERGE_FAST_STORE_H
#define GW_MERGE_FAST_STORE_H

#include "merge/fast/search.h"

/* Where a board lies, in words of the store. The start is not packed, and has only a place that stands for it. */
typedef uint32_t gw_place;
enum { GW_START_PLACE, GW_FIRST_PLACE };

typedef struct gw_stored {
    gw_place parent;
    uint16_t tiles;
    uint8_t lines, length;
    uint8_t step; /* The relative move from the parent. */
    bool upright, merged;
    /* The key: each line's tiles and then a 0, up to the last line that has any, with zeros to the end of the word.
     * Boards with the same key differ at most by a reflection, a turn and empty margins, so they have the same future. */
    _Alignas(uint32_t) uint8_t ranks[];
} gw_stored;

typedef struct gw_store {
    gw_budget *budget;
    size_t most_bytes;
    uint32_t *words;
    size_t word_capacity;
    gw_place end;
    struct gw_slot *slots;
    size_t slot_count, board_count;
} gw_store;

/* The boards from `first` up to `end`. */
typedef struct gw_span {
    gw_place first, end;
} gw_span;

gw_store gw_store_make(gw_budget *budget, size_t most_bytes);
void gw_store_free(gw_store *store);

/* Frees the table. The boards stay, but no more can be added. */
void gw_store_seal(gw_store *store);

static inline const gw_stored *gw_store_at(const gw_store *store, gw_place place) {
    return (const gw_stored *)(store->words + place);
}

gw_place gw_store_next(const gw_store *store, gw_place place);

/* Adds the board in one lane of a batch that was just expanded along `axis`, unless it is here already. */
gw_status gw_store_add(gw_store *store, const gw_batch *batch, int lane, int axis, gw_place parent);

/* Takes up to `most` boards that can share a batch off the front of the span, passing over those with more than
 * `most_tiles`. Returns how many. */
int gw_store_take(const gw_store *store, gw_span *span, int most_tiles, int most, gw_place *places);

/* Puts boards into the first lanes of a batch. */
void gw_store_load(const gw_store *store, const gw_search *search, const gw_place *places, int count, gw_batch *batch);

/* Fills in the kinds of the `depth` moves from the start to a board. */
void gw_store_trace(const gw_store *store, gw_place place, gw_move *moves, size_t depth);

#endif
