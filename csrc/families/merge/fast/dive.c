#include "families/merge/fast/dive.h"

#include <limits.h>
#include <string.h>

enum { CELLS_PER_POLL = 1 << 16, CELLS_OF_OVERHEAD = 16, EXPANSIONS_BEFORE_FORESIGHT = 8, THIN = 5 };

/* Generator 1 gives up on a board at a count of states, which its seeds therefore depend on: under `max_states` every
 * board that the bound leaves is moved. */
static bool may_foresee(const gw_fast_search *search) {
    return !search->request->max_states;
}

bool gw_fast_dive_open(gw_fast_dive *dive, const gw_fast_search *search, int moves) {
    int trail_length = search->request->solution ? moves : 0;
    size_t cells = gw_fast_search_cells(search);
    size_t rows = cells + (size_t)trail_length + 1;
    size_t batch_bytes = sizeof(gw_fast_batch) + rows * sizeof(gw_merge_lanes);
    dive->capacity = moves + 1 + (search->rows == search->cols ? 0 : GW_SPARE_BATCHES);
    size_t bytes = sizeof(gw_merge_lanes) + (size_t)dive->capacity * batch_bytes + rows * sizeof(gw_merge_half_lanes);
    bool is_small = bytes <= sizeof dive->room && bytes <= search->request->budget->memory_limit;
    dive->memory = is_small ? NULL : gw_allocate(search->request->budget, bytes, 1);
    if (!is_small && !dive->memory) return false;
    char *room = (char *)gw_merge_align_lanes(is_small ? dive->room : dive->memory);
    for (int i = 0; i < dive->capacity; i++, room += batch_bytes) {
        gw_fast_batch *batch = dive->stack[i] = (gw_fast_batch *)room;
        batch->cells = (gw_merge_lanes *)(batch + 1);
        batch->trail = batch->cells + cells;
    }
    dive->parents.scratch = (gw_merge_half_lanes *)room;
    dive->parents.trail_length = trail_length;
    dive->search = search;
    dive->moves = moves;
    dive->states = 0;
    dive->route.root = 0;
    return true;
}

void gw_fast_dive_close(gw_fast_dive *dive) {
    gw_release(dive->search->request->budget, dive->memory);
}

gw_fast_batch *gw_fast_dive_begin(gw_fast_dive *dive, int best, int enough) {
    gw_fast_batch *roots = dive->stack[0];
    dive->height = 1;
    dive->fruitless = 0;
    dive->best = best;
    dive->enough = enough;
    memset(&roots->moves_left, dive->moves, sizeof roots->moves_left);
    roots->most_moves_left = dive->moves;
    /* The start is not packed, so it must never be pruned. */
    roots->target = INT_MAX;
    if (dive->parents.trail_length) {
        memset(roots->trail, 0, (size_t)dive->parents.trail_length * sizeof *roots->trail);
        for (int lane = 0; lane < GW_LANES; lane++) roots->trail[0].of[lane] = (uint8_t)lane;
    }
    return roots;
}

/* Foresight pays in proving that no better tile can be made, but delays finding one. Its work for each
 * line is too much for a thin board. */
static bool foresees(const gw_fast_dive *dive) {
    const gw_fast_search *search = dive->search;
    return dive->fruitless >= EXPANSIONS_BEFORE_FORESIGHT && search->rows > THIN && search->cols > THIN &&
           may_foresee(search);
}

static bool is_spent(const gw_fast_batch *batch) {
    return !(batch->pending[GW_STRAIGHT] | batch->pending[GW_TURN]);
}

/* Without the instruction for it, the compiler would call a slower function. */
static int count_lanes(uint32_t lanes) {
    lanes -= lanes >> 1 & 0x55555555;
    lanes = (lanes & 0x33333333) + (lanes >> 2 & 0x33333333);
    return (int)(((lanes + (lanes >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

typedef struct selection {
    int room;
    int most_moves_left;
    bool upright;
} selection;

/* Takes as many of the batch's pending lanes as there is room for. */
static void select_lanes(gw_fast_dive *dive, gw_fast_batch *batch, int axis, selection *chosen) {
    uint32_t lanes = batch->pending[axis];
    bool upright = gw_fast_search_ends_upright(dive->search, batch, axis);
    if (!lanes || !chosen->room || (dive->parents.source_count && upright != chosen->upright)) return;
    uint32_t rest = 0;
    int count = count_lanes(lanes);
    if (count > chosen->room) {
        rest = lanes;
        for (count = 0; count < chosen->room; count++) rest &= rest - 1;
    }
    batch->pending[axis] = rest;
    dive->parents.sources[dive->parents.source_count++] = (gw_fast_source){batch, lanes ^ rest, axis};
    chosen->room -= count;
    chosen->upright = upright;
    if (batch->most_moves_left > chosen->most_moves_left) chosen->most_moves_left = batch->most_moves_left;
}

static void drop_batch(gw_fast_dive *dive, int index) {
    gw_fast_batch *dropped = dive->stack[index];
    for (dive->height--; index < dive->height; index++) dive->stack[index] = dive->stack[index + 1];
    dive->stack[index] = dropped;
}

/* Takes parents from the top of the stack down, so boards of different depths share a batch and few lanes go to waste.
 * Turns come first: they merge more, and so find a high tile sooner. */
static selection select_parents(gw_fast_dive *dive) {
    selection chosen = {GW_PARENTS, 0, false};
    dive->parents.source_count = 0;
    for (int index = dive->height - 1; index >= 0 && chosen.room; index--) {
        gw_fast_batch *batch = dive->stack[index];
        if (dive->height + batch->most_moves_left > dive->capacity) break;
        if (batch->target <= dive->best) dive->search->kernel->prune(batch, dive->best + 1, foresees(dive));
        select_lanes(dive, batch, GW_TURN, &chosen);
        select_lanes(dive, batch, GW_STRAIGHT, &chosen);
        if (is_spent(batch)) drop_batch(dive, index);
    }
    return chosen;
}

static void note_better(gw_fast_dive *dive, const gw_fast_batch *batch, int lane) {
    dive->best++;
    dive->fruitless = 0;
    int length = dive->route.length = dive->moves - batch->moves_left.of[lane];
    if (!dive->parents.trail_length) return;
    for (int i = 0; i < length; i++) dive->route.steps[length - 1 - i] = batch->trail[i].of[lane];
    dive->route.root = batch->trail[length].of[lane];
}

/* With one move left the bound is exact, so a move that it leaves need not be made. */
static void note_last_move(gw_fast_dive *dive, const gw_fast_batch *batch) {
    int axis = batch->pending[GW_TURN] ? GW_TURN : GW_STRAIGHT;
    note_better(dive, batch, __builtin_ctz(batch->pending[axis]));
    dive->route.steps[dive->route.length++] = gw_fast_step_of(axis, 0);
}

static void expand_parents(gw_fast_dive *dive, selection chosen) {
    const gw_fast_kernel *kernel = dive->search->kernel;
    gw_fast_batch *children = dive->stack[dive->height];
    uint32_t reached = kernel->expand(&dive->parents, dive->best + 1, children);
    dive->states += 2 * (uint64_t)(GW_PARENTS - chosen.room);
    children->upright = chosen.upright;
    children->most_moves_left = chosen.most_moves_left - 1;
    dive->fruitless++;
    if (reached) note_better(dive, children, __builtin_ctz(reached));
    if (dive->best < dive->enough) {
        kernel->prune(children, dive->best + 1, foresees(dive));
        if (is_spent(children)) return;
        if (children->most_moves_left == 1 && may_foresee(dive->search))
            note_last_move(dive, children);
        else
            dive->height++;
    }
    if (dive->best == dive->enough) dive->height = 0;
}

void gw_fast_dive_advance(gw_fast_dive *dive, int expansions) {
    for (; expansions && dive->height; expansions--) {
        selection chosen = select_parents(dive);
        if (dive->parents.source_count) expand_parents(dive, chosen);
    }
}

int gw_fast_dive_expansions_per_poll(const gw_fast_dive *dive) {
    return CELLS_PER_POLL / ((int)gw_fast_search_cells(dive->search) + CELLS_OF_OVERHEAD);
}

gw_status gw_fast_route_adopt(const gw_fast_route *route, gw_fast_search *search, int rank, size_t depth) {
    gw_status status = gw_fast_search_improve(search, rank, depth + (size_t)route->length);
    if (status != GW_OK || !search->request->solution) return status;
    for (int i = 0; i < route->length; i++) search->result->moves[depth + (size_t)i].kind = route->steps[i];
    return GW_OK;
}
