#include "families/domino/trail.h"

#include "core/array.h"

static gw_status drop_dead_ends(gw_trail *trail, gw_budget *budget, uint32_t *ends, size_t end_count) {
    uint32_t *numbers = gw_allocate_zeroed(budget, trail->count, sizeof *numbers); /* Not 0 for a step that stays. */
    if (!numbers) return GW_OUT_OF_MEMORY;
    for (size_t i = 0; i < end_count; i++)
        for (uint32_t step = ends[i]; step != 0 && !numbers[step]; step = trail->steps[step].before) numbers[step] = 1;
    uint32_t kept = 1;
    for (size_t step = 1; step < trail->count; step++) {
        if (!numbers[step]) continue;
        trail->steps[kept] = (gw_trail_step){numbers[trail->steps[step].before], trail->steps[step].column};
        numbers[step] = kept++;
    }
    for (size_t i = 0; i < end_count; i++) ends[i] = numbers[ends[i]];
    trail->count = kept;
    gw_release(budget, numbers);
    return GW_OK;
}

gw_status gw_trail_make_room(gw_trail *trail, gw_budget *budget, size_t more, uint32_t *ends, size_t end_count) {
    enum { SPARE = 3 }; /* With room for this many times what is kept, dropping costs a little for each step. */
    if (trail->count + more <= trail->capacity) return GW_OK;
    gw_status status = drop_dead_ends(trail, budget, ends, end_count);
    if (status != GW_OK) return status;
    size_t needed = SPARE * trail->count + more;
    if (needed > INT32_MAX) return GW_OUT_OF_MEMORY;
    gw_trail_step *steps = gw_reserve(budget, trail->steps, &trail->capacity, needed, sizeof *steps);
    if (!steps) return GW_OUT_OF_MEMORY;
    trail->steps = steps;
    return GW_OK;
}
