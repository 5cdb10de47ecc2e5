#include "engine/queue.h"

#include <string.h>

#include "core/array.h"

static bool add_stacks(gw_queue *queue, size_t needed) {
    size_t had = queue->stack_count;
    struct gw_stack *stacks = gw_reserve(queue->budget, queue->stacks, &queue->stack_count, needed, sizeof *stacks);
    if (!stacks) return false;
    memset(stacks + had, 0, (queue->stack_count - had) * sizeof *stacks);
    queue->stacks = stacks;
    return true;
}

bool gw_queue_push(gw_queue *queue, uint32_t state, uint64_t priority, int64_t cost) {
    if (priority >= queue->stacked_below)
        return gw_heap_push(&queue->heap, queue->budget, (gw_heap_entry){priority, ~(uint64_t)cost, state});
    if (priority >= queue->stack_count && !add_stacks(queue, priority + 1)) return false;
    struct gw_stack *stack = &queue->stacks[priority];
    uint32_t *states = gw_reserve(queue->budget, stack->states, &stack->capacity, stack->count + 1, sizeof *states);
    if (!states) return false;
    stack->states = states;
    states[stack->count++] = state;
    if (priority < queue->lowest) queue->lowest = priority;
    return true;
}

static void drop(gw_queue *queue, struct gw_stack *stack) {
    gw_release(queue->budget, stack->states);
    *stack = (struct gw_stack){0};
}

bool gw_queue_peek(gw_queue *queue, uint64_t *priority) {
    for (; queue->lowest < queue->stack_count; queue->lowest++) {
        *priority = queue->lowest;
        if (queue->stacks[queue->lowest].count) return true;
        drop(queue, &queue->stacks[queue->lowest]);
    }
    if (queue->heap.count) *priority = queue->heap.entries[0].priority;
    return queue->heap.count > 0;
}

uint32_t gw_queue_pop(gw_queue *queue) {
    if (queue->lowest >= queue->stack_count) return (uint32_t)gw_heap_pop(&queue->heap).item;
    struct gw_stack *stack = &queue->stacks[queue->lowest];
    return stack->states[--stack->count];
}

void gw_queue_release(gw_queue *queue) {
    for (size_t i = 0; i < queue->stack_count; i++) drop(queue, &queue->stacks[i]);
    gw_release(queue->budget, queue->stacks);
    gw_release(queue->budget, queue->heap.entries);
    *queue = (gw_queue){.budget = queue->budget, .stacked_below = queue->stacked_below};
}
