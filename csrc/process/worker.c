#include "process/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"

enum { PARENT, CHILD };
enum { WATCH_MILLISECONDS = 20, DRAIN_BYTES = 512 };
static const double DRAIN_SECONDS = 0.1;

static void close_pair(const int ends[2]) {
    close(ends[PARENT]);
    close(ends[CHILD]);
}

/* The ends stay clear of the standard streams, which the host may have closed, and of programs that it starts. */
static int open_pair(int ends[2]) {
    int made[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, made) != 0) return errno;
    int problem = 0;
    for (int side = PARENT; side <= CHILD; side++) {
        ends[side] = fcntl(made[side], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (ends[side] < 0) problem = errno;
    }
    close_pair(made);
    if (problem) close_pair(ends);
    return problem;
}

static void kill_own_group(int signal_number) {
    (void)signal_number;
    kill(-getpid(), SIGKILL);
    _exit(EXIT_FAILURE);
}

/* The kernel closes the parent's end however the parent dies, and then sends SIGIO. That needs no thread and no
 * polling in the child, either of which would disturb its timings. Younger siblings hold copies of the parent's end,
 * but nobody holds the youngest's, so they fall one after another. */
static void die_with_parent(int lifeline) {
    struct sigaction action = {.sa_handler = kill_own_group};
    sigset_t none;
    sigemptyset(&none);
    sigaction(SIGIO, &action, NULL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    fcntl(lifeline, F_SETOWN, getpid());
    fcntl(lifeline, F_SETFL, O_ASYNC);
    struct pollfd watched = {.fd = lifeline, .events = POLLIN};
    if (poll(&watched, 1, 0) > 0) kill_own_group(SIGIO);
}

static void exit_at_once(void) {
    gw_worker_exit(EXIT_FAILURE);
}

static void leave_parents_affairs(void) {
    struct sigaction standard = {.sa_handler = SIG_DFL};
    sigaction(SIGINT, &standard, NULL);
    sigaction(SIGCHLD, &standard, NULL);
    int empty = open("/dev/null", O_RDONLY);
    if (empty > STDIN_FILENO) {
        dup2(empty, STDIN_FILENO);
        close(empty);
    }
    /* Handlers run last first, so a stray exit() reaches none of the parent's. */
    if (atexit(exit_at_once) != 0) exit_at_once();
}

int gw_worker_start(gw_worker *worker) {
    int sockets[2] = {-1, -1};
    int lifelines[2] = {-1, -1};
    int problem = open_pair(sockets);
    if (problem) return problem;
    problem = open_pair(lifelines);
    if (problem) {
        close_pair(sockets);
        return problem;
    }
    /* Whatever is still buffered would be written twice. */
    (void)fflush(NULL);
    pid_t child = fork();
    if (child < 0) {
        problem = errno;
        close_pair(sockets);
        close_pair(lifelines);
        return problem;
    }
    /* Both sides make the group, so that it exists whichever runs first. */
    setpgid(child, child);
    int side = child ? PARENT : CHILD;
    close(sockets[!side]);
    close(lifelines[!side]);
    *worker = (gw_worker){getpid(), child, sockets[side], lifelines[side]};
    if (side == CHILD) {
        die_with_parent(worker->lifeline);
        leave_parents_affairs();
    }
    return 0;
}

void gw_worker_exit(int code) {
    (void)fflush(NULL);
    _exit(code);
}

bool gw_worker_is_open(const gw_worker *worker) {
    return worker->owner == getpid();
}

int gw_worker_send(const gw_worker *worker, const char *bytes, size_t count) {
    /* A child may be killed as soon as it has spoken, so what it printed goes out first. */
    if (!worker->child) (void)fflush(NULL);
    size_t done = 0;
    while (done < count) {
        ssize_t sent = send(worker->socket, bytes + done, count - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return errno;
        if (sent > 0) done += (size_t)sent;
    }
    return 0;
}

size_t gw_worker_receive(const gw_worker *worker, char *bytes, size_t room) {
    for (;;) {
        ssize_t count = recv(worker->socket, bytes, room, 0);
        if (count >= 0) return (size_t)count;
        if (errno != EINTR) return 0;
    }
}

gw_status gw_worker_wait(const gw_worker *const *workers, int count, gw_budget *budget, int *ready) {
    struct pollfd watched[GW_MAX_WORKERS];
    for (int i = 0; i < count; i++) watched[i] = (struct pollfd){.fd = workers[i]->socket, .events = POLLIN};
    for (;;) {
        /* What has already arrived counts even past the deadline: the delay was then ours. */
        gw_status status = gw_budget_poll(budget);
        if (status == GW_INTERRUPTED) return status;
        double left = fmax(0, ceil((budget->deadline - gw_wall_seconds()) * 1000));
        poll(watched, (nfds_t)count, (int)fmin(left, WATCH_MILLISECONDS));
        for (*ready = 0; *ready < count; ++*ready) {
            if (watched[*ready].revents) return GW_OK;
        }
        if (status != GW_OK) return status;
    }
}

/* The child's own workers hold its end of the socket, so it closes when they too are dead. */
static void await_descendants(const gw_worker *worker) {
    gw_budget budget;
    gw_budget_init(&budget, DRAIN_SECONDS, 0, NULL);
    char unread[DRAIN_BYTES];
    int ready = 0;
    while (gw_budget_poll(&budget) == GW_OK && gw_worker_wait(&worker, 1, &budget, &ready) == GW_OK) {
        if (gw_worker_receive(worker, unread, sizeof unread) == 0) return;
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

gw_worker_ending gw_worker_stop(gw_worker *worker) {
    if (!gw_worker_is_open(worker) || !worker->child) return (gw_worker_ending){0};
    kill(-worker->child, SIGKILL);
    close(worker->lifeline);
    int status = 0;
    struct rusage usage = {0};
    while (wait4(worker->child, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    await_descendants(worker);
    close(worker->socket);
    worker->owner = 0;
    return (gw_worker_ending){
        .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
        .code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
        .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
    };
}
