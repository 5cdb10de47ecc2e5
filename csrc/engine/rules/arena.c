#include "engine/rules/arena.h"

#include <string.h>

/* Small requests share a block, since most worlds are small and last for one solve. */
enum { SHARED_BYTES = 8192, ALIGNMENT = 8 };

struct gw_block {
    struct gw_block *next;
    size_t used, size;
    uint64_t bytes[];
};

void *gw_arena_take(gw_arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) return NULL;
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct gw_block *block = arena->blocks;
    if (!block || bytes > block->size - block->used) {
        size_t room = bytes > SHARED_BYTES ? bytes : SHARED_BYTES;
        block = gw_allocate(arena->budget, 1, sizeof *block + room);
        if (!block) return NULL;
        gw_prefer_huge_pages(block, room);
        *block = (struct gw_block){arena->blocks, 0, room};
        arena->blocks = block;
    }
    block->used += bytes;
    return memset((char *)block->bytes + block->used - bytes, 0, bytes);
}

void gw_arena_release(gw_arena *arena) {
    while (arena->blocks) {
        struct gw_block *block = arena->blocks;
        arena->blocks = block->next;
        gw_release(arena->budget, block);
    }
}
