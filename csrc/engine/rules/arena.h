/* Memory that is taken piece by piece and given back all at once. Zeroed but for its budget, an arena is empty. */
#ifndef GW_ENGINE_RULES_ARENA_H
#define GW_ENGINE_RULES_ARENA_H

#include "core/budget.h"

typedef struct gw_arena {
    gw_budget *budget; /* May be set to NULL, if the arena is to outlive it and take no more. */
    struct gw_block *blocks;
} gw_arena;

/* Zeroed room, aligned to 8 bytes; or NULL. */
void *gw_arena_take(gw_arena *arena, size_t count, size_t size);

/* Points `pointer` at `count` zeroed items, and is false if there is no memory for them. */
#define GW_TAKE_ROOM(arena, pointer, count)                                                                            \
    (((pointer) = gw_arena_take(arena, (size_t)(count), sizeof *(pointer))) != NULL)

void gw_arena_release(gw_arena *arena);

#endif
