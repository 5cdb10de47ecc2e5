/* Breadth-first search, a tile at a time, over a list of the tiles that hold the frontier. What a tile finds on its
 * border it shares with the tiles that hold that border too. A tile is listed only when it has gained a place, so the
 * work is linear. */
#ifndef GW_ROBOT_STANDARD_WAVE_H
#define GW_ROBOT_STANDARD_WAVE_H

#include "families/robot/standard_descent.h"
#include "families/robot/standard_tile.h"

enum { TILE_WORK = 16, UNBUILT = 0, BUILT = 1 };

/* A move changes the distance by one at most, so the distance modulo 3 tells which neighbours are nearer. */
enum { PHASES = 3 };

typedef struct history {
    places phases[PHASES];
} history;

typedef struct wave {
    const bitboard *bitboard;
    uint32_t across, count; /* Of tiles. */
    tile *tiles;            /* Each is built when it is first reached. */
    history *histories;     /* NULL unless the solution is wanted. */
    uint32_t *stamps;       /* UNBUILT, BUILT, or BUILT + 1 + the last distance that the tile was listed for. */
    uint32_t *lists;        /* Two, for even and odd distances, each with room for a last write that is not kept. */
    uint32_t *listed;       /* The end of the list being filled. */
    uint32_t distance;      /* Of the places being found. */
    uint64_t unseen;        /* The places in all tiles built, when they were built. */
} wave;

static inline bool wave_is_at(const void *search, position head, int32_t steps) {
    const wave *self = search;
    address at = address_of(self->across, head);
    return self->stamps[at.tile] != UNBUILT &&
           word_of(&self->histories[at.tile].phases[(uint32_t)steps % PHASES], at.word) >> at.bit & 1;
}

HOT uint32_t *list_for(const wave *self, uint32_t distance) {
    return self->lists + (size_t)(distance % 2) * (self->count + 1);
}

/* Adds to a built tile's next frontier those of the places that it has not seen, and returns them. */
HOT places add_to_frontier(wave *self, size_t index, places found) {
    tile *target = &self->tiles[index];
    places unseen = target->unseen, *next = &target->frontier[self->distance % 2];
    found = (places){both(found.flat, unseen.flat), both(found.upright, unseen.upright)};
    target->unseen = (places){without(unseen.flat, found.flat), without(unseen.upright, found.upright)};
    *next = joined(*next, found);
    /* Without a branch, since no processor can guess when a front will leave a tile. */
    uint32_t gained = any_within(found, either(found.flat, found.upright));
    uint32_t stamp = self->stamps[index], now = BUILT + 1 + self->distance;
    *self->listed = (uint32_t)index;
    self->listed += gained & (stamp != now);
    self->stamps[index] = stamp + ((now - stamp) & -gained);
    return found;
}

HOT void offer(wave *self, size_t index, places found) {
    if (__builtin_expect(self->stamps[index] == UNBUILT, false)) {
        self->unseen += build_tile(self->bitboard, (uint32_t)index / self->across, (uint32_t)index % self->across,
                                   &self->tiles[index]);
        if (self->histories) memset(&self->histories[index], 0, sizeof *self->histories);
        self->stamps[index] = BUILT;
    }
    add_to_frontier(self, index, found);
}

static inline patch every_row(uint64_t bits) {
    uint64_t word = bits * 0x0001000100010001U;
    return patch_of(word, word, word, word);
}

HOT void share_sideways(wave *self, size_t index, places found) {
    if (any_within(found, every_row(1)))
        offer(self, index - 1, (places){rightward(found.flat, TILE_PITCH), rightward(found.upright, TILE_PITCH)});
    if (any_within(found, every_row(1 << TILE_PITCH)))
        offer(self, index + 1, (places){leftward(found.flat, TILE_PITCH), leftward(found.upright, TILE_PITCH)});
}

/* A place lies on the board, so each tile that it is shared with exists. */
HOT void share(wave *self, size_t index, places found) {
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

static inline patch tile_border(void) {
    const uint64_t sides = 0x8001800180018001U;
    return patch_of(sides | 0xffff, sides, sides, sides | (uint64_t)0xffff << 48);
}

/* A frontier that lies in one tile advances in registers, until its next step would meet the border or find nothing. */
HOT void advance_alone(wave *self, uint32_t index, uint32_t last_distance) {
    tile *lone = &self->tiles[index];
    places frontier = lone->frontier[self->distance % 2], unseen = lone->unseen;
    lone->frontier[self->distance % 2] = no_places();
    for (; self->distance < last_distance; self->distance++) {
        places found = neighbours(frontier, lone->squares);
        found = (places){both(found.flat, unseen.flat), both(found.upright, unseen.upright)};
        if (any_within(found, tile_border()) || !any_within(found, either(found.flat, found.upright))) break;
        unseen = (places){without(unseen.flat, found.flat), without(unseen.upright, found.upright)};
        frontier = found;
    }
    lone->unseen = unseen;
    lone->frontier[self->distance % 2] = frontier;
    self->listed = list_for(self, self->distance);
    *self->listed++ = index;
}

HOT void advance_tile(wave *self, size_t index) {
    places *frontier = &self->tiles[index].frontier[(self->distance - 1) % 2], from = *frontier;
    *frontier = no_places();
    if (self->histories) {
        places *phase = &self->histories[index].phases[(self->distance - 1) % PHASES];
        *phase = joined(*phase, from);
    }
    places found = add_to_frontier(self, index, neighbours(from, self->tiles[index].squares));
    if (any_within(found, tile_border())) share(self, index, found);
}

/* Spreads from `start` until it meets `goal` or has gone `limit` moves; GW_UNSOLVABLE if it runs dry first. It works on
 * a copy of the wave, which stays in registers as all that is given its address is inlined. */
static gw_status spread_wave(wave *state, const cluster *start, const cluster *goal, uint32_t limit) {
    wave copy = *state, *self = &copy;
    memset(self->stamps, UNBUILT, self->count * sizeof *self->stamps);
    self->listed = self->lists;
    self->distance = 0;
    self->unseen = 0;
    offer(self, start->tile, start->heads);
    share(self, start->tile, start->heads);
    gw_status status = GW_OK;
    while (status == GW_OK && self->distance < limit) {
        if (self->stamps[goal->tile] != UNBUILT) {
            const places *reached = &self->tiles[goal->tile].frontier[self->distance % 2];
            if (meet(reached->flat, goal->heads.flat) || meet(reached->upright, goal->heads.upright)) break;
        }
        const uint32_t *list = list_for(self, self->distance);
        if (self->listed == list + 1 && *list != goal->tile && !self->histories) advance_alone(self, *list, limit - 1);
        const uint32_t *first = list_for(self, self->distance), *end = self->listed;
        self->listed = list_for(self, ++self->distance);
        for (const uint32_t *next = first; next < end; next++) advance_tile(self, *next);
        status =
            first == end ? GW_UNSOLVABLE : gw_robot_spend(self->bitboard->task, (uint64_t)(end - first) * TILE_WORK);
    }
    *state = copy;
    return status;
}

/* One of the goals in the last frontier. */
static inline position goal_reached(const wave *self) {
    for (const position *goal = self->bitboard->goals;; goal++) {
        address at = address_of(self->across, *goal);
        if (self->stamps[at.tile] != UNBUILT &&
            word_of(&self->tiles[at.tile].frontier[self->distance % 2], at.word) >> at.bit & 1)
            return *goal;
    }
}

static inline uint64_t places_seen(const wave *self) {
    uint64_t seen = self->unseen;
    for (size_t index = 0; index < self->count; index++)
        if (self->stamps[index] != UNBUILT) seen -= count_places(&self->tiles[index].unseen);
    return seen;
}

/* Shares one block out among the wave's arrays, and returns it. */
static inline void *lay_wave(wave *self) {
    const bitboard *found = self->bitboard;
    self->across = (uint32_t)tiles_along(found->task->board->cols);
    self->count = (uint32_t)tiles_along(found->task->board->rows) * self->across;
    size_t histories = found->solution ? self->count : 0;
    size_t bytes = self->count * sizeof(tile) + histories * sizeof(history) + (self->count * 3 + 2) * sizeof(uint32_t);
    char *block = gw_allocate(found->task->budget, bytes + sizeof(patch), 1);
    if (!block) return NULL;
    gw_prefer_huge_pages(block, bytes);
    self->tiles = (tile *)(block + -(uintptr_t)block % sizeof(patch));
    history *after_tiles = (history *)(self->tiles + self->count);
    self->histories = found->solution ? after_tiles : NULL;
    self->stamps = (uint32_t *)(after_tiles + histories);
    self->lists = self->stamps + self->count;
    return block;
}

/* A short wave from the goal comes first, so that a goal that is walled in costs no search of all the rest. */
static inline gw_status find_distance(wave *self) {
    const bitboard *found = self->bitboard;
    const gw_robot_task *task = found->task;
    position target = {FLAT, task->ends.goal.row, task->ends.goal.col};
    cluster start = cluster_of(self->across, found->start, &found->start, 1);
    cluster goal = cluster_of(self->across, target, found->goals, found->goal_count);
    uint32_t short_way = (uint32_t)(task->board->rows + task->board->cols) / 32;
    gw_status status = short_way > 0 ? spread_wave(self, &goal, &start, short_way) : GW_OK;
    return status == GW_OK ? spread_wave(self, &start, &goal, UINT32_MAX) : status;
}

static inline gw_status run_wave(bitboard *found, gw_result *result) {
    wave self = {.bitboard = found};
    void *block = lay_wave(&self);
    if (!block) return GW_OUT_OF_MEMORY;
    gw_status status = find_distance(&self);
    found->steps = (int32_t)self.distance;
    uint64_t seen = places_seen(&self);
    if (seen > result->states) result->states = seen;
    if (status == GW_OK && found->solution) status = descend(found, goal_reached(&self), wave_is_at, &self, result);
    gw_release(found->task->budget, block);
    return status;
}

#endif
