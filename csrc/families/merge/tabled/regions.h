/* The parts into which walls cut a board. Every move acts on them all, but no tile ever leaves its own. */
#ifndef GW_MERGE_TABLED_REGIONS_H
#define GW_MERGE_TABLED_REGIONS_H

#include "families/merge/game.h"

typedef struct gw_merge_region {
    const uint16_t *cells;
    int size;
} gw_merge_region;

/* Some regions that lie one after another in a list. */
typedef struct gw_merge_regions {
    gw_merge_region *list;
    int count;
} gw_merge_regions;

/* The largest first; unless `apart`, all cells count as one. The caller releases the list, which is NULL if there is no
 * memory. */
gw_merge_regions gw_merge_find_regions(const gw_merge_game *game, bool apart);

#endif
