/* The most that can be gained from a board when equal tiles merge into their sum.
 *
 * Imagine a game in which tiles need not meet: in each round every group of equal tiles merges. By induction on the
 * moves, no real play has made more tiles of any value after k moves than that game has after k rounds, since the
 * tiles of the value below, given or made in k - 1 moves, are no more either. A chain may do any number of rounds in
 * one move. Nothing of the kind holds for a script's merge, of which only the answers so far are known. */
#ifndef GW_MERGE_BOUND_H
#define GW_MERGE_BOUND_H

#include "families/merge/alphabet.h"

typedef struct gw_merge_stock {
    gw_merge_letter sum; /* What a group of this letter makes; 0 if there can never be enough for one. */
    uint16_t tiles, groups;
} gw_merge_stock;

typedef struct gw_merge_bound {
    gw_merge_alphabet *alphabet;
    gw_merge_stock *stocks; /* By letter. Release it when done. */
} gw_merge_bound;

/* Adds to the alphabet every letter that the game can make. A failure is left in the game's status. */
void gw_merge_bound_begin(gw_merge_bound *bound, gw_merge_alphabet *alphabet);

/* The board is one that the game can reach, with `width` bytes to a letter. */
gw_merge_gain gw_merge_bound_of(const gw_merge_bound *bound, const void *board, int width, int64_t moves);

#endif
