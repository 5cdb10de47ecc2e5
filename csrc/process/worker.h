/* A forked copy of this process that can be killed, with all that it starts, and that never outlives its parent.
 * Each function that returns an int gives 0 or an errno value. */
#ifndef GW_PROCESS_WORKER_H
#define GW_PROCESS_WORKER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "core/budget.h"

enum { GW_MAX_WORKERS = 256 };

/* One end of the link between a parent and its child. */
typedef struct gw_worker {
    pid_t owner;  /* The process that may use this end; 0 once it is stopped. Copies made by later forks are inert. */
    pid_t child;  /* 0 in the child itself. */
    int socket;   /* Carries messages both ways. */
    int lifeline; /* A socket that nothing is written to: the child dies when the parent's end closes. */
} gw_worker;

typedef struct gw_worker_ending {
    int signal; /* That ended it, or 0. */
    int code;
    double cpu_seconds;
} gw_worker_ending;

/* Returns twice, as fork does. The child has a process group of its own and an empty stdin. */
int gw_worker_start(gw_worker *worker);

/* Ends the child, without running any exit handler of the parent's. */
_Noreturn void gw_worker_exit(int code);

bool gw_worker_is_open(const gw_worker *worker);

int gw_worker_send(const gw_worker *worker, const char *bytes, size_t count);

/* The number of bytes read, waiting for at least one; 0 once the other end is gone. */
size_t gw_worker_receive(const gw_worker *worker, char *bytes, size_t room);

/* Sets `ready` to the position of one that can be read without waiting, or returns what the budget ran out of. */
gw_status gw_worker_wait(const gw_worker *const *workers, int count, gw_budget *budget, int *ready);

/* Kills the child's process group and waits for the child. It does nothing unless this is a parent's open end. */
gw_worker_ending gw_worker_stop(gw_worker *worker);

#endif
