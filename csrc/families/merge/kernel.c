/* Written once, and compiled for each cell width and group size so that both are constants in the loops. */
#include "families/merge/kernel.h"

#define SPECIALISED static inline __attribute__((always_inline))

typedef struct moving {
    gw_merge_alphabet *alphabet;
    const void *from;
    void *to;
    int width, group;
    gw_merge_gain gain;
} moving;

SPECIALISED gw_merge_letter read_place(const moving *move, gw_merge_line cells, int place) {
    return gw_merge_letter_at(move->from, cells.wall + place * cells.step, move->width);
}

SPECIALISED void write_place(const moving *move, gw_merge_line cells, int place, gw_merge_letter letter) {
    gw_merge_put_letter(move->to, cells.wall + place * cells.step, move->width, letter);
}

SPECIALISED void score_tile(moving *move, gw_merge_letter letter) {
    move->gain.score = gw_merge_add_scores(move->gain.score, (uint64_t)move->alphabet->values[letter]);
}

SPECIALISED void see_tile(moving *move, gw_merge_letter letter) {
    int64_t value = move->alphabet->values[letter];
    if (value > move->gain.largest) move->gain.largest = value;
}

/* Returns the number of tiles. There is no branch on the cells, whose gaps cannot be predicted. */
SPECIALISED int read_tiles(const moving *move, gw_merge_line cells, gw_merge_letter *tiles) {
    int count = 0;
    for (int place = 0; place < cells.length; place++) {
        gw_merge_letter letter = read_place(move, cells, place);
        tiles[count] = letter;
        count += letter != 0;
    }
    return count;
}

SPECIALISED void slide_far(moving *move, gw_merge_line cells, gw_merge_letter *tiles) {
    int count = read_tiles(move, cells, tiles);
    int place = 0;
    int next = 0;
    while (next + move->group <= count) {
        gw_merge_letter made = gw_merge_letters(move->alphabet, tiles + next, move->group);
        if (made) {
            score_tile(move, made);
            see_tile(move, made);
            write_place(move, cells, place++, made);
            next += move->group;
        } else {
            write_place(move, cells, place++, tiles[next++]);
        }
    }
    while (next < count) write_place(move, cells, place++, tiles[next++]);
}

SPECIALISED void slide_in_chains(moving *move, gw_merge_line cells, gw_merge_letter *tiles) {
    int count = read_tiles(move, cells, tiles);
    int kept = 0;
    for (int next = 0; next < count; next++) {
        tiles[kept++] = tiles[next];
        while (kept >= move->group) {
            gw_merge_letter made = gw_merge_letters(move->alphabet, tiles + kept - move->group, move->group);
            if (!made) break;
            score_tile(move, made);
            kept -= move->group - 1;
            tiles[kept - 1] = made;
        }
    }
    /* Only the tiles that are left count as seen: one made on the way may have been larger. */
    for (int place = 0; place < kept; place++) {
        see_tile(move, tiles[place]);
        write_place(move, cells, place, tiles[place]);
    }
}

SPECIALISED void slide_one_step(moving *move, gw_merge_line cells, gw_merge_letter *tiles) {
    int place = 0;
    int next = 0;
    while (next < cells.length) {
        tiles[place] = read_place(move, cells, next++);
        if (!tiles[place]) break;
        int first = ++place - move->group;
        gw_merge_letter made = first >= 0 ? gw_merge_letters(move->alphabet, tiles + first, move->group) : 0;
        if (!made) continue;
        score_tile(move, made);
        see_tile(move, made);
        tiles[first] = made;
        place = first + 1;
        break;
    }
    for (int ahead = 0; ahead < place; ahead++) write_place(move, cells, ahead, tiles[ahead]);
    while (next < cells.length) write_place(move, cells, place++, read_place(move, cells, next++));
}

SPECIALISED gw_merge_gain move_lines(moving move, int direction) {
    const gw_merge_game *game = move.alphabet->game;
    const gw_merge_axis *axis = &game->axes[gw_merge_axis_of(direction)];
    gw_merge_slide slide = game->rules.slide;
    gw_merge_letter tiles[GW_MERGE_MAX_SIDE];
    for (int index = 0; index < axis->count; index++) {
        gw_merge_line cells = gw_merge_line_of(axis, index, direction);
        if (slide == GW_MERGE_FAR)
            slide_far(&move, cells, tiles);
        else if (slide == GW_MERGE_CHAIN)
            slide_in_chains(&move, cells, tiles);
        else
            slide_one_step(&move, cells, tiles);
    }
    return move.gain;
}

#define KERNEL(name, width, group)                                                                                     \
    static gw_merge_gain name(gw_merge_alphabet *alphabet, const void *from, int direction, void *to) {                \
        return move_lines((moving){alphabet, from, to, width, group, {0, 0}}, direction);                              \
    }

KERNEL(move_pairs_of_1, 1, 2)
KERNEL(move_pairs_of_2, 2, 2)
KERNEL(move_pairs_of_4, 4, 2)
KERNEL(move_triples_of_1, 1, 3)
KERNEL(move_triples_of_2, 2, 3)
KERNEL(move_triples_of_4, 4, 3)

gw_merge_kernel *gw_merge_kernel_for(const gw_merge_rules *rules, int width) {
    if (rules->group == 2) return width == 1 ? move_pairs_of_1 : width == 2 ? move_pairs_of_2 : move_pairs_of_4;
    return width == 1 ? move_triples_of_1 : width == 2 ? move_triples_of_2 : move_triples_of_4;
}
