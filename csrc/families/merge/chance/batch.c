#include "families/merge/chance/batch.h"

#include <string.h>

enum { MOST_GAPS = GW_CHANCE_BATCH * GW_PACKED_SIDE * GW_PACKED_SIDE, MOST_MOVES = MOST_GAPS * GW_MERGE_DIRECTIONS };

#define SPECIALISED static inline __attribute__((always_inline))

/* The empty cells of a batch: the first of each board, then the second of each, and so on. */
typedef struct gaps {
    size_t count;
    uint64_t cells[MOST_GAPS + 1]; /* The lowest bit of the gap, and of its board's later ones. */
    uint16_t owners[MOST_GAPS + 1];
    double standings[GW_CHANCE_BATCH];
} gaps;

/* The moves after one kind of tile has appeared in each gap in turn. A move's slot is 4 * gap + direction. */
typedef struct moves {
    size_t count; /* Of those that are legal, for which the next three are. */
    uint64_t boards[MOST_MOVES];
    uint32_t numbers[MOST_MOVES];
    uint16_t slots[MOST_MOVES];
    double scores[MOST_MOVES]; /* By slot. */
} moves;

static inline double greater(double first, double second) {
    return first > second ? first : second;
}

static double standing_of(const gw_packing *packing, uint64_t board) {
    double standing = 0;
    for (int row = 0; row < packing->rows; row++, board >>= GW_PACKED_ROW_BITS)
        for (int col = 0; col < GW_PACKED_SIDE; col++)
            standing = greater(standing, packing->standings[(board >> col * GW_PACKED_CELL_BITS) % GW_PACKED_LETTERS]);
    return standing;
}

static inline size_t add_gaps(gaps *found, size_t count, uint64_t cells, size_t owner) {
    found->cells[count] = cells;
    found->owners[count] = (uint16_t)owner;
    return count + (cells != 0);
}

/* A board that has reached the target is given none, as nothing that follows matters. */
static void find_gaps(const gw_chance_batch *batch, gaps *found) {
    const gw_packing *packing = batch->packing;
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        uint64_t board = batch->boards[i];
        found->standings[i] = packing->rules.goal == GW_MERGE_SCORE ? 0 : standing_of(packing, board);
        bool is_won = gw_chance_is_won(&packing->rules, found->standings[i]);
        count = add_gaps(found, count, is_won ? 0 : gw_cells_holding(packing, board, 0), i);
    }
    for (size_t gap = 0; gap < count; gap++)
        count = add_gaps(found, count, found->cells[gap] & (found->cells[gap] - 1), found->owners[gap]);
    found->count = count;
}

/* What is constant in one form of the loop over gaps. */
typedef struct form {
    int lines;        /* Those past the board's edge are empty, and stay so. */
    bool is_standard; /* Every direction is allowed, and the board transposes. */
    bool is_valued;
} form;

/* Appends the two moves along an axis, and returns the new count. Columns are moved as the rows of the transposed
 * board, which may be left so if that is one of its images. */
SPECIALISED size_t move_along(const gw_packing *packing, form kind, int axis, uint64_t board, size_t gap, moves *made,
                              size_t count) {
    _Static_assert(GW_MOVE_UP == 0 && GW_MOVE_DOWN == 1 && GW_MOVE_LEFT == 2, "a direction is its axis and its end");
    if (axis == 0) board = gw_transposed(board);
    gw_packed_line sum = packing->lines[axis][(uint16_t)board];
    for (int shift = GW_PACKED_ROW_BITS; shift < kind.lines * GW_PACKED_ROW_BITS; shift += GW_PACKED_ROW_BITS) {
        const gw_packed_line *line = &packing->lines[axis][(uint16_t)(board >> shift)];
        sum.slid |= line->slid << shift;
        sum.scores += line->scores;
    }
    size_t slot = GW_MERGE_DIRECTIONS * gap + 2 * (size_t)axis;
    if (kind.is_valued) memcpy(&made->scores[slot], &sum.scores, sizeof sum.scores);
    for (int back = 0; back < 2; back++) {
        bool is_upright = axis == 1 || kind.is_standard || packing->transposes;
        made->boards[count] = is_upright ? sum.slid[back] : gw_transposed(sum.slid[back]);
        if (kind.is_valued) made->slots[count] = (uint16_t)(slot + (size_t)back);
        count += (sum.slid[back] != board) & (kind.is_standard || gw_merge_allows(&packing->rules, 2 * axis + back));
    }
    return count;
}

SPECIALISED void move_in_form(const gw_chance_batch *batch, form kind, const gaps *open, uint64_t letter, moves *made) {
    const gw_packing packing = *batch->packing; /* A copy, which no store below can be taken to change. */
    const uint64_t *boards = batch->boards;
    size_t count = 0;
    for (size_t gap = 0, gap_count = open->count; gap < gap_count; gap++) {
        uint64_t board = boards[open->owners[gap]] | letter * (open->cells[gap] & -open->cells[gap]);
        count = move_along(&packing, kind, 0, board, gap, made, count);
        count = move_along(&packing, kind, 1, board, gap, made, count);
    }
    made->count = count;
}

SPECIALISED void make_moves(const gw_chance_batch *batch, const gaps *open, size_t spawn, moves *made, bool is_valued) {
    gw_packing *packing = batch->packing;
    uint64_t letter = gw_letter_of(packing, batch->game->spawns[spawn].tile);
    if (packing->rows == 3 && packing->transposes && packing->mirrors && packing->rules.directions)
        move_in_form(batch, (form){3, true, is_valued}, open, letter, made);
    else
        move_in_form(batch, (form){GW_PACKED_SIDE, false, is_valued}, open, letter, made);
}

gw_status gw_chance_list_batch(const gw_chance_batch *batch, gw_table *const *tables) {
    gaps open;
    moves made;
    gw_status status = GW_OK;
    find_gaps(batch, &open);
    for (size_t spawn = 0; spawn < batch->game->spawn_count && status == GW_OK; spawn++) {
        if (!tables[spawn]) continue;
        make_moves(batch, &open, spawn, &made, false);
        gw_least_images(batch->packing, made.boards, made.count);
        status = gw_table_add_all(tables[spawn], made.boards, 1, made.count, made.numbers);
    }
    return status;
}

/* Writes each legal move's worth in its slot. */
static void value_moves(const gw_chance_batch *batch, gw_chance_successors next, moves *made, double *worth) {
    const gw_packing *packing = batch->packing;
    if (next.table) {
        gw_least_images(packing, made->boards, made->count);
        gw_table_find_all(next.table, made->boards, made->count, made->numbers);
        for (size_t i = 0; i < made->count; i++)
            worth[made->slots[i]] = made->scores[made->slots[i]] + next.worth[made->numbers[i]];
    } else if (packing->rules.goal == GW_MERGE_SCORE) {
        for (size_t i = 0; i < made->count; i++) worth[made->slots[i]] = made->scores[made->slots[i]];
    } else {
        for (size_t i = 0; i < made->count; i++)
            worth[made->slots[i]] = gw_chance_last_worth(batch->game, standing_of(packing, made->boards[i]));
    }
}

void gw_chance_value_batch(const gw_chance_batch *batch, const gw_chance_successors *successors, double *worth) {
    const gw_chance_game *game = batch->game;
    gaps open;
    moves made;
    double by_slot[MOST_MOVES], sums[GW_CHANCE_BATCH] = {0};
    int empty[GW_CHANCE_BATCH] = {0};
    find_gaps(batch, &open);
    for (size_t spawn = 0; spawn < game->spawn_count; spawn++) {
        double chance = game->spawns[spawn].chance;
        double standing = gw_chance_standing(&game->merge.rules, game->spawns[spawn].tile);
        make_moves(batch, &open, spawn, &made, true);
        memset(by_slot, 0, open.count * GW_MERGE_DIRECTIONS * sizeof *by_slot);
        value_moves(batch, successors[spawn], &made, by_slot);
        for (size_t gap = 0; gap < open.count; gap++) {
            double best = greater(standing, open.standings[open.owners[gap]]);
            for (size_t direction = 0; direction < GW_MERGE_DIRECTIONS; direction++)
                best = greater(best, by_slot[GW_MERGE_DIRECTIONS * gap + direction]);
            sums[open.owners[gap]] += chance * best;
        }
    }
    for (size_t gap = 0; gap < open.count; gap++) empty[open.owners[gap]]++;
    for (size_t i = 0; i < batch->count; i++) worth[i] = empty[i] ? sums[i] / empty[i] : open.standings[i];
}
