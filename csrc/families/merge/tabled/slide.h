/* Part of the kernel: the three slides, for one line of every lane. Each turns `tiles`, which begin at the wall, into
 * those that the move leaves, in order. A gap is 0. */
#ifndef GW_MERGE_TABLED_SLIDE_H
#define GW_MERGE_TABLED_SLIDE_H

#include "families/merge/simd/vector.h"
#include "families/merge/tabled/batch.h"

/* So many empty places lie on either side of a line. */
enum { MARGIN = GW_MERGE_MAX_GROUP - 1 };

/* The sizes that are constants in each form of the kernel, and its tables. */
typedef struct tables {
    const gw_merge_alphabet *alphabet;
    int group, recipe_count, rows;
} tables;

/* A sum of bytes in each lane, in base 256. */
typedef struct byte_sums {
    unsigned_vector low, middle, high;
} byte_sums;

/* Of the tiles that a move has made so far. */
typedef struct tally {
    vector any;
    int byte_count; /* How many bytes of their values are summed: 0 unless the move is scored. */
    byte_sums *bytes;
} tally;

/* Adds to `digit`, and 1 to `carries` where that wraps round. */
INLINE void add_with_carry(unsigned_vector *digit, unsigned_vector added, unsigned_vector *carries) {
    *digit += added;
    *carries -= (unsigned_vector)(*digit < added);
}

/* Leaves out the places at which no lane made a tile, which pays where values take long to look up. */
INLINE int drop_blanks(vector *made, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (lanes_of(made[i] != 0, 0)) made[kept++] = made[i];
    return kept;
}

/* `count` is no more than a line's length, so its carries fit a byte. */
INLINE void tally_scores(tables rules, vector *made, int count, tally *total) {
    if (rules.rows > 1 && total->byte_count > 2) count = drop_blanks(made, count);
    for (int byte = 0; byte < total->byte_count; byte++) {
        const uint8_t *table = rules.alphabet->value_bytes[byte].of;
        byte_sums *sums = &total->bytes[byte];
        unsigned_vector low = sums->low, carries = {0};
        for (int i = 0; i < count; i++)
            add_with_carry(&low, (unsigned_vector)look_up(table, rules.rows, made[i]), &carries);
        sums->low = low;
        add_with_carry(&sums->middle, carries, &sums->high);
    }
}

/* The letter that a group makes, or 0. A pair has no `middle`. */
INLINE vector merge_group(tables rules, vector first, vector middle, vector last) {
    vector made = {0};
    for (const gw_merge_recipes *recipes = rules.alphabet->recipes;
         recipes < rules.alphabet->recipes + rules.recipe_count; recipes++) {
        vector fits = first == look_up(recipes->ahead[0].of, rules.rows, last);
        if (rules.group == 3) fits &= middle == look_up(recipes->ahead[1].of, rules.rows, last);
        made |= fits & look_up(recipes->made.of, rules.rows, last);
    }
    return made;
}

/* A tile waits until enough have come after it to show whether they merge. Gaps are left for the caller to close. */
INLINE void slide_far(tables rules, const gw_merge_lanes *cell, gw_merge_line line, int part, vector *tiles,
                      tally *total) {
    vector made[GW_LONGEST_LINE];
    vector first = {0}, middle = {0};
    vector *settled = tiles - (rules.group - 1);
    for (int place = 0; place < line.length; place++, cell += line.step) {
        vector last = *part_of(cell, part);
        made[place] = merge_group(rules, first, middle, last);
        total->any |= made[place];
        vector gap = last == 0, apart = made[place] == 0;
        *settled++ = made[place] | (first & apart & ~gap);
        first = choose(gap, first, (rules.group == 3 ? middle : last) & apart);
        middle = choose(gap, middle, last & apart);
    }
    settled[0] = first;
    if (rules.group == 3) settled[1] = middle;
    tally_scores(rules, made, line.length, total);
}

/* The tiles that have arrived are a stack that ends at the line's last place. Gaps are left before it. */
INLINE void slide_in_chains(tables rules, const gw_merge_lanes *cell, gw_merge_line line, int part, vector *tiles,
                            tally *total) {
    vector made[GW_LONGEST_LINE];
    vector *top = tiles + line.length - 1;
    memset(tiles, 0, (size_t)line.length * sizeof *tiles);
    for (vector *bottom = top; bottom >= tiles; bottom--, cell += line.step) {
        vector arrival = *part_of(cell, part), gap = arrival == 0;
        for (vector *tile = bottom; tile < top; tile++) *tile = choose(gap, *tile, tile[1]);
        *top = choose(gap, *top, arrival);
        int count = 0;
        for (;; count++) {
            made[count] = merge_group(rules, top[1 - rules.group], top[-1], *top);
            vector joined = made[count] != 0;
            if (!lanes_of(joined, 0)) break;
            total->any |= joined;
            *top = choose(joined, made[count], *top);
            for (vector *tile = top - 1; tile >= bottom; tile--) *tile = choose(joined, tile[1 - rules.group], *tile);
        }
        if (count) tally_scores(rules, made, count, total);
    }
}

/* Behind the first gap, tiles come from one place further on; behind the first group, from past its other tiles. */
INLINE void slide_one_step(tables rules, const gw_merge_lanes *cell, gw_merge_line line, int part, vector *tiles,
                           tally *total) {
    for (int place = 0; place < line.length; place++, cell += line.step) tiles[place] = *part_of(cell, part);
    tiles[line.length] = tiles[line.length + 1] = splat(0);
    vector behind_gap = {0}, behind_group = {0}, made = {0};
    for (vector *tile = tiles; tile < tiles + line.length; tile++) {
        vector last = tile[rules.group - 1];
        behind_gap |= (*tile == 0) & ~behind_group;
        vector here = merge_group(rules, *tile, tile[1], last) & ~(behind_gap | behind_group);
        vector joined = here != 0;
        *tile = choose(behind_gap, tile[1], choose(behind_group, last, choose(joined, here, *tile)));
        behind_group |= joined;
        made |= here;
    }
    total->any |= made;
    tally_scores(rules, &made, 1, total);
}

#endif
