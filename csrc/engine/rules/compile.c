#include "engine/rules/compile.h"

#include <math.h>
#include <string.h>

gw_status gw_compile(gw_world *world, const void *description, size_t bytes, const gw_budget *limits, gw_fault *fault) {
    memset(world, 0, sizeof *world);
    gw_budget_init(&world->budget, INFINITY, limits->memory_limit, NULL);
    world->arena.budget = &world->budget;
    int32_t *numbers = gw_arena_take(&world->arena, bytes, 1);
    if (!numbers) return GW_OUT_OF_MEMORY;
    memcpy(numbers, description, bytes);
    gw_status status = gw_read_description(world, numbers, bytes / sizeof *numbers, fault);
    world->budget.deadline = limits->deadline;
    world->budget.interrupt = limits->interrupt;
    if (status == GW_OK) status = gw_find_places(world, fault);
    world->budget.interrupt = NULL; /* The world outlives it. */
    if (status == GW_OK) status = gw_lay_out(world, fault);
    return status == GW_OK ? gw_index_rules(world) : status;
}
