#include "families/merge/chance/step.h"

#include "core/threads.h"
#include "families/merge/chance/batch.h"

/* A thread takes so many boards at a time. Starting one costs about as much as one such share. */
enum { SHARE = 16 * GW_CHANCE_BATCH, SHARES_FOR_A_THREAD = 3 };

typedef struct team {
    const gw_chance_step *step;
    bool is_forward;
    atomic_size_t taken;
    atomic_int status;
} team;

static gw_status work_on_share(const team *crew, size_t first, int worker) {
    const gw_chance_step *step = crew->step;
    const gw_chance_layer *layer = step->layer;
    gw_table *tables[GW_PACKED_LETTERS];
    gw_chance_successors successors[GW_PACKED_LETTERS];
    for (size_t spawn = 0; spawn < step->game->spawn_count; spawn++) {
        const gw_chance_layer *next = step->next[spawn];
        tables[spawn] = next ? &next->tables[worker] : NULL;
        successors[spawn] = next ? (gw_chance_successors){next->tables, next->worth} : (gw_chance_successors){0};
    }
    gw_status status = gw_budget_poll(step->game->merge.request->budget);
    for (size_t done = first; done < first + SHARE && done < layer->count && status == GW_OK; done += GW_CHANCE_BATCH) {
        uint64_t boards[GW_CHANCE_BATCH];
        gw_chance_batch batch = {step->game, step->packing, boards, 0};
        for (; batch.count < GW_CHANCE_BATCH && done + batch.count < layer->count; batch.count++)
            boards[batch.count] = gw_chance_layer_board(layer, done + batch.count);
        if (crew->is_forward)
            status = gw_chance_list_batch(&batch, tables);
        else
            gw_chance_value_batch(&batch, successors, layer->worth + done);
    }
    return status;
}

/* Nothing in a step back reads the layer's own index, so the calling thread makes that while the others begin. */
static void work(void *shared, int worker) {
    team *crew = shared;
    gw_status status = worker == 0 && !crew->is_forward ? gw_chance_layer_index(crew->step->layer) : GW_OK;
    while (status == GW_OK && atomic_load(&crew->status) == GW_OK) {
        size_t first = atomic_fetch_add(&crew->taken, SHARE);
        if (first >= crew->step->layer->count) break;
        status = work_on_share(crew, first, worker);
    }
    if (status != GW_OK) atomic_store(&crew->status, status);
}

static gw_status run(const gw_chance_step *step, bool is_forward) {
    team crew = {.step = step, .is_forward = is_forward};
    size_t useful = step->layer->count / SHARE / SHARES_FOR_A_THREAD;
    int threads = useful < (size_t)step->layer->threads ? (int)useful : step->layer->threads;
    gw_run_threads(threads, work, &crew, step->game->merge.request->budget->interrupt);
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
