#include "families/merge/layer.h"

static uint32_t count_above(const gw_merge_layer *layer, uint64_t score) {
    uint32_t count = 0;
    for (uint32_t index = layer->next; index < layer->end; index++) count += layer->nodes[index].score > score;
    return count;
}

/* The least score that no more than `width` nodes of the layer exceed. */
static uint64_t cutoff_score(const gw_merge_layer *layer, uint32_t width) {
    uint64_t low = 0;
    uint64_t high = 0;
    for (uint32_t index = layer->next; index < layer->end; index++) high |= layer->nodes[index].score;
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        if (count_above(layer, middle) <= width)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

bool gw_merge_limit_layer(gw_merge_layer *layer, uint32_t width) {
    bool whole = layer->end - layer->next <= width;
    layer->cutoff = whole ? 0 : cutoff_score(layer, width);
    layer->ties = whole ? width : width - count_above(layer, layer->cutoff);
    return whole;
}

bool gw_merge_may_improve(const gw_merge_layer *layer, uint32_t node) {
    const gw_merge_space *space = layer->space;
    int64_t moves = gw_merge_moves_left(layer);
    if (moves <= 0 || !space->bound) return moves > 0;
    gw_merge_gain most = space->bound(space->context, gw_table_key(&layer->boards, layer->nodes[node].board), moves);
    most.score = gw_merge_add_scores(most.score, layer->nodes[node].score);
    return gw_merge_compare(layer->game, most, layer->depth + 1) > 0;
}

/* A move that merged nothing left each of its lines in order. If order is all that matters, another move along those
 * lines gives what it gave from the parent, a move sooner. */
static unsigned useful_directions(const gw_merge_layer *layer, gw_merge_node node) {
    unsigned spent = node.only_slid && layer->space->ignores_gaps ? 3U << 2 * gw_merge_axis_of(node.direction) : 0;
    return layer->game->rules.directions & ~spent;
}

int gw_merge_take_roots(gw_merge_layer *layer, gw_merge_root *roots) {
    int count = 0;
    for (; layer->next < layer->end && count < GW_MERGE_AT_ONCE && layer->game->status == GW_OK; layer->next++) {
        gw_merge_node node = layer->nodes[layer->next];
        if (node.score < layer->cutoff || (node.score == layer->cutoff && layer->ties == 0)) continue;
        layer->ties -= node.score == layer->cutoff;
        if (gw_merge_may_improve(layer, layer->next))
            roots[count++] = (gw_merge_root){
                gw_table_key(&layer->boards, node.board), {node.score, layer->next, 1}, useful_directions(layer, node)};
        else
            gw_merge_pace(layer->game, 1);
    }
    return layer->game->status == GW_OK ? count : 0;
}
