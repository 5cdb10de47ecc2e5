/* Chooses the patterns of a level, and makes them. */
#include "engine/bounds/bounds.h"

#include <stdlib.h>

#include "engine/space.h"

enum { MOST_SUBSETS = 130, MOST_GROUPED = 64, MOST_BYTES = 1 << 27 };

/* Is shown each pattern of a level in turn, until it returns false. */
typedef bool visitor(void *self, gw_pattern pattern);

static bool helper_pays(const gw_world *world, int32_t helper) {
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++)
        if (rule->action != GW_RULE && rule->kind == helper && rule->action <= GW_ROAM && rule->cost) return true;
    return false;
}

/* Where the helper's own moves cost something, they are most of the cost, and worth more than adding up. */
static gw_pattern with_helper(const gw_targets *targets, gw_pattern own) {
    int32_t helper = targets->kinds[own.kinds[0]].helper;
    if (helper == GW_NONE || gw_list_has((gw_list){own.kinds, own.count}, helper)) return own;
    gw_pattern helped = {own.count + 1, {helper}, true, helper_pays(targets->ground->world, helper), {0}, {0}};
    for (int piece = 0; piece < own.count; piece++) helped.kinds[piece + 1] = own.kinds[piece];
    return helped;
}

static int32_t distance_between_homes(const gw_targets *targets, int32_t first, int32_t second) {
    const gw_world *world = targets->ground->world;
    int32_t from = world->kinds[first].places[targets->kinds[first].first_home].cell;
    int32_t to = world->kinds[second].places[targets->kinds[second].first_home].cell;
    return abs(from / world->cols - to / world->cols) + abs(from % world->cols - to % world->cols);
}

/* Pieces whose homes are close get in each other's way the most. Takes them out of `lone`. */
static gw_pattern next_group(const gw_targets *targets, int32_t *lone, int *count, int level) {
    gw_pattern group = {0};
    while (group.count < level && *count) {
        int nearest = 0;
        int32_t least = INT32_MAX;
        for (int i = 0; i < *count; i++) {
            int32_t distance = 0;
            for (int piece = 0; piece < group.count; piece++)
                distance += distance_between_homes(targets, group.kinds[piece], lone[i]);
            if (distance < least) least = distance, nearest = i;
        }
        int at = group.count++;
        for (; at > 0 && group.kinds[at - 1] > lone[nearest]; at--) group.kinds[at] = group.kinds[at - 1];
        group.kinds[at] = lone[nearest];
        for (--*count; nearest < *count; nearest++) lone[nearest] = lone[nearest + 1];
    }
    return group;
}

/* For a level from 2. False if the visitor has refused one, or there are too many pieces to plan for. */
static bool visit_patterns(const gw_targets *targets, int level, visitor *visit, void *self) {
    const gw_world *world = targets->ground->world;
    int32_t lone[MOST_GROUPED];
    int count = 0;
    for (int32_t kind = 0; kind < world->kind_count; kind++) {
        int32_t pieces = targets->kinds[kind].is_wanted ? world->kinds[kind].capacity : 0;
        if (pieces == 1 && count == MOST_GROUPED) return false;
        if (pieces == 1) lone[count++] = kind;
        gw_pattern some = {0};
        while (pieces > 1 && some.count < level && some.count < pieces) some.kinds[some.count++] = kind;
        if (some.count && !visit(self, with_helper(targets, some))) return false;
    }
    while (count)
        if (!visit(self, with_helper(targets, next_group(targets, lone, &count, level)))) return false;
    return true;
}

typedef struct quote {
    const gw_bounds *known;
    const gw_world *world;
    int largest;
    double moves, bytes;
} quote;

/* Only live places are ever reached, and no two pieces share one. */
static bool add_to_quote(void *self, gw_pattern pattern) {
    quote *total = self;
    int own = pattern.count - pattern.helped;
    int32_t pieces = total->world->kinds[pattern.kinds[pattern.count - 1]].capacity;
    double entries = pattern.helped ? total->world->kinds[pattern.kinds[0]].place_count : 1, subsets = 1;
    for (int i = 0; i < own; i++) {
        int32_t places = total->known->live_counts[pattern.kinds[i + pattern.helped]] - i;
        entries *= (places > 1 ? places : 1) / (pieces > 1 ? i + 1.0 : 1);
        subsets *= pieces > 1 ? (pieces - i) / (i + 1.0) : 1;
    }
    uint32_t size = gw_pattern_size(&pattern, total->world);
    total->moves += entries * pattern.count * (pattern.helped ? 2 : 1);
    total->bytes += size;
    if (own > total->largest) total->largest = own;
    return size && subsets <= MOST_SUBSETS && pieces <= GW_MAX_CROWD && total->bytes <= MOST_BYTES;
}

/* Pieces that move at the same time can make way for each other, which moves of one at a time do not show. */
uint64_t gw_bounds_price(const gw_bounds *known, const gw_targets *targets, int level) {
    quote total = {.known = known, .world = targets->ground->world};
    bool possible = known->adds && visit_patterns(targets, level, add_to_quote, &total) && total.largest == level;
    return possible ? (uint64_t)total.moves : UINT64_MAX;
}

typedef struct maker {
    gw_bounds *bounds;
    const gw_targets *targets;
    gw_status status;
} maker;

static void add_group(gw_bounds *bounds, const gw_world *world, const gw_pattern *pattern) {
    gw_group *group = &bounds->groups[bounds->group_count++];
    group->pattern = *pattern;
    uint32_t stride = 1;
    for (int piece = 0; piece < pattern->count; stride *= (uint32_t)world->kinds[pattern->kinds[piece++]].place_count) {
        gw_field field = world->kinds[pattern->kinds[piece]].fields[0];
        struct gw_digit *last = piece ? &group->digits[group->digit_count - 1] : NULL;
        uint32_t bits = last ? gw_bits_for((int64_t)last->field.mask + 1) : 0;
        if (last && last->field.word == field.word && last->field.shift + bits == field.shift &&
            last->stride << bits == stride)
            last->field.mask |= field.mask << bits;
        else
            group->digits[group->digit_count++] = (struct gw_digit){field, stride};
    }
}

static bool make_pattern(void *self, gw_pattern pattern) {
    maker *making = self;
    gw_bounds *bounds = making->bounds;
    const gw_world *world = making->targets->ground->world;
    making->status = gw_pattern_build(&pattern, making->targets, &bounds->arena);
    int32_t kind = pattern.kinds[pattern.count - 1];
    for (gw_crowd *crowd = bounds->crowds; crowd < bounds->crowds + bounds->crowd_count; crowd++)
        if (crowd->kind == kind) crowd->pattern = pattern;
    if (world->kinds[kind].capacity > 1) return making->status == GW_OK;
    add_group(bounds, world, &pattern);
    for (int piece = pattern.helped; piece < pattern.count && pattern.is_total; piece++)
        add_group(bounds, world, &bounds->singles[pattern.kinds[piece]]);
    return making->status == GW_OK;
}

static gw_status make_single(gw_bounds *bounds, const gw_targets *targets, int32_t kind) {
    const gw_world *world = targets->ground->world;
    gw_pattern *single = &bounds->singles[kind];
    *single = (gw_pattern){.count = 1, .kinds = {kind}};
    gw_status status =
        gw_pattern_size(single, world) ? gw_pattern_build(single, targets, &bounds->arena) : GW_OVERSIZED;
    int64_t farthest = 0;
    for (int32_t place = 0; status == GW_OK && place < world->kinds[kind].place_count; place++) {
        int64_t cost = gw_cost_alone(bounds, kind, place);
        bounds->live_counts[kind] += cost != GW_DEAD_END;
        farthest = cost > farthest ? cost : farthest;
    }
    bounds->farthest += farthest * world->kinds[kind].capacity;
    int32_t pieces = world->kinds[kind].capacity;
    if (pieces > 1 && pieces <= GW_MAX_CROWD) bounds->crowds[bounds->crowd_count++].kind = kind;
    if (pieces == 1 && bounds->level == 1) add_group(bounds, world, single);
    return status;
}

static void note(gw_bounds *bounds, int64_t high, int32_t low) {
    if (bounds->source) bounds->source[bounds->source_length] = (int64_t)((uint64_t)high << 32 | (uint32_t)low);
    bounds->source_length++;
}

static void note_kind(gw_bounds *bounds, const gw_world *world, const gw_kind *kind, const gw_target *target) {
    note(bounds, kind->capacity, kind->place_count);
    note(bounds, target->helper, target->is_wanted + 2 * kind->as_set);
    note(bounds, kind->pose_count, target->helper != GW_NONE && helper_pays(world, target->helper));
    for (int32_t pose = 0; pose < kind->pose_count; pose++)
        for (int32_t i = 0; i < kind->poses[pose].count; i += 2)
            note(bounds, pose, gw_offset(world, kind->poses[pose], i));
    for (int32_t i = 0; i < kind->field_count; i++) note(bounds, kind->fields[i].word, (int32_t)kind->fields[i].shift);
    for (int32_t place = 0; place < kind->place_count; place++)
        note(bounds, kind->places[place].cell, 2 * kind->places[place].pose + gw_set_has(target->homes, place));
}

/* Counts the source's words if there is no room for them yet. */
static void note_source(gw_bounds *bounds, const gw_targets *targets) {
    const gw_ground *ground = targets->ground;
    bounds->source_length = 0;
    note(bounds, ground->world->kind_count, ground->simultaneous + 2 * (targets->tiling != NULL));
    for (int32_t kind = 0; kind < ground->world->kind_count; kind++)
        note_kind(bounds, ground->world, &ground->world->kinds[kind], &targets->kinds[kind]);
    for (const gw_ground_move *move = ground->moves; move < ground->moves + ground->count; move++) {
        note(bounds, move->mover.kind, move->other.kind);
        note(bounds, move->mover.from, move->mover.to);
        note(bounds, move->other.from, move->other.to);
        note(bounds, move->first_cell, move->cell_count);
        note(bounds, move->cost >> 31, (int32_t)(move->cost & INT32_MAX));
    }
    for (size_t i = 0; i < ground->cell_count; i++) note(bounds, 0, ground->cells[i]);
}

static gw_status fill(gw_bounds *bounds, const gw_targets *targets) {
    const gw_world *world = targets->ground->world;
    gw_arena *arena = &bounds->arena;
    if (!GW_TAKE_ROOM(arena, bounds->singles, world->kind_count) ||
        !GW_TAKE_ROOM(arena, bounds->live_counts, world->kind_count) ||
        !GW_TAKE_ROOM(arena, bounds->groups, 2 * targets->wanted_count) ||
        !GW_TAKE_ROOM(arena, bounds->crowds, targets->wanted_count))
        return GW_OUT_OF_MEMORY;
    maker making = {bounds, targets, GW_OK};
    for (int32_t kind = 0; kind < world->kind_count && making.status == GW_OK; kind++)
        if (targets->kinds[kind].is_wanted) making.status = make_single(bounds, targets, kind);
    if (making.status == GW_OK && bounds->level > 1) visit_patterns(targets, bounds->level, make_pattern, &making);
    /* With one piece there is no higher level to be had from another board. */
    if (making.status != GW_OK || world->piece_count == 1) return making.status;
    note_source(bounds, targets);
    if (!GW_TAKE_ROOM(arena, bounds->source, bounds->source_length)) return GW_OUT_OF_MEMORY;
    note_source(bounds, targets);
    return GW_OK;
}

gw_status gw_bounds_make(gw_bounds **made, const gw_targets *targets, int level, gw_budget *budget) {
    gw_bounds *bounds = gw_allocate_zeroed(budget, 1, sizeof *bounds);
    if (!bounds) return GW_OUT_OF_MEMORY;
    atomic_init(&bounds->holders, 1);
    bounds->arena.budget = budget;
    bounds->level = level;
    bounds->adds = !targets->ground->simultaneous;
    gw_status status = fill(bounds, targets);
    if (status == GW_OK) {
        bounds->arena.budget = NULL;
        *made = bounds;
    } else {
        gw_bounds_drop(bounds);
    }
    return status;
}

void gw_bounds_drop(gw_bounds *bounds) {
    if (!bounds || atomic_fetch_sub(&bounds->holders, 1) > 1) return;
    gw_arena_release(&bounds->arena);
    gw_release(bounds->arena.budget, bounds);
}
