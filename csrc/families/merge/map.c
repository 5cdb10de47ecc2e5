#include "families/merge/map.h"

#include <string.h>

#include "core/random.h"

enum { FIRST_CAPACITY = 64, POLL_ENTRIES = 1 << 14 };

/* The entry that holds the key, or the free one where it belongs. */
static gw_merge_entry *place_of(const gw_merge_map *map, const gw_merge_key *key) {
    uint64_t hash = 0;
    for (int i = 0; i < GW_MERGE_MAX_GROUP; i++) hash = hash * 0x9e3779b97f4a7c15U + (uint64_t)key->tiles[i];
    for (size_t index = (size_t)gw_scramble(hash);; index++) {
        gw_merge_entry *entry = &map->entries[index & (map->capacity - 1)];
        if (!entry->key.tiles[0] || memcmp(&entry->key, key, sizeof *key) == 0) return entry;
    }
}

const int64_t *gw_merge_map_find(const gw_merge_map *map, const gw_merge_key *key) {
    if (!map->count) return NULL;
    const gw_merge_entry *entry = place_of(map, key);
    return entry->key.tiles[0] ? &entry->value : NULL;
}

static gw_status grow(gw_merge_map *map, gw_budget *budget) {
    gw_merge_map grown = {NULL, map->capacity ? map->capacity * 2 : FIRST_CAPACITY, map->count};
    grown.entries = gw_allocate_zeroed(budget, grown.capacity, sizeof *grown.entries);
    if (!grown.entries) return GW_OUT_OF_MEMORY;
    gw_status status = GW_OK;
    for (size_t i = 0; i < map->capacity && status == GW_OK; i++) {
        if (map->entries[i].key.tiles[0]) *place_of(&grown, &map->entries[i].key) = map->entries[i];
        if ((i + 1) % POLL_ENTRIES == 0) status = gw_budget_poll(budget);
    }
    gw_release(budget, status == GW_OK ? map->entries : grown.entries);
    if (status == GW_OK) *map = grown;
    return status;
}

gw_status gw_merge_map_add(gw_merge_map *map, gw_budget *budget, const gw_merge_key *key, int64_t value) {
    gw_status status = map->count * 2 < map->capacity ? GW_OK : grow(map, budget);
    if (status != GW_OK) return status;
    *place_of(map, key) = (gw_merge_entry){*key, value};
    map->count++;
    return GW_OK;
}
