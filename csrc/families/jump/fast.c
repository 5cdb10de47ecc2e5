/* One loop serves every search here: take a cell from a queue, land each of its jumps, and queue the cells that were
 * waiting for no more. If each waits for one jump, that is breadth-first search. If each waits for all that can reach
 * it, cells are peeled off in layers: a cell's layer is the length of the longest path to it, and a cell that is never
 * released lies on or behind a cycle.
 *
 * For a solution, each entry of the queue has a link to the jump that released it, which came from the layer before:
 *
 *   27 bits: that cell's position in the queue | 5 bits: direction
 */
#include "families/jump/fast.h"

#include <string.h>

#include "families/jump/field.h"

enum { DIRECTION_MASK = 31, POSITION_SHIFT = 5, BATCH = 4096 };

typedef struct spread {
    gw_field field;
    uint32_t *queue;
    uint32_t *links; /* NULL unless the solution is wanted. */
    size_t head, tail;
    size_t start, target;
    size_t layer_end; /* Where in the queue the next layer begins. */
    bool at_target;
    bool thin;       /* Most layers of the last batch were of a cell or two. */
    uint32_t layers; /* Those that cells have been taken from. */
    uint32_t taken;
} spread;

/* Where the field outgrows the cache, a long path wanders into rows that are not there, and each miss stalls the whole
 * chain. So each turn asks for four places near the cell, and over many turns they cover the ground round it. */
enum { CACHED_SIZE = 1 << 19, PREFETCH_ROWS = 32, PREFETCH_COLS = 32 };

static inline void prefetch_round(const uint8_t *centre, ptrdiff_t stride, size_t turn) {
    ptrdiff_t rows = (ptrdiff_t)(1 + turn * 5 % PREFETCH_ROWS) * stride;
    __builtin_prefetch(centre - rows - PREFETCH_COLS);
    __builtin_prefetch(centre - rows + PREFETCH_COLS);
    __builtin_prefetch(centre + rows - PREFETCH_COLS);
    __builtin_prefetch(centre + rows + PREFETCH_COLS);
}

static void end_batch(spread *self, size_t head, size_t tail, size_t layer_end, uint32_t layers) {
    self->thin = layers - self->layers > BATCH / 4;
    self->taken += (uint32_t)(head - self->head);
    self->layers = layers;
    self->head = head;
    self->tail = tail;
    self->layer_end = layer_end;
}

/* Takes cells until the queue is empty, a batch is done or the target has been taken. */
static inline __attribute__((always_inline)) void take_batch(spread *self, uint32_t direction_count, bool linking) {
    const uint8_t *digits = self->field.digits;
    uint8_t *waiting = self->field.waiting;
    uint32_t *queue = self->queue, *links = self->links, layers = self->layers;
    size_t head = self->head, tail = self->tail, stop = head + BATCH, layer_end = self->layer_end;
    size_t size = self->field.size, stride = self->field.stride, reach = PREFETCH_ROWS * stride + PREFETCH_COLS;
    size_t prefetched = size > CACHED_SIZE + 2 * reach ? size - 2 * reach : 0; /* Indices, from `reach` on. */
    ptrdiff_t deltas[GW_FIELD_MAX_DIRECTIONS];
    for (uint32_t i = 0; i < direction_count; i++) deltas[i] = self->field.deltas[i];
    while (head < tail && head < stop) {
        layers += head == layer_end;
        layer_end = head == layer_end ? tail : layer_end;
        const size_t index = queue[head++];
        if (index == self->target) {
            self->at_target = true;
            break;
        }
        if (index - reach < prefetched) {
            prefetch_round(digits + index, (ptrdiff_t)stride, head);
            prefetch_round(waiting + index, (ptrdiff_t)stride, head);
        }
        const ptrdiff_t digit = digits[index];
        for (uint32_t i = 0; i < direction_count; i++) {
            size_t landing = index + (size_t)(digit * deltas[i]);
            queue[tail] = (uint32_t)landing;
            if (linking) links[tail] = (uint32_t)(head - 1) << POSITION_SHIFT | i;
            tail += waiting[landing]-- == 0;
        }
    }
    end_batch(self, head, tail, layer_end, layers);
}

/* As take_batch, for the standard directions with no target and no links, where most layers are one cell. Each cell is
 * then wanted just after it was queued, and reading it back would stall: so it is passed on in a register. */
__attribute__((noinline)) static void take_thin_batch(spread *self) {
    const uint8_t *digits = self->field.digits;
    uint8_t *waiting = self->field.waiting;
    uint32_t *queue = self->queue, layers = self->layers;
    size_t head = self->head, tail = self->tail, layer_end = self->layer_end, next = queue[head];
    const size_t stop = head + BATCH, stride = self->field.stride;
    do {
        layers += head == layer_end;
        layer_end = head == layer_end ? tail : layer_end;
        const size_t across = digits[next], down = across * stride;
        const size_t landings[] = {next - across, next + across, next - down, next + down};
        __builtin_prefetch(digits + landings[2]); /* The next digit, should it lie in another row. */
        __builtin_prefetch(digits + landings[3]);
        next = queue[++head];
        for (size_t i = 0; i < 4; i++) {
            next = tail == head ? landings[i] : next;
            __asm__("" : "+r"(next)); /* Or the compiler makes a branch of that. */
            queue[tail] = (uint32_t)landings[i];
            tail += waiting[landings[i]]-- == 0;
        }
    } while (head != tail && head != stop);
    end_batch(self, head, tail, layer_end, layers);
}

/* Four directions get loops of their own, which the compiler unrolls. */
static void take_next_batch(spread *self) {
    if (self->field.direction_count != 4)
        take_batch(self, self->field.direction_count, self->links != NULL);
    else if (self->links)
        take_batch(self, 4, true);
    else if (self->thin && self->field.standard && self->target == SIZE_MAX && self->field.size <= CACHED_SIZE)
        take_thin_batch(self);
    else
        take_batch(self, 4, false);
}

/* Unless the solution is to be read back from it, the queue keeps to the memory that it has already touched. */
static void forget_taken(spread *self) {
    size_t left = self->tail - self->head;
    if (self->links || left > self->head) return;
    memcpy(self->queue, self->queue + self->head, left * sizeof *self->queue);
    self->layer_end -= self->head;
    self->head = 0;
    self->tail = left;
}

static gw_status spread_from_start(spread *self) {
    const gw_field *field = &self->field;
    self->queue[0] = (uint32_t)self->start;
    self->head = self->layers = self->taken = 0;
    self->tail = 1;
    self->layer_end = 0;
    self->thin = true;
    field->waiting[self->start] = GW_FIELD_NEVER;
    for (;;) {
        take_next_batch(self);
        if (self->head == self->tail || self->at_target) return GW_OK;
        gw_status status = gw_budget_poll(field->graph->request->budget);
        if (status != GW_OK) return status;
        forget_taken(self);
    }
}

/* Follows the links back from the cell last taken. */
static gw_status trace(const spread *self, gw_move *moves) {
    const int32_t *kinds = self->field.graph->rules->kinds;
    size_t position = self->head - 1;
    for (uint32_t left = self->layers - 1; left > 0; left--) {
        uint32_t link = self->links[position];
        moves[left - 1] = (gw_move){kinds[link & DIRECTION_MASK], 0, 0};
        position = link >> POSITION_SHIFT;
        gw_status status = left % BATCH ? GW_OK : gw_budget_poll(self->field.graph->request->budget);
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

static gw_status report(const spread *self, uint32_t length, gw_result *result) {
    const gw_jump_graph *graph = self->field.graph;
    result->has_value = true;
    result->value = length;
    if (!graph->request->solution) return GW_OK;
    gw_status status = gw_jump_begin_solution(graph, length, result);
    if (status != GW_OK) return status;
    /* The losing move, if there is one: from the last layer any will do. */
    if (length == self->layers) result->moves[length - 1] = (gw_move){graph->rules->kinds[0], 0, 0};
    return trace(self, result->moves);
}

/* Floods from the start to count the jumps that the coin can really make, then peels by those. */
static gw_status peel_the_reachable(spread *self) {
    gw_status status = gw_field_set_waiting(&self->field, GW_WAIT_FOR_FIRST);
    if (status == GW_OK) status = spread_from_start(self);
    if (status != GW_OK) return status;
    if (self->field.waiting[self->start] != GW_FIELD_NEVER) return GW_ENDLESS;
    uint32_t reachable = self->taken;
    status = gw_field_set_waiting(&self->field, GW_WAIT_FOR_LANDED);
    if (status == GW_OK) status = spread_from_start(self);
    return status == GW_OK && self->taken < reachable ? GW_ENDLESS : status;
}

/* Counting every jump on the board is far cheaper than a flood. If that releases every digit and none leads back to
 * the start, then all are reachable and there is no cycle, so the flood would have counted just the same. */
static gw_status find_longest(spread *self, gw_result *result) {
    gw_status status = gw_field_set_waiting(&self->field, GW_WAIT_FOR_ALL);
    if (status == GW_OK) status = spread_from_start(self);
    if (status != GW_OK) return status;
    if (self->field.waiting[self->start] != GW_FIELD_NEVER) return GW_ENDLESS;
    if (self->taken < self->field.digit_count) status = peel_the_reachable(self);
    return status == GW_OK ? report(self, self->layers, result) : status;
}

static gw_status find_shortest(spread *self, gw_result *result) {
    const gw_jump_graph *graph = self->field.graph;
    if (graph->cells[graph->target] == GW_HOLE) return GW_UNSOLVABLE;
    self->target = gw_field_index(&self->field, graph->target);
    gw_status status = gw_field_set_waiting(&self->field, GW_WAIT_FOR_FIRST);
    self->field.waiting[self->target] = 0; /* It may hold 0. */
    if (status == GW_OK) status = spread_from_start(self);
    if (status != GW_OK) return status;
    return self->at_target ? report(self, self->layers - 1, result) : GW_UNSOLVABLE;
}

static gw_status make_queue(spread *self) {
    const gw_request *request = self->field.graph->request;
    /* Every digit, a target that holds 0, and the entry that is written past the tail. */
    size_t entries = (size_t)self->field.digit_count + 3;
    self->queue = gw_allocate(request->budget, request->solution ? 2 * entries : entries, sizeof *self->queue);
    if (!self->queue) return GW_OUT_OF_MEMORY;
    if (request->solution) {
        self->links = self->queue + entries;
        gw_prefer_huge_pages(self->queue, 2 * entries * sizeof *self->queue);
    }
    return GW_OK;
}

static gw_status run(gw_jump_graph *graph, gw_status (*find)(spread *, gw_result *), gw_result *result) {
    spread self = {.target = SIZE_MAX};
    gw_status status = gw_field_lay_out(&self.field, graph);
    self.start = gw_field_index(&self.field, graph->start);
    if (status == GW_OK) status = make_queue(&self);
    if (status == GW_OK) status = find(&self, result);
    result->states = self.taken;
    gw_release(graph->request->budget, self.queue);
    gw_field_release(&self.field);
    return status;
}

bool gw_jump_fast_fits(const gw_jump_graph *graph) {
    gw_field field;
    return gw_field_plan(&field, graph);
}

gw_status gw_jump_fast_longest(gw_jump_graph *graph, gw_result *result) {
    return run(graph, find_longest, result);
}

gw_status gw_jump_fast_shortest(gw_jump_graph *graph, gw_result *result) {
    return run(graph, find_shortest, result);
}
