/* What passes between the host and a supervisor: the small executable that starts one program, watches it, and clears
 * up after it. The program is not the host's own child because a child's peak memory starts from its parent's, and
 * because something must outlive a host that is killed.
 *
 *     supervisor MICROSECONDS BYTES FOLDER PROGRAM [ARGUMENT...]
 *
 * Unless FOLDER is empty, the program runs there and has it as its TMPDIR.
 *
 * Descriptors 0, 1 and 2 are nameless files, which the program inherits: with no pipes, nothing can block or get
 * SIGPIPE. GW_SUPERVISOR_LINE is a socket. The supervisor writes one gw_program_report to it when all is over, and ends
 * the program early if the host's end closes.
 *
 *     supervisor FOLDER
 *
 * runs nothing. It removes that temporary folder once the host's end closes, so even if the host is killed. */
#ifndef GW_PROCESS_PROTOCOL_H
#define GW_PROCESS_PROTOCOL_H

#include <stdint.h>

enum { GW_SUPERVISOR_LINE = 3, GW_STDOUT_LIMIT = 8 << 20, GW_STDERR_LIMIT = 64 << 20 };

typedef enum gw_program_ending {
    GW_PROGRAM_EXITED,    /* `code` is its exit code. */
    GW_PROGRAM_SIGNALLED, /* `code` is the signal. */
    GW_PROGRAM_OUT_OF_TIME,
    GW_PROGRAM_OUT_OF_MEMORY,
    GW_PROGRAM_FLOODED,   /* `code` is the descriptor. */
    GW_PROGRAM_UNSTARTED, /* `code` is an errno. */
    GW_PROGRAM_ABANDONED, /* The supervisor was told to stop, or was killed. */
} gw_program_ending;

typedef struct gw_program_report {
    gw_program_ending ending;
    int code;
    double wall_seconds, cpu_seconds;
    int64_t memory_bytes;
} gw_program_report;

#endif
