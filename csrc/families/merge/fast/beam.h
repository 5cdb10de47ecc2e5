/* A quick look far ahead, which proves nothing but often finds the ceiling. */
#ifndef GW_MERGE_FAST_BEAM_H
#define GW_MERGE_FAST_BEAM_H

#include "families/merge/fast/search.h"

/* Follows about `width` boards of each depth, those with the fewest tiles, for as long as they keep merging and
 * `most_bytes` hold them. */
gw_status gw_fast_beam_search(gw_fast_search *search, size_t width, size_t most_bytes);

#endif
