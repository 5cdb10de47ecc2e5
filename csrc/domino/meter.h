/* Polls a budget by the work done, since one block may cost a few steps or, in a vast well, many millions. */
#ifndef GW_DOMINO_METER_H
#define GW_DOMINO_METER_H

#include "core/budget.h"

typedef struct gw_domino_meter {
    gw_budget *budget;
    int64_t work; /* Cells or lines visited since the last poll. */
} gw_domino_meter;

static inline gw_status gw_domino_spend(gw_domino_meter *meter, int64_t work) {
    meter->work += work;
    if (meter->work < 1 << 17) return GW_OK;
    meter->work = 0;
    return gw_budget_poll(meter->budget);
}

#endif
