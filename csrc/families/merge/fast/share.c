/* A layer is cut into tasks, and each round asks which is the first to reach one rank more than the best. No task hears
 * of another's progress, so neither that task nor the route that it finds depends on the threads or their timing.
 * Tasks before it cannot reach a higher rank either, so the next round starts with it. */
#include "families/merge/fast/share.h"

#include "core/threads.h"

enum { FEWEST_TASKS = 128 };

typedef struct task_queue {
    const gw_fast_layers *layers;
    int task_size;
    pthread_mutex_t lock; /* Guards all that follows. */
    gw_fast_span rest;    /* Not handed out yet. It ends at the first task known to succeed. */
    gw_fast_route route;  /* That task's, from `root`. */
    gw_fast_place root;
    gw_status status;
    uint64_t states;
} task_queue;

typedef struct task {
    gw_fast_place places[GW_LANES];
    int count;
} task;

static bool take_task(task_queue *shared, task *next) {
    pthread_mutex_lock(&shared->lock);
    next->count = 0;
    if (shared->status == GW_OK)
        next->count =
            gw_fast_store_take(&shared->layers->store, &shared->rest, GW_ANY_PRIORITY, shared->task_size, next->places);
    pthread_mutex_unlock(&shared->lock);
    return next->count > 0;
}

/* Tells the others how the task stands, and returns whether it still matters. */
static bool report(task_queue *shared, const task *current, const gw_fast_dive *dive) {
    gw_status status = gw_fast_search_poll(dive->search, dive->states);
    pthread_mutex_lock(&shared->lock);
    if (dive->best == dive->enough && current->places[0] < shared->rest.end) {
        shared->rest.end = current->places[0];
        shared->route = dive->route;
        shared->root = current->places[dive->route.root];
    }
    if (shared->status == GW_OK) shared->status = status;
    bool matters = shared->status == GW_OK && current->places[0] < shared->rest.end;
    pthread_mutex_unlock(&shared->lock);
    return matters;
}

/* A worker that gets no memory leaves the tasks to the others. */
static void work(void *argument, int worker) {
    (void)worker;
    task_queue *shared = argument;
    const gw_fast_search *search = shared->layers->search;
    gw_fast_dive dive;
    if (!gw_fast_dive_open(&dive, search, (int)(search->max_moves - shared->layers->depth))) return;
    for (task current; take_task(shared, &current);) {
        gw_fast_batch *roots = gw_fast_dive_begin(&dive, search->best, search->best + 1);
        gw_fast_store_load(&shared->layers->store, search, current.places, current.count, roots);
        do gw_fast_dive_advance(&dive, gw_fast_dive_expansions_per_poll(&dive));
        while (report(shared, &current, &dive) && !gw_fast_dive_is_over(&dive));
    }
    pthread_mutex_lock(&shared->lock);
    shared->states += dive.states;
    pthread_mutex_unlock(&shared->lock);
    gw_fast_dive_close(&dive);
}

/* Leaves in `span` what the next round has to search. */
static gw_status run_round(const gw_fast_layers *layers, gw_fast_span *span) {
    gw_fast_search *search = layers->search;
    size_t task_size = layers->layer_size / FEWEST_TASKS + 1;
    task_queue shared = {.layers = layers,
                         .task_size = task_size < GW_LANES ? (int)task_size : GW_LANES,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .rest = *span};
    int threads = search->request->threads;
    if ((size_t)threads > layers->layer_size) threads = (int)layers->layer_size;
    gw_run_threads(threads, work, &shared, search->request->budget->interrupt);
    pthread_mutex_destroy(&shared.lock);
    search->result->states += shared.states;
    gw_status status = shared.status;
    if (status == GW_OK && shared.rest.first < shared.rest.end) status = GW_OUT_OF_MEMORY;
    span->first = shared.rest.end;
    if (span->first == span->end) return status;
    gw_status adopted = gw_fast_layers_adopt(layers, shared.root, &shared.route);
    return status == GW_OK ? adopted : status;
}

gw_status gw_fast_share_dives(const gw_fast_layers *layers) {
    gw_fast_span span = layers->layer;
    gw_status status = GW_OK;
    while (status == GW_OK && span.first < span.end && !gw_fast_search_is_over(layers->search))
        status = run_round(layers, &span);
    return status;
}
