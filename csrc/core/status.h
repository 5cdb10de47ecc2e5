/* How a piece of work ended, and where an input went wrong. */
#ifndef GW_CORE_STATUS_H
#define GW_CORE_STATUS_H

#include <stdint.h>

typedef enum gw_status {
    GW_OK, /* From a solver: solved. */
    GW_UNSOLVABLE,
    GW_ENDLESS,
    GW_OUT_OF_TIME,
    GW_OUT_OF_MEMORY,
    GW_INVALID,     /* The rules forbid the input; a gw_fault says why. */
    GW_OVERSIZED,   /* The input, or a number worked out from it, is past a limit; a gw_fault says which. */
    GW_INTERRUPTED, /* Ctrl-C. */
    GW_RAISED,      /* A callback failed; whoever supplied it holds the error. */
} gw_status;

enum { GW_FAULT_LENGTH = 200, GW_NOWHERE = -1 };

typedef struct gw_fault {
    int32_t row, col; /* The cell at fault, from 0, or GW_NOWHERE. */
    char message[GW_FAULT_LENGTH];
} gw_fault;

/* Fills in the fault and returns `status`. The message leaves the place out: callers add it in their own terms. */
gw_status gw_fail(gw_fault *fault, gw_status status, int32_t row, int32_t col, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

#endif
