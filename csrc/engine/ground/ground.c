#include "engine/ground/ground.h"

#include "core/array.h"

enum { MOST_MOVES = 1 << 20, MOST_CELLS = 1 << 23 };

/* One way in which a rule can move a kind. */
typedef struct usage {
    int32_t rule, way, most;
    int64_t cost;
    bool paired; /* With one of the rule's others. */
} usage;

typedef struct grounder {
    gw_ground *ground;
    const gw_world *world;
    gw_status status;
    usage *usages; /* Of the kind in hand. */
    size_t usage_count, usage_capacity;
    gw_ground_move move; /* In the making. Its cells are the last in the pool. */
} grounder;

static void *grown(grounder *making, void *items, size_t *capacity, size_t count, size_t most, size_t size) {
    if (making->status == GW_OK && count >= most) making->status = GW_OVERSIZED;
    if (making->status != GW_OK) return NULL;
    items = gw_reserve(making->ground->arena.budget, items, capacity, count + 1, size);
    if (!items) making->status = GW_OUT_OF_MEMORY;
    return items;
}

static void keep_move(grounder *making) {
    gw_ground *ground = making->ground;
    gw_ground_move *moves = grown(making, ground->moves, &ground->capacity, ground->count, MOST_MOVES, sizeof *moves);
    if (!moves) return;
    ground->moves = moves;
    moves[ground->count++] = making->move;
}

static void need_cell(grounder *making, int32_t cell) {
    gw_ground *ground = making->ground;
    int32_t *cells =
        grown(making, ground->cells, &ground->cell_capacity, ground->cell_count, MOST_CELLS, sizeof *cells);
    if (!cells) return;
    ground->cells = cells;
    if (gw_list_has((gw_list){cells + making->move.first_cell, making->move.own}, cell)) return;
    cells[ground->cell_count++] = cell;
    making->move.cell_count++;
}

static void need_offsets(grounder *making, int32_t cell, gw_list offsets) {
    for (int32_t i = 0; i < offsets.count; i += 2) need_cell(making, cell + gw_offset(making->world, offsets, i));
}

static void need_place(grounder *making, int32_t kind, int32_t place) {
    const gw_kind *shape = &making->world->kinds[kind];
    need_offsets(making, shape->places[place].cell, shape->poses[shape->places[place].pose]);
}

static void begin_move(grounder *making, const usage *use, gw_transfer mover, gw_transfer other) {
    making->move = (gw_ground_move){use->cost, use->rule, mover, other, (int32_t)making->ground->cell_count, 0, 0};
    if (mover.kind != GW_NONE) need_place(making, mover.kind, mover.from);
    if (other.kind != GW_NONE) need_place(making, other.kind, other.from);
    making->move.own = making->move.cell_count;
}

static const gw_transfer NO_PIECE = {GW_NONE, GW_NONE, GW_NONE};

static void ground_trip(grounder *making, const usage *use, int32_t number, int32_t from) {
    const gw_world *world = making->world;
    const gw_kind *kind = &world->kinds[number];
    const int32_t *next = kind->next[use->way];
    if (next[from] == GW_NONE) return;
    begin_move(making, use, (gw_transfer){number, from, from}, NO_PIECE);
    for (int32_t at = from, gone = 0; gone < use->most && gone <= kind->place_count && making->status == GW_OK;
         gone++) {
        const gw_place *entered = next[at] == GW_NONE ? NULL : &kind->places[next[at]];
        if (!entered || entered->exit == GW_NONE) return;
        need_offsets(making, kind->places[at].cell, world->ways[use->way].clear);
        need_place(making, number, next[at]);
        if (entered->exit != next[at]) need_place(making, number, entered->exit);
        for (int32_t link = entered->link; link != GW_NONE; link = world->links[link].next) {
            const gw_trigger *trigger = &world->triggers[world->links[link].trigger];
            if (trigger->only_if == GW_ALWAYS) making->move.cost += trigger->cost;
        }
        making->move.mover.to = at = entered->exit;
        keep_move(making);
    }
}

/* Both pieces cover one cell, and take one step at most. */
static void ground_pair(grounder *making, const usage *use, gw_transfer mover, int32_t other_kind) {
    const gw_world *world = making->world;
    const gw_rule *rule = &world->rules[use->rule];
    const gw_kind *kind = &world->kinds[mover.kind], *others = &world->kinds[other_kind];
    const gw_way *way = &world->ways[use->way];
    int32_t from = kind->places[mover.from].cell, to = kind->places[mover.to].cell;
    int32_t cell = rule->action == GW_PUSH   ? to
                   : rule->action == GW_JUMP ? (from + to) / 2
                                             : gw_cell_beside(world, from, -way->down, -way->right);
    gw_transfer other = {other_kind, cell == GW_NONE || cell == from ? GW_NONE : others->place_of[cell], GW_NONE};
    if (other.from == GW_NONE) return;
    if (!rule->captures) other.to = rule->action == GW_JUMP ? other.from : others->next[use->way][other.from];
    if (!rule->captures && other.to == GW_NONE) return;
    if (rule->stays) mover.to = mover.from;
    begin_move(making, use, mover, other);
    need_cell(making, rule->action == GW_PUSH ? others->places[other.to].cell : to);
    keep_move(making);
}

static void ground_place(grounder *making, const usage *use, int32_t kind, int32_t from) {
    gw_transfer mover = {kind, from, making->world->kinds[kind].next[use->way][from]};
    gw_list others = making->world->rules[use->rule].others;
    if (!use->paired) ground_trip(making, use, kind, from);
    for (int32_t i = 0; use->paired && mover.to != GW_NONE && i < others.count; i++)
        if (!gw_list_has((gw_list){others.items, i}, others.items[i])) ground_pair(making, use, mover, others.items[i]);
}

static bool is_simple(const gw_kind *kind) {
    return kind->one_cell && kind->pose_count == 1 && !kind->has_portals;
}

static bool makes_pairs(const gw_world *world, const gw_rule *rule) {
    bool simple = rule->action >= GW_PUSH && rule->most == 1 && !rule->far && is_simple(&world->kinds[rule->kind]);
    for (int32_t i = 0; i < rule->others.count; i++) simple &= is_simple(&world->kinds[rule->others.items[i]]);
    for (int32_t i = 0; i < rule->ways.count; i++) simple &= !world->ways[rule->ways.items[i]].clear.count;
    return simple;
}

static void add_usage(grounder *making, usage use) {
    usage *usages = grown(making, making->usages, &making->usage_capacity, making->usage_count, MOST_MOVES, sizeof use);
    if (!usages) return;
    making->usages = usages;
    usages[making->usage_count++] = use;
}

/* A piece that one move may carry off more than once is charged for its own trip alone. */
static void gather_usages(grounder *making, int32_t number, int32_t kind) {
    const gw_world *world = making->world;
    const gw_rule *rule = &world->rules[number];
    bool paired = makes_pairs(world, rule);
    bool carried = !paired && (rule->action == GW_PUSH || rule->action == GW_PULL) && gw_list_has(rule->others, kind);
    int64_t cost = rule->action == GW_ROAM ? 0 : rule->cost;
    for (int32_t i = 0; i < rule->ways.count; i++) {
        int32_t way = rule->ways.items[i];
        if (rule->kind == kind)
            add_usage(making, (usage){number, way, rule->action <= GW_GLIDE ? rule->most : 1, cost, paired});
        if (carried) add_usage(making, (usage){number, way, INT32_MAX, cost, false});
    }
    cost = rule->action == GW_RULE ? rule->cost : 0;
    for (int32_t i = 0; i < rule->does.count; i++) {
        const gw_effect *effect = &world->effects[rule->does.items[i]];
        if (effect->change != GW_TILT || !gw_list_has(effect->parts, kind)) continue;
        add_usage(making, (usage){number, effect->subject, effect->amount, rule->does.count == 1 ? cost : 0, false});
    }
}

static bool all_on_variables(const gw_world *world, gw_list effects) {
    for (int32_t i = 0; i < effects.count; i++)
        if (!gw_is_on_variables(&world->effects[effects.items[i]])) return false;
    return true;
}

static bool is_exact(const gw_world *world, const gw_rule *rule) {
    if (!all_on_variables(world, rule->does)) return false;
    if (rule->action == GW_RULE) return true;
    bool triggered = world->kinds[rule->kind].has_triggers;
    for (int32_t i = 0; i < rule->others.count; i++) triggered |= world->kinds[rule->others.items[i]].has_triggers;
    if (rule->action == GW_SLIDE) return rule->most == 1 || !triggered;
    return rule->action == GW_ROAM ? gw_is_bare(world, rule) : makes_pairs(world, rule) && !triggered;
}

static void classify(gw_ground *ground) {
    const gw_world *world = ground->world;
    ground->exact = true;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++) {
        ground->exact &= is_exact(world, rule);
        ground->simultaneous |= (rule->action == GW_PUSH || rule->action == GW_PULL) && !makes_pairs(world, rule);
    }
    for (int32_t i = 0; i < world->effect_count; i++) ground->simultaneous |= world->effects[i].change == GW_TILT;
    for (const gw_trigger *trigger = world->triggers; trigger < world->triggers + world->trigger_count; trigger++)
        ground->exact &= trigger->exit == GW_NONE && !trigger->swallows && trigger->only_if == GW_ALWAYS &&
                         all_on_variables(world, trigger->does);
}

static void ground_kind(grounder *making, int32_t kind) {
    gw_ground *ground = making->ground;
    int32_t places = making->world->kinds[kind].place_count;
    making->usage_count = 0;
    for (int32_t rule = 0; rule < making->world->rule_count; rule++) gather_usages(making, rule, kind);
    if (!GW_TAKE_ROOM(&ground->arena, ground->first_move[kind], places + 1)) making->status = GW_OUT_OF_MEMORY;
    for (int32_t place = 0; place <= places && making->status == GW_OK; place++) {
        ground->first_move[kind][place] = (int32_t)ground->count;
        for (size_t i = 0; i < making->usage_count && place < places; i++)
            ground_place(making, &making->usages[i], kind, place);
    }
}

gw_status gw_ground_world(gw_ground *ground, const gw_world *world, gw_budget *budget) {
    *ground = (gw_ground){.world = world, .arena = {budget, NULL}};
    if (!GW_TAKE_ROOM(&ground->arena, ground->first_move, world->kind_count)) return GW_OUT_OF_MEMORY;
    classify(ground);
    grounder making = {.ground = ground, .world = world};
    for (int32_t rule = 0; rule < world->rule_count; rule++) {
        if (world->rules[rule].action != GW_RULE) continue;
        begin_move(&making, &(usage){.rule = rule, .cost = world->rules[rule].cost}, NO_PIECE, NO_PIECE);
        keep_move(&making);
    }
    for (int32_t kind = 0; kind < world->kind_count && making.status == GW_OK; kind++) {
        ground_kind(&making, kind);
        if (making.status == GW_OK) making.status = gw_budget_poll(budget);
    }
    gw_release(budget, making.usages);
    return making.status;
}

void gw_ground_release(gw_ground *ground) {
    gw_release(ground->arena.budget, ground->moves);
    gw_release(ground->arena.budget, ground->cells);
    gw_arena_release(&ground->arena);
    *ground = (gw_ground){0};
}
