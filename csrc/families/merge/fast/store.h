/* Distinct boards, one after another in the order they were added, each with the move that first led to it. */
#ifndef GW_MERGE_FAST_STORE_H
#define GW_MERGE_FAST_STORE_H

#include "families/merge/fast/search.h"

/* Where a board lies, in words of the store. The start is not packed, and has only a place that stands for it. */
typedef uint32_t gw_fast_place;
enum { GW_START_PLACE, GW_FIRST_PLACE };

typedef struct gw_fast_stored {
    gw_fast_place parent;
    uint16_t tiles;
    uint8_t lines, length;
    uint8_t step : 2; /* The relative move from the parent. */
    bool upright : 1, merged : 1;
    uint8_t tiebreak;  /* Some bits of the hash. */
    uint16_t distance; /* A beam's guess at how far the board is from the ceiling; elsewhere 0. */
    /* The key: each line's tiles and then a 0, up to the last line that has any, with zeros to the end of the word.
     * Boards with the same key differ at most by a reflection, a turn and empty margins, so they fare alike. */
    _Alignas(uint32_t) uint8_t ranks[];
} gw_fast_stored;

enum { GW_ANY_PRIORITY = (UINT16_MAX + 1) << 8 };

typedef struct gw_fast_store {
    gw_budget *budget;
    size_t most_bytes;
    uint32_t *words;
    size_t word_capacity;
    gw_fast_place end;
    struct gw_fast_slot *slots;
    size_t slot_count, board_count;
} gw_fast_store;

/* The boards from `first` up to `end`. */
typedef struct gw_fast_span {
    gw_fast_place first, end;
} gw_fast_span;

gw_fast_store gw_fast_store_make(gw_budget *budget, size_t most_bytes);
void gw_fast_store_free(gw_fast_store *store);

/* Frees the table. The boards stay, but no more can be added. */
void gw_fast_store_seal(gw_fast_store *store);

static inline gw_fast_stored *gw_fast_store_at(const gw_fast_store *store, gw_fast_place place) {
    return (gw_fast_stored *)(store->words + place);
}

/* Lower for a board that looks more promising. */
static inline int gw_fast_stored_priority(const gw_fast_stored *board) {
    return board->distance << 8 | board->tiebreak;
}

gw_fast_place gw_fast_store_next(const gw_fast_store *store, gw_fast_place place);

/* Adds the board in one lane of a batch that was just expanded along `axis`, unless it is here already. */
gw_status gw_fast_store_add(gw_fast_store *store, const gw_fast_batch *batch, int lane, int axis, gw_fast_place parent);

/* Takes up to `most` boards that can share a batch off the front of the span, passing over those above
 * `worst_priority`. Returns how many. */
int gw_fast_store_take(const gw_fast_store *store, gw_fast_span *span, int worst_priority, int most,
                       gw_fast_place *places);

/* Puts boards into the first lanes of a batch. */
void gw_fast_store_load(const gw_fast_store *store, const gw_fast_search *search, const gw_fast_place *places,
                        int count, gw_fast_batch *batch);

/* Fills in the kinds of the `depth` moves from the start to a board. */
void gw_fast_store_trace(const gw_fast_store *store, gw_fast_place place, gw_move *moves, size_t depth);

#endif
