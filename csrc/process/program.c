#include "process/program.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

#ifndef SOCK_CLOEXEC
#define SOCK_CLOEXEC 0
#endif

void gw_program_init(gw_program *program) {
    *program = (gw_program){.descriptors = {-1, -1, -1, -1}};
}

/* A copy above the supervisor's numbers, so that handing one descriptor over cannot clobber the next. */
static int copy_aside(int descriptor) {
    return fcntl(descriptor, F_DUPFD_CLOEXEC, GW_SUPERVISOR_LINE + 1);
}

static int move_aside(int descriptor) {
    int moved = copy_aside(descriptor);
    close(descriptor);
    return moved;
}

static int open_nameless_file(void) {
#ifdef MFD_CLOEXEC
    int in_memory = memfd_create("gridwit", MFD_CLOEXEC);
    if (in_memory >= 0) return move_aside(in_memory);
#endif
    FILE *file = tmpfile();
    if (!file) return -1;
    int on_disk = copy_aside(fileno(file));
    (void)fclose(file);
    return on_disk;
}

static int fill(int descriptor, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = pwrite(descriptor, bytes + done, length - done, (off_t)done);
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

/* The supervisor gets a process group of its own, so that what kills the host's group leaves it to clear up. */
static int spawn_with(gw_program *program, char *const *argv, const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error) return error;
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t supervisor = 0;
    error = posix_spawn(&supervisor, argv[0], actions, &attributes, argv, environ);
    if (!error) program->supervisor = supervisor;
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn_supervisor(gw_program *program, char *const *argv, int far_end) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    for (int number = 0; number <= GW_SUPERVISOR_LINE && !error; number++) {
        int source = number == GW_SUPERVISOR_LINE ? far_end : program->descriptors[number];
        error = posix_spawn_file_actions_adddup2(&actions, source, number);
    }
    if (!error) error = spawn_with(program, argv, &actions);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int gw_program_start(gw_program *program, char *const *argv, const char *input, size_t length) {
    for (int stream = 0; stream < GW_SUPERVISOR_LINE; stream++) {
        program->descriptors[stream] = open_nameless_file();
        if (program->descriptors[stream] < 0) return errno;
    }
    int ends[2], error = fill(program->descriptors[STDIN_FILENO], input, length);
    if (error) return error;
    futimens(program->descriptors[STDIN_FILENO], (struct timespec[]){{0}, {.tv_nsec = UTIME_OMIT}});
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return errno;
    program->descriptors[GW_SUPERVISOR_LINE] = move_aside(ends[0]);
    int far_end = move_aside(ends[1]);
    if (far_end < 0) return EMFILE;
    error = program->descriptors[GW_SUPERVISOR_LINE] < 0 ? EMFILE : spawn_supervisor(program, argv, far_end);
    close(far_end);
    return error;
}

gw_program_report gw_program_finish(const gw_program *program) {
    gw_program_report report;
    ssize_t count;
    do {
        count = recv(program->descriptors[GW_SUPERVISOR_LINE], &report, sizeof report, MSG_WAITALL);
    } while (count < 0 && errno == EINTR);
    return count == (ssize_t)sizeof report ? report : (gw_program_report){.ending = GW_PROGRAM_ABANDONED};
}

/* Reading the descriptor moves its offset. Opening /dev/stdin or mapping it shows only in the time of access, which
 * starts at zero. */
bool gw_program_has_read(const gw_program *program) {
    struct stat file;
    int input = program->descriptors[STDIN_FILENO];
    return lseek(input, 0, SEEK_CUR) != 0 || fstat(input, &file) != 0 || file.st_atime != 0;
}

size_t gw_program_written(const gw_program *program, int stream) {
    struct stat file;
    return fstat(program->descriptors[stream], &file) == 0 ? (size_t)file.st_size : 0;
}

size_t gw_program_read(const gw_program *program, int stream, size_t offset, char *bytes, size_t count) {
    ssize_t copied = pread(program->descriptors[stream], bytes, count, (off_t)offset);
    return copied > 0 ? (size_t)copied : 0;
}

void gw_program_close(gw_program *program) {
    if (program->supervisor) {
        /* Unlike close, this reaches the supervisor even if a fork of the host holds a copy of the socket. */
        shutdown(program->descriptors[GW_SUPERVISOR_LINE], SHUT_RDWR);
        while (waitpid(program->supervisor, NULL, 0) < 0 && errno == EINTR) continue;
    }
    for (int number = 0; number <= GW_SUPERVISOR_LINE; number++)
        if (program->descriptors[number] >= 0) close(program->descriptors[number]);
    gw_program_init(program);
}
