/* The general state table: keys of one or more words, numbered from 0 in the order of adding, each with room for a
 * value of the caller's. Keys are compared whole; a hash only says where to look. A breadth-first search needs no
 * queue beside it, since the numbers are one.
 *
 *     gw_table table = {.budget = budget, .value_size = sizeof(my_value)};
 *
 * Keys and values move when a key is added. After any failure, only release the table. */
#ifndef GW_CORE_TABLE_H
#define GW_CORE_TABLE_H

#include "core/budget.h"

#define GW_ABSENT UINT32_MAX

typedef struct gw_table {
    gw_budget *budget;
    size_t value_size; /* May be 0. A new key's value is not initialised. */

    uint32_t count, capacity;
    uint64_t *keys; /* One after another. */
    size_t words_used, word_capacity;
    size_t words;   /* Of every key, for as long as all are equally long; */
    size_t *starts; /* from then on, where each begins in `keys`, and where the last ends. */
    void *values;
    /* Open addressing. A slot is 0 when free, and otherwise
     *
     *     | spare bits of the key's hash | the key's number + 1 |
     *                                     \____ slot_mask _____/
     *
     * so that most other keys are passed over without a look at them. */
    uint32_t *slots;
    uint32_t slot_mask;
} gw_table;

/* The high half chooses the slot, and the low half gives the spare bits. */
static inline uint64_t gw_table_hash(const uint64_t *key, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) {
        hash = (hash ^ key[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash * 0xbf58476d1ce4e5b9U;
}

/* Starts to fetch the memory that a look for a key with this hash will read. */
static inline void gw_table_expect(const gw_table *table, uint64_t hash) {
    if (table->slots) __builtin_prefetch(&table->slots[hash >> 32 & table->slot_mask]);
}

static inline const uint64_t *gw_table_key(const gw_table *table, uint32_t number) {
    return table->keys + (table->starts ? table->starts[number] : number * table->words);
}

static inline size_t gw_table_key_words(const gw_table *table, uint32_t number) {
    return table->starts ? table->starts[number + 1] - table->starts[number] : table->words;
}

static inline void *gw_table_value(const gw_table *table, uint32_t number) {
    return (char *)table->values + number * table->value_size;
}

/* The key's number, or GW_ABSENT. Any number of threads may look at once, while none adds. */
uint32_t gw_table_find(const gw_table *table, const uint64_t *key, size_t words, uint64_t hash);

/* Finds the key's number. A new key is copied in, and gets the number that `count` had. The key must not lie in the
 * table. Growing a large table polls the budget, so any of its statuses may come back. */
gw_status gw_table_add(gw_table *table, const uint64_t *key, size_t words, uint64_t hash, uint32_t *number);

/* As gw_table_add for each of `count` keys that lie one after another, in order, but faster, since their cache
 * misses overlap. Every key of the table must be `words` long. */
gw_status gw_table_add_all(gw_table *table, const uint64_t *keys, size_t words, size_t count, uint32_t *numbers);

/* As gw_table_find for each of `count` keys of one word, which all the table's must be; and likewise faster. */
void gw_table_find_all(const gw_table *table, const uint64_t *keys, size_t count, uint32_t *numbers);

/* Leaves an empty table. */
void gw_table_release(gw_table *table);

#endif
