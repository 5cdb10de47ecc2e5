#include "families/merge/fast/store.h"

#include <string.h>

#include "core/random.h"

enum { FIRST_SLOTS = 512, SLOTS_PER_POLL = 1 << 16, HEADER_WORDS = sizeof(gw_fast_stored) / sizeof(uint32_t) };

/* Free while its place is GW_START_PLACE. The hash only finds a board: its key decides whether it is the same. */
typedef struct gw_fast_slot {
    uint32_t hash;
    gw_fast_place place;
} gw_fast_slot;

gw_fast_store gw_fast_store_make(gw_budget *budget, size_t most_bytes) {
    return (gw_fast_store){.budget = budget, .most_bytes = most_bytes, .end = GW_FIRST_PLACE};
}

void gw_fast_store_seal(gw_fast_store *store) {
    gw_release(store->budget, store->slots);
    store->slots = NULL;
}

void gw_fast_store_free(gw_fast_store *store) {
    gw_fast_store_seal(store);
    gw_release(store->budget, store->words);
}

static size_t key_words(size_t tiles, size_t lines) {
    return (tiles + lines + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

gw_fast_place gw_fast_store_next(const gw_fast_store *store, gw_fast_place place) {
    const gw_fast_stored *board = gw_fast_store_at(store, place);
    return place + HEADER_WORDS + (gw_fast_place)key_words(board->tiles, board->lines);
}

static size_t spare_bytes(const gw_fast_store *store) {
    return store->most_bytes - store->word_capacity * sizeof *store->words - store->slot_count * sizeof *store->slots;
}

static gw_status grow_words(gw_fast_store *store, size_t needed) {
    size_t most = store->word_capacity + spare_bytes(store) / sizeof *store->words;
    if (most > UINT32_MAX) most = UINT32_MAX;
    if (needed > most) return GW_OUT_OF_MEMORY;
    size_t capacity = needed + needed / 2 + FIRST_SLOTS;
    if (capacity > most) capacity = most;
    uint32_t *words = gw_resize(store->budget, store->words, capacity, sizeof *words);
    if (!words) return GW_OUT_OF_MEMORY;
    store->words = words;
    store->word_capacity = capacity;
    return GW_OK;
}

static gw_status grow_slots(gw_fast_store *store) {
    size_t count = store->slot_count ? 2 * store->slot_count : FIRST_SLOTS;
    if (count > spare_bytes(store) / sizeof(gw_fast_slot)) return GW_OUT_OF_MEMORY;
    gw_fast_slot *slots = gw_allocate_zeroed(store->budget, count, sizeof *slots);
    if (!slots) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(slots, count * sizeof *slots);
    gw_status status = GW_OK;
    for (size_t old = 0; old < store->slot_count && status == GW_OK; old++) {
        if (old % SLOTS_PER_POLL == SLOTS_PER_POLL - 1) status = gw_budget_poll(store->budget);
        if (store->slots[old].place == GW_START_PLACE) continue;
        size_t index = store->slots[old].hash & (count - 1);
        while (slots[index].place != GW_START_PLACE) index = (index + 1) & (count - 1);
        slots[index] = store->slots[old];
    }
    gw_release(store->budget, store->slots);
    store->slots = slots;
    store->slot_count = count;
    return status;
}

/* Room for one more board of this batch, whose key is written a word past its end. */
static gw_status make_room(gw_fast_store *store, const gw_fast_batch *batch) {
    size_t lines = (size_t)batch->window.lines;
    size_t needed = (size_t)store->end + HEADER_WORDS + key_words(lines * (size_t)batch->window.length, lines) + 1;
    gw_status status = needed > store->word_capacity ? grow_words(store, needed) : GW_OK;
    return status == GW_OK && 2 * store->board_count >= store->slot_count ? grow_slots(store) : status;
}

/* Every cell is written, and only a tile is kept: the lines' lengths are too erratic to branch on. */
static void copy_lane(const gw_fast_batch *batch, int lane, gw_fast_stored *board) {
    const gw_fast_window window = batch->window;
    const gw_merge_lanes *cells = batch->cells;
    uint8_t *key = board->ranks;
    int tiles = 0, lines = 0, longest = 0;
    for (int line = 0; line < window.lines; line++, cells += window.stride) {
        int length = 0;
        for (int position = 0; position < window.ends[line / GW_BAND_LINES]; position++) {
            key[position] = cells[position].of[lane];
            length += key[position] != 0;
        }
        key[length] = 0;
        key += length + 1;
        tiles += length;
        lines = length ? line + 1 : lines;
        longest = length > longest ? length : longest;
    }
    memset(key, 0, sizeof(uint32_t));
    board->tiles = (uint16_t)tiles;
    board->lines = (uint8_t)lines;
    board->length = (uint8_t)longest;
}

static uint32_t hash_key(const uint32_t *key, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) hash = ((hash << 32 | hash >> 32) ^ key[i]) * 0x9e3779b97f4a7c15U;
    return (uint32_t)gw_scramble(hash);
}

static bool same_key(const gw_fast_stored *first, const gw_fast_stored *second) {
    return first->tiles == second->tiles && first->lines == second->lines &&
           memcmp(first->ranks, second->ranks, (size_t)first->tiles + first->lines) == 0;
}

gw_status gw_fast_store_add(gw_fast_store *store, const gw_fast_batch *batch, int lane, int axis,
                            gw_fast_place parent) {
    gw_status status = make_room(store, batch);
    if (status != GW_OK) return status;
    gw_fast_stored *board = (gw_fast_stored *)(store->words + store->end);
    copy_lane(batch, lane, board);
    uint32_t hash = hash_key(store->words + store->end + HEADER_WORDS, key_words(board->tiles, board->lines));
    size_t index = hash & (store->slot_count - 1);
    for (; store->slots[index].place != GW_START_PLACE; index = (index + 1) & (store->slot_count - 1))
        if (store->slots[index].hash == hash && same_key(board, gw_fast_store_at(store, store->slots[index].place)))
            return GW_OK;
    board->parent = parent;
    board->tiebreak = (uint8_t)(hash >> 24);
    board->distance = 0;
    board->step = gw_fast_step_of(axis, lane);
    board->upright = batch->upright;
    board->merged = batch->merged >> lane & 1;
    store->slots[index] = (gw_fast_slot){hash, store->end};
    store->end = gw_fast_store_next(store, store->end);
    store->board_count++;
    return GW_OK;
}

int gw_fast_store_take(const gw_fast_store *store, gw_fast_span *span, int worst_priority, int most,
                       gw_fast_place *places) {
    int count = 0;
    for (; span->first < span->end && count < most; span->first = gw_fast_store_next(store, span->first)) {
        const gw_fast_stored *board = gw_fast_store_at(store, span->first);
        if (gw_fast_stored_priority(board) > worst_priority) continue;
        if (count && board->upright != gw_fast_store_at(store, places[0])->upright) break;
        places[count++] = span->first;
    }
    return count;
}

static void load_lane(const gw_fast_stored *board, gw_fast_batch *batch, int lane) {
    const uint8_t *rank = board->ranks;
    for (ptrdiff_t line = 0; line < board->lines; line++, rank++)
        for (gw_merge_lanes *cell = batch->cells + line * batch->window.stride; *rank; cell++) cell->of[lane] = *rank++;
    batch->pending[GW_TURN] |= 1U << lane;
    /* If nothing merged, going straight on gives the parent's children, which are nearer the start. */
    batch->pending[GW_STRAIGHT] |= (uint32_t)board->merged << lane;
}

void gw_fast_store_load(const gw_fast_store *store, const gw_fast_search *search, const gw_fast_place *places,
                        int count, gw_fast_batch *batch) {
    int lines = search->kernel->side;
    int length = search->kernel->side;
    for (int lane = 0; lane < count; lane++) {
        const gw_fast_stored *board = gw_fast_store_at(store, places[lane]);
        if (board->lines > lines) lines = board->lines;
        if (board->length > length) length = board->length;
    }
    gw_fast_set_window(&batch->window, lines, length);
    batch->upright = gw_fast_store_at(store, places[0])->upright;
    batch->pending[GW_STRAIGHT] = batch->pending[GW_TURN] = 0;
    memset(batch->cells, 0, (size_t)lines * (size_t)length * sizeof *batch->cells);
    for (int lane = 0; lane < count; lane++) load_lane(gw_fast_store_at(store, places[lane]), batch, lane);
}

void gw_fast_store_trace(const gw_fast_store *store, gw_fast_place place, gw_move *moves, size_t depth) {
    for (; depth; place = gw_fast_store_at(store, place)->parent)
        moves[--depth].kind = gw_fast_store_at(store, place)->step;
}
