/* Tells from a board's tiles alone, under any merge, that it cannot make a tile of some value in k moves.
 *
 * Each letter has a weight for each k. With no move left, a tile of that value or more weighs GW_MERGE_ENOUGH. With
 * k + 1 left, no tile weighs less than it does with k, and the tiles of a group together weigh no less than what they
 * make does with k. So a move never makes a board heavier, and one that is lighter than GW_MERGE_ENOUGH never gets
 * there. Nothing is known of what an unknown letter may make, so while it can still merge, it weighs enough. */
#ifndef GW_MERGE_TABLED_WEIGHTS_H
#define GW_MERGE_TABLED_WEIGHTS_H

#include "families/merge/tabled/alphabet.h"

/* A power of two, so that seven doublings are weighed with no rounding. */
enum { GW_MERGE_ENOUGH = 128 };

/* Fills in weights[k], for k below `count`, toward a tile of more than `value`. */
void gw_merge_weigh_letters(const gw_merge_alphabet *alphabet, int64_t value, gw_merge_by_letter *weights, int count);

#endif
