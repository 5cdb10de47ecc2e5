/* Counts of any size, each held in 32 bits:
 *
 *   0 | 31 bits: the count itself
 *   1 | 31 bits: the index of a long number in the pool
 *
 * Long numbers are in base 10^18, so that writing one out needs no long division. */
#ifndef GW_CORE_TALLY_H
#define GW_CORE_TALLY_H

#include "core/solver.h"

#define GW_TALLY_LONG ((uint32_t)1 << 31)

typedef uint32_t gw_tally;

typedef struct gw_long_number {
    uint64_t *limbs; /* The lowest first. */
    uint32_t length, room;
    gw_tally next_spare;
} gw_long_number;

/* Starts as zeros, but for the budget. */
typedef struct gw_tally_pool {
    gw_budget *budget;
    gw_long_number *numbers;
    uint32_t count;
    size_t room;
    gw_tally spare; /* The first of the dropped numbers, whose limbs are used again; 0 if there is none. */
} gw_tally_pool;

/* False if memory ran out. The two must not be the same long number. */
bool gw_tally_add_long(gw_tally_pool *pool, gw_tally *sum, gw_tally term);

static inline bool gw_tally_add(gw_tally_pool *pool, gw_tally *sum, gw_tally term) {
    if ((uint64_t)*sum + term >= GW_TALLY_LONG) return gw_tally_add_long(pool, sum, term);
    *sum += term;
    return true;
}

/* NOLINTBEGIN(clang-analyzer-core.NullDereference): a long tally exists only once the pool has numbers. */

static inline size_t gw_tally_limbs(const gw_tally_pool *pool, gw_tally tally) {
    return tally < GW_TALLY_LONG ? 1 : pool->numbers[tally - GW_TALLY_LONG].length;
}

/* The tally must not be used again. */
static inline void gw_tally_drop(gw_tally_pool *pool, gw_tally tally) {
    if (tally < GW_TALLY_LONG) return;
    pool->numbers[tally - GW_TALLY_LONG].next_spare = pool->spare;
    pool->spare = tally;
}

/* NOLINTEND(clang-analyzer-core.NullDereference) */

/* Gives the result its value, or past 2^63 - 1 its digits. */
gw_status gw_tally_report(const gw_tally_pool *pool, gw_tally tally, gw_result *result);

void gw_tally_pool_release(gw_tally_pool *pool);

#endif
