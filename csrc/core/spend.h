/* Polls a budget by the work done, for loops whose turns may cost a few steps or many millions. */
#ifndef GW_CORE_SPEND_H
#define GW_CORE_SPEND_H

#include "core/budget.h"

/* A unit of work is about one look at a cell. Even if each misses the cache, these take only milliseconds. */
enum { GW_WORK_BETWEEN_POLLS = 1 << 16 };

/* Adds to `unpolled`, the work since the last poll, and polls when that is enough. */
static inline gw_status gw_spend(gw_budget *budget, uint64_t *unpolled, uint64_t work) {
    *unpolled += work;
    if (*unpolled < GW_WORK_BETWEEN_POLLS) return GW_OK;
    *unpolled = 0;
    return gw_budget_poll(budget);
}

#endif
