/* Part of the kernel: applies the bound to the children of a whole batch, without making them.
 *
 * Most boards that are moved have only children that the bound then drops. A child starts with its parent's units, each
 * now worth one tile at its floor, and loses the tiles at the floor that do not pair. Merging a line, and counting its
 * tiles on the way, tells where those lie, with nothing gathered, packed or stored.
 *
 * Only the forward move is followed. The backward one leaves the same lines, mirrored, except that a run of three or
 * more equal tiles may put one tile at the floor elsewhere. That, or any tile that is not followed, makes at most one
 * more pair. */
#ifndef GW_MERGE_FAST_FORESEE_H
#define GW_MERGE_FAST_FORESEE_H

#include "families/merge/fast/window.h"

/* A set of positions is in bytes. NOWHERE is on no line, from either end. */
enum { FOLLOWED_IN_A_LINE = 3, BYTE_BITS = 8, NOWHERE = -GW_LONGEST_LINE - 1, FORWARD = 0, BACKWARD = 1 };

/* A line of the forward children. */
typedef struct outline {
    vector length, at_floor;
    vector positions[FOLLOWED_IN_A_LINE]; /* Of the last tiles at the floor, the last first. */
} outline;

/* No count passes the parent's units. */
typedef struct forecast {
    vector floor, at_floor, unfollowed, triples;
    vector pairs_along, pairs_across[2];
    /* In each direction, the positions whose latest tile is at the floor and has not paired. */
    vector open_across[GW_LONGEST_LINE / BYTE_BITS][2];
} forecast;

/* A tile is positive. */
INLINE void add_to_outline(outline *line, vector tile, vector floor) {
    vector at_floor = tile == floor;
    for (int i = FOLLOWED_IN_A_LINE - 1; i >= 0; i--)
        line->positions[i] = choose(at_floor, i ? line->positions[i - 1] : line->length, line->positions[i]);
    line->at_floor -= at_floor;
    line->length -= tile > 0;
}

/* Merges one line along the axis, as merge_line does. */
INLINE outline outline_of(const gw_fast_batch *batch, int axis, int index, int part, forecast *total) {
    const gw_fast_window *window = &batch->window;
    const gw_merge_lanes *cells = batch->cells + (axis == GW_TURN ? index : line_start(window, index, 0));
    const ptrdiff_t step = axis == GW_TURN ? window->stride : 1;
    const int length = axis == GW_TURN ? window->lines : line_end(window, index, 0);
    outline line = {0};
    for (int i = 0; i < FOLLOWED_IN_A_LINE; i++) line.positions[i] = splat(NOWHERE);
    vector waiting = splat(INT8_MIN), triples = total->triples;
    const vector floor = total->floor, too_low = floor - 2;
    for (int position = 0; position < length; position++) {
        if (axis == GW_TURN && index >= line_end(window, position, 0)) continue;
        vector cell = *part_of(&cells[position * step], part);
        vector empty = cell == 0, pair = cell == waiting;
        add_to_outline(&line, (waiting - pair) & ~empty, floor);
        triples -= (cell + waiting == -1) & (cell > too_low);
        waiting = choose(empty, waiting, cell ^ pair);
    }
    add_to_outline(&line, waiting, floor);
    total->triples = triples;
    return line;
}

INLINE vector count_bits(vector bytes) {
    static const _Alignas(16) uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return look_up(counts, 1, bytes & 15) + look_up(counts, 1, (vector)((unsigned_vector)bytes >> 4));
}

INLINE void pair_across(const outline *line, forecast *total) {
    static const _Alignas(16) uint8_t low_bits[16] = {0, 1, 3, 7, 15, 31, 63, 127, 255};
    vector bits[2][FOLLOWED_IN_A_LINE], starts[2][FOLLOWED_IN_A_LINE];
    for (int way = FORWARD; way <= BACKWARD; way++) {
        for (int i = 0; i < FOLLOWED_IN_A_LINE; i++) {
            unsigned_vector position = (unsigned_vector)line->positions[i];
            if (way == BACKWARD) position = (unsigned_vector)line->length + ~position;
            bits[way][i] = power_of_two((vector)position & (BYTE_BITS - 1));
            starts[way][i] = (vector)position & -BYTE_BITS;
        }
    }
    vector start = {0};
    for (int byte = 0; lanes_of(line->length > start, 0); byte++, start += BYTE_BITS) {
        vector rest = line->length - start;
        vector filled = look_up(low_bits, 1, smaller(rest, splat(BYTE_BITS)) & (rest > 0));
        for (int way = FORWARD; way <= BACKWARD; way++) {
            vector open = total->open_across[byte][way], here = {0};
            for (int i = 0; i < FOLLOWED_IN_A_LINE; i++) here |= bits[way][i] & (starts[way][i] == start);
            total->pairs_across[way] += count_bits(here & open);
            total->open_across[byte][way] = (open & ~filled) | (here & ~open);
        }
    }
}

INLINE void count_outline(const outline *line, forecast *total) {
    total->at_floor += line->at_floor;
    total->unfollowed += line->at_floor - smaller(line->at_floor, splat(FOLLOWED_IN_A_LINE));
    for (int i = 1; i < FOLLOWED_IN_A_LINE; i++) total->pairs_along -= line->positions[i - 1] == line->positions[i] + 1;
    pair_across(line, total);
}

/* No fewer of the parent's `units` than either child along the axis keeps, for either of its own axes. It means nothing
 * where they were capped. */
INLINE vector units_kept(const gw_fast_batch *batch, int axis, vector floor, vector units, int part) {
    const gw_fast_window *window = &batch->window;
    forecast total = {.floor = floor};
    for (int index = 0; index < (axis == GW_TURN ? window->length : window->lines); index++) {
        outline line = outline_of(batch, axis, index, part, &total);
        count_outline(&line, &total);
    }
    vector backward = capped_sum(larger_unsigned(total.pairs_along, total.pairs_across[BACKWARD]), total.triples);
    vector pairs = capped_sum(larger_unsigned(total.pairs_across[FORWARD], backward), total.unfollowed);
    return capped_sum((vector)((unsigned_vector)units - (unsigned_vector)total.at_floor), capped_sum(pairs, pairs));
}

#endif
