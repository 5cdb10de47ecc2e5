#include "families/merge/chance/step.h"

#include "core/threads.h"
#include "families/merge/chance/batch.h"

/* A thread takes so many boards at a time. Starting one costs about as much as two such shares. */
enum { SHARE = 8 * GW_CHANCE_BATCH, SHARES_FOR_A_THREAD = 4 };

/* A job goes over the layer, share by share, together with the other jobs of its pass.
 *
 * Jobs that add to one layer need a table each, and those must be joined afterwards. So where each spawn leads to a
 * layer of its own, each has a pass of its own, and with a thread for each spawn there is nothing to join. */
typedef struct team {
    const gw_chance_step *step;
    bool is_forward;
    size_t pass_count, job_count;
    atomic_size_t jobs_taken;
    atomic_size_t boards_taken[GW_PACKED_LETTERS]; /* By pass. */
    atomic_int status;
} team;

/* The first job gets the largest spawn, which finds the most that is new. */
static gw_status list_batch(const team *crew, const gw_chance_batch *batch, size_t job) {
    gw_table *tables[GW_PACKED_LETTERS];
    for (size_t spawn = batch->game->spawn_count, pass = 0; spawn-- > 0; pass++) {
        bool is_ours = crew->pass_count == 1 || pass == job % crew->pass_count;
        tables[spawn] = is_ours ? &crew->step->next[spawn]->tables[job / crew->pass_count] : NULL;
    }
    return gw_chance_list_batch(batch, tables);
}

static void value_batch(const gw_chance_step *step, const gw_chance_batch *batch, size_t first) {
    gw_chance_successors successors[GW_PACKED_LETTERS];
    for (size_t spawn = 0; spawn < batch->game->spawn_count; spawn++) {
        const gw_chance_layer *next = step->next[spawn];
        successors[spawn] = next ? (gw_chance_successors){next->tables, next->worth} : (gw_chance_successors){0};
    }
    gw_chance_value_batch(batch, successors, step->layer->worth + first);
}

static gw_status work_on_share(const team *crew, size_t job, size_t first) {
    const gw_chance_step *step = crew->step;
    const gw_chance_layer *layer = step->layer;
    gw_status status = gw_budget_poll(step->game->merge.request->budget);
    for (size_t done = first; done < first + SHARE && done < layer->count && status == GW_OK; done += GW_CHANCE_BATCH) {
        uint64_t boards[GW_CHANCE_BATCH];
        gw_chance_batch batch = {step->game, step->packing, boards, 0};
        for (; batch.count < GW_CHANCE_BATCH && done + batch.count < layer->count; batch.count++)
            boards[batch.count] = gw_chance_layer_board(layer, done + batch.count);
        if (crew->is_forward)
            status = list_batch(crew, &batch, job);
        else
            value_batch(step, &batch, done);
    }
    return status;
}

/* Nothing in a step back reads the layer's own index, so the first job makes that while the others begin. */
static void do_job(team *crew, size_t job) {
    gw_status status = job == 0 && !crew->is_forward ? gw_chance_layer_index(crew->step->layer) : GW_OK;
    while (status == GW_OK && atomic_load(&crew->status) == GW_OK) {
        size_t first = atomic_fetch_add(&crew->boards_taken[job % crew->pass_count], SHARE);
        if (first >= crew->step->layer->count) break;
        status = work_on_share(crew, job, first);
    }
    if (status != GW_OK) atomic_store(&crew->status, status);
}

static void work(void *shared, int worker) {
    (void)worker;
    team *crew = shared;
    for (size_t job = 0; (job = atomic_fetch_add(&crew->jobs_taken, 1)) < crew->job_count;) do_job(crew, job);
}

static gw_status run(const gw_chance_step *step, bool is_forward) {
    size_t threads = step->layer->count / SHARE / SHARES_FOR_A_THREAD + 1, spawns = step->game->spawn_count;
    if (threads > (size_t)step->layer->threads) threads = (size_t)step->layer->threads;
    size_t passes = is_forward && threads > 1 && step->next[0] != step->next[spawns - 1] ? spawns : 1;
    team crew = {.step = step, .is_forward = is_forward, .pass_count = passes};
    crew.job_count = (threads + passes - 1) / passes * passes;
    gw_run_threads((int)threads, work, &crew, step->game->merge.request->budget->interrupt);
    return (gw_status)atomic_load(&crew.status);
}

gw_status gw_chance_step_forward(const gw_chance_step *step) {
    return run(step, true);
}

gw_status gw_chance_step_back(const gw_chance_step *step) {
    gw_chance_layer *layer = step->layer;
    layer->worth = gw_allocate(step->game->merge.request->budget, layer->count, sizeof *layer->worth);
    return layer->worth ? run(step, false) : GW_OUT_OF_MEMORY;
}
