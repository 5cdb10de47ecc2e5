/* Reads a description, which lua/gridwit/engine/world/description.lua writes. That side words the errors that authors
 * see; these checks are the border that no wrong number gets past.
 *
 * A description is integers: rows, cols, the fences, then seven sections (variables, ways, kinds, conditions, effects,
 * triggers, rules), the goal and the invariant. A section, like a list, is a count and that many items. Each function
 * below reads one item. */
#include "engine/rules/compile.h"

enum { MAX_OFFSET = 10000, MAX_SLOTS = 32 };

/* After a failure every read gives its least value and every list is empty, so nothing need be checked until the end,
 * save an index before it is followed. */
typedef struct reader {
    gw_world *world;
    const int32_t *at, *end;
    gw_status status;
} reader;

static bool require(reader *in, bool holds) {
    if (!holds && in->status == GW_OK) in->status = GW_INVALID;
    return in->status == GW_OK;
}

static int32_t number(reader *in, int32_t least, int32_t most) {
    return require(in, in->at < in->end && *in->at >= least && *in->at <= most) ? *in->at++ : least;
}

static gw_list list(reader *in, int32_t least, int32_t most) {
    int32_t count = number(in, 0, INT32_MAX);
    bool fits = count <= in->end - in->at;
    for (int32_t i = 0; fits && i < count; i++) fits = in->at[i] >= least && in->at[i] <= most;
    if (!require(in, fits)) return (gw_list){in->at, 0};
    in->at += count;
    return (gw_list){in->at - count, count};
}

static gw_list offsets(reader *in) {
    gw_list pairs = list(in, -MAX_OFFSET, MAX_OFFSET);
    require(in, pairs.count % 2 == 0);
    return pairs;
}

static void *room(reader *in, int32_t count, size_t size) {
    void *items = require(in, count <= in->end - in->at) ? gw_arena_take(&in->world->arena, (size_t)count, size) : NULL;
    if (!items && in->status == GW_OK) in->status = GW_OUT_OF_MEMORY;
    return items;
}

static void read_variable(reader *in, gw_variable *variable) {
    variable->size = number(in, 1, INT32_MAX);
    variable->start = number(in, 0, variable->size - 1);
}

static void read_way(reader *in, gw_way *way) {
    way->from_pose = number(in, GW_NONE, GW_MAX_POSES - 1);
    way->to_pose = way->from_pose == GW_NONE ? number(in, GW_NONE, GW_NONE) : number(in, 0, GW_MAX_POSES - 1);
    way->down = number(in, -MAX_OFFSET, MAX_OFFSET);
    way->right = number(in, -MAX_OFFSET, MAX_OFFSET);
    way->clear = offsets(in);
}

/* A pose holds its anchor, so that no two pieces can have one place. */
static void read_kind(reader *in, gw_kind *kind) {
    kind->on = list(in, 0, in->world->cells - 1);
    kind->pose_count = number(in, 1, GW_MAX_POSES);
    if (!require(in, kind->pose_count <= GW_MAX_SPOTS / in->world->cells)) kind->pose_count = 1;
    kind->poses = room(in, kind->pose_count, sizeof *kind->poses);
    kind->one_cell = true;
    for (int32_t i = 0; i < kind->pose_count && in->status == GW_OK; i++) {
        gw_list pose = kind->poses[i] = offsets(in);
        require(in, pose.count > 0 && pose.items[0] == 0 && pose.items[1] == 0);
        kind->one_cell &= pose.count == 2;
    }
    kind->start = list(in, 0, kind->pose_count * in->world->cells - 1);
}

static gw_lookup read_lookup(reader *in, bool changes) {
    const gw_world *world = in->world;
    gw_list slots = list(in, -world->kind_count, world->variable_count - 1);
    int64_t size = 1;
    for (int32_t i = 0; i < slots.count && require(in, size <= INT32_MAX && i < MAX_SLOTS); i++) {
        int32_t slot = slots.items[i];
        size *= gw_slot_size(world, slot);
        require(in,
                !gw_list_has((gw_list){slots.items, i}, slot) && (slot >= 0 || world->kinds[~slot].start.count == 1));
        if (slot < 0) world->kinds[~slot].is_slot = true;
        if (slot < 0 && changes) world->kinds[~slot].is_placed = true;
    }
    gw_list entries = list(in, GW_NONE, require(in, size <= INT32_MAX) && changes ? (int32_t)size - 1 : 1);
    require(in, entries.count == size);
    return (gw_lookup){slots, entries};
}

static void read_parts(reader *in, gw_condition *condition) {
    const gw_condition *earlier = in->world->conditions;
    condition->parts = list(in, 0, (int32_t)(condition - earlier) - 1);
    for (int32_t i = 0; i < condition->parts.count && in->status == GW_OK; i++) {
        const gw_condition *part = &earlier[condition->parts.items[i]];
        if (part->depth >= condition->depth) condition->depth = part->depth + 1;
        condition->size += part->size + 1;
        require(in, condition->depth <= GW_MAX_NESTING && condition->size <= GW_MAX_RECORDS);
    }
}

static void read_condition(reader *in, gw_condition *condition) {
    const gw_world *world = in->world;
    condition->test = (gw_test)number(in, 0, condition == world->conditions ? GW_ALL : GW_TESTS - 1);
    if (condition->test <= GW_ANY) {
        read_parts(in, condition);
        return;
    }
    condition->negated = number(in, 0, 1);
    if (condition->test == GW_HOLDS) {
        condition->lookup = read_lookup(in, false);
        return;
    }
    condition->subject = number(in, 0, (condition->test == GW_RANGE ? world->variable_count : world->kind_count) - 1);
    condition->least = number(in, 0, INT32_MAX);
    condition->most = number(in, 0, INT32_MAX);
    if (condition->test == GW_RANGE) return;
    condition->pose = number(in, GW_NONE, GW_MAX_POSES - 1);
    condition->outside = number(in, 0, 1);
    condition->parts = list(in, 0, world->cells - 1);
}

static void read_variable_effect(reader *in, gw_effect *effect) {
    const gw_world *world = in->world;
    if (effect->change == GW_ROTATE) {
        gw_list parts = effect->parts = list(in, 0, world->variable_count - 1);
        for (int32_t i = 1; i < parts.count; i++)
            require(in, world->variables[parts.items[i]].size == world->variables[parts.items[0]].size);
        return;
    }
    effect->subject = number(in, 0, world->variable_count - 1);
    int32_t most = in->status == GW_OK ? world->variables[effect->subject].size - 1 : 0;
    effect->amount = effect->change == GW_ADD ? number(in, -INT32_MAX, INT32_MAX) : number(in, 0, most);
}

static void read_effect(reader *in, gw_effect *effect) {
    const gw_world *world = in->world;
    effect->change = (gw_change)number(in, 0, GW_CHANGES - 1);
    if (effect->change <= GW_ROTATE) {
        read_variable_effect(in, effect);
    } else if (effect->change == GW_LOOK_UP) {
        effect->lookup = read_lookup(in, true);
    } else if (effect->change == GW_CYCLE) {
        effect->parts = list(in, 0, world->cells - 1);
        for (int32_t kind = 0; kind < world->kind_count; kind++) world->kinds[kind].is_placed = true;
    } else if (effect->change == GW_TILT) {
        effect->subject = number(in, 0, world->way_count - 1);
        effect->amount = number(in, 1, INT32_MAX);
        effect->parts = list(in, 0, world->kind_count - 1);
    } else {
        effect->subject = number(in, 0, world->kind_count - 1);
        effect->amount = number(in, 0, world->cells - 1);
        if (in->status != GW_OK) return;
        gw_kind *kind = &world->kinds[effect->subject];
        kind->may_vanish = true;
        if (effect->change == GW_PUT) kind->may_appear = kind->is_placed = true;
    }
}

static void read_trigger(reader *in, gw_trigger *trigger) {
    const gw_world *world = in->world;
    trigger->kind = number(in, 0, world->kind_count - 1);
    trigger->pose = number(in, GW_NONE, GW_MAX_POSES - 1);
    trigger->cells = list(in, 0, world->cells - 1);
    trigger->when = number(in, 0, world->condition_count - 1);
    trigger->only_if = number(in, 0, world->condition_count - 1);
    trigger->does = list(in, 0, world->effect_count - 1);
    for (int32_t i = 0; i < trigger->does.count; i++)
        require(in, world->effects[trigger->does.items[i]].change != GW_TILT);
    trigger->cost = number(in, 0, GW_MAX_COST);
    trigger->exit = number(in, GW_NONE, trigger->only_if == GW_ALWAYS ? world->cells - 1 : GW_NONE);
    trigger->stops = number(in, 0, 1);
    trigger->swallows = number(in, 0, 1);
    if (in->status != GW_OK) return;
    world->kinds[trigger->kind].has_triggers = true;
    world->kinds[trigger->kind].has_portals |= trigger->exit != GW_NONE;
    world->kinds[trigger->kind].may_vanish |= trigger->swallows;
}

static void read_rule(reader *in, gw_rule *rule) {
    const gw_world *world = in->world;
    rule->action = (gw_action)number(in, 0, GW_ACTIONS - 1);
    rule->cost = number(in, 0, GW_MAX_COST);
    rule->when = number(in, 0, world->condition_count - 1);
    rule->does = list(in, 0, world->effect_count - 1);
    if (rule->action == GW_RULE) return;
    rule->kind = number(in, 0, world->kind_count - 1);
    rule->ways = list(in, 0, world->way_count - 1);
    rule->others = list(in, 0, world->kind_count - 1);
    rule->most = number(in, 1, rule->action == GW_PUSH ? GW_MAX_NESTING : INT32_MAX);
    rule->stays = number(in, 0, rule->action == GW_PUSH);
    rule->far = number(in, 0, rule->action == GW_PUSH);
    rule->captures = number(in, 0, rule->action == GW_JUMP);
    if (in->status != GW_OK) return;
    for (int32_t i = 0; i < rule->ways.count && rule->action == GW_JUMP; i++)
        require(in, !((world->ways[rule->ways.items[i]].down | world->ways[rule->ways.items[i]].right) & 1));
    require(in, rule->action != GW_ROAM || !world->kinds[rule->kind].has_triggers);
    for (int32_t i = 0; i < rule->others.count; i++) world->kinds[rule->others.items[i]].may_vanish |= rule->captures;
}

#define READ_SECTION(in, items, count, least, most, read_item)                                                         \
    do {                                                                                                               \
        (count) = number(in, least, most);                                                                             \
        (items) = room(in, count, sizeof *(items));                                                                    \
        for (int32_t i = 0; i < (count) && (in)->status == GW_OK; i++) read_item(in, &(items)[i]);                     \
    } while (0)

gw_status gw_read_description(gw_world *world, const int32_t *description, size_t length, gw_fault *fault) {
    reader source = {world, description, description + length, GW_OK}, *in = &source;
    world->rows = number(in, 1, MAX_OFFSET);
    world->cols = number(in, 1, MAX_OFFSET);
    world->cells = world->rows * world->cols;
    world->fences = list(in, 0, 4 * world->cells - 1);
    READ_SECTION(in, world->variables, world->variable_count, 0, GW_MAX_RECORDS, read_variable);
    READ_SECTION(in, world->ways, world->way_count, 0, GW_MAX_WAYS, read_way);
    READ_SECTION(in, world->kinds, world->kind_count, 0, GW_MAX_KINDS, read_kind);
    READ_SECTION(in, world->conditions, world->condition_count, 1, GW_MAX_RECORDS, read_condition);
    READ_SECTION(in, world->effects, world->effect_count, 0, GW_MAX_RECORDS, read_effect);
    READ_SECTION(in, world->triggers, world->trigger_count, 0, GW_MAX_RECORDS, read_trigger);
    READ_SECTION(in, world->rules, world->rule_count, 0, GW_MAX_RECORDS, read_rule);
    for (int32_t i = 0; i < world->kind_count && in->status == GW_OK; i++)
        require(in, !world->kinds[i].is_slot || !world->kinds[i].may_appear);
    world->goal = number(in, 0, world->condition_count - 1);
    world->invariant = number(in, 0, world->condition_count - 1);
    if (require(in, in->at == in->end) || in->status != GW_INVALID) return in->status;
    return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE, "the description is malformed at number %td",
                   in->at - description + 1);
}
