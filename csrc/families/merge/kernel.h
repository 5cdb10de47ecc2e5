/* A move on a board of letters. */
#ifndef GW_MERGE_KERNEL_H
#define GW_MERGE_KERNEL_H

#include "families/merge/alphabet.h"

/* `to` comes zeroed, and means nothing if the move makes a letter too wide for it. */
typedef gw_merge_gain gw_merge_kernel(gw_merge_alphabet *alphabet, const void *from, int direction, void *to);

/* The move for cells of this width, under rules whose slide is a true one. */
gw_merge_kernel *gw_merge_kernel_for(const gw_merge_rules *rules, int width);

#endif
