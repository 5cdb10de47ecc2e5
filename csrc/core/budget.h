/* The time and memory that one piece of work may use, and the Ctrl-C that ends it early.
 * Every function here may be called from several threads at once. */
#ifndef GW_CORE_BUDGET_H
#define GW_CORE_BUDGET_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "core/status.h"

/* Only the thread that owns an interrupt may ask its source; other threads see what that thread last found. */
typedef struct gw_interrupt {
    bool (*ask)(void *source);
    void *source;
    pthread_t owner;
    atomic_bool raised;
} gw_interrupt;

/* The calling thread becomes the owner. */
void gw_interrupt_init(gw_interrupt *interrupt, bool (*ask)(void *source), void *source);

/* False for NULL. */
bool gw_interrupted(gw_interrupt *interrupt);

/* Holds the largest jump and robot boards with room to spare, and stops a runaway search short of the swap. */
#define GW_DEFAULT_MEMORY ((size_t)(SIZE_MAX > UINT32_MAX ? 4096 : 1024) << 20)

typedef struct gw_budget {
    double deadline; /* On gw_wall_seconds, or INFINITY. */
    size_t memory_limit;
    atomic_size_t memory_used;
    gw_interrupt *interrupt; /* May be NULL. */
} gw_budget;

/* `seconds` may be INFINITY. */
void gw_budget_init(gw_budget *budget, double seconds, size_t bytes, gw_interrupt *interrupt);

/* GW_OK, GW_OUT_OF_TIME or GW_INTERRUPTED. It costs some 30 ns: call it about once per millisecond of work. */
gw_status gw_budget_poll(gw_budget *budget);

/* Room for `count` items, aligned to 16 bytes. NULL when the product overflows, the budget is spent or the system
 * refuses: all three are GW_OUT_OF_MEMORY to the caller. */
void *gw_allocate(gw_budget *budget, size_t count, size_t size);
void *gw_allocate_zeroed(gw_budget *budget, size_t count, size_t size);

/* As realloc: on NULL the old block stands. `block` may be NULL. */
void *gw_resize(gw_budget *budget, void *block, size_t count, size_t size);

/* `block` may be NULL. So may `budget`, for a block that has outlived it. */
void gw_release(gw_budget *budget, void *block);

/* A hint that most of a large block will be touched, which saves page faults where the system has huge pages. */
void gw_prefer_huge_pages(void *block, size_t bytes);

#endif
