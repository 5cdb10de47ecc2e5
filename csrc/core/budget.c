#include "core/budget.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "core/clock.h"

void gw_interrupt_init(gw_interrupt *interrupt, bool (*ask)(void *source), void *source) {
    interrupt->ask = ask;
    interrupt->source = source;
    interrupt->owner = pthread_self();
    atomic_init(&interrupt->raised, false);
}

bool gw_interrupted(gw_interrupt *interrupt) {
    if (!interrupt) return false;
    if (pthread_equal(interrupt->owner, pthread_self()) && interrupt->ask(interrupt->source))
        atomic_store(&interrupt->raised, true);
    return atomic_load(&interrupt->raised);
}

void gw_budget_init(gw_budget *budget, double seconds, size_t bytes, gw_interrupt *interrupt) {
    budget->deadline = isinf(seconds) ? INFINITY : gw_wall_seconds() + seconds;
    budget->memory_limit = bytes;
    atomic_init(&budget->memory_used, 0);
    budget->interrupt = interrupt;
}

gw_status gw_budget_poll(gw_budget *budget) {
    if (gw_interrupted(budget->interrupt)) return GW_INTERRUPTED;
    return !isinf(budget->deadline) && gw_wall_seconds() >= budget->deadline ? GW_OUT_OF_TIME : GW_OK;
}

/* Stands before each block, so that releasing it needs no size. */
typedef struct header {
    _Alignas(16) size_t bytes;
} header;

static bool total_of(size_t count, size_t size, size_t *bytes) {
    return !__builtin_mul_overflow(count, size, bytes) && *bytes <= SIZE_MAX / 2;
}

static bool charge(gw_budget *budget, size_t bytes) {
    size_t used = atomic_load(&budget->memory_used);
    do {
        if (bytes > budget->memory_limit - used) return false;
    } while (!atomic_compare_exchange_weak(&budget->memory_used, &used, used + bytes));
    return true;
}

static void refund(gw_budget *budget, size_t bytes) {
    if (budget) atomic_fetch_sub(&budget->memory_used, bytes);
}

static void *allocate(gw_budget *budget, size_t count, size_t size, bool zeroed) {
    size_t bytes = 0;
    if (!total_of(count, size, &bytes) || !charge(budget, bytes)) return NULL;
    header *head = zeroed ? calloc(1, sizeof *head + bytes) : malloc(sizeof *head + bytes);
    if (!head) {
        refund(budget, bytes);
        return NULL;
    }
    head->bytes = bytes;
    return head + 1;
}

void *gw_allocate(gw_budget *budget, size_t count, size_t size) {
    return allocate(budget, count, size, false);
}

void *gw_allocate_zeroed(gw_budget *budget, size_t count, size_t size) {
    return allocate(budget, count, size, true);
}

void *gw_resize(gw_budget *budget, void *block, size_t count, size_t size) {
    if (!block) return gw_allocate(budget, count, size);
    header *head = (header *)block - 1;
    size_t bytes = 0;
    if (!total_of(count, size, &bytes)) return NULL;
    size_t growth = bytes > head->bytes ? bytes - head->bytes : 0;
    if (!charge(budget, growth)) return NULL;
    header *moved = realloc(head, sizeof *head + bytes);
    refund(budget, moved ? moved->bytes + growth - bytes : growth);
    if (!moved) return NULL;
    moved->bytes = bytes;
    return moved + 1;
}

void gw_release(gw_budget *budget, void *block) {
    if (!block) return;
    header *head = (header *)block - 1;
    refund(budget, head->bytes);
    free(head);
}

void gw_prefer_huge_pages(void *block, size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    /* Too small for a huge page, but its small ones cost half as much when asked for together. */
    const size_t page = 4096, lead = -(uintptr_t)block % page;
    if (bytes >= 32 * page && bytes < 512 * page)
        madvise((char *)block + lead, (bytes - lead) / page * page, MADV_POPULATE_WRITE);
#endif
#ifdef MADV_HUGEPAGE
    const size_t huge = (size_t)2 << 20;
    size_t skipped = -(uintptr_t)block % huge;
    if (bytes >= skipped + huge) madvise((char *)block + skipped, (bytes - skipped) / huge * huge, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}
