#ifndef GW_CORE_CLOCK_H
#define GW_CORE_CLOCK_H

/* Seconds from an arbitrary moment, on a clock that never goes back. */
double gw_wall_seconds(void);

/* Processor seconds used by all threads of this process. */
double gw_cpu_seconds(void);

#endif
