#include "engine/ground/walkers.h"

bool gw_walker_begin(gw_walker *walker, const gw_world *world, const gw_rule *rule, size_t first_word,
                     gw_arena *arena) {
    const gw_kind *kind = &world->kinds[rule->kind];
    *walker = (gw_walker){rule, kind, NULL, first_word, (size_t)kind->place_count / 64 + 1};
    if (!GW_TAKE_ROOM(arena, walker->onward, (size_t)kind->place_count * walker->words)) return false;
    for (int32_t place = 0; place < kind->place_count; place++)
        for (int32_t i = 0; i < rule->ways.count; i++) {
            int32_t to = kind->next[rule->ways.items[i]][place];
            if (to != GW_NONE) gw_set_add(walker->onward + (size_t)place * walker->words, (size_t)to);
        }
    return true;
}

static bool is_asked_about(const gw_world *world, int32_t kind) {
    for (const gw_condition *test = world->conditions; test < world->conditions + world->condition_count; test++)
        if (test->test == GW_COUNT ? test->subject == kind : gw_list_has(test->lookup.slots, ~kind)) return true;
    return false;
}

const gw_rule *gw_mergeable_rule(const gw_world *world, int32_t mover) {
    const gw_rule *found = NULL;
    bool pushes = false;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++) {
        pushes |= rule->action >= GW_PUSH;
        if (rule->action == GW_SLIDE && rule->most == 1 && gw_is_bare(world, rule)) found = rule;
        if (rule->action == GW_ROAM || rule->when != GW_ALWAYS || rule->does.count) return NULL;
    }
    return pushes && world->kinds[mover].place_count <= GW_MAX_WALK_PLACES && !world->trigger_count &&
                   world->invariant == GW_ALWAYS && !is_asked_about(world, mover)
               ? found
               : NULL;
}
