#include "core/threads.h"

#include <sched.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20, WATCH_NANOSECONDS = 10000000, SECOND_NANOSECONDS = 1000000000 };

typedef struct team {
    void (*work)(void *shared, int worker);
    void *shared;
    atomic_int next_worker;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int ended;
} team;

int gw_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

static void *run_member(void *argument) {
    team *crew = argument;
    crew->work(crew->shared, atomic_fetch_add(&crew->next_worker, 1));
    pthread_mutex_lock(&crew->lock);
    crew->ended++;
    pthread_cond_signal(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Members start with every signal blocked, so that the host's handlers run on the host's own threads. */
static int start_members(team *crew, pthread_t *members, int wanted) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int started = 0;
    while (started < wanted && pthread_create(&members[started], &attributes, run_member, crew) == 0) started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void await_members(team *crew, int started, gw_interrupt *interrupt) {
    pthread_mutex_lock(&crew->lock);
    while (crew->ended < started) {
        gw_interrupted(interrupt);
        struct timespec until = {0};
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += WATCH_NANOSECONDS;
        until.tv_sec += until.tv_nsec / SECOND_NANOSECONDS;
        until.tv_nsec %= SECOND_NANOSECONDS;
        pthread_cond_timedwait(&crew->changed, &crew->lock, &until);
    }
    pthread_mutex_unlock(&crew->lock);
}

void gw_run_threads(int threads, void (*work)(void *shared, int worker), void *shared, gw_interrupt *interrupt) {
    if (threads <= 1) {
        work(shared, 0);
        return;
    }
    team crew = {work, shared, 1, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    pthread_t members[GW_MAX_THREADS];
    int started = start_members(&crew, members, (threads < GW_MAX_THREADS ? threads : GW_MAX_THREADS) - 1);
    work(shared, 0);
    await_members(&crew, started, interrupt);
    /* Joined, never detached: the host may unload this library as soon as we return. */
    for (int i = 0; i < started; i++) pthread_join(members[i], NULL);
    pthread_cond_destroy(&crew.changed);
    pthread_mutex_destroy(&crew.lock);
}
