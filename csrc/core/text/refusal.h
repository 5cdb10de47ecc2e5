/* Why a text was refused, and where. */
#ifndef GW_CORE_TEXT_REFUSAL_H
#define GW_CORE_TEXT_REFUSAL_H

#include <stdbool.h>

#include "core/status.h"

/* Both count from 1, and a column counts characters. */
typedef struct gw_place {
    int64_t line, column;
} gw_place;

static inline gw_place gw_place_after(gw_place place, int64_t characters) {
    return (gw_place){place.line, place.column + characters};
}

enum { GW_MESSAGE_LENGTH = 320 };

typedef struct gw_refusal {
    gw_status status; /* GW_OK until there is one. Only GW_INVALID and GW_OVERSIZED come with the rest. */
    gw_place place;
    char message[GW_MESSAGE_LENGTH];
} gw_refusal;

/* Fills in the refusal and returns false, which the reader's functions pass up. The message leaves the place out. */
bool gw_refuse(gw_refusal *refusal, gw_status status, gw_place place, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Passes on a status that has no place, such as GW_OUT_OF_MEMORY. True for GW_OK. */
static inline bool gw_succeeded(gw_refusal *refusal, gw_status status) {
    if (status != GW_OK) refusal->status = status;
    return status == GW_OK;
}

static inline const char *gw_plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
