/* The depth-first search for the last few moves, under any rules that fit an alphabet. It keeps no table of boards, so
 * it may meet one twice, but it takes them thirty-two at a time and never stores the last move's. */
#ifndef GW_MERGE_TABLED_DIVE_H
#define GW_MERGE_TABLED_DIVE_H

#include "families/merge/layer.h"
#include "families/merge/tabled/alphabet.h"

/* As gw_merge_space.finish, for boards of letters. */
void gw_merge_dive(gw_merge_alphabet *alphabet, gw_merge_layer *layer);

#endif
