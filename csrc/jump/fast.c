/* One loop serves every search here: take a cell from a queue, land each of its jumps, and queue the cells that were
 * waiting for no more. If each waits for one jump, that is breadth-first search. If each waits for all that can reach
 * it, cells are peeled off in layers: a cell's layer is the length of the longest path to it, and a cell that is never
 * released lies on or behind a cycle.
 *
 * An entry of the queue carries its digit, which keeps a load off the chain that runs from each cell to the next:
 *
 *   27 bits: index in the field | 1 bit: whether its layer is odd | 4 bits: digit
 */
#include "jump/fast.h"

#include <string.h>

#include "jump/field.h"

enum { DIGIT_MASK = 15, ODD_LAYER = 16, INDEX_SHIFT = 5, BATCH = 4096 };

typedef struct spread {
    gw_field field;
    uint32_t *queue;
    size_t head, tail;
    size_t start, target;
    uint32_t last;   /* The entry last taken. */
    uint32_t layers; /* Those that cells have been taken from. */
    uint32_t taken;
} spread;

/* Takes cells until the queue is empty, a batch is done or the target has been taken. */
static inline __attribute__((always_inline)) void take_batch(spread *self, uint32_t direction_count) {
    const uint8_t *digits = self->field.digits;
    uint8_t *waiting = self->field.waiting;
    uint32_t *queue = self->queue, last = self->last, changes = 0;
    size_t head = self->head, tail = self->tail, stop = head + BATCH, target = self->target;
    ptrdiff_t deltas[GW_FIELD_MAX_DIRECTIONS];
    for (uint32_t i = 0; i < direction_count; i++) deltas[i] = self->field.deltas[i];
    while (head < tail && head < stop) {
        uint32_t entry = queue[head++], next_layer = ~entry & ODD_LAYER;
        ptrdiff_t index = entry >> INDEX_SHIFT, digit = entry & DIGIT_MASK;
        changes += (entry ^ last) & ODD_LAYER;
        last = entry;
        if ((size_t)index == target) break;
        for (uint32_t i = 0; i < direction_count; i++) {
            ptrdiff_t landing = index + digit * deltas[i];
            queue[tail] = (uint32_t)landing << INDEX_SHIFT | next_layer | digits[landing];
            tail += --waiting[landing] == 0;
        }
    }
    self->taken += (uint32_t)(head - self->head);
    self->layers += changes / ODD_LAYER;
    self->head = head;
    self->tail = tail;
    self->last = last;
}

static bool target_is_taken(const spread *self) {
    return self->last >> INDEX_SHIFT == self->target;
}

/* Unless the solution is to be read back from it, the queue keeps to the memory that it has already touched. */
static void forget_taken(spread *self) {
    size_t left = self->tail - self->head;
    if (self->field.graph->request->solution || left > self->head) return;
    memcpy(self->queue, self->queue + self->head, left * sizeof *self->queue);
    self->head = 0;
    self->tail = left;
}

static gw_status spread_from_start(spread *self) {
    const gw_field *field = &self->field;
    self->queue[0] = (uint32_t)self->start << INDEX_SHIFT | field->digits[self->start];
    self->head = self->layers = self->taken = 0;
    self->tail = 1;
    self->last = ODD_LAYER;
    field->waiting[self->start] = 0;
    for (;;) {
        if (field->direction_count == 4)
            take_batch(self, 4);
        else
            take_batch(self, field->direction_count);
        if (self->head == self->tail || target_is_taken(self)) return GW_OK;
        gw_status status = gw_budget_poll(field->graph->request->budget);
        if (status != GW_OK) return status;
        forget_taken(self);
    }
}

/* 1 more than a direction that leads from the entry's cell to `index`, or 0. */
static int32_t direction_to(const gw_field *field, uint32_t entry, uint32_t index) {
    int32_t gap = (int32_t)index - (int32_t)(entry >> INDEX_SHIFT), digit = (int32_t)(entry & DIGIT_MASK), found = 0;
    for (uint32_t i = 0; i < field->direction_count; i++) found = digit * field->deltas[i] == gap ? (int32_t)i + 1 : found;
    return found;
}

/* Reads the queue backwards for the moves to the cell last taken. Whatever released a cell lies in the layer before it,
 * so the scan meets a way in before it leaves that layer. */
static gw_status trace(const spread *self, gw_move *moves) {
    uint32_t reached = self->last, left = self->layers - 1;
    for (size_t position = self->head - 1; left > 0;) {
        uint32_t entry = self->queue[--position];
        int32_t direction = direction_to(&self->field, entry, reached >> INDEX_SHIFT);
        bool leads = (direction != 0) & (((entry ^ reached) & ODD_LAYER) != 0);
        moves[left - 1] = (gw_move){GW_MOVE_NAMED + direction - 1, 0, 0};
        left -= leads;
        reached = leads ? entry : reached;
        gw_status status = position % BATCH ? GW_OK : gw_budget_poll(self->field.graph->request->budget);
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
    if (length == self->layers) result->moves[length - 1] = (gw_move){GW_MOVE_NAMED, 0, 0};
    return trace(self, result->moves);
}

/* Floods from the start to count the jumps that the coin can really make, then peels by those. */
static gw_status peel_the_reachable(spread *self) {
    gw_status status = gw_field_set_waiting(&self->field, GW_WAIT_FOR_FIRST);
    if (status == GW_OK) status = spread_from_start(self);
    if (status != GW_OK) return status;
    if (self->field.waiting[self->start]) return GW_ENDLESS;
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
    if (self->field.waiting[self->start]) return GW_ENDLESS;
    if (self->taken < self->field.digit_count) status = peel_the_reachable(self);
    return status == GW_OK ? report(self, self->layers, result) : status;
}

static gw_status find_shortest(spread *self, gw_result *result) {
    const gw_jump_graph *graph = self->field.graph;
    if (graph->cells[graph->target] == GW_HOLE) return GW_UNSOLVABLE;
    self->target = gw_field_index(&self->field, graph->target);
    gw_status status = gw_field_set_waiting(&self->field, GW_WAIT_FOR_FIRST);
    self->field.waiting[self->target] = 1; /* It may hold 0. */
    if (status == GW_OK) status = spread_from_start(self);
    if (status != GW_OK) return status;
    return target_is_taken(self) ? report(self, self->layers - 1, result) : GW_UNSOLVABLE;
}

static gw_status run(gw_jump_graph *graph, gw_status (*find)(spread *, gw_result *), gw_result *result) {
    spread self = {.target = SIZE_MAX};
    gw_status status = gw_field_lay_out(&self.field, graph);
    if (status == GW_OK) {
        /* Every digit, a target that holds 0, and the entry that is written past the tail. */
        size_t entries = (size_t)self.field.digit_count + 3;
        self.start = gw_field_index(&self.field, graph->start);
        self.queue = gw_allocate(graph->request->budget, entries, sizeof *self.queue);
        if (self.queue && graph->request->solution) gw_prefer_huge_pages(self.queue, entries * sizeof *self.queue);
        status = self.queue ? find(&self, result) : GW_OUT_OF_MEMORY;
    }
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
