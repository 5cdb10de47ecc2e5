#include "families/merge/fast/layers.h"

bool gw_fast_layers_open(gw_fast_layers *layers, gw_fast_search *search, size_t most_bytes) {
    if (!gw_fast_dive_open(&layers->workspace, search, 1)) return false;
    layers->search = search;
    layers->store = gw_fast_store_make(search->request->budget, most_bytes);
    layers->depth = 0;
    layers->layer = (gw_fast_span){GW_FIRST_PLACE, GW_FIRST_PLACE};
    layers->layer_size = 1;
    return true;
}

void gw_fast_layers_close(gw_fast_layers *layers) {
    gw_fast_store_free(&layers->store);
    gw_fast_dive_close(&layers->workspace);
}

gw_status gw_fast_layers_adopt(const gw_fast_layers *layers, gw_fast_place root, const gw_fast_route *route) {
    gw_fast_search *search = layers->search;
    size_t depth = (size_t)layers->depth;
    gw_status status = gw_fast_route_adopt(route, search, search->best + 1, depth);
    if (status == GW_OK && search->request->solution)
        gw_fast_store_trace(&layers->store, root, search->result->moves, depth);
    return status;
}

static gw_status expand_axis(gw_fast_layers *layers, const gw_fast_batch *loaded, const gw_fast_place *places,
                             int axis) {
    gw_fast_search *search = layers->search;
    gw_fast_parents *chosen = &layers->workspace.parents;
    gw_fast_batch *children = layers->workspace.stack[1];
    gw_fast_place parents[GW_PARENTS] = {0};
    int count = 0;
    for (uint32_t lanes = loaded->pending[axis]; lanes; lanes &= lanes - 1)
        parents[count++] = places[__builtin_ctz(lanes)];
    if (!count) return GW_OK;
    chosen->sources[0] = (gw_fast_source){loaded, loaded->pending[axis], axis};
    chosen->source_count = 1;
    uint32_t reached = search->kernel->expand(chosen, search->best + 1, children);
    children->upright = gw_fast_search_ends_upright(search, loaded, axis);
    search->result->states += 2 * (uint64_t)count;
    gw_status status = GW_OK;
    if (reached) {
        int lane = __builtin_ctz(reached);
        gw_fast_route route = {.length = 1, .steps = {gw_fast_step_of(axis, lane)}};
        status = gw_fast_layers_adopt(layers, parents[lane % GW_PARENTS], &route);
    }
    for (uint32_t lanes = children->pending[GW_TURN]; lanes && status == GW_OK; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        status = gw_fast_store_add(&layers->store, children, lane, axis, parents[lane % GW_PARENTS]);
    }
    return status;
}

/* A tile rises at most one rank a move, so only tiles within `moves` ranks of the target can add up to it. */
static bool may_reach(const gw_fast_stored *board, int target, int64_t moves) {
    if (moves >= target - 1) return true;
    uint64_t sum = 0;
    for (int i = 0; i < board->tiles + board->lines; i++)
        sum += (uint64_t)(board->ranks[i] >= target - moves) << board->ranks[i];
    return sum >> target;
}

static gw_status expand_boards(gw_fast_layers *layers, const gw_fast_place *places, int count) {
    gw_fast_search *search = layers->search;
    gw_fast_batch *loaded = gw_fast_dive_begin(&layers->workspace, search->best, search->ceiling);
    if (layers->depth == 0)
        gw_fast_search_load_start(search, loaded);
    else
        gw_fast_store_load(&layers->store, search, places, count, loaded);
    for (int lane = 0; lane < count && layers->depth; lane++) {
        if (may_reach(gw_fast_store_at(&layers->store, places[lane]), search->best + 1,
                      search->max_moves - layers->depth))
            continue;
        loaded->pending[GW_STRAIGHT] &= ~(1U << lane);
        loaded->pending[GW_TURN] &= ~(1U << lane);
    }
    gw_status status = gw_fast_search_poll(search, 0);
    for (int axis = GW_AXES - 1; axis >= 0 && status == GW_OK; axis--)
        status = expand_axis(layers, loaded, places, axis);
    return status;
}

gw_status gw_fast_layers_advance(gw_fast_layers *layers, int worst_priority) {
    size_t known = layers->store.board_count;
    gw_fast_place places[GW_PARENTS] = {GW_START_PLACE};
    gw_status status = layers->depth == 0 ? expand_boards(layers, places, 1) : GW_OK;
    gw_fast_span rest = layers->layer;
    while (status == GW_OK && rest.first < rest.end && !gw_fast_search_is_over(layers->search)) {
        int count = gw_fast_store_take(&layers->store, &rest, worst_priority, GW_PARENTS, places);
        if (count) status = expand_boards(layers, places, count);
    }
    if (status != GW_OK || gw_fast_search_is_over(layers->search)) return status;
    layers->depth++;
    layers->layer = (gw_fast_span){layers->layer.end, layers->store.end};
    layers->layer_size = layers->store.board_count - known;
    return GW_OK;
}

bool gw_fast_layers_are_over(const gw_fast_layers *layers) {
    const gw_fast_search *search = layers->search;
    return layers->layer_size == 0 || layers->depth == search->max_moves || gw_fast_search_is_over(search);
}
