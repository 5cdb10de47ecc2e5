/* The rules for a merge that makes many tiles. Each value that turns up gets the next 16-bit number, its letter.
 * Letter 0 is an empty cell, and GW_WIDE_EDGE ends a line. The rules are asked about a group only when its tiles meet,
 * and the answer is cached:
 *
 *     a group:          | 0 or first | first or middle | last |
 *     a cache's entry:  |              a group                | the letter that it makes, or 0 | */
#ifndef GW_MERGE_WIDE_LETTERS_H
#define GW_MERGE_WIDE_LETTERS_H

#include "families/merge/game.h"

typedef uint16_t gw_wide_letter;
enum { GW_WIDE_BITS = 16, GW_WIDE_EDGE = 1 };

typedef struct gw_wide_cache {
    uint64_t *entries;
    int shift; /* Of a hash, to leave an index. */
} gw_wide_cache;

/* A failure is left in the game's status. */
typedef struct gw_wide_letters {
    gw_merge_game *game;
    gw_table values; /* A value's number is its letter. */
    int64_t largest_made;
    gw_wide_cache cache;
    size_t misses; /* Since the cache was made. */
    gw_wide_letter last_letter;
    bool outgrown; /* A later one was needed. That fails the game too, as if it were out of memory. */
} gw_wide_letters;

void gw_wide_letters_begin(gw_wide_letters *letters, gw_merge_game *game, gw_wide_letter last_letter);
void gw_wide_letters_end(gw_wide_letters *letters);

gw_wide_letter gw_wide_letter_of(gw_wide_letters *letters, int64_t value);

/* What a group that is not in the cache makes. The cache may move. */
gw_wide_letter gw_wide_learn(gw_wide_letters *letters, uint64_t group);

static inline int64_t gw_wide_value(const gw_wide_letters *letters, uint64_t letter) {
    return (int64_t)letters->values.keys[letter];
}

/* The group of `size` tiles that ends in this letter, after the one that ends just before it. */
static inline uint64_t gw_wide_next_group(uint64_t group, uint64_t letter, int size) {
    group = group << GW_WIDE_BITS | letter;
    return size == 2 ? (uint32_t)group : group << GW_WIDE_BITS >> GW_WIDE_BITS;
}

static inline uint64_t *gw_wide_entry(gw_wide_cache cache, uint64_t group) {
    return &cache.entries[group * 0x9e3779b97f4a7c15U >> cache.shift];
}

/* The letter that a group makes, or 0. `cache` is a copy of the letters', which can stay in registers. `wanted` is all
 * ones, or 0 to pass the group over without a branch. */
static inline uint64_t gw_wide_merge(gw_wide_letters *letters, gw_wide_cache *cache, uint64_t group, uint64_t wanted) {
    uint64_t made = (*gw_wide_entry(*cache, group) ^ group << GW_WIDE_BITS) & wanted;
    if (__builtin_expect(made <= UINT16_MAX, 1)) return made;
    made = gw_wide_learn(letters, group);
    *cache = letters->cache;
    return made;
}

#endif
