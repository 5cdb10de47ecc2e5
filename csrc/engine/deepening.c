/* A move changes the index of one group, so only that is looked up again. Where the board has a reflection that fixes
 * the gap's home, the reflected state is as far from the goal, and the same tables give a second estimate of that. */
#include "engine/deepening.h"

enum { MOVES_BETWEEN_PAUSES = 1 << 11, MOST_DEPTH = 4096, VIEWS = 2, NO_PLACE = GW_MAX_TILES };

/* Where a tile counts, as it is and as reflected. */
typedef struct share {
    const int8_t *costs;
    int32_t group, stride;
} share;

typedef struct diver {
    gw_deepening *search;
    gw_status status;
    bool begins_again;    /* With better bounds. */
    int32_t least_excess; /* Over the bound, of the moves that were cut off. */
    int64_t until_pause;
    uint8_t onward[GW_MAX_TILES][GW_MAX_TILES + 1]; /* By place: those beside it, then NO_PLACE. */
    uint8_t reflected[GW_MAX_TILES];
    share shares[GW_MAX_TILES][VIEWS];
    uint8_t tiles[GW_MAX_TILES]; /* By place. The gap's is stale. */
    int32_t indexes[VIEWS][GW_MAX_TILES];
    uint8_t gaps[MOST_DEPTH + 1]; /* Of the solution, by the moves that are left. */
} diver;

static bool pause(diver *dive) {
    gw_deepening *search = dive->search;
    int level = search->bounds->level;
    search->moves += MOVES_BETWEEN_PAUSES;
    dive->until_pause += MOVES_BETWEEN_PAUSES;
    dive->status = search->pause(search->self);
    dive->begins_again = search->bounds->level != level;
    return dive->status != GW_OK || dive->begins_again;
}

/* True to unwind: at the goal, or after a pause. No best way goes straight back to `last`. */
static bool dive_from(diver *dive, int gap, int last, int32_t rest, int32_t reflected_rest, int32_t left) {
    if (!rest) return true;
    if (dive->until_pause <= 0 && pause(dive)) return true;
    for (const uint8_t *from = dive->onward[gap]; *from != NO_PLACE; from++) {
        if (*from == last) continue;
        dive->until_pause--;
        const int place = *from, tile = dive->tiles[place];
        const share *own = dive->shares[tile], *image = own + 1;
        int32_t *index = &dive->indexes[0][own->group], before = *index, after = before + (gap - place) * own->stride;
        int32_t *other = &dive->indexes[1][image->group], other_before = *other;
        int32_t other_after = other_before + (dive->reflected[gap] - dive->reflected[place]) * image->stride;
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): every tile is in a group, and so has its shares. */
        int32_t new_rest = rest - own->costs[before] + own->costs[after];
        int32_t new_reflected = reflected_rest - image->costs[other_before] + image->costs[other_after];
        int32_t excess = 1 + (new_rest > new_reflected ? new_rest : new_reflected) - left;
        if (excess > 0) {
            dive->least_excess = excess < dive->least_excess ? excess : dive->least_excess;
            continue;
        }
        *index = after, *other = other_after, dive->tiles[gap] = (uint8_t)tile;
        if (dive_from(dive, place, gap, new_rest, new_reflected, left - 1)) {
            dive->gaps[left - 1] = (uint8_t)place;
            return true;
        }
        *index = before, *other = other_before, dive->tiles[place] = (uint8_t)tile;
    }
    return false;
}

static int32_t place_of(const gw_deepening *search, const uint64_t *state, int32_t tile) {
    return (int32_t)gw_get(state, search->targets->ground->world->kinds[tile].fields[0]);
}

/* Sets out the start, and returns the gap. */
static int set_out(diver *dive, int32_t rests[VIEWS]) {
    const gw_deepening *search = dive->search;
    const gw_tiling *tiling = search->targets->tiling;
    uint32_t taken = 0;
    rests[0] = rests[1] = 0;
    for (int32_t group = 0; group < search->bounds->group_count; group++) {
        const gw_pattern *pattern = &search->bounds->groups[group].pattern;
        const int8_t *costs = pattern->costs.cells;
        int32_t *index = &dive->indexes[0][group], *other = &dive->indexes[1][group];
        *index = *other = 0;
        for (int32_t i = 0, stride = 1; i < pattern->count; i++, stride *= tiling->place_count) {
            int32_t tile = pattern->kinds[i], twin = tiling->twins[tile], place = place_of(search, search->start, tile);
            dive->shares[tile][0] = dive->shares[twin][1] = (share){costs, group, stride};
            dive->tiles[place] = (uint8_t)tile;
            taken |= 1U << place;
            *index += place * stride;
            *other += tiling->reflected[place_of(search, search->start, twin)] * stride;
        }
        if (costs[*index] == GW_DEAD_END || costs[*other] == GW_DEAD_END) dive->status = GW_UNSOLVABLE;
        rests[0] += costs[*index];
        rests[1] += costs[*other];
    }
    return __builtin_ctz(~taken);
}

static gw_status trace(diver *dive, int gap, gw_successors *way) {
    const gw_deepening *search = dive->search;
    const gw_world *world = search->targets->ground->world;
    if (!gw_successors_reserve(way, (size_t)search->bound + 1)) return GW_OUT_OF_MEMORY;
    gw_successors_add(way, (gw_state){search->start, world->words}, 0, 0);
    for (int64_t left = search->bound; left-- > 0; gap = dive->gaps[left]) {
        gw_successors_add(way, gw_successor(way, way->count - 1), 1, 0);
        uint64_t *state = way->keys + (way->count - 1) * world->words;
        int32_t tile = 0;
        while (place_of(search, state, tile) != dive->gaps[left]) tile++;
        gw_put(state, world->kinds[tile].fields[0], (uint64_t)gap);
    }
    return GW_OK;
}

/* Moves can be undone, so no move leads from a live entry to a dead one. */
gw_status gw_deepen(gw_deepening *search, gw_successors *way) {
    const gw_tiling *tiling = search->targets->tiling;
    diver dive = {.search = search, .until_pause = MOVES_BETWEEN_PAUSES};
    for (int place = 0; place < tiling->place_count; place++) {
        uint8_t *onward = dive.onward[place];
        for (uint32_t beside = tiling->beside[place]; beside; beside &= beside - 1)
            *onward++ = (uint8_t)__builtin_ctz(beside);
        *onward = NO_PLACE;
        dive.reflected[place] = (uint8_t)tiling->reflected[place];
    }
    int gap = 0;
    for (bool found = false; !found && dive.status == GW_OK;) {
        int32_t rests[VIEWS];
        gap = set_out(&dive, rests);
        for (int view = 0; view < VIEWS; view++)
            search->bound = rests[view] > search->bound ? rests[view] : search->bound;
        if (search->bound > search->max_cost) dive.status = GW_UNSOLVABLE;
        if (dive.status == GW_OK && search->bound > MOST_DEPTH) dive.status = GW_OUT_OF_MEMORY;
        dive.least_excess = INT32_MAX;
        found = dive.status == GW_OK && dive_from(&dive, gap, NO_PLACE, rests[0], rests[1], (int32_t)search->bound);
        if (!found && dive.status == GW_OK) search->bound += dive.least_excess;
        found &= !dive.begins_again;
        dive.begins_again = false;
    }
    search->moves += (uint64_t)(MOVES_BETWEEN_PAUSES - dive.until_pause);
    return dive.status == GW_OK && way ? trace(&dive, gap, way) : dive.status;
}
