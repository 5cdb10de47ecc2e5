/* The supervisor: see process/protocol.h. */
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/clock.h"
#include "process/protocol.h"
#include "process/supervisor/launch.h"
#include "process/supervisor/process_tree.h"

static const double TICK_SECONDS = 0.02;

/* However busy the machine, a program is stopped after this many times its limit, and this many seconds more. */
static const double PATIENCE_FACTOR = 10, PATIENCE_SECONDS = 5;

enum { INHERITED_DESCRIPTORS = 64, OPEN_FOLDERS = 16, REMOVAL_TRIES = 10 };

typedef struct watch {
    double time_limit;
    int64_t memory_limit;
    pid_t host, leader;
    double began, slept;
    gw_program_report report;
} watch;

static void wake(int signal_number) {
    (void)signal_number;
}

/* Blocks every signal. SIGCHLD is let in while waiting, and has a handler so that it cuts the wait short. */
static void take_signals(void) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
}

static bool is_told_to_stop(void) {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, SIGTERM) || sigismember(&pending, SIGINT) || sigismember(&pending, SIGHUP);
}

/* Returns false if nobody wants the result any more. */
static bool wait_a_tick(const watch *run) {
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    fd_set line;
    FD_ZERO(&line);
    FD_SET(GW_SUPERVISOR_LINE, &line);
    struct timespec tick = {.tv_nsec = (long)(TICK_SECONDS * 1e9)};
    bool hung_up = pselect(GW_SUPERVISOR_LINE + 1, &line, NULL, NULL, &tick, &blocked) > 0;
    return !hung_up && getppid() == run->host && !is_told_to_stop();
}

static bool has_exited(pid_t process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == process;
}

static bool holds_more_than(int descriptor, off_t bytes) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && file.st_size > bytes;
}

/* Time spent computing or asleep counts. Time spent waiting for a core does not, and nor does work done in parallel,
 * as by a runtime's compiler and collector. */
static bool is_out_of_time(const watch *run) {
    const gw_program_report *report = &run->report;
    return (report->wall_seconds > run->time_limit && report->cpu_seconds + run->slept > run->time_limit) ||
           report->wall_seconds > run->time_limit * PATIENCE_FACTOR + PATIENCE_SECONDS;
}

/* Records the usage, and returns whether it breaks a limit. */
static bool breaks_a_limit(watch *run, gw_tree_usage usage) {
    gw_program_report *report = &run->report;
    if (usage.cpu_seconds > report->cpu_seconds) report->cpu_seconds = usage.cpu_seconds;
    if (usage.memory_bytes > report->memory_bytes) report->memory_bytes = usage.memory_bytes;
    bool flooded_stdout = holds_more_than(STDOUT_FILENO, GW_STDOUT_LIMIT);
    if (report->memory_bytes > run->memory_limit) {
        report->ending = GW_PROGRAM_OUT_OF_MEMORY;
    } else if (flooded_stdout || holds_more_than(STDERR_FILENO, GW_STDERR_LIMIT)) {
        report->ending = GW_PROGRAM_FLOODED;
        report->code = flooded_stdout ? STDOUT_FILENO : STDERR_FILENO;
    } else if (is_out_of_time(run)) {
        report->ending = GW_PROGRAM_OUT_OF_TIME;
    }
    return report->ending != GW_PROGRAM_EXITED;
}

static void supervise(watch *run) {
    for (double measured = 0; wait_a_tick(run);) {
        double now = run->report.wall_seconds = gw_wall_seconds() - run->began;
        if (has_exited(run->leader)) return;
        gw_tree_usage usage = gw_tree_measure(run->leader);
        /* One glance stands for a tick. If the supervisor itself was starved for longer, it says nothing of the rest.
         */
        if (!usage.awake) run->slept += now - measured < 2 * TICK_SECONDS ? now - measured : TICK_SECONDS;
        measured = now;
        if (breaks_a_limit(run, usage)) return;
    }
    run->report.ending = GW_PROGRAM_ABANDONED;
}

static void keep(watch *run, const char *folder, char *const *argv) {
    run->began = gw_wall_seconds();
    run->leader = gw_launch(folder, argv);
    if (run->leader < 0) {
        run->report = (gw_program_report){.ending = GW_PROGRAM_UNSTARTED, .code = errno};
        wait(NULL);
        return;
    }
    supervise(run);
    int status = gw_tree_end(run->leader);
    if (breaks_a_limit(run, gw_tree_reaped())) return;
    run->report.ending = WIFSIGNALED(status) ? GW_PROGRAM_SIGNALLED : GW_PROGRAM_EXITED;
    run->report.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place) {
    (void)file, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

/* If the host was killed, a compiler may write for a moment longer, until its own supervisor ends it. */
static int remove_when_unwanted(const watch *run, const char *folder) {
    while (wait_a_tick(run)) continue;
    for (int tries = 0; tries < REMOVAL_TRIES; tries++) {
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
        if (access(folder, F_OK) != 0) return EXIT_SUCCESS;
        nanosleep(&(struct timespec){.tv_nsec = (long)(TICK_SECONDS * 1e9)}, NULL);
    }
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    if ((argc != 2 && argc < 5) || fcntl(GW_SUPERVISOR_LINE, F_SETFD, FD_CLOEXEC) != 0) return EXIT_FAILURE;
    /* Lua opens files without close-on-exec, and they are none of the program's business. */
    for (int descriptor = GW_SUPERVISOR_LINE + 1; descriptor < INHERITED_DESCRIPTORS; descriptor++) close(descriptor);
    watch run = {.host = getppid()};
    take_signals();
    if (argc == 2) return remove_when_unwanted(&run, argv[1]);
    run.time_limit = (double)strtoll(argv[1], NULL, 10) * 1e-6;
    run.memory_limit = strtoll(argv[2], NULL, 10);
    gw_tree_adopt();
    keep(&run, argv[3], argv + 4);
    return write(GW_SUPERVISOR_LINE, &run.report, sizeof run.report) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
