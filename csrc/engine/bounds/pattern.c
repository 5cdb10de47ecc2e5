#include "engine/bounds/pattern.h"

#include <string.h>

#include "core/spend.h"
#include "engine/queue.h"

enum { MOST_ENTRIES = 1 << 25, MOST_WIDE_ENTRIES = 1 << 16, NOBODY = 0 };

/* In the queue, the tracked pieces' places lie side by side in 32 bits. */
typedef struct builder {
    gw_pattern *pattern;
    const gw_targets *targets;
    const gw_world *world;
    gw_field fields[GW_MAX_TRACKED];
    bool has_untracked[GW_MAX_TRACKED]; /* Of its kind. */
    unsigned alike;                     /* A bit for each that has a like among them. */
    int64_t most;
    gw_queue queue;
    gw_status status;
    uint64_t unpolled;

    int32_t places[GW_MAX_TRACKED]; /* In hand, */
    uint8_t *occupants;             /* and by cell, the bit of the piece that covers it. */
} builder;

static uint64_t choose(uint64_t count, int chosen) {
    uint64_t ways = 1;
    for (int i = 0; i < chosen && ways <= MOST_ENTRIES; i++) ways = ways * (count - (uint64_t)i) / (uint64_t)(i + 1);
    return ways;
}

/* How many alike pieces stand just before this one. */
static int alike_before(const gw_pattern *pattern, int piece) {
    int count = 0;
    while (count < piece && pattern->kinds[piece - count - 1] == pattern->kinds[piece]) count++;
    return count;
}

/* Alike pieces are ranked together in the combinatorial number system, and the ranks are digits in a mixed radix. This
 * is the weight of the digit of piece `end`, or past the last piece, the size. */
static uint64_t stride_of(const gw_pattern *pattern, const gw_world *world, int end) {
    uint64_t stride = 1;
    if (end < pattern->count) end -= alike_before(pattern, end);
    for (int piece = 0; piece < end && stride <= MOST_ENTRIES; piece++)
        if (piece + 1 == end || pattern->kinds[piece + 1] != pattern->kinds[piece])
            stride *=
                choose((uint64_t)world->kinds[pattern->kinds[piece]].place_count, alike_before(pattern, piece) + 1);
    return stride;
}

uint32_t gw_pattern_size(const gw_pattern *pattern, const gw_world *world) {
    uint32_t bits = 0;
    for (int piece = 0; piece < pattern->count; piece++)
        bits += gw_bits_for(world->kinds[pattern->kinds[piece]].place_count);
    uint64_t size = bits < 32 ? stride_of(pattern, world, pattern->count) : 0;
    return size <= MOST_ENTRIES ? (uint32_t)size : 0;
}

static void sort_alike(const gw_pattern *pattern, int32_t *places) {
    for (int piece = 1; piece < pattern->count; piece++)
        for (int at = piece; at > 0 && pattern->kinds[at - 1] == pattern->kinds[at] && places[at - 1] > places[at];
             at--) {
            int32_t place = places[at];
            places[at] = places[at - 1];
            places[at - 1] = place;
        }
}

typedef struct entry {
    uint32_t index, packed;
} entry;

static entry entry_of(const builder *build, const int32_t *places) {
    entry found = {0, 0};
    for (int piece = 0; piece < build->pattern->count; piece++) {
        found.index += build->pattern->offsets[piece][places[piece]];
        found.packed |= (uint32_t)places[piece] << build->fields[piece].shift;
    }
    return found;
}

static inline void reach(builder *build, entry reached, int64_t cost) {
    cost = cost < build->most ? cost : build->most;
    /* As an unsigned number, GW_DEAD_END is above every cost. */
    if ((uint64_t)gw_grid_get(&build->pattern->costs, reached.index) <= (uint64_t)cost) return;
    gw_grid_put(&build->pattern->costs, reached.index, cost);
    if (!gw_queue_push(&build->queue, reached.packed, (uint64_t)cost, cost)) build->status = GW_OUT_OF_MEMORY;
}

/* Adds the piece's bit to its cells, or takes it away again. Returns the other pieces there. */
static inline unsigned toggle(builder *build, int piece) {
    const gw_kind *kind = &build->world->kinds[build->pattern->kinds[piece]];
    gw_place place = kind->places[build->places[piece]];
    unsigned met = build->occupants[place.cell] ^= (uint8_t)(1 << piece);
    for (int32_t i = 2; !kind->one_cell && i < kind->poses[place.pose].count; i += 2)
        met |= build->occupants[place.cell + gw_offset(build->world, kind->poses[place.pose], i)] ^=
            (uint8_t)(1 << piece);
    return met & ~(1U << piece);
}

static void reach_goals(builder *build, int piece) {
    if (piece == build->pattern->count) {
        reach(build, entry_of(build, build->places), 0);
        return;
    }
    int32_t kind = build->pattern->kinds[piece], *place = &build->places[piece];
    *place = alike_before(build->pattern, piece) ? place[-1] + 1 : 0;
    for (; *place < build->world->kinds[kind].place_count && build->status == GW_OK; ++*place) {
        if (!gw_set_has(build->targets->kinds[kind].homes, *place)) continue;
        if (toggle(build, piece) == NOBODY) reach_goals(build, piece + 1);
        toggle(build, piece);
        if (build->status == GW_OK) build->status = gw_spend(build->queue.budget, &build->unpolled, 1);
    }
}

enum { UNTRACKED = -1, IMPOSSIBLE = -2 };

/* Which piece, other than `known`, has made this transfer. */
static int piece_after(const builder *build, gw_transfer transfer, int known) {
    int found = UNTRACKED; /* Only the last of some alike pieces knows whether they are all there are. */
    for (int piece = 0; piece < build->pattern->count; piece++) {
        if (build->pattern->kinds[piece] != transfer.kind) continue;
        if (piece != known && build->places[piece] == transfer.to) return piece;
        if (!build->has_untracked[piece]) found = IMPOSSIBLE;
    }
    return found;
}

/* Takes back a move that ends with this piece where it is. */
static inline void undo_move(builder *build, entry after, int64_t cost, int piece, int32_t arrival) {
    const gw_pattern *pattern = build->pattern;
    const gw_ground *ground = build->targets->ground;
    const gw_ground_move *move = &ground->moves[arrival / 2];
    int mover = piece, other = UNTRACKED;
    if (move->other.kind != GW_NONE) {
        mover = arrival % 2 ? piece_after(build, move->mover, piece) : piece;
        other = arrival % 2 ? piece : piece_after(build, move->other, piece);
        /* If both are tracked, it is enough to do this once. */
        if (mover == IMPOSSIBLE || other == IMPOSSIBLE || (arrival % 2 && mover != UNTRACKED)) return;
    }
    unsigned met = 0, moved = (mover < 0 ? 0 : 1U << mover) | (other < 0 ? 0 : 1U << other);
    for (int32_t i = 0; i < move->cell_count; i++) met |= build->occupants[ground->cells[move->first_cell + i]];
    if (met & ~moved) return;
    int owner = move->other.from != move->other.to ? other : mover;
    if (pattern->is_total || owner >= (int)pattern->helped) cost += move->cost;
    if (moved == 1U << piece && !(moved & build->alike)) {
        int32_t from = arrival % 2 ? move->other.from : move->mover.from, to = build->places[piece];
        after.index += pattern->offsets[piece][from] - pattern->offsets[piece][to];
        after.packed ^= (uint32_t)(from ^ to) << build->fields[piece].shift;
        reach(build, after, cost);
        return;
    }
    int32_t before[GW_MAX_TRACKED];
    memcpy(before, build->places, sizeof before);
    if (mover >= 0) before[mover] = move->mover.from;
    if (other >= 0) before[other] = move->other.from;
    sort_alike(pattern, before);
    reach(build, entry_of(build, before), cost);
}

static void search_backward(builder *build) {
    const gw_pattern *pattern = build->pattern;
    for (uint64_t cost = 0; build->status == GW_OK && gw_queue_peek(&build->queue, &cost);) {
        uint64_t packed = gw_queue_pop(&build->queue), work = 1;
        for (int piece = 0; piece < pattern->count; piece++)
            build->places[piece] = (int32_t)gw_get(&packed, build->fields[piece]);
        entry after = entry_of(build, build->places);
        if (gw_grid_get(&pattern->costs, after.index) < (int64_t)cost) continue;
        for (int piece = 0; piece < pattern->count; piece++) toggle(build, piece);
        for (int piece = 0; piece < pattern->count; piece++) {
            const gw_target *target = &build->targets->kinds[pattern->kinds[piece]];
            const int32_t *block = target->first_arrival + build->places[piece];
            for (int32_t i = block[0]; i < block[1]; i++, work++)
                undo_move(build, after, (int64_t)cost, piece, target->arrivals[i]);
        }
        for (int piece = 0; piece < pattern->count; piece++) toggle(build, piece);
        if (build->status == GW_OK) build->status = gw_spend(build->queue.budget, &build->unpolled, work);
    }
}

static bool lay_out(builder *build, gw_arena *arena) {
    gw_pattern *pattern = build->pattern;
    uint32_t shift = 0, size = gw_pattern_size(pattern, build->world);
    for (int piece = 0; piece < pattern->count; piece++) {
        const gw_kind *kind = &build->world->kinds[pattern->kinds[piece]];
        int before = alike_before(pattern, piece);
        uint64_t stride = stride_of(pattern, build->world, piece);
        build->fields[piece] = (gw_field){0, shift, ((uint64_t)1 << gw_bits_for(kind->place_count)) - 1};
        shift += gw_bits_for(kind->place_count);
        build->has_untracked[piece] = before + 1 < kind->capacity;
        if (before) build->alike |= 3U << (piece - 1);
        if (!GW_TAKE_ROOM(arena, pattern->offsets[piece], kind->place_count)) return false;
        for (int32_t place = before; place < kind->place_count; place++)
            pattern->offsets[piece][place] = (uint32_t)(stride * choose((uint64_t)place, before + 1));
    }
    int width = !build->targets->tiling && (size <= MOST_WIDE_ENTRIES || pattern->count == 1) ? 2 : 1;
    build->most = width == 2 ? INT16_MAX : INT8_MAX;
    pattern->costs = (gw_grid){.width = width, .cells = gw_arena_take(arena, size, (size_t)width)};
    if (pattern->costs.cells) memset(pattern->costs.cells, UINT8_MAX, (size_t)size * (size_t)width);
    return pattern->costs.cells != NULL;
}

gw_status gw_pattern_build(gw_pattern *pattern, const gw_targets *targets, gw_arena *arena) {
    builder build = {.pattern = pattern, .targets = targets, .world = targets->ground->world};
    if (!lay_out(&build, arena)) return GW_OUT_OF_MEMORY;
    if (targets->tiling)
        return gw_fill_with_gap(pattern->costs.cells, gw_pattern_size(pattern, build.world), targets,
                                (gw_list){pattern->kinds, pattern->count}, arena->budget);
    build.occupants = gw_allocate_zeroed(arena->budget, (size_t)build.world->cells, 1);
    if (!build.occupants) return GW_OUT_OF_MEMORY;
    build.queue = (gw_queue){.budget = arena->budget, .stacked_below = (uint64_t)build.most + 1};
    reach_goals(&build, 0);
    search_backward(&build);
    gw_queue_release(&build.queue);
    gw_release(arena->budget, build.occupants);
    return build.status;
}
