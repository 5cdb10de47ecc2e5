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
#ifdef __GLIBC__
    bool is_narrowed;
    cpu_set_t cores; /* The caller's. */
#endif
} team;

int gw_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

#ifdef __GLIBC__
/* Linux often queues a new thread behind its busy parent for some milliseconds, while another core idles. So members
 * start on any core but the caller's, and are then free to use them all. */
static void start_elsewhere(team *crew, pthread_attr_t *attributes) {
    int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof crew->cores, &crew->cores) != 0) return;
    cpu_set_t others = crew->cores;
    CPU_CLR(here, &others);
    crew->is_narrowed = CPU_COUNT(&others) > 0 && pthread_attr_setaffinity_np(attributes, sizeof others, &others) == 0;
}

static void free_to_move(const team *crew) {
    if (crew->is_narrowed) sched_setaffinity(0, sizeof crew->cores, &crew->cores);
}
#else
#define start_elsewhere(crew, attributes) ((void)0)
#define free_to_move(crew) ((void)0)
#endif

static void *run_member(void *argument) {
    team *crew = argument;
    free_to_move(crew);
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
    start_elsewhere(crew, &attributes);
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
    team crew = {.work = work,
                 .shared = shared,
                 .next_worker = 1,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .changed = PTHREAD_COND_INITIALIZER};
    pthread_t members[GW_MAX_THREADS];
    int started = start_members(&crew, members, (threads < GW_MAX_THREADS ? threads : GW_MAX_THREADS) - 1);
    work(shared, 0);
    await_members(&crew, started, interrupt);
    /* Joined, never detached: the host may unload this library as soon as we return. */
    for (int i = 0; i < started; i++) pthread_join(members[i], NULL);
    pthread_cond_destroy(&crew.changed);
    pthread_mutex_destroy(&crew.lock);
}
