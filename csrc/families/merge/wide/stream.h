/* Moves one board of wide letters. The board is first read into a stream, which serves both directions of an axis and
 * needs no branch at the end of a line. Its gaps are left out, unless tiles move by one step:
 *
 *     | edge | the first line | edge | the second line | edge | ... | edge | */
#ifndef GW_MERGE_WIDE_STREAM_H
#define GW_MERGE_WIDE_STREAM_H

#include "families/merge/wide/letters.h"

typedef struct gw_wide_stream {
    gw_wide_letters *letters;
    gw_wide_letter *tiles;
    gw_wide_letter *moved; /* The stream after a move, starting at that move's wall. */
    int length;
} gw_wide_stream;

/* The letters that `tiles` and `moved` each need. Both must have a group's worth more before them. */
static inline size_t gw_wide_stream_room(const gw_merge_game *game) {
    return 2 * game->cells + 2 * sizeof(uint64_t);
}

/* A board's cells are unsigned, and `width` is 1 or 2. */
void gw_wide_read(gw_wide_stream *stream, int axis, const void *board, int width);

/* A move along the axis that was read. `board` is NULL, or comes empty. The gain is good only for comparing with the
 * best so far, which must be done after every move. */
gw_merge_gain gw_wide_move(gw_wide_stream *stream, int direction, void *board, int width);

static inline void gw_wide_put(void *board, int width, ptrdiff_t cell, gw_wide_letter letter) {
    if (width == 1)
        ((uint8_t *)board)[cell] = (uint8_t)letter;
    else
        ((gw_wide_letter *)board)[cell] = letter;
}

#endif
