#include "families/merge/wide/stream.h"

#include <string.h>

#include "families/merge/goal.h"

#define INLINE static inline __attribute__((always_inline))

/* Closes the gaps, and returns how many letters are left. A processor may hold back every read until it knows where all
 * earlier writes go, so several letters are read at once. */
static int pack(gw_wide_letter *letters, int count) {
    enum { AT_ONCE = 8 };
    memset(letters + count, 0, AT_ONCE * sizeof *letters);
    size_t kept = 0;
    for (const gw_wide_letter *next = letters; next < letters + count; next += AT_ONCE) {
        unsigned held[AT_ONCE], any = 0;
        for (int i = 0; i < AT_ONCE; i++) any |= held[i] = next[i];
        if (!any) continue;
        for (int i = 0; i < AT_ONCE; i++) {
            letters[kept] = (gw_wide_letter)held[i];
            kept += held[i] != 0;
        }
    }
    return (int)kept;
}

INLINE int read_lines(gw_wide_letter *tiles, const gw_merge_axis *axis, const void *board, int width) {
    gw_wide_letter *end = tiles;
    *end++ = GW_WIDE_EDGE;
    for (const gw_merge_segment *line = axis->lines; line < axis->lines + axis->count; line++) {
        ptrdiff_t cell = line->first, stride = axis->stride;
#pragma GCC unroll 4
        for (int rest = line->length; rest > 0; rest--, cell += stride)
            *end++ = width == 1 ? ((const uint8_t *)board)[cell] : ((const gw_wide_letter *)board)[cell];
        *end++ = GW_WIDE_EDGE;
    }
    return (int)(end - tiles);
}

void gw_wide_read(gw_wide_stream *stream, int axis, const void *board, int width) {
    const gw_merge_game *game = stream->letters->game;
    const gw_merge_axis *lines = &game->axes[axis];
    int length = width == 1 ? read_lines(stream->tiles, lines, board, 1) : read_lines(stream->tiles, lines, board, 2);
    stream->length = game->rules.slide == GW_MERGE_STEP ? length : pack(stream->tiles, length);
}

/* A stream that is read backward has its last line first. */
INLINE gw_merge_line nth_line(const gw_merge_axis *axis, int index, int direction) {
    return gw_merge_line_of(axis, gw_merge_is_reversed(direction) ? axis->count - 1 - index : index, direction);
}

INLINE void write_lines(const gw_wide_letter *tile, const gw_merge_axis *axis, int direction, void *board, int width) {
    for (int index = 0; index < axis->count; index++, tile++) {
        gw_merge_line line = nth_line(axis, index, direction);
        for (ptrdiff_t cell = line.wall; *tile != GW_WIDE_EDGE; cell += line.step)
            gw_wide_put(board, width, cell, *tile++);
    }
}

/* A move in progress. `moved` has no edge before its first line. */
typedef struct sliding {
    gw_wide_letters *letters;
    gw_wide_cache cache;
    const gw_wide_letter *tile; /* The last one taken. */
    ptrdiff_t step;
    int count; /* Of those that are to be taken. */
    gw_wide_letter *moved;
    bool is_kept; /* If not, `moved` may be left unfinished. */
} sliding;

INLINE uint64_t add_tile(const sliding *move, uint64_t score, uint64_t letter) {
    return gw_merge_add_scores(score, (uint64_t)gw_wide_value(move->letters, letter));
}

/* Each slide returns its score. Unless `scored`, any other number that is 0 only if nothing merged will do. */

/* A group is passed over if it overlaps one that has merged. Each mask is all ones where nothing did. */
INLINE uint64_t slide_far(sliding move, int size, bool is_kept, bool scored) {
    uint64_t score = 0, group = 0, apart = UINT64_MAX, wanted = UINT64_MAX;
    for (gw_wide_letter *place = move.moved; place < move.moved + move.count; place++) {
        uint64_t last = *(move.tile += move.step);
        group = gw_wide_next_group(group, last, size);
        uint64_t made = gw_wide_merge(move.letters, &move.cache, group, wanted);
        score = scored ? add_tile(&move, score, made) : score | made;
        wanted = size == 2 ? UINT64_MAX : apart;
        apart = -(uint64_t)(made == 0);
        wanted &= apart;
        if (!is_kept) continue;
        *place = (gw_wide_letter)(made | (last & apart));
        for (int ahead = 1; ahead < size; ahead++) place[-ahead] &= (gw_wide_letter)apart;
    }
    if (is_kept) pack(move.moved, move.count);
    return score;
}

INLINE uint64_t group_ending_at(const gw_wide_letter *last, int size) {
    uint64_t group = 0;
    for (int place = 1 - size; place <= 0; place++) group = group << GW_WIDE_BITS | last[place];
    return group;
}

INLINE uint64_t slide_in_chains(sliding move, int size) {
    uint64_t score = 0, group = 0;
    for (gw_wide_letter *top = move.moved - 1; move.count > 0; move.count--) {
        group = gw_wide_next_group(group, *++top = *(move.tile += move.step), size);
        for (uint64_t made = 0; (made = gw_wide_merge(move.letters, &move.cache, group, UINT64_MAX));) {
            score = add_tile(&move, score, made);
            top -= size - 1;
            group = gw_wide_next_group(group_ending_at(top - 1, size - 1), *top = (gw_wide_letter)made, size);
        }
    }
    return score;
}

INLINE uint64_t slide_one_step(sliding move, const gw_merge_axis *axis, int direction, int size) {
    uint64_t score = 0;
    gw_wide_letter *top = move.moved - 1;
    for (int index = 0; index < axis->count; index++) {
        const gw_wide_letter *edge = move.tile + (nth_line(axis, index, direction).length + 1) * move.step;
        uint64_t group = 0, made = 0;
        while (!made && move.tile != edge && *(move.tile += move.step)) {
            group = gw_wide_next_group(group, *++top = *move.tile, size);
            made = gw_wide_merge(move.letters, &move.cache, group, UINT64_MAX);
        }
        score = add_tile(&move, score, made);
        if (made) *(top -= size - 1) = (gw_wide_letter)made;
        while (move.is_kept && move.tile != edge) *++top = *(move.tile += move.step);
        move.tile = edge;
    }
    return score;
}

INLINE uint64_t slide(sliding move, const gw_merge_axis *axis, int direction, int size) {
    const gw_merge_rules *rules = &move.letters->game->rules;
    if (rules->slide == GW_MERGE_CHAIN) return slide_in_chains(move, size);
    if (rules->slide == GW_MERGE_STEP) return slide_one_step(move, axis, direction, size);
    if (rules->goal == GW_MERGE_SCORE)
        return move.is_kept ? slide_far(move, size, true, true) : slide_far(move, size, false, true);
    return move.is_kept ? slide_far(move, size, true, false) : slide_far(move, size, false, false);
}

/* The largest tile that any move has made can stand for this move's, since it is a new best only after the first move
 * to make it. But a chain may merge it away before it is seen, and then the lines must be read. */
static int64_t largest_after(const gw_wide_stream *stream, const gw_merge_axis *axis) {
    const gw_merge_game *game = stream->letters->game;
    gw_merge_gain most = {stream->letters->largest_made, 0};
    if (game->rules.slide != GW_MERGE_CHAIN || gw_merge_compare(game, most, 0) <= 0) return most.largest;
    int64_t largest = 0;
    const gw_wide_letter *tile = stream->moved;
    for (int edges = 0; edges < axis->count; edges += *tile++ == GW_WIDE_EDGE)
        if (gw_wide_value(stream->letters, *tile) > largest) largest = gw_wide_value(stream->letters, *tile);
    return largest;
}

gw_merge_gain gw_wide_move(gw_wide_stream *stream, int direction, void *board, int width) {
    const gw_merge_game *game = stream->letters->game;
    const gw_merge_axis *axis = &game->axes[gw_merge_axis_of(direction)];
    bool reversed = gw_merge_is_reversed(direction);
    int count = stream->length - 1;
    const sliding move = {
        stream->letters, stream->letters->cache, stream->tiles + (reversed ? count : 0), reversed ? -1 : 1, count,
        stream->moved,   board != NULL};
    uint64_t score = game->rules.group == 2 ? slide(move, axis, direction, 2) : slide(move, axis, direction, 3);
    if (board && width == 1) write_lines(stream->moved, axis, direction, board, 1);
    if (board && width == 2) write_lines(stream->moved, axis, direction, board, 2);
    return (gw_merge_gain){largest_after(stream, axis), score};
}
