/* One board's rules as data: variables, kinds of pieces, moves and a goal. description.c says how they are written
 * down. A world is only read once it is made, so any number of threads may search it at once. */
#ifndef GW_ENGINE_RULES_WORLD_H
#define GW_ENGINE_RULES_WORLD_H

#include "engine/rules/arena.h"

enum {
    GW_NONE = -1,
    GW_ALWAYS = 0, /* Condition 0 is the empty GW_ALL. */

    GW_MAX_SPOTS = 100000000, /* Cells times poses. */
    GW_MAX_KINDS = 1000,
    GW_MAX_POSES = 64,
    GW_MAX_WAYS = 500,
    GW_MAX_PIECES = 100000,
    GW_MAX_RECORDS = 1000000, /* Of any other one type; also the size of a condition, written out in full. */
    GW_MAX_NESTING = 500,     /* Of conditions, and of pushes in a chain. */
    GW_MAX_COST = 1000000000,
};

/* A stretch of the description. */
typedef struct gw_list {
    const int32_t *items;
    int32_t count;
} gw_list;

/* Some bits of a state, within one of its words. */
typedef struct gw_field {
    uint32_t word, shift;
    uint64_t mask; /* Before shifting. */
} gw_field;

typedef struct gw_variable {
    int32_t size, start; /* Its values run from 0 to size - 1. */
    gw_field field;
    int32_t *first_rule; /* By value: the chain of rules that need just that value. NULL if there are none. */
} gw_variable;

/* A change of place. Cells are numbered row by row, from 0. */
typedef struct gw_way {
    int32_t from_pose, to_pose; /* Both GW_NONE to keep any pose. */
    int32_t down, right;
    gw_list clear; /* Pairs of offsets from the old anchor: more cells that must be free. */
} gw_way;

/* Where one piece can be. */
typedef struct gw_place {
    int32_t cell, pose;
    int32_t link; /* The first of its triggers in gw_world.links, or GW_NONE. */
    int32_t exit; /* Where a piece that enters ends up: the place itself, unless it is a portal. May be GW_NONE. */
} gw_place;

/* Pieces that are alike: a state says where they are, but not which is which. */
typedef struct gw_kind {
    gw_list on;     /* The cells that they may cover. */
    gw_list start;  /* Each as pose * cells + the anchor's cell. */
    gw_list *poses; /* Each is pairs of offsets from the anchor. */
    int32_t pose_count;

    bool one_cell;   /* It covers only its anchor, in every pose. */
    bool may_vanish; /* Some rule takes such pieces away, */
    bool may_appear; /* or adds them, */
    bool is_placed;  /* or sets them down without their travelling there. */
    bool is_slot;    /* Of some gw_lookup; it then never has a second piece. */
    bool has_triggers, has_portals;
    int32_t first_piece, capacity;

    gw_place *places; /* Only those that the moves could lead to, by pose and then by cell. */
    int32_t place_count;
    int32_t *place_of; /* By pose * cells + cell; GW_NONE if there is no such place. */
    int32_t **next;    /* By way and place; NULL for a way that it never goes. */

    /* As a set, field i has a bit for each of the places from 64 * i. Otherwise it has a field for each piece, in
     * rising order of place, with `place_count` for a piece that is gone. Either way equal positions have equal bits.
     */
    bool as_set;
    gw_field *fields;
    int32_t field_count;
} gw_kind;

/* A function of a few slots, tabulated. A slot is a variable, or ~kind for the cell of a kind's only piece. Entries
 * are indexed by the slots' values in mixed radix, the first slot changing fastest. */
typedef struct gw_lookup {
    gw_list slots, entries;
} gw_lookup;

typedef enum gw_test { GW_ALL, GW_ANY, GW_RANGE, GW_COUNT, GW_HOLDS, GW_TESTS } gw_test;

/* Only the last three tests can be negated, so a condition never gets harder to meet when one is taken as true. */
typedef struct gw_condition {
    gw_test test;
    bool negated;
    int32_t subject;     /* GW_RANGE: a variable. GW_COUNT: a kind. */
    int32_t least, most; /* Of its value, or of the number of its pieces whose places are in `places`. */
    gw_list parts;       /* GW_ALL, GW_ANY: earlier conditions. GW_COUNT: cells. */
    bool outside;        /* GW_COUNT: a place counts if it covers a cell not among `parts`, rather than one that is, */
    int32_t pose;        /* and has this pose, unless GW_NONE. */
    uint64_t *places;
    gw_lookup lookup; /* GW_HOLDS: true where 1. */
    int32_t depth, size;
} gw_condition;

typedef enum gw_change {
    GW_SET,    /* The variable `subject` becomes `amount`. */
    GW_ADD,    /* It grows by `amount`, and must stay in range. */
    GW_WRAP,   /* Likewise, but wraps round. */
    GW_ROTATE, /* Each variable of `parts` hands its value to the next. */
    GW_LOOK_UP,
    GW_PUT,   /* A piece of the kind `subject` appears at the cell `amount`. */
    GW_TAKE,  /* The piece of that kind that covers that cell goes. */
    GW_CYCLE, /* Each cell of `parts` hands its piece, if any, to the next. */
    GW_TILT,  /* The kinds of `parts` go the way `subject`, by up to `amount` steps. */
    GW_CHANGES
} gw_change;

typedef struct gw_effect {
    gw_change change;
    int32_t subject, amount;
    gw_list parts;
    gw_lookup lookup; /* GW_LOOK_UP: the index of the slots' new values, or GW_NONE to forbid the move. */
} gw_effect;

/* What happens when a piece travels onto any of some cells. */
typedef struct gw_trigger {
    int32_t kind, pose; /* The pose may be GW_NONE, for any. */
    gw_list cells;
    int32_t when;       /* Unless this holds, the cells block it. */
    gw_list does;       /* Any effects but GW_TILT. */
    int32_t only_if;    /* Unless this holds once the piece is there, nothing happens. Only for one with no exit. */
    int32_t cost, exit; /* `exit` is a portal's other cell, or GW_NONE. */
    bool stops, swallows;
} gw_trigger;

typedef struct gw_trigger_link {
    int32_t trigger, next;
} gw_trigger_link;

typedef enum gw_action {
    GW_RULE,  /* Nothing but its effects. */
    GW_SLIDE, /* Any number of steps from 1 to `most`. */
    GW_GLIDE, /* As many as it can. With `others`, one of them must be what stops it. */
    GW_ROAM,  /* Any path along its ways. */
    GW_PUSH,  /* A step that shoves from 1 to `most` of `others`. */
    GW_PULL,  /* A step after which one of `others`, just behind, follows. */
    GW_JUMP,  /* A step with one of `others` half way. */
    GW_ACTIONS
} gw_action;

typedef struct gw_rule {
    gw_action action;
    int32_t kind;
    gw_list ways; /* Each is a move of its own, except under GW_ROAM. */
    gw_list others;
    int32_t most, cost, when;
    gw_list does;
    bool stays, far; /* GW_PUSH: the pusher does not follow; what is pushed glides. */
    bool captures;   /* GW_JUMP */

    int32_t next; /* In its chain. */
} gw_rule;

typedef struct gw_world {
    int32_t rows, cols, cells;
    gw_list fences;          /* Each as 4 * cell + the side by which it cannot be left: up, down, left, right. */
    int32_t goal, invariant; /* No move may lead to a state where the invariant fails. */

    gw_variable *variables;
    gw_way *ways;
    gw_kind *kinds;
    gw_condition *conditions;
    gw_effect *effects;
    gw_trigger *triggers;
    gw_rule *rules;
    int32_t variable_count, way_count, kind_count, condition_count, effect_count, trigger_count, rule_count;

    gw_trigger_link *links;
    int32_t *kind_of; /* By piece. */
    int32_t piece_count;
    int32_t first_rule; /* The chain of rules that are in no variable's. */
    int32_t *keyed;     /* The variables that have chains. */
    int32_t keyed_count;
    bool unit_costs, has_sorted_kinds;
    size_t words;
    uint64_t *start;

    gw_budget budget;
    gw_arena arena; /* Holds all of the above. */
} gw_world;

static inline bool gw_list_has(gw_list list, int32_t item) {
    for (int32_t i = 0; i < list.count; i++)
        if (list.items[i] == item) return true;
    return false;
}

/* GW_NONE off the board. */
static inline int32_t gw_cell_beside(const gw_world *world, int32_t cell, int32_t down, int32_t right) {
    int32_t row = cell / world->cols + down, col = cell % world->cols + right;
    return row >= 0 && row < world->rows && col >= 0 && col < world->cols ? row * world->cols + col : GW_NONE;
}

/* Item `i`, an even number, of a list of offsets, as a difference between cells. */
static inline int32_t gw_offset(const gw_world *world, gw_list offsets, int32_t i) {
    return offsets.items[i] * world->cols + offsets.items[i + 1];
}

/* Whether the rule of a piece asks only that the cells it lands on be free, and does nothing else. */
static inline bool gw_is_bare(const gw_world *world, const gw_rule *rule) {
    bool bare = rule->when == GW_ALWAYS && !rule->does.count && !world->kinds[rule->kind].has_triggers;
    for (int32_t i = 0; i < rule->ways.count; i++) bare &= !world->ways[rule->ways.items[i]].clear.count;
    return bare;
}

static inline int32_t gw_slot_size(const gw_world *world, int32_t slot) {
    return slot < 0 ? world->cells : world->variables[slot].size;
}

/* Whether the effect changes variables and nothing else. */
static inline bool gw_is_on_variables(const gw_effect *effect) {
    for (int32_t i = 0; i < effect->lookup.slots.count; i++)
        if (effect->lookup.slots.items[i] < 0) return false;
    return effect->change <= GW_LOOK_UP;
}

#endif
