/* Runs other people's programs, each under a supervisor. Nothing here touches the host's signals. */
#ifndef GW_PROCESS_PROGRAM_H
#define GW_PROCESS_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "process/protocol.h"

typedef struct gw_program {
    pid_t supervisor;                        /* 0 if there is none. */
    int descriptors[GW_SUPERVISOR_LINE + 1]; /* The host's ends, by the supervisor's numbers; -1 if closed. */
} gw_program;

void gw_program_init(gw_program *program);

/* `argv` is the supervisor's. Returns 0 or an errno; either way the program must be closed. */
int gw_program_start(gw_program *program, char *const *argv, const char *input, size_t length);

/* Waits for the end. That is at hand once descriptors[GW_SUPERVISOR_LINE] can be read. */
gw_program_report gw_program_finish(const gw_program *program);

/* Whether the program read any of its input. Where times of access are not kept, a read of /dev/stdin is missed. */
bool gw_program_has_read(const gw_program *program);

/* How much the program wrote to STDOUT_FILENO or STDERR_FILENO. */
size_t gw_program_written(const gw_program *program, int stream);

/* Copies part of that, and returns how many bytes there were. */
size_t gw_program_read(const gw_program *program, int stream, size_t offset, char *bytes, size_t count);

/* Ends whatever still runs, and waits until it has gone. Closing twice is safe. */
void gw_program_close(gw_program *program);

#endif
