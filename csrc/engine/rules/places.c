/* A kind has only the places that its pieces could reach if nothing were in their way, which keeps states narrow: a car
 * in a lane needs three bits. A `spot` is any pose * cells + cell, before that choice. */
#include <string.h>

#include "core/spend.h"
#include "engine/rules/compile.h"

enum { UNREACHED = GW_NONE, REACHED = 0 };

typedef struct finder {
    gw_world *world;
    uint8_t *fences; /* By cell, a bit for each side. */
    uint8_t *marks;  /* By cell: scratch, zero between uses. */
    gw_kind *kind;
    int32_t ways[GW_MAX_WAYS], way_count; /* Those that the kind goes. */
    bool is_simple; /* It has one cell and one pose, and nothing but its own cells bars its ways. */
    int32_t *queue, queued;
    uint64_t unpolled;
} finder;

static void mark(finder *find, gw_list cells, uint8_t value) {
    for (int32_t i = 0; i < cells.count; i++) find->marks[cells.items[i]] = value;
}

/* A place with its row and column, which are dear to work out. */
typedef struct standpoint {
    gw_place place;
    int32_t row, col;
} standpoint;

static standpoint standing_at(const finder *find, int32_t spot) {
    const gw_world *world = find->world;
    int32_t pose = spot < world->cells ? 0 : spot / world->cells, cell = spot - pose * world->cells;
    return (standpoint){{cell, pose, GW_NONE, GW_NONE}, cell / world->cols, cell % world->cols};
}

static inline bool all_marked(const finder *find, int32_t row, int32_t col, gw_list offsets) {
    const gw_world *world = find->world;
    for (int32_t i = 0; i < offsets.count; i += 2) {
        uint32_t down = (uint32_t)(row + offsets.items[i]), right = (uint32_t)(col + offsets.items[i + 1]);
        if (down >= (uint32_t)world->rows || right >= (uint32_t)world->cols ||
            !find->marks[down * (uint32_t)world->cols + right])
            return false;
    }
    return true;
}

static bool is_fenced(const finder *find, gw_place from, const gw_way *way) {
    if (!find->world->fences.count || way->down * way->down + way->right * way->right != 1) return false;
    int side = way->down ? way->down > 0 : 2 + (way->right > 0);
    gw_list pose = find->kind->poses[from.pose];
    for (int32_t i = 0; i < pose.count; i += 2)
        if (find->fences[from.cell + gw_offset(find->world, pose, i)] >> side & 1) return true;
    return false;
}

/* The spot that a way leads to, or GW_NONE. The kind's cells must be marked. */
static int32_t spot_after(const finder *find, const standpoint *from, const gw_way *way) {
    const gw_world *world = find->world;
    int32_t row = from->row + way->down, col = from->col + way->right;
    int32_t pose = way->from_pose == GW_NONE ? from->place.pose : way->to_pose;
    if ((way->from_pose != GW_NONE && way->from_pose != from->place.pose) || pose >= find->kind->pose_count)
        return GW_NONE;
    bool open = all_marked(find, row, col, find->kind->poses[pose]) &&
                all_marked(find, from->row, from->col, way->clear) && !is_fenced(find, from->place, way);
    return open ? pose * world->cells + row * world->cols + col : GW_NONE;
}

/* The same for each of the kind's ways. */
static inline void list_spots_after(const finder *find, int32_t spot, int32_t *restrict spots) {
    const gw_world *world = find->world;
    const standpoint from = standing_at(find, spot);
    for (int32_t i = 0; !find->is_simple && i < find->way_count; i++)
        spots[i] = spot_after(find, &from, &world->ways[find->ways[i]]);
    for (int32_t i = 0; find->is_simple && i < find->way_count; i++) {
        const gw_way *way = &world->ways[find->ways[i]];
        int32_t row = from.row + way->down, col = from.col + way->right, cell = row * world->cols + col;
        bool inside = (uint32_t)row < (uint32_t)world->rows && (uint32_t)col < (uint32_t)world->cols;
        spots[i] = inside ? cell | (find->marks[cell] - 1) : GW_NONE;
    }
}

static inline void reach(finder *find, const int32_t *spots, int32_t count) {
    int32_t *place_of = find->kind->place_of, *end = find->queue + find->queued;
    for (int32_t i = 0; i < count; i++) {
        const int32_t spot = spots[i];
        const bool is_new = place_of[spot] == UNREACHED; /* GW_NONE has an entry too, so that no branch is needed. */
        place_of[spot] = REACHED;
        *end = spot;
        end += is_new;
    }
    find->queued = (int32_t)(end - find->queue);
}

static gw_status spend_on_spot(finder *find) {
    return gw_spend(&find->world->budget, &find->unpolled, (uint64_t)find->way_count + 1);
}

static bool reach_if_fits(finder *find, int32_t spot) {
    standpoint at = standing_at(find, spot);
    bool fits = all_marked(find, at.row, at.col, find->kind->poses[at.place.pose]);
    if (fits) reach(find, &spot, 1);
    return fits;
}

static void add_way(finder *find, int32_t way) {
    if (!gw_list_has((gw_list){find->ways, find->way_count}, way)) find->ways[find->way_count++] = way;
}

static void gather_ways(finder *find, int32_t kind) {
    const gw_world *world = find->world;
    find->way_count = 0;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++) {
        bool carried = (rule->action == GW_PUSH || rule->action == GW_PULL) && gw_list_has(rule->others, kind);
        for (int32_t i = 0; i < rule->ways.count && (carried || rule->kind == kind); i++)
            add_way(find, rule->ways.items[i]);
    }
    for (const gw_effect *effect = world->effects; effect < world->effects + world->effect_count; effect++)
        if (effect->change == GW_TILT && gw_list_has(effect->parts, kind)) add_way(find, effect->subject);
}

/* Returns the cell of a piece that starts where it does not fit, or GW_NONE. */
static int32_t reach_origins(finder *find, int32_t number) {
    const gw_world *world = find->world;
    const gw_kind *kind = find->kind;
    find->queued = 0;
    for (int32_t i = 0; i < kind->start.count; i++)
        if (!reach_if_fits(find, kind->start.items[i])) return kind->start.items[i] % world->cells;
    for (int32_t spot = 0; kind->is_placed && spot < kind->pose_count * world->cells; spot++) reach_if_fits(find, spot);
    for (const gw_trigger *trigger = world->triggers; trigger < world->triggers + world->trigger_count; trigger++)
        for (int32_t pose = 0; trigger->kind == number && trigger->exit != GW_NONE && pose < kind->pose_count; pose++)
            reach_if_fits(find, pose * world->cells + trigger->exit);
    return GW_NONE;
}

static gw_status reach_the_rest(finder *find) {
    gw_status status = GW_OK;
    for (int32_t done = 0, spots[GW_MAX_WAYS]; done < find->queued && status == GW_OK; done++) {
        list_spots_after(find, find->queue[done], spots);
        reach(find, spots, find->way_count);
        status = spend_on_spot(find);
    }
    return status;
}

static gw_status number_places(finder *find) {
    gw_world *world = find->world;
    gw_kind *kind = find->kind;
    kind->places = gw_arena_take(&world->arena, (size_t)find->queued, sizeof *kind->places);
    kind->next = gw_arena_take(&world->arena, (size_t)world->way_count, sizeof *kind->next);
    if (!kind->places || !kind->next) return GW_OUT_OF_MEMORY;
    kind->place_of[GW_NONE] = GW_NONE;
    int32_t *place_of = kind->place_of, *in_order = find->queue, count = 0;
    for (int32_t spot = 0, spots = kind->pose_count * world->cells; spot < spots; spot++) {
        in_order[count] = spot;
        count += place_of[spot] != UNREACHED;
    }
    kind->place_count = count;
    for (int32_t place = 0; place < count; place++) {
        kind->places[place] = standing_at(find, in_order[place]).place;
        place_of[in_order[place]] = kind->places[place].exit = place;
    }
    for (int32_t i = 0; i < find->way_count; i++)
        if (!GW_TAKE_ROOM(&world->arena, kind->next[find->ways[i]], count)) return GW_OUT_OF_MEMORY;
    gw_status status = GW_OK;
    for (int32_t place = 0, spots[GW_MAX_WAYS]; place < count && status == GW_OK; place++) {
        list_spots_after(find, in_order[place], spots);
        for (int32_t i = 0, ways = find->way_count; i < ways; i++)
            kind->next[find->ways[i]][place] = place_of[spots[i]];
        status = spend_on_spot(find);
    }
    return status;
}

static gw_status find_kind(finder *find, int32_t number, gw_fault *fault) {
    gw_world *world = find->world;
    gw_kind *kind = find->kind = &world->kinds[number];
    size_t spots = (size_t)kind->pose_count * (size_t)world->cells;
    kind->place_of = gw_arena_take(&world->arena, spots + 1, sizeof *kind->place_of);
    find->queue = kind->place_of ? gw_allocate(&world->budget, spots + 1, sizeof *find->queue) : NULL;
    if (!find->queue) return GW_OUT_OF_MEMORY;
    memset(++kind->place_of, UNREACHED, spots * sizeof *kind->place_of);
    gather_ways(find, number);
    find->is_simple = kind->one_cell && kind->pose_count == 1 && !world->fences.count;
    for (int32_t i = 0; i < find->way_count; i++)
        find->is_simple &= world->ways[find->ways[i]].from_pose == GW_NONE && !world->ways[find->ways[i]].clear.count;
    mark(find, kind->on, 1);
    int32_t stray = reach_origins(find, number);
    gw_status status = gw_spend(&world->budget, &find->unpolled, spots);
    if (stray != GW_NONE)
        status = gw_fail(fault, GW_INVALID, stray / world->cols, stray % world->cols, "it starts where it may not be");
    if (status == GW_OK) status = reach_the_rest(find);
    if (status == GW_OK) status = number_places(find);
    mark(find, kind->on, 0);
    gw_release(&world->budget, find->queue);
    return status;
}

/* Calls `visit` for each place, of that pose unless GW_NONE, that covers any of the cells; for some, more than once. */
static void visit_covering(gw_world *world, gw_kind *kind, gw_list cells, int32_t only_pose,
                           void (*visit)(void *context, gw_kind *kind, int32_t place), void *context) {
    for (int32_t pose = 0; pose < kind->pose_count; pose++) {
        gw_list shape = kind->poses[pose];
        for (int32_t i = 0; i < shape.count && (only_pose == GW_NONE || only_pose == pose); i += 2)
            for (int32_t j = 0; j < cells.count; j++) {
                int32_t anchor = gw_cell_beside(world, cells.items[j], -shape.items[i], -shape.items[i + 1]);
                int32_t place = anchor == GW_NONE ? GW_NONE : kind->place_of[pose * world->cells + anchor];
                if (place != GW_NONE) visit(context, kind, place);
            }
    }
}

static void add_to_set(void *set, gw_kind *kind, int32_t place) {
    (void)kind;
    ((uint64_t *)set)[place / 64] |= (uint64_t)1 << place % 64;
}

static bool find_counted(finder *find, gw_condition *count) {
    gw_kind *kind = &find->world->kinds[count->subject];
    count->places = gw_arena_take(&find->world->arena, (size_t)kind->place_count / 64 + 1, sizeof *count->places);
    if (!count->places) return false;
    if (!count->outside) {
        visit_covering(find->world, kind, count->parts, count->pose, add_to_set, count->places);
        return true;
    }
    mark(find, count->parts, 1);
    for (int32_t i = 0; i < kind->place_count; i++) {
        gw_place place = kind->places[i];
        if ((count->pose == GW_NONE || count->pose == place.pose) &&
            (!count->parts.count || !all_marked(find, place.cell / find->world->cols, place.cell % find->world->cols,
                                                kind->poses[place.pose])))
            add_to_set(count->places, kind, i);
    }
    mark(find, count->parts, 0);
    return true;
}

typedef struct linker {
    gw_world *world;
    int32_t trigger;
    size_t count;
} linker;

static void count_link(void *context, gw_kind *kind, int32_t place) {
    (void)kind, (void)place;
    ((linker *)context)->count++;
}

static void add_link(void *context, gw_kind *kind, int32_t number) {
    linker *link = context;
    gw_world *world = link->world;
    gw_place *place = &kind->places[number];
    if (place->link != GW_NONE && world->links[place->link].trigger == link->trigger) return;
    world->links[link->count] = (gw_trigger_link){link->trigger, place->link};
    place->link = (int32_t)link->count++;
    int32_t exit = world->triggers[link->trigger].exit;
    if (exit != GW_NONE) place->exit = kind->place_of[place->pose * world->cells + exit];
}

/* From the last to the first, so that each place's chain is in the author's order. */
static size_t visit_triggers(gw_world *world, void (*visit)(void *context, gw_kind *kind, int32_t place)) {
    linker link = {world, world->trigger_count, 0};
    while (link.trigger-- > 0) {
        const gw_trigger *trigger = &world->triggers[link.trigger];
        visit_covering(world, &world->kinds[trigger->kind], trigger->cells, trigger->pose, visit, &link);
    }
    return link.count;
}

gw_status gw_find_places(gw_world *world, gw_fault *fault) {
    finder find;
    find.world = world;
    find.unpolled = 0;
    find.fences = gw_arena_take(&world->arena, (size_t)world->cells, 2);
    if (!find.fences) return GW_OUT_OF_MEMORY;
    find.marks = find.fences + world->cells;
    for (int32_t i = 0; i < world->fences.count; i++)
        find.fences[world->fences.items[i] / 4] |= (uint8_t)(1 << world->fences.items[i] % 4);
    for (int32_t kind = 0; kind < world->kind_count; kind++) {
        gw_status status = find_kind(&find, kind, fault);
        if (status != GW_OK) return status;
    }
    for (gw_condition *count = world->conditions; count < world->conditions + world->condition_count; count++) {
        if (count->test != GW_COUNT) continue;
        if (!find_counted(&find, count)) return GW_OUT_OF_MEMORY;
        gw_status status = gw_spend(&world->budget, &find.unpolled, (uint64_t)world->kinds[count->subject].place_count);
        if (status != GW_OK) return status;
    }
    world->links = gw_arena_take(&world->arena, visit_triggers(world, count_link), sizeof *world->links);
    if (!world->links) return GW_OUT_OF_MEMORY;
    visit_triggers(world, add_link);
    return GW_OK;
}
