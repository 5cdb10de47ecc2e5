#include "core/clock.h"

#include <time.h>

static double seconds_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double gw_wall_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double gw_cpu_seconds(void) {
    /* Under `ulimit -t`, Linux moves the process's clock only at ticks, or when a thread's own clock is read. */
    seconds_on(CLOCK_THREAD_CPUTIME_ID);
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}
