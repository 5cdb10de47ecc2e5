/* A space of states: all that a search knows of a puzzle. Rules as data fill one in, and so do Lua's callbacks. */
#ifndef GW_ENGINE_SPACE_H
#define GW_ENGINE_SPACE_H

#include "core/table.h"

/* A state is a key of the table. */
typedef struct gw_state {
    const uint64_t *key;
    size_t words;
} gw_state;

/* Zeroed but for the first two fields, this is an empty list. Setting `count` to 0 empties it. */
typedef struct gw_successors {
    gw_budget *budget;
    size_t words; /* As in the space. */

    size_t count, capacity, word_capacity;
    uint64_t *keys; /* One after another. */
    size_t *starts; /* If lengths differ: where each begins in `keys`, and where the last ends. */
    int64_t *costs;
    int32_t *labels;   /* The space's own name for each move, if it has any. */
    uint32_t *numbers; /* Filled in by gw_successors_store. */
} gw_successors;

enum { GW_DEAD_END = -1 };

/* Any status but GW_OK must end the work with that status. One thread at a time may use a space. */
typedef struct gw_space {
    void *self;
    size_t words;    /* Of every state; 0 if lengths may differ. */
    bool unit_costs; /* A promise that every move costs 1. */
    bool scripted;   /* States are expanded one at a time, none ahead of need, and moves have labels. */
    /* Adds a successor for each move to the list. Costs are from 0. */
    gw_status (*expand)(void *self, gw_state state, gw_successors *out);
    /* NULL if there is no goal. */
    gw_status (*is_goal)(void *self, gw_state state, bool *reached);
    /* Never above the true remaining cost; GW_DEAD_END if no goal can be reached. May be NULL. */
    gw_status (*estimate)(void *self, gw_state state, int64_t *rest);
    /* Lets a search for one solution put, for each of many successors, a state that is as far from a goal. May be
     * NULL. */
    void (*merge)(void *self, gw_successors *list);
} gw_space;

/* Work to be done on whatever space it is handed. */
typedef struct gw_explorer {
    void *self;
    gw_status (*work)(void *self, const gw_space *space, gw_state start, gw_budget *budget);
} gw_explorer;

static inline gw_state gw_stored_state(const gw_table *store, uint32_t number) {
    return (gw_state){gw_table_key(store, number), gw_table_key_words(store, number)};
}

static inline gw_state gw_successor(const gw_successors *list, size_t index) {
    if (list->words) return (gw_state){list->keys + index * list->words, list->words};
    return (gw_state){list->keys + list->starts[index], list->starts[index + 1] - list->starts[index]};
}

bool gw_successors_grow(gw_successors *list, size_t more);

/* Makes room for so many more, which a space of one length may then write in place. False if there is no memory. */
static inline bool gw_successors_reserve(gw_successors *list, size_t more) {
    return list->count + more <= list->capacity || gw_successors_grow(list, more);
}

/* False if there is no memory for it. */
bool gw_successors_add(gw_successors *list, gw_state state, int64_t cost, int32_t label);

/* Adds each to the table in turn, as gw_table_add does, and fills in `numbers`. */
gw_status gw_successors_store(gw_successors *list, gw_table *store);

void gw_successors_release(gw_successors *list);

#endif
