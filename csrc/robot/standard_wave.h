/* Breadth-first search, a tile of 16 x 16 heads at a time, over a list of the tiles that hold the frontier.
 *
 * No move shifts the head by more than one row and one column, so tiles overlap by a row and a column, and every move
 * lies within one of them. What a tile finds on its border it shares with the tiles that hold that border too:
 *
 *   bit (i, j) of tile (y, x) is the cell in row 15 y + i - 1, column 15 x + j - 1
 *
 * A tile is listed only when it has gained a place, so the work is linear. The wave starts at the goal: a goal that is
 * walled in then ends it at once, as a start that is walled in ends the sweep. */
#ifndef GW_ROBOT_STANDARD_WAVE_H
#define GW_ROBOT_STANDARD_WAVE_H

#include <string.h>

#include "robot/standard_descent.h"

enum { TILE_PITCH = 15, TILE_WORK = 16, UNBUILT = 0, BUILT = 1 };

/* A move changes the distance by one at most, so the distance modulo 3 tells which neighbours are nearer. */
enum { PHASES = 3 };

typedef struct places {
    patch flat, upright;
} places;

typedef struct tile {
    places unseen;
    places frontier[2]; /* At even and at odd distances. */
    patch squares;
} tile;

typedef struct history {
    places phases[PHASES];
} history;

typedef struct wave {
    const course *course;
    size_t across, count; /* Of tiles. */
    tile *tiles;          /* Each is built when it is first reached. */
    history *histories;   /* NULL unless the solution is wanted. */
    uint32_t *stamps;     /* UNBUILT, BUILT, or BUILT + 1 + the last distance that the tile was listed for. */
    uint32_t *lists[2];
    uint32_t *listed;  /* The end of the list being filled. */
    uint32_t distance; /* Of the places being found. */
    uint64_t unseen;   /* The places in all tiles built, when they were built. */
} wave;

/* Where a head is kept, in the last of the tiles that hold it. */
typedef struct address {
    size_t tile;
    unsigned word, bit; /* Within a `places`. */
} address;

static inline address address_of(const wave *self, spot head) {
    unsigned row = (unsigned)(head.row + 1), col = (unsigned)(head.col + 1);
    return (address){row / TILE_PITCH * self->across + col / TILE_PITCH,
                     (unsigned)head.upright * 4 + row % TILE_PITCH / 4, row % TILE_PITCH % 4 * 16 + col % TILE_PITCH};
}

static inline uint64_t word_of(const places *set, unsigned word) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)set + word * sizeof bits, sizeof bits);
    return bits;
}

static inline bool wave_is_at(const void *search, spot head, int32_t steps) {
    const wave *self = search;
    address at = address_of(self, head);
    return self->stamps[at.tile] != UNBUILT &&
           word_of(&self->histories[at.tile].phases[(uint32_t)steps % PHASES], at.word) >> at.bit & 1;
}

/* Leaves out the last row and column, which the next tiles count. */
static inline uint64_t count_places(const places *set) {
    uint64_t count = 0;
    for (unsigned word = 0; word < 8; word++)
        count += (uint64_t)__builtin_popcountll(word_of(set, word) & 0x7fff7fff7fff7fffU >> (word % 4 == 3) * 16);
    return count;
}

/* Seventeen bits of the floor, from bit `shift` of a word on. */
static inline uint64_t floor_bits(const uint64_t *word, unsigned shift) {
    return (word[0] >> shift | word[1] << 1 << (63 - shift)) & 0x1ffff;
}

static void build_tile(wave *self, size_t index) {
    const ptrdiff_t stride = self->course->stride;
    size_t first_bit = index % self->across * TILE_PITCH + 64 - 2;
    const uint64_t *word =
        self->course->floor + ((ptrdiff_t)(index / self->across * TILE_PITCH) - 2) * stride + first_bit / 64 - 1;
    uint64_t above = floor_bits(word, first_bit % 64), heads[4] = {0}, tails[4] = {0};
    for (unsigned row = 0; row < 16; row++) {
        uint64_t bits = floor_bits(word += stride, first_bit % 64);
        heads[row / 4] |= bits >> 1 << row % 4 * 16;
        tails[row / 4] |= (bits & 0xffff) << row % 4 * 16;
    }
    patch free_cells = patch_of(heads[0], heads[1], heads[2], heads[3]);
    patch flat = both(free_cells, patch_of(tails[0], tails[1], tails[2], tails[3]));
    tile *built = &self->tiles[index];
    *built = (tile){.unseen = {flat, both(free_cells, either(downward(free_cells), patch_of(above >> 1, 0, 0, 0)))},
                    .squares = both(flat, downward(flat))};
    if (self->histories) memset(&self->histories[index], 0, sizeof *self->histories);
    self->stamps[index] = BUILT;
    self->unseen += count_places(&built->unseen);
}

static inline bool any_within(places set, patch area) {
    return meet(either(set.flat, set.upright), area);
}

/* Adds to a built tile's next frontier those of the places that it has not seen, and leaves only those in `found`. */
static inline bool add_to_frontier(wave *self, size_t index, places *found) {
    tile *target = &self->tiles[index];
    *found = (places){both(found->flat, target->unseen.flat), both(found->upright, target->unseen.upright)};
    patch any = either(found->flat, found->upright);
    if (!meet(any, any)) return false;
    places *next = &target->frontier[self->distance % 2];
    target->unseen = (places){without(target->unseen.flat, found->flat), without(target->unseen.upright, found->upright)};
    *next = (places){either(next->flat, found->flat), either(next->upright, found->upright)};
    *self->listed = (uint32_t)index;
    self->listed += self->stamps[index] != BUILT + 1 + self->distance;
    self->stamps[index] = BUILT + 1 + self->distance;
    return true;
}

static inline void offer(wave *self, size_t index, places found) {
    if (self->stamps[index] == UNBUILT) build_tile(self, index);
    add_to_frontier(self, index, &found);
}

static inline patch every_row(uint64_t bits) {
    uint64_t word = bits * 0x0001000100010001U;
    return patch_of(word, word, word, word);
}

static inline void share_sideways(wave *self, size_t index, places found) {
    if (any_within(found, every_row(1)))
        offer(self, index - 1, (places){rightward(found.flat, TILE_PITCH), rightward(found.upright, TILE_PITCH)});
    if (any_within(found, every_row(1 << TILE_PITCH)))
        offer(self, index + 1, (places){leftward(found.flat, TILE_PITCH), leftward(found.upright, TILE_PITCH)});
}

/* A place lies on the board, so each tile that it is shared with exists. */
__attribute__((always_inline)) static inline void share(wave *self, size_t index, places found) {
    share_sideways(self, index, found);
    if (any_within(found, patch_of(0xffff, 0, 0, 0))) {
        places moved = {top_row_at_bottom(found.flat), top_row_at_bottom(found.upright)};
        offer(self, index - self->across, moved);
        share_sideways(self, index - self->across, moved);
    }
    if (any_within(found, patch_of(0, 0, 0, (uint64_t)0xffff << 48))) {
        places moved = {bottom_row_at_top(found.flat), bottom_row_at_top(found.upright)};
        offer(self, index + self->across, moved);
        share_sideways(self, index + self->across, moved);
    }
}

/* All that is one move from `from`, if it fits. */
static inline places neighbours(places from, patch squares) {
    patch flat_below = downward(from.flat), upright_beside = rightward(from.upright, 1);
    patch entered = both(squares, either(either(from.flat, from.upright), either(flat_below, upright_beside)));
    patch flat_along = either(rightward(from.flat, 1), leftward(from.flat, 1));
    patch upright_along = either(downward(from.upright), upward(from.upright));
    return (places){either(either(entered, flat_along), upward(entered)),
                    either(either(entered, upright_along), leftward(entered, 1))};
}

static inline void advance_tile(wave *self, size_t index) {
    places *frontier = &self->tiles[index].frontier[(self->distance - 1) % 2];
    if (self->histories) {
        places *phase = &self->histories[index].phases[(self->distance - 1) % PHASES];
        *phase = (places){either(phase->flat, frontier->flat), either(phase->upright, frontier->upright)};
    }
    places found = neighbours(*frontier, self->tiles[index].squares);
    memset(frontier, 0, sizeof *frontier);
    const uint64_t sides = 0x8001800180018001U;
    patch border = patch_of(sides | 0xffff, sides, sides, sides | (uint64_t)0xffff << 48);
    if (add_to_frontier(self, index, &found) && any_within(found, border)) share(self, index, found);
}

static void seed(wave *self, spot head) {
    address at = address_of(self, head);
    uint64_t words[8] = {0};
    words[at.word] = (uint64_t)1 << at.bit;
    places found = {patch_of(words[0], words[1], words[2], words[3]), patch_of(words[4], words[5], words[6], words[7])};
    offer(self, at.tile, found);
    share(self, at.tile, found);
}

static inline gw_status spread_wave(wave *self) {
    self->listed = self->lists[0];
    for (int i = 0; i < self->course->goal_count; i++) seed(self, self->course->goals[i]);
    const address start = address_of(self, self->course->start);
    if (self->stamps[start.tile] == UNBUILT) build_tile(self, start.tile);
    gw_status status = GW_OK;
    while (status == GW_OK && word_of(&self->tiles[start.tile].unseen, start.word) >> start.bit & 1) {
        const uint32_t *first = self->lists[self->distance % 2], *end = self->listed;
        if (first == end) return GW_UNSOLVABLE;
        self->listed = self->lists[++self->distance % 2];
        for (const uint32_t *next = first; next < end; next++) advance_tile(self, *next);
        status = gw_robot_spend(self->course->task, (uint64_t)(end - first) * TILE_WORK);
    }
    return status;
}

static inline uint64_t places_seen(const wave *self) {
    uint64_t seen = self->unseen;
    for (size_t index = 0; index < self->count; index++)
        if (self->stamps[index] != UNBUILT) seen -= count_places(&self->tiles[index].unseen);
    return seen;
}

/* Shares one block out among the wave's arrays, and returns it. A list has room for a last write that is not kept. */
static inline void *lay_wave(wave *self) {
    const course *found = self->course;
    self->across = (size_t)(found->task->board->cols + 1) / TILE_PITCH + 1;
    self->count = ((size_t)(found->task->board->rows + 1) / TILE_PITCH + 1) * self->across;
    size_t histories = found->solution ? self->count : 0;
    size_t bytes = self->count * sizeof(tile) + histories * sizeof(history) + (self->count * 3 + 2) * sizeof(uint32_t);
    char *block = gw_allocate(found->task->budget, bytes + sizeof(patch), 1);
    if (!block) return NULL;
    gw_prefer_huge_pages(block, bytes);
    self->tiles = (tile *)(block + -(uintptr_t)block % sizeof(patch));
    history *after_tiles = (history *)(self->tiles + self->count);
    self->histories = found->solution ? after_tiles : NULL;
    self->stamps = memset(after_tiles + histories, UNBUILT, self->count * sizeof(uint32_t));
    self->lists[0] = self->stamps + self->count;
    self->lists[1] = self->lists[0] + self->count + 1;
    return block;
}

static inline gw_status run_wave(course *found, gw_result *result) {
    wave self = {.course = found};
    void *block = lay_wave(&self);
    if (!block) return GW_OUT_OF_MEMORY;
    gw_status status = spread_wave(&self);
    found->steps = (int32_t)self.distance;
    uint64_t seen = places_seen(&self);
    if (seen > result->states) result->states = seen;
    if (status == GW_OK && found->solution) status = descend(found, found->start, false, wave_is_at, &self, result);
    gw_release(found->task->budget, block);
    return status;
}

#endif
