/* A hash table from up to three tiles to a number. */
#ifndef GW_MERGE_MAP_H
#define GW_MERGE_MAP_H

#include "families/merge/rules.h"

/* The first tile is never 0, and those not needed are. */
typedef struct gw_merge_key {
    int64_t tiles[GW_MERGE_MAX_GROUP];
} gw_merge_key;

typedef struct gw_merge_entry {
    gw_merge_key key;
    int64_t value;
} gw_merge_entry;

/* All zeros is an empty map. Release `entries` when done. */
typedef struct gw_merge_map {
    gw_merge_entry *entries;
    size_t capacity, count;
} gw_merge_map;

/* NULL if the key is not there. */
const int64_t *gw_merge_map_find(const gw_merge_map *map, const gw_merge_key *key);

/* The key must be new. */
gw_status gw_merge_map_add(gw_merge_map *map, gw_budget *budget, const gw_merge_key *key, int64_t value);

#endif
