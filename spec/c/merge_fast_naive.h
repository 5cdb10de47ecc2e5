/* The standard 2048 rules, and a search of them that prunes nothing, written apart from the code under test. */
#ifndef GW_SPEC_MERGE_FAST_NAIVE_H
#define GW_SPEC_MERGE_FAST_NAIVE_H

#include <string.h>

#include "support.h"

/* The cell that is `steps` from the wall that `direction` moves toward, in one line of the board. */
static inline int64_t *naive_cell(const gw_grid *board, int direction, int line, int steps) {
    int64_t *tiles = board->cells;
    switch (direction) {
    case GW_MOVE_UP: return &tiles[gw_grid_index(board, steps, line)];
    case GW_MOVE_DOWN: return &tiles[gw_grid_index(board, board->rows - 1 - steps, line)];
    case GW_MOVE_LEFT: return &tiles[gw_grid_index(board, line, steps)];
    default: return &tiles[gw_grid_index(board, line, board->cols - 1 - steps)];
    }
}

/* Moves a board of width 8 in place. False if that changed nothing. */
static inline bool naive_move(const gw_grid *board, int direction) {
    bool vertical = direction == GW_MOVE_UP || direction == GW_MOVE_DOWN;
    int lines = vertical ? board->cols : board->rows;
    int length = vertical ? board->rows : board->cols;
    bool changed = false;
    for (int line = 0; line < lines; line++) {
        int placed = 0;
        int64_t may_merge = 0;
        for (int steps = 0; steps < length; steps++) {
            int64_t tile = *naive_cell(board, direction, line, steps);
            if (!tile) continue;
            *naive_cell(board, direction, line, steps) = 0;
            bool merges = tile == may_merge;
            placed += !merges;
            *naive_cell(board, direction, line, placed - 1) += tile;
            may_merge = merges ? 0 : tile;
            changed |= placed - 1 != steps;
        }
    }
    return changed;
}

static inline int64_t naive_largest(const gw_grid *board) {
    int64_t largest = 0;
    for (size_t i = 0; i < gw_grid_count(board); i++)
        if (gw_grid_get(board, i) > largest) largest = gw_grid_get(board, i);
    return largest;
}

/* Every board met so far, in a list and in a hash table of places in it, counted from 1. */
typedef struct naive_set {
    gw_grid *boards;
    uint32_t *slots;
    uint32_t count, room;
} naive_set;

/* Takes over the board's cells. */
static inline void naive_add(naive_set *set, gw_grid board) {
    uint64_t hash = 0;
    for (size_t i = 0; i < gw_grid_count(&board); i++) hash = hash * 1000003 + (uint64_t)gw_grid_get(&board, i);
    size_t slot = gw_scramble(hash) % (2 * (size_t)set->room);
    for (; set->slots[slot]; slot = (slot + 1) % (2 * (size_t)set->room)) {
        if (memcmp(set->boards[set->slots[slot] - 1].cells, board.cells, gw_grid_count(&board) * sizeof(int64_t)) != 0)
            continue;
        free(board.cells);
        return;
    }
    set->boards[set->count++] = board;
    set->slots[slot] = set->count;
}

static inline gw_grid naive_copy(const gw_grid *board) {
    gw_grid copy = test_grid(board->rows, board->cols, sizeof(int64_t));
    gw_grid_copy(board, &copy);
    return copy;
}

/* The largest tile on any board within `max_moves`, or -1 if there are more than about `room` such boards. */
static inline int64_t naive_solve(const gw_grid *start, int64_t max_moves, uint32_t room) {
    naive_set set = {calloc(room, sizeof *set.boards), calloc(2 * (size_t)room, sizeof *set.slots), 0, room};
    if (!set.boards || !set.slots) abort();
    naive_add(&set, naive_copy(start));
    uint32_t next = 0;
    bool fits = true;
    for (int64_t moves = 0; moves < max_moves && next < set.count && fits; moves++)
        for (uint32_t end = set.count; next < end && (fits = set.count + 4 <= room); next++)
            for (int direction = GW_MOVE_UP; direction <= GW_MOVE_RIGHT; direction++) {
                gw_grid board = naive_copy(&set.boards[next]);
                naive_move(&board, direction);
                naive_add(&set, board);
            }
    int64_t largest = 0;
    for (uint32_t i = 0; i < set.count; i++) {
        if (naive_largest(&set.boards[i]) > largest) largest = naive_largest(&set.boards[i]);
        free(set.boards[i].cells);
    }
    free(set.boards);
    free(set.slots);
    return fits ? largest : -1;
}

#endif
