#include "families/merge/chance/batch.h"

enum { MOST_GAPS = GW_CHANCE_BATCH * GW_PACKED_SIDE * GW_PACKED_SIDE, MOST_MOVES = MOST_GAPS * GW_MERGE_DIRECTIONS };

#define SPECIALISED static inline __attribute__((always_inline))

/* The empty cells of a batch, board after board. */
typedef struct gaps {
    size_t count;
    uint8_t owners[MOST_GAPS];
    uint8_t shifts[MOST_GAPS];
    uint8_t counts[GW_CHANCE_BATCH];
    double standings[GW_CHANCE_BATCH];
} gaps;

/* The legal moves after a tile has appeared in each gap in turn. */
typedef struct moves {
    size_t count;
    uint64_t boards[MOST_MOVES];
    uint32_t numbers[MOST_MOVES];
    uint16_t gaps[MOST_MOVES];
    double scores[MOST_MOVES];
} moves;

static inline double greater(double first, double second) {
    return first > second ? first : second;
}

static inline const gw_packed_line *line_at(const gw_packed_line *lines, uint64_t board, int row) {
    return &lines[(uint16_t)(board >> row * GW_PACKED_ROW_BITS)];
}

static double standing_of(const gw_packing *packing, uint64_t board) {
    double standing = 0;
    for (int cell = 0; cell < GW_PACKED_SIDE * GW_PACKED_SIDE; cell++, board >>= GW_PACKED_CELL_BITS)
        standing = greater(standing, packing->standings[board % GW_PACKED_LETTERS]);
    return standing;
}

/* A board that has reached the target is given none, as nothing that follows matters. */
static void find_gaps(const gw_chance_batch *batch, gaps *found) {
    const gw_packing *packing = batch->packing;
    const gw_merge_rules *rules = &batch->game->merge.rules;
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        uint64_t board = batch->boards[i];
        double standing = rules->goal == GW_MERGE_SCORE ? 0 : standing_of(packing, board);
        uint64_t empty = gw_chance_is_won(rules, standing) ? 0 : gw_cells_holding(packing, board, 0);
        size_t first = count;
        for (; empty; empty &= empty - 1, count++) {
            found->owners[count] = (uint8_t)i;
            found->shifts[count] = (uint8_t)__builtin_ctzll(empty);
        }
        found->counts[i] = (uint8_t)(count - first);
        found->standings[i] = standing;
    }
    found->count = count;
}

/* Appends the two moves along an axis, and returns the new count. Columns are moved as the rows of the transposed
 * board, which may be left so if that is one of its images. */
SPECIALISED size_t move_along(const gw_packing *packing, int axis, int line_count, unsigned directions, uint64_t board,
                              size_t gap, moves *made, size_t count, bool valued) {
    uint64_t slid[2] = {0};
    double scores[2] = {0};
    if (axis == 0) board = gw_transposed(board);
    for (int row = 0; row < line_count; row++) {
        const gw_packed_line *line = line_at(packing->lines[axis], board, row);
        for (int back = 0; back < 2; back++) {
            slid[back] |= (uint64_t)line->slid[back] << row * GW_PACKED_ROW_BITS;
            scores[back] += line->scores[back];
        }
    }
    for (int back = 0; back < 2; back++) {
        made->boards[count] = axis == 0 && !packing->transposes ? gw_transposed(slid[back]) : slid[back];
        if (valued) made->gaps[count] = (uint16_t)gap, made->scores[count] = scores[back];
        count += (slid[back] != board) & directions >> (2 * axis + back);
    }
    return count;
}

SPECIALISED void move_lines(const gw_chance_batch *batch, const gaps *open, uint64_t letter, moves *made, int lines,
                            bool valued) {
    _Static_assert(GW_MOVE_UP == 0 && GW_MOVE_DOWN == 1 && GW_MOVE_LEFT == 2, "a direction is its axis and its end");
    const gw_packing packing = *batch->packing; /* A copy, which no store below can be taken to change. */
    const uint64_t *boards = batch->boards;
    unsigned directions = batch->game->merge.rules.directions;
    size_t count = 0;
    for (size_t gap = 0, gap_count = open->count; gap < gap_count; gap++) {
        uint64_t board = boards[open->owners[gap]] | letter << open->shifts[gap];
        count = move_along(&packing, 0, lines, directions, board, gap, made, count, valued);
        count = move_along(&packing, 1, lines, directions, board, gap, made, count, valued);
    }
    made->count = count;
}

/* Lines past the board's edge are empty, and stay so. */
SPECIALISED void make_moves(const gw_chance_batch *batch, const gaps *open, size_t spawn, moves *made, bool valued) {
    uint64_t letter = gw_letter_of(batch->packing, batch->game->spawns[spawn].tile);
    if (batch->packing->rows < GW_PACKED_SIDE && batch->packing->cols < GW_PACKED_SIDE)
        move_lines(batch, open, letter, made, GW_PACKED_SIDE - 1, valued);
    else
        move_lines(batch, open, letter, made, GW_PACKED_SIDE, valued);
}

gw_status gw_chance_list_batch(const gw_chance_batch *batch, gw_table *const *tables) {
    gaps open;
    moves made;
    gw_status status = GW_OK;
    find_gaps(batch, &open);
    for (size_t spawn = 0; spawn < batch->game->spawn_count && status == GW_OK; spawn++) {
        make_moves(batch, &open, spawn, &made, false);
        gw_least_images(batch->packing, made.boards, made.count);
        status = gw_table_add_all(tables[spawn], made.boards, 1, made.count, made.numbers);
    }
    return status;
}

/* Adds to each move's score the worth of the afterstate that it makes. */
static void add_worth(const gw_chance_batch *batch, gw_chance_successors next, moves *made) {
    const gw_packing *packing = batch->packing;
    if (next.table) {
        gw_least_images(packing, made->boards, made->count);
        gw_table_find_all(next.table, made->boards, made->count, made->numbers);
        for (size_t i = 0; i < made->count; i++) made->scores[i] += next.worth[made->numbers[i]];
    } else if (batch->game->merge.rules.goal != GW_MERGE_SCORE) {
        for (size_t i = 0; i < made->count; i++)
            made->scores[i] = gw_chance_last_worth(batch->game, standing_of(packing, made->boards[i]));
    }
}

void gw_chance_value_batch(const gw_chance_batch *batch, const gw_chance_successors *successors, double *worth) {
    const gw_chance_game *game = batch->game;
    gaps open;
    moves made;
    double best[MOST_GAPS];
    find_gaps(batch, &open);
    for (size_t i = 0; i < batch->count; i++) worth[i] = 0;
    for (size_t spawn = 0; spawn < game->spawn_count; spawn++) {
        double chance = game->spawns[spawn].chance;
        double standing = gw_chance_standing(&game->merge.rules, game->spawns[spawn].tile);
        make_moves(batch, &open, spawn, &made, true);
        add_worth(batch, successors[spawn], &made);
        for (size_t gap = 0; gap < open.count; gap++) best[gap] = greater(standing, open.standings[open.owners[gap]]);
        for (size_t i = 0; i < made.count; i++) best[made.gaps[i]] = greater(best[made.gaps[i]], made.scores[i]);
        for (size_t gap = 0; gap < open.count; gap++) worth[open.owners[gap]] += chance * best[gap];
    }
    for (size_t i = 0; i < batch->count; i++) worth[i] = open.counts[i] ? worth[i] / open.counts[i] : open.standings[i];
}
