#include "engine/bounds/gap.h"

#include "core/array.h"
#include "core/spend.h"

enum { PLACE_BITS = 5, PLACE_MASK = 31, LOOK_AHEAD = 12 };

/* The tiles' places, five bits each, and their index; and where the gap may be. */
typedef struct standing {
    uint64_t places;
    uint32_t index, gaps;
} standing;

typedef struct layer {
    standing *items;
    size_t count, capacity;
} layer;

typedef struct filler {
    const uint32_t *beside;
    int count;
    uint32_t strides[GW_MAX_TRACKED];
    uint32_t *seen; /* By index: the places that the gap has been known at. */
    int8_t *costs;
    gw_budget *budget;
} filler;

static uint32_t place_of(uint64_t places, int tile) {
    return places >> PLACE_BITS * tile & PLACE_MASK;
}

static uint32_t taken_by(const filler *fill, uint64_t places) {
    uint32_t taken = 0;
    for (int tile = 0; tile < fill->count; tile++) taken |= 1U << place_of(places, tile);
    return taken;
}

static uint32_t region_of(const filler *fill, uint32_t gap, uint32_t taken) {
    uint32_t region = gap;
    for (uint32_t edge = gap; edge;) {
        uint32_t more = fill->beside[__builtin_ctz(edge)] & ~(taken | region);
        region |= more;
        edge = (edge & (edge - 1)) | more;
    }
    return region;
}

/* Lists every move of a tile into the region, known or not: they are looked up later, many at once. */
static void list_moves(const filler *fill, standing from, layer *moves) {
    standing *out = moves->items + moves->count;
    for (int tile = 0; tile < fill->count; tile++) {
        uint32_t place = place_of(from.places, tile);
        for (uint32_t open = fill->beside[place] & from.gaps; open; open &= open - 1) {
            uint32_t to = (uint32_t)__builtin_ctz(open), index = from.index + (to - place) * fill->strides[tile];
            __builtin_prefetch(&fill->seen[index]);
            *out++ = (standing){from.places ^ (uint64_t)(place ^ to) << PLACE_BITS * tile, index, 1U << place};
        }
    }
    moves->count = (size_t)(out - moves->items);
}

static bool make_room(const filler *fill, layer *list, size_t more) {
    standing *items = gw_reserve(fill->budget, list->items, &list->capacity, list->count + more + 1, sizeof *items);
    if (items) list->items = items;
    return items != NULL;
}

static bool keep_new(const filler *fill, layer *moves, int8_t cost, layer *next) {
    if (!make_room(fill, next, moves->count)) return false;
    size_t unseen = 0;
    for (size_t i = 0; i < moves->count; i++) {
        moves->items[unseen] = moves->items[i];
        unseen += !(fill->seen[moves->items[i].index] & moves->items[i].gaps);
    }
    for (size_t i = 0; i < unseen; i++) {
        standing reached = moves->items[i];
        uint32_t *seen = &fill->seen[reached.index];
        if (*seen & reached.gaps) continue;
        if (!*seen) fill->costs[reached.index] = cost;
        *seen |= reached.gaps = region_of(fill, reached.gaps, taken_by(fill, reached.places));
        next->items[next->count++] = reached;
    }
    moves->count = 0;
    return true;
}

/* Every move can be undone, so searching backward is the same as searching forward. */
static gw_status search_from(const filler *fill, standing goal) {
    layer now = {0}, next = {0}, moves = {0};
    uint64_t unpolled = 0;
    bool fits = make_room(fill, &moves, (size_t)LOOK_AHEAD * GW_MAX_TRACKED * GW_MAX_TILES);
    if (fits) moves.items[moves.count++] = goal;
    gw_status status = fits && keep_new(fill, &moves, 0, &next) ? GW_OK : GW_OUT_OF_MEMORY;
    for (int cost = 1; next.count && status == GW_OK; cost += cost < INT8_MAX) {
        layer spare = now;
        now = next;
        next = (layer){spare.items, 0, spare.capacity};
        for (size_t done = 0; done < now.count && status == GW_OK;) {
            for (int i = 0; i < LOOK_AHEAD && done < now.count; i++) list_moves(fill, now.items[done++], &moves);
            status = gw_spend(fill->budget, &unpolled, moves.count);
            if (!keep_new(fill, &moves, (int8_t)cost, &next)) status = GW_OUT_OF_MEMORY;
        }
    }
    gw_release(fill->budget, now.items);
    gw_release(fill->budget, next.items);
    gw_release(fill->budget, moves.items);
    return status;
}

gw_status gw_fill_with_gap(int8_t *costs, size_t size, const gw_targets *targets, gw_list kinds, gw_budget *budget) {
    const gw_tiling *tiling = targets->tiling;
    filler fill = {tiling->beside, kinds.count, {0}, gw_allocate_zeroed(budget, size, sizeof *fill.seen),
                   costs,          budget};
    if (!fill.seen) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(fill.seen, size * sizeof *fill.seen);
    standing goal = {0, 0, 1U << tiling->last_gap};
    for (int tile = 0; tile < kinds.count; tile++) {
        uint32_t home = (uint32_t)targets->kinds[kinds.items[tile]].first_home;
        fill.strides[tile] = tile ? fill.strides[tile - 1] * (uint32_t)tiling->place_count : 1;
        goal.places |= (uint64_t)home << PLACE_BITS * tile;
        goal.index += home * fill.strides[tile];
    }
    gw_status status = search_from(&fill, goal);
    gw_release(budget, fill.seen);
    return status;
}
