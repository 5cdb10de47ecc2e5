#include "core/table.h"

enum {
    FIRST_SLOTS = 1 << 9,
    /* Below this many slots, the table is kept a quarter full and grows fourfold, for speed; from there on, three
     * quarters and twofold, which is 5 to 11 bytes a key. */
    LARGE_SLOTS = 1 << 17,
    FEWEST_SPARE = 64,
    AT_ONCE = 256,
    LOOK_AHEAD = 16,
    POLL_MASK = 0xffff,
};

#define SPECIALISED static inline __attribute__((always_inline))

static uint32_t home(const gw_table *table, uint64_t hash) {
    return (uint32_t)(hash >> 32) & table->slot_mask;
}

static uint32_t spare_bits(const gw_table *table, uint64_t hash) {
    return (uint32_t)hash & ~table->slot_mask;
}

SPECIALISED bool same(const uint64_t *first, const uint64_t *second, size_t words) {
    uint64_t difference = 0;
    for (size_t i = 0; i < words; i++) difference |= first[i] ^ second[i];
    return !difference;
}

/* The slot that holds the key, or the free one where it belongs. `uniform` promises keys of one length. */
SPECIALISED uint32_t *probe(const gw_table *table, const uint64_t *key, size_t words, uint64_t hash, bool uniform) {
    uint32_t mask = table->slot_mask, spare = spare_bits(table, hash);
    uint32_t at = home(table, hash);
    for (; table->slots[at]; at = (at + 1) & mask) {
        if ((table->slots[at] & ~mask) != spare) continue;
        uint32_t number = (table->slots[at] & mask) - 1;
        if (uniform ? same(key, table->keys + number * words, words)
                    : gw_table_key_words(table, number) == words && same(key, gw_table_key(table, number), words))
            break;
    }
    return &table->slots[at];
}

static uint64_t hash_of(const gw_table *table, uint32_t number) {
    if (table->words == 1 && !table->starts) return gw_table_hash(table->keys + number, 1);
    return gw_table_hash(gw_table_key(table, number), gw_table_key_words(table, number));
}

static uint64_t most_keys(uint64_t slots) {
    return slots < LARGE_SLOTS ? slots / 4 : slots / 4 * 3;
}

/* The old slots are let go first, since the keys are enough to fill the new ones. */
static gw_status grow_slots(gw_table *table, uint64_t needed) {
    uint64_t size = FIRST_SLOTS;
    while (most_keys(size) < needed) size *= size < LARGE_SLOTS ? 4 : 2;
    gw_release(table->budget, table->slots);
    uint32_t *slots = size <= UINT32_MAX ? gw_allocate_zeroed(table->budget, size, sizeof *slots) : NULL;
    table->slots = slots;
    if (!slots) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(slots, size * sizeof *slots);
    table->slot_mask = (uint32_t)(size - 1);
    for (uint32_t number = 0; number < table->count; number++) {
        if (size > LARGE_SLOTS && number + LOOK_AHEAD < table->count)
            gw_table_expect(table, hash_of(table, number + LOOK_AHEAD));
        uint64_t hash = hash_of(table, number);
        uint32_t at = home(table, hash);
        while (slots[at]) at = (at + 1) & table->slot_mask;
        slots[at] = spare_bits(table, hash) | (number + 1);
        gw_status status = (number & POLL_MASK) == POLL_MASK ? gw_budget_poll(table->budget) : GW_OK;
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

/* Small arrays double. Large ones, which the system moves without copying, waste at most a sixteenth. */
static size_t with_spare(size_t needed) {
    return needed + (needed < LARGE_SLOTS / 8 ? needed : needed / 16) + FEWEST_SPARE;
}

static bool grow_rows(gw_table *table, size_t needed) {
    size_t capacity = with_spare(needed);
    if (table->value_size) {
        void *values = gw_resize(table->budget, table->values, capacity, table->value_size);
        if (!values) return false;
        table->values = values;
    }
    if (table->starts) {
        size_t *starts = gw_resize(table->budget, table->starts, capacity + 1, sizeof *starts);
        if (!starts) return false;
        table->starts = starts;
    }
    table->capacity = (uint32_t)capacity;
    return true;
}

static bool grow_keys(gw_table *table, size_t needed) {
    uint64_t *keys = gw_resize(table->budget, table->keys, with_spare(needed), sizeof *keys);
    if (!keys) return false;
    table->keys = keys;
    table->word_capacity = with_spare(needed);
    return true;
}

static bool list_starts(gw_table *table) {
    table->starts = gw_allocate(table->budget, (size_t)table->capacity + 1, sizeof *table->starts);
    for (size_t number = 0; table->starts && number <= table->count; number++)
        table->starts[number] = number * table->words;
    return table->starts != NULL;
}

/* Makes room for `count` more keys of this length. */
SPECIALISED gw_status reserve(gw_table *table, size_t words, size_t count) {
    size_t needed = table->count + count;
    if (needed > most_keys((uint64_t)table->slot_mask + 1)) {
        gw_status status = grow_slots(table, needed);
        if (status != GW_OK) return status;
    }
    if (table->count == 0) table->words = words;
    size_t words_needed = table->words_used + count * words;
    bool fits = (needed <= table->capacity || grow_rows(table, needed)) &&
                (words_needed <= table->word_capacity || grow_keys(table, words_needed)) &&
                (words == table->words || table->starts || list_starts(table));
    return fits ? GW_OK : GW_OUT_OF_MEMORY;
}

SPECIALISED uint32_t insert(gw_table *table, const uint64_t *key, size_t words, uint64_t hash, bool uniform) {
    uint32_t *slot = probe(table, key, words, hash, uniform);
    if (*slot) return (*slot & table->slot_mask) - 1;
    for (size_t i = 0; i < words; i++) table->keys[table->words_used + i] = key[i];
    table->words_used += words;
    *slot = spare_bits(table, hash) | ++table->count;
    if (!uniform && table->starts) table->starts[table->count] = table->words_used;
    return table->count - 1;
}

uint32_t gw_table_find(const gw_table *table, const uint64_t *key, size_t words, uint64_t hash) {
    return table->count ? (*probe(table, key, words, hash, false) & table->slot_mask) - 1 : GW_ABSENT;
}

gw_status gw_table_add(gw_table *table, const uint64_t *key, size_t words, uint64_t hash, uint32_t *number) {
    gw_status status = reserve(table, words, 1);
    if (status == GW_OK) *number = insert(table, key, words, hash, false);
    return status;
}

/* Most keys of a search are known, and lie in their home slots. Those are sifted out with no branch, since whether a
 * key is one of them is a coin toss. Returns how many are left. The table must not be empty. */
SPECIALISED size_t sift(const gw_table *table, const uint64_t *keys, size_t words, size_t count, uint32_t *numbers,
                        uint64_t *hashes, uint16_t *left) {
    size_t left_count = 0;
    const uint32_t mask = table->slot_mask, known_count = table->count, *slots = table->slots;
    const uint64_t *known = table->keys;
    for (size_t i = 0; i < count; i++) {
        hashes[i] = gw_table_hash(keys + i * words, words);
        __builtin_prefetch(&slots[hashes[i] >> 32 & mask]);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t number = (slots[hashes[i] >> 32 & mask] ^ ((uint32_t)hashes[i] & ~mask)) - 1;
        numbers[i] = number & -(uint32_t)(number < known_count); /* Any will do, since the keys are compared. */
        __builtin_prefetch(known + numbers[i] * words);
    }
    for (size_t i = 0; i < count; i++) {
        left[left_count] = (uint16_t)i;
        left_count += !same(keys + i * words, known + numbers[i] * words, words);
    }
    return left_count;
}

/* A small table is in the cache, so there are no waits to overlap. Each key is written as if it were new, and kept if
 * its home slot was free, so that only a collision takes a branch. */
SPECIALISED void insert_in_turn(gw_table *table, const uint64_t *keys, size_t words, size_t count, uint32_t *numbers) {
    uint32_t mask = table->slot_mask, known = table->count, *slots = table->slots;
    uint64_t *stored = table->keys;
    for (const uint64_t *key = keys; key < keys + count * words; key += words) {
        for (size_t i = 0; i < words; i++) stored[known * words + i] = key[i];
        uint64_t hash = gw_table_hash(key, words);
        uint32_t at = (uint32_t)(hash >> 32) & mask, fresh = ((uint32_t)hash & ~mask) | (known + 1), slot = 0,
                 is_free = 0;
        for (;; at = (at + 1) & mask) {
            is_free = !slots[at];
            slot = slots[at] | (fresh & -is_free);
            if (same(key, stored + ((slot & mask) - 1) * words, words)) break;
        }
        slots[at] = slot;
        known += is_free;
        *numbers++ = (slot & mask) - 1;
    }
    table->count = known;
    table->words_used = known * words;
}

SPECIALISED void insert_all(gw_table *table, const uint64_t *keys, size_t words, size_t count, uint32_t *numbers) {
    if (table->slot_mask < LARGE_SLOTS) {
        insert_in_turn(table, keys, words, count, numbers);
        return;
    }
    uint64_t hashes[AT_ONCE];
    uint16_t left[AT_ONCE];
    size_t left_count = sift(table, keys, words, count, numbers, hashes, left);
    for (size_t i = 0; i < left_count; i++)
        numbers[left[i]] = insert(table, keys + left[i] * words, words, hashes[left[i]], true);
}

gw_status gw_table_add_all(gw_table *table, const uint64_t *keys, size_t words, size_t count, uint32_t *numbers) {
    gw_status status = GW_OK;
    if (count && !table->count) status = gw_table_add(table, keys, words, gw_table_hash(keys, words), numbers);
    for (size_t done = 0; done < count && status == GW_OK; done += AT_ONCE) {
        size_t taken = count - done < AT_ONCE ? count - done : AT_ONCE;
        status = reserve(table, words, taken);
        if (status != GW_OK) break;
        if (words == 1)
            insert_all(table, keys + done, 1, taken, numbers + done);
        else if (words == 2)
            insert_all(table, keys + done * 2, 2, taken, numbers + done);
        else
            insert_all(table, keys + done * words, words, taken, numbers + done);
    }
    return status;
}

void gw_table_find_all(const gw_table *table, const uint64_t *keys, size_t count, uint32_t *numbers) {
    uint64_t hashes[AT_ONCE];
    uint16_t left[AT_ONCE];
    for (size_t i = 0; i < count && !table->count; i++) numbers[i] = GW_ABSENT;
    for (size_t done = 0; done < count && table->count; done += AT_ONCE) {
        size_t left_count =
            sift(table, keys + done, 1, count - done < AT_ONCE ? count - done : AT_ONCE, numbers + done, hashes, left);
        for (size_t i = 0; i < left_count; i++)
            numbers[done + left[i]] =
                (*probe(table, keys + done + left[i], 1, hashes[left[i]], true) & table->slot_mask) - 1;
    }
}

void gw_table_release(gw_table *table) {
    gw_release(table->budget, table->keys);
    gw_release(table->budget, table->starts);
    gw_release(table->budget, table->values);
    gw_release(table->budget, table->slots);
    *table = (gw_table){.budget = table->budget, .value_size = table->value_size};
}
