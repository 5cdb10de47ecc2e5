/* The states that wait in a search by cost. Low priorities each have a stack, at four bytes a state; the rest go on
 * the heap. Zeroed but for the first two fields, a queue is empty. */
#ifndef GW_ENGINE_QUEUE_H
#define GW_ENGINE_QUEUE_H

#include "core/heap.h"

typedef struct gw_queue {
    gw_budget *budget;
    uint64_t stacked_below; /* 0 to keep to the heap's own order, on which stored seeds depend. */

    struct gw_stack {
        uint32_t *states;
        size_t count, capacity;
    } * stacks;
    size_t stack_count, lowest; /* No stack before `lowest` holds anything. */
    gw_heap heap;
} gw_queue;

/* Of equal priorities the latest comes first, or on the heap the costliest: either is likely to be nearest a goal.
 * False if there is no memory. */
bool gw_queue_push(gw_queue *queue, uint32_t state, uint64_t priority, int64_t cost);

/* Finds the least priority. False if the queue is empty. */
bool gw_queue_peek(gw_queue *queue, uint64_t *priority);

/* Takes the state that has just been peeked at. */
uint32_t gw_queue_pop(gw_queue *queue);

/* Leaves an empty queue. */
void gw_queue_release(gw_queue *queue);

#endif
