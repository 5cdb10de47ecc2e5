/* The most that can be gained from a board when equal tiles merge into their sum.
 *
 * Imagine a game in which tiles need not meet: in each round every group of equal tiles merges. By induction on the
 * moves, no real play has made more tiles of any value after k moves than that game has after k rounds, since the
 * tiles of the value below, given or made in k - 1 moves, are no more either. A chain may do any number of rounds in
 * one move. Nothing of the kind holds for a script's merge, of which only the answers so far are known. */
#ifndef GW_MERGE_TABLED_BOUND_H
#define GW_MERGE_TABLED_BOUND_H

#include "families/merge/tabled/alphabet.h"
#include "families/merge/tabled/regions.h"

/* Each region plays that game by itself. The board is in letters. Those that it could make become known, so a failure
 * may be left in the game's status. */
gw_merge_gain gw_merge_bound_of(gw_merge_alphabet *alphabet, gw_merge_regions regions, const uint8_t *board,
                                int64_t moves);

#endif
