#include "merge/fast/fast.h"

#include <string.h>

typedef struct node {
    size_t parent;
    int64_t depth;
    int move, top;
    uint8_t ranks[];
} node;

static void slide(const gw_grid *board, const node *from, node *to, int move) {
    bool upright = move <= GW_MOVE_DOWN;
    int lines = upright ? board->cols : board->rows, length = upright ? board->rows : board->cols;
    int across = upright ? 1 : board->cols, along = upright ? board->cols : 1, first = 0;
    if (move & 1) first = (length - 1) * along, along = -along;
    memset(to->ranks, 0, gw_grid_count(board));
    to->top = from->top;
    for (int line = 0; line < lines; line++) {
        int write = first + line * across - along, open = 0;
        for (int i = 0; i < length; i++) {
            int rank = from->ranks[first + line * across + i * along];
            if (!rank) continue;
            if (rank == open) rank++, open = 0;
            else write += along, open = rank;
            to->ranks[write] = (uint8_t)rank;
            if (rank > to->top) to->top = rank;
        }
    }
}

static bool can_reach(const node *at, size_t cells, int rank, int64_t left) {
    uint64_t sum = 0;
    for (size_t i = 0; i < cells; i++)
        if (at->ranks[i] && rank - at->ranks[i] <= left) sum += (uint64_t)1 << at->ranks[i];
    return sum >> rank;
}

static node *node_at(char *nodes, size_t size, size_t index) {
    return (node *)(nodes + size * index);
}

gw_status gw_merge_fast_solve(const gw_grid *board, int64_t max_moves, const gw_request *request, gw_result *result) {
    enum { SLOTS = 1 << 20 };
    size_t cells = gw_grid_count(board), size = (sizeof(node) + cells + 7) / 8 * 8, room = 8, count = 1, best = 0;
    char *nodes = gw_allocate_zeroed(request->budget, room, size);
    uint32_t *seen = gw_allocate_zeroed(request->budget, SLOTS, sizeof *seen);
    gw_status status = nodes && seen ? GW_OK : GW_OUT_OF_MEMORY;
    for (size_t i = 0; !status && i < cells; i++) {
        node *root = node_at(nodes, size, 0);
        int64_t tile = gw_grid_get(board, i);
        root->ranks[i] = tile ? (uint8_t)__builtin_ctzll((uint64_t)tile) : 0;
        if (root->ranks[i] > root->top) root->top = root->ranks[i];
    }
    for (size_t next = 0; !status && next < count; next++) {
        if (count + 4 > room) {
            char *grown = gw_resize(request->budget, nodes, room *= 2, size);
            if (grown) nodes = grown;
            else status = GW_OUT_OF_MEMORY;
        }
        if (!status) status = gw_budget_poll(request->budget);
        node *from = node_at(nodes, size, next);
        if (!can_reach(from, cells, node_at(nodes, size, best)->top + 1, max_moves - from->depth)) continue;
        for (int move = 0; !status && move < 4; move++) {
            node *to = node_at(nodes, size, count);
            slide(board, from, to, move);
            uint32_t hash = 0;
            for (size_t i = 0; i < cells; i++) hash = hash * 31 + to->ranks[i];
            if (!memcmp(node_at(nodes, size, seen[hash % SLOTS])->ranks, to->ranks, cells)) continue;
            if (!memcmp(from->ranks, to->ranks, cells)) continue;
            to->parent = next, to->depth = from->depth + 1, to->move = move;
            if (to->top > node_at(nodes, size, best)->top) best = count;
            seen[hash % SLOTS] = (uint32_t)count++;
        }
    }
    if (nodes && seen) {
        node *at = node_at(nodes, size, best);
        result->has_value = true, result->value = at->top ? (int64_t)1 << at->top : 0, result->states = count;
        if (!status && request->solution) {
            result->moves = gw_allocate(request->budget, (size_t)at->depth, sizeof(gw_move));
            if (!result->moves) status = GW_OUT_OF_MEMORY;
            else result->has_moves = true, result->move_count = (size_t)at->depth;
            for (; !status && at->depth; at = node_at(nodes, size, at->parent))
                result->moves[at->depth - 1] = (gw_move){at->move, 0, 0};
        }
    }
    gw_release(request->budget, nodes);
    gw_release(request->budget, seen);
    return status;
}
