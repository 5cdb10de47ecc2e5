#include "engine/bounds/targets.h"

#include <string.h>

/* One word of the set of places where a piece of the kind can be while the condition holds. Whatever the condition
 * says of anything else is taken to be true. */
static uint64_t allowed_by(const gw_world *world, int32_t number, int32_t kind, int32_t word) {
    const gw_condition *condition = &world->conditions[number];
    if (condition->test <= GW_ANY) {
        uint64_t places = condition->test == GW_ALL ? UINT64_MAX : 0;
        for (int32_t i = 0; i < condition->parts.count; i++) {
            uint64_t part = allowed_by(world, condition->parts.items[i], kind, word);
            places = condition->test == GW_ALL ? places & part : places | part;
        }
        return places;
    }
    if (condition->test != GW_COUNT || condition->subject != kind) return UINT64_MAX;
    int32_t pieces = world->kinds[kind].capacity, least = condition->least, most = condition->most;
    bool needs_all = condition->negated ? least == 0 && most >= pieces - 1 : least >= pieces;
    bool needs_none = condition->negated ? least <= 1 && most >= pieces : most == 0;
    return needs_all ? condition->places[word] : needs_none ? ~condition->places[word] : UINT64_MAX;
}

static bool find_homes(gw_targets *targets, int32_t number) {
    const gw_world *world = targets->ground->world;
    const gw_kind *kind = &world->kinds[number];
    gw_target *target = &targets->kinds[number];
    if (!GW_TAKE_ROOM(&targets->arena, target->homes, kind->place_count / 64 + 1)) return false;
    for (int32_t word = 0; word <= kind->place_count / 64; word++)
        target->homes[word] = allowed_by(world, world->goal, number, word);
    for (int32_t place = kind->place_count; place-- > 0;) {
        if (!gw_set_has(target->homes, place)) continue;
        target->home_count++;
        target->first_home = place;
    }
    if (gw_is_followed(kind) && target->home_count < kind->capacity) { /* No two pieces can share a home. */
        memset(target->homes, 0, ((size_t)kind->place_count / 64 + 1) * sizeof *target->homes);
        target->home_count = 0;
    }
    target->is_wanted = gw_is_followed(kind) && kind->capacity && target->home_count < kind->place_count;
    targets->wanted_count += target->is_wanted;
    target->helper = GW_NONE;
    return GW_TAKE_ROOM(&targets->arena, target->first_arrival, kind->place_count + 2);
}

/* A counting sort, in two passes. The counts are two places along, so that filling leaves each start where it belongs.
 */
static void list_arrivals(gw_targets *targets, bool fills) {
    const gw_ground *ground = targets->ground;
    for (size_t arrival = 0; arrival < 2 * ground->count; arrival++) {
        gw_transfer piece = arrival % 2 ? ground->moves[arrival / 2].other : ground->moves[arrival / 2].mover;
        if (piece.kind == GW_NONE || piece.to == GW_NONE) continue;
        gw_target *target = &targets->kinds[piece.kind];
        if (fills)
            target->arrivals[target->first_arrival[piece.to + 1]++] = (int32_t)arrival;
        else
            target->first_arrival[piece.to + 2]++;
    }
}

static void find_helpers(gw_targets *targets) {
    const gw_world *world = targets->ground->world;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++) {
        if (rule->action != GW_PUSH && rule->action != GW_PULL) continue;
        const gw_kind *mover = &world->kinds[rule->kind];
        for (int32_t i = 0; i < rule->others.count && mover->capacity == 1 && gw_is_followed(mover); i++)
            if (rule->others.items[i] != rule->kind) targets->kinds[rule->others.items[i]].helper = rule->kind;
    }
}

gw_status gw_find_targets(gw_targets *targets, const gw_ground *ground, gw_budget *budget) {
    const gw_world *world = ground->world;
    *targets = (gw_targets){.ground = ground, .arena = {budget, NULL}};
    if (!GW_TAKE_ROOM(&targets->arena, targets->kinds, world->kind_count)) return GW_OUT_OF_MEMORY;
    for (int32_t kind = 0; kind < world->kind_count; kind++) {
        gw_status status = find_homes(targets, kind) ? gw_budget_poll(budget) : GW_OUT_OF_MEMORY;
        if (status != GW_OK) return status;
    }
    find_helpers(targets);
    list_arrivals(targets, false);
    for (int32_t kind = 0; kind < world->kind_count; kind++) {
        int32_t *first = targets->kinds[kind].first_arrival, end = world->kinds[kind].place_count + 1;
        for (int32_t place = 1; place <= end; place++) first[place] += first[place - 1];
        if (!GW_TAKE_ROOM(&targets->arena, targets->kinds[kind].arrivals, first[end])) return GW_OUT_OF_MEMORY;
    }
    list_arrivals(targets, true);
    return GW_OK;
}
