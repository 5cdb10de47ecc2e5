/* The kernel for any rules, written once: each kernels_*.c picks an instruction set, names TABLED_KERNEL and includes
 * it. */
#ifndef GW_MERGE_TABLED_KERNEL_H
#define GW_MERGE_TABLED_KERNEL_H

#include "families/merge/simd/pack.h"
#include "families/merge/tabled/slide.h"
#include "families/merge/tabled/weights.h"

enum { TABLE_ROW = 16 };

/* Writes a line of the moved board, and returns where it differs from the line before the move. */
INLINE vector write_line(const gw_merge_batch_move *move, gw_merge_line line, int part, vector *tiles, bool pack) {
    gw_merge_lanes packed[GW_LONGEST_LINE];
    if (pack) {
        for (int place = 0; place < line.length; place++) tiles[place] |= tiles[place] == 0;
        pack_line(tiles, line.length, packed, part);
    }
    const gw_merge_lanes *from = move->from;
    gw_merge_lanes *to = move->to;
    vector changes = {0};
    for (int place = 0, cell = line.wall; place < line.length; place++, cell += line.step) {
        vector tile = pack ? *part_of(&packed[place], part) : tiles[place];
        changes |= tile ^ *part_of(&from[cell], part);
        *part_of(&to[cell], part) = tile;
    }
    return changes;
}

INLINE void write_scores(const tally *total, uint64_t *scores) {
    memset(scores, 0, VECTOR_BYTES * sizeof *scores);
    for (int byte = total->byte_count - 1; byte >= 0; byte--) {
        uint8_t digits[3][VECTOR_BYTES];
        memcpy(digits, &total->bytes[byte], sizeof digits);
        for (int lane = 0; lane < VECTOR_BYTES; lane++) {
            uint32_t sum = (uint32_t)(digits[2][lane] << 16 | digits[1][lane] << 8 | digits[0][lane]);
            uint64_t score = (scores[lane] << 8) + sum;
            scores[lane] = score | -(uint64_t)((scores[lane] >> 56 != 0) | (score < sum));
        }
    }
}

INLINE void move_part(tables rules, const gw_merge_batch_move *move, int part, gw_merge_outcome *outcome) {
    const gw_merge_game *game = rules.alphabet->game;
    const gw_merge_axis *axis = &game->axes[gw_merge_axis_of(move->direction)];
    byte_sums bytes[sizeof(int64_t)];
    tally total = {.byte_count = move->scored ? rules.alphabet->value_byte_count : 0, .bytes = bytes};
    memset(bytes, 0, (size_t)total.byte_count * sizeof *bytes);
    vector room[MARGIN + GW_LONGEST_LINE + MARGIN], *tiles = room + MARGIN;
    memset(room, 0, MARGIN * sizeof *room);
    vector largest = {0}, changes = {0}, weight = splat(move->weights ? 0 : GW_MERGE_ENOUGH);
    for (int index = 0; index < axis->count; index++) {
        gw_merge_line line = gw_merge_line_of(axis, index, move->direction);
        const gw_merge_lanes *wall = move->from + line.wall;
        switch (game->rules.slide) {
        case GW_MERGE_FAR: slide_far(rules, wall, line, part, tiles, &total); break;
        case GW_MERGE_CHAIN: slide_in_chains(rules, wall, line, part, tiles, &total); break;
        default: slide_one_step(rules, wall, line, part, tiles, &total); break;
        }
        for (int place = 0; place < line.length; place++) {
            largest = larger_unsigned(largest, look_up(rules.alphabet->ranks.of, rules.rows, tiles[place]));
            if (move->weights) weight = capped_sum(weight, look_up(move->weights->of, rules.rows, tiles[place]));
        }
        if (move->to) changes |= write_line(move, line, part, tiles, game->rules.slide != GW_MERGE_STEP);
    }
    *part_of(&outcome->largest, part) = largest;
    outcome->merged |= lanes_of(total.any != 0, part);
    outcome->changed |= lanes_of(changes != 0, part);
    _Static_assert(GW_MERGE_ENOUGH == 0x80 && GW_MERGE_UNKNOWN == 0x80, "each is a lane's sign");
    outcome->heavy |= lanes_of(weight < 0, part);
    outcome->unknown |= lanes_of(largest < 0, part);
    if (move->scored) write_scores(&total, outcome->scores + (ptrdiff_t)part * VECTOR_BYTES);
}

/* Most rules need one recipe for each of a few letters, and then a merge is two byte shuffles and a comparison. */
static void move_batch(const gw_merge_alphabet *alphabet, const gw_merge_batch_move *move, gw_merge_outcome *outcome) {
    int group = alphabet->game->rules.group, recipes = alphabet->recipe_count;
    int rows = (alphabet->count + TABLE_ROW - 1) / TABLE_ROW;
    outcome->merged = outcome->changed = outcome->heavy = outcome->unknown = 0;
    for (int part = 0; part < PARTS; part++) {
        if (group == 2 && rows == 1 && recipes == 1)
            move_part((tables){alphabet, 2, 1, 1}, move, part, outcome);
        else if (rows == 1)
            move_part((tables){alphabet, group, recipes, 1}, move, part, outcome);
        else
            move_part((tables){alphabet, group, recipes, rows}, move, part, outcome);
    }
}

static void gather_lanes(const gw_merge_lanes *from, const gw_merge_lanes *sources, gw_merge_lanes *to, size_t cells) {
    for (int half = 0; half < GW_LANES / GW_PARENTS; half++) {
        const parents indices = ((const parents *)sources)[half];
        if (!any_parent(indices >= 0)) continue;
        for (size_t cell = 0; cell < cells; cell++) ((parents *)&to[cell])[half] |= pick(&from[cell], indices);
    }
}

const gw_merge_kernel TABLED_KERNEL = {move_batch, gather_lanes};

#endif
