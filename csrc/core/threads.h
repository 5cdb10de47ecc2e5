#ifndef GW_CORE_THREADS_H
#define GW_CORE_THREADS_H

#include "core/budget.h"

enum { GW_MAX_THREADS = 256 };

/* The cores that this process may run on: at least 1. */
int gw_core_count(void);

/* Runs `work` on up to `threads` threads, the caller's among them as worker 0, and returns when all have ended.
 * A thread that cannot be started is done without, so workers must share the work out as they go, not by number.
 * The caller keeps watching `interrupt` while it waits. Each thread has 8 MiB of stack. */
void gw_run_threads(int threads, void (*work)(void *shared, int worker), void *shared, gw_interrupt *interrupt);

#endif
