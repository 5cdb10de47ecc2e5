/* The estimate is the greater of two: the sum over patterns that share no piece, and the greatest that stands alone. */
#include "engine/bounds/bounds.h"
#include "engine/space.h"

typedef struct tally {
    int64_t sum, greatest;
} tally;

/* Looks at every few pieces of a crowd. A few that cost more together than apart have a gain, and the gains of some
 * that share no piece can join the sum. */
typedef struct roll_call {
    const gw_pattern *pattern;
    int32_t count, places[GW_MAX_CROWD];
    int64_t alone[GW_MAX_CROWD];
    int64_t greatest, best_gain, gains;
    uint64_t gainers;
} roll_call;

static bool call_last(roll_call *call, int32_t first, uint32_t index, uint64_t chosen, int64_t apart) {
    const gw_pattern *pattern = call->pattern;
    const uint32_t *offsets = pattern->offsets[pattern->count - 1];
    for (int32_t i = first; i < call->count; i++) {
        int64_t cost = gw_grid_get(&pattern->costs, index + offsets[call->places[i]]);
        if (cost == GW_DEAD_END) return false;
        call->greatest = cost > call->greatest ? cost : call->greatest;
        int64_t gain = cost - apart - call->alone[i];
        if (pattern->is_total || gain <= 0) continue;
        uint64_t few = chosen | (uint64_t)1 << i;
        call->best_gain = gain > call->best_gain ? gain : call->best_gain;
        if (call->gainers & few) continue;
        call->gainers |= few;
        call->gains += gain;
    }
    return true;
}

/* Chooses the pattern's pieces from `piece` on, among those from `first`. False at a dead end. */
static bool call_from(roll_call *call, int piece, int32_t first, uint32_t index, uint64_t chosen, int64_t apart) {
    int after = call->pattern->count - 1 - piece;
    for (int32_t i = first; i < call->count - after; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): all places before `count` are read in. */
        uint32_t further = index + call->pattern->offsets[piece][call->places[i]];
        uint64_t with = chosen | (uint64_t)1 << i;
        if (after == 1 ? !call_last(call, i + 1, further, with, apart + call->alone[i])
                       : !call_from(call, piece + 1, i + 1, further, with, apart + call->alone[i]))
            return false;
    }
    return true;
}

static bool add_crowd(const gw_bounds *bounds, const gw_world *world, const gw_crowd *crowd, const uint64_t *state,
                      tally *total) {
    const gw_pattern *pattern = &crowd->pattern;
    roll_call call;
    call.count = gw_read_pieces(state, &world->kinds[crowd->kind], call.places);
    for (int32_t i = 0; i < call.count; i++) {
        int64_t cost = call.alone[i] = gw_cost_alone(bounds, crowd->kind, call.places[i]);
        if (cost == GW_DEAD_END) return false;
        total->sum += cost;
        total->greatest = cost > total->greatest ? cost : total->greatest;
    }
    if (!pattern->count) return true;
    call.pattern = pattern;
    call.greatest = total->greatest;
    call.best_gain = call.gains = 0;
    call.gainers = 0;
    uint32_t index = pattern->helped ? (uint32_t)gw_get(state, world->kinds[pattern->kinds[0]].fields[0]) : 0;
    if (!call_from(&call, pattern->helped, 0, index, 0, 0)) return false;
    total->greatest = call.greatest;
    total->sum += call.gains > call.best_gain ? call.gains : call.best_gain;
    return true;
}

int64_t gw_estimate(const gw_bounds *bounds, const gw_world *world, const uint64_t *state) {
    tally total = {0, 0};
    for (const gw_group *group = bounds->groups; group < bounds->groups + bounds->group_count; group++) {
        size_t index = 0;
        for (int i = 0; i < group->digit_count; i++)
            index += gw_get(state, group->digits[i].field) * group->digits[i].stride;
        int64_t cost = gw_grid_get(&group->pattern.costs, index);
        if (cost == GW_DEAD_END) return GW_DEAD_END;
        total.sum += group->pattern.is_total ? 0 : cost;
        total.greatest = cost > total.greatest ? cost : total.greatest;
    }
    for (const gw_crowd *crowd = bounds->crowds; crowd < bounds->crowds + bounds->crowd_count; crowd++)
        if (!add_crowd(bounds, world, crowd, state, &total)) return GW_DEAD_END;
    return bounds->adds && total.sum > total.greatest ? total.sum : total.greatest;
}
