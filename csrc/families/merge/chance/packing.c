#include "families/merge/chance/packing.h"

#include <string.h>

#include "families/merge/chance/images.h"
#include "families/merge/line.h"

/* With tiles up to this, the sum of a board has room to spare. */
#define LARGEST_TILE ((int64_t)1 << 56)

static bool are_alike(const gw_merge_rules *rules, int first, int second) {
    return gw_merge_allows(rules, first) == gw_merge_allows(rules, second);
}

static int shift_of(int row, int col) {
    return row * GW_PACKED_ROW_BITS + col * GW_PACKED_CELL_BITS;
}

static gw_packed_line *new_table(gw_chance_game *game, int length) {
    gw_packed_line *lines = gw_allocate(game->merge.request->budget, (size_t)1 << shift_of(0, length), sizeof *lines);
    if (lines) lines[0] = (gw_packed_line){{0}, {0}};
    gw_chance_note(game, lines ? GW_OK : GW_OUT_OF_MEMORY);
    return lines;
}

void gw_packing_begin(gw_packing *packing, gw_chance_game *game) {
    const gw_merge_rules *rules = &game->merge.rules;
    int rows = game->merge.start->rows, cols = game->merge.start->cols;
    *packing = (gw_packing){
        .rules = *rules,
        .cpu = game->merge.request->cpu,
        .rows = rows,
        .cols = cols,
        .mirrors = are_alike(rules, GW_MOVE_LEFT, GW_MOVE_RIGHT),
        .flips = are_alike(rules, GW_MOVE_UP, GW_MOVE_DOWN),
        .transposes =
            rows == cols && are_alike(rules, GW_MOVE_UP, GW_MOVE_LEFT) && are_alike(rules, GW_MOVE_DOWN, GW_MOVE_RIGHT),
        .keeps_sum = true,
        .letter_count = 1,
        .known_count = 1,
    };
    for (int cell = 0; cell < rows * cols; cell++) packing->cells |= (uint64_t)1 << shift_of(cell / cols, cell % cols);
    packing->lines[0] = new_table(game, rows);
    packing->lines[1] = rows == cols ? packing->lines[0] : new_table(game, cols);
}

void gw_packing_release(gw_packing *packing, gw_budget *budget) {
    if (packing->lines[1] != packing->lines[0]) gw_release(budget, packing->lines[1]);
    gw_release(budget, packing->lines[0]);
    *packing = (gw_packing){0};
}

uint64_t gw_letter_of(gw_packing *packing, int64_t tile) {
    for (int letter = 0; letter < packing->letter_count; letter++)
        if (packing->tiles[letter] == tile) return (uint64_t)letter;
    packing->unfit |= packing->letter_count == GW_PACKED_LETTERS || tile > LARGEST_TILE;
    if (packing->unfit) return 0;
    packing->tiles[packing->letter_count] = tile;
    packing->standings[packing->letter_count] = tile > 0 ? gw_chance_standing(&packing->rules, tile) : 0;
    return (uint64_t)packing->letter_count++;
}

uint64_t gw_pack(gw_packing *packing, const int64_t *tiles) {
    uint64_t board = 0;
    for (int row = 0; row < packing->rows; row++)
        for (int col = 0; col < packing->cols; col++) board |= gw_letter_of(packing, *tiles++) << shift_of(row, col);
    return board;
}

/* Slides each stretch between walls toward its first cell, and returns the score. */
static double slide(gw_merge_game *merge, int64_t *tiles, int length) {
    gw_merge_sliding line;
    line.game = merge, line.score = 0, line.origins = NULL;
    for (int first = 0, count = 0; first < length; first += count + 1) {
        for (count = 0; first + count < length && tiles[first + count] != GW_WALL; count++)
            line.tiles[count] = tiles[first + count];
        int kept = gw_merge_slide_line(&line, count);
        for (int place = 0; place < count; place++) tiles[first + place] = place < kept ? line.tiles[place] : 0;
    }
    return (double)line.score;
}

/* Fills in the move of this line toward its first cell, and that of its mirror image toward its last. */
static void work_out(gw_packing *packing, gw_merge_game *merge, gw_packed_line *lines, const int *letters, int length) {
    int64_t tiles[GW_PACKED_SIDE], largest = 0, largest_after = 0;
    uint64_t sum = 0;
    for (int place = 0; place < length; place++) {
        tiles[place] = packing->tiles[letters[place]];
        sum += (uint64_t)tiles[place];
        if (tiles[place] > largest) largest = tiles[place];
    }
    double score = slide(merge, tiles, length);
    uint64_t before[2] = {0}, after[2] = {0};
    for (int place = 0; place < length; place++) {
        sum -= (uint64_t)tiles[place];
        if (tiles[place] > largest_after) largest_after = tiles[place];
        for (int back = 0; back < 2; back++) {
            int shift = shift_of(0, back ? length - 1 - place : place);
            before[back] |= (uint64_t)letters[place] << shift;
            after[back] |= gw_letter_of(packing, tiles[place]) << shift;
        }
    }
    packing->keeps_sum &= sum == 0;
    packing->unfit |= largest_after < largest && merge->rules.goal != GW_MERGE_SCORE;
    for (int back = 0; back < 2; back++) {
        gw_packed_line *line = &lines[before[back]];
        line->slid[back] = after[back];
        line->scores[back] = merge->rules.goal == GW_MERGE_SCORE ? score : 0;
    }
}

/* Works out every line of known letters that holds the newest of them. */
static void extend_table(gw_packing *packing, gw_merge_game *merge, gw_packed_line *lines, int length) {
    int base = packing->known_count, count = 1;
    for (int place = 0; place < length; place++) count *= base;
    for (int number = 0; number < count; number++) {
        int letters[GW_PACKED_SIDE];
        bool is_new = false;
        for (int place = 0, rest = number; place < length; place++, rest /= base) {
            letters[place] = packing->known[rest % base];
            is_new |= rest % base == base - 1;
        }
        if (is_new) work_out(packing, merge, lines, letters, length);
    }
}

static bool is_known(const gw_packing *packing, uint64_t letter) {
    return memchr(packing->known, (int)letter, (size_t)packing->known_count) != NULL;
}

static void learn(gw_packing *packing, gw_chance_game *game, uint64_t letter) {
    if (is_known(packing, letter) || packing->unfit || !gw_chance_is_going(game)) return;
    packing->known[packing->known_count++] = (uint8_t)letter;
    extend_table(packing, &game->merge, packing->lines[0], packing->rows);
    if (packing->rows != packing->cols) extend_table(packing, &game->merge, packing->lines[1], packing->cols);
}

void gw_packing_learn(gw_packing *packing, gw_chance_game *game, const uint64_t *boards, size_t count) {
    for (size_t i = 0; i < game->spawn_count; i++) learn(packing, game, gw_letter_of(packing, game->spawns[i].tile));
    for (uint64_t letter = 1; letter < (uint64_t)packing->letter_count; letter++) {
        uint64_t places = 0;
        if (is_known(packing, letter)) continue;
        for (size_t i = 0; i < count; i++) places |= gw_cells_holding(packing, boards[i], letter);
        if (places) learn(packing, game, letter);
    }
}

void gw_least_images(const gw_packing *packing, uint64_t *boards, size_t count) {
#ifdef GW_X86
    if (packing->cpu >= GW_CPU_AVX2) {
        gw_least_images_avx2(packing, boards, count);
        return;
    }
#endif
    gw_find_least_images(packing, boards, count);
}
