/* The program and all that it has started. On Linux that is every descendant of the supervisor, wherever it has moved;
 * elsewhere only its process group can be reached, and less can be measured. */
#ifndef GW_PROCESS_SUPERVISOR_PROCESS_TREE_H
#define GW_PROCESS_SUPERVISOR_PROCESS_TREE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct gw_tree_usage {
    double cpu_seconds;
    int64_t memory_bytes; /* Resident, so that address space which a runtime merely reserves is not counted. */
    bool awake;           /* Whether any thread is running, or waiting for a core or the disk. */
} gw_tree_usage;

/* Has orphans handed to this process. Call it before starting the program. */
void gw_tree_adopt(void);

gw_tree_usage gw_tree_measure(pid_t leader);

/* Kills and reaps them all, and returns the leader's wait status. The leader must not have been reaped: until it is,
 * its group's id cannot pass to a stranger. */
int gw_tree_end(pid_t leader);

/* The total time and the greatest peak of those that have been reaped. */
gw_tree_usage gw_tree_reaped(void);

#endif
