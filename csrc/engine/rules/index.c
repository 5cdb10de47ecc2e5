/* A rule that needs one value of some variable is chained under that value, so that a state is shown only the rules
 * that it has a chance of meeting, however many there are. */
#include <string.h>

#include "engine/rules/compile.h"

enum { MOST_KEYS = 1 << 20 };

static bool is_equality(const gw_world *world, const gw_condition *condition) {
    return condition->test == GW_RANGE && !condition->negated && condition->least == condition->most &&
           condition->least < world->variables[condition->subject].size;
}

/* Of the equalities that the condition needs, the one on the variable with the most values. */
static const gw_condition *best_key(const gw_world *world, int32_t number, const gw_condition *best) {
    const gw_condition *condition = &world->conditions[number];
    for (int32_t i = 0; condition->test == GW_ALL && i < condition->parts.count; i++)
        best = best_key(world, condition->parts.items[i], best);
    if (!is_equality(world, condition)) return best;
    int32_t size = world->variables[condition->subject].size;
    return size <= MOST_KEYS && size > (best ? world->variables[best->subject].size : 2) ? condition : best;
}

static int32_t *chain_for(gw_world *world, const gw_rule *rule) {
    const gw_condition *key = best_key(world, rule->when, NULL);
    if (!key) return &world->first_rule;
    gw_variable *variable = &world->variables[key->subject];
    if (!variable->first_rule) {
        variable->first_rule = gw_arena_take(&world->arena, (size_t)variable->size, sizeof *variable->first_rule);
        if (!variable->first_rule) return NULL;
        memset(variable->first_rule, GW_NONE, (size_t)variable->size * sizeof *variable->first_rule);
        world->keyed[world->keyed_count++] = key->subject;
    }
    return &variable->first_rule[key->least];
}

gw_status gw_index_rules(gw_world *world) {
    world->keyed = gw_arena_take(&world->arena, (size_t)world->variable_count, sizeof *world->keyed);
    if (!world->keyed) return GW_OUT_OF_MEMORY;
    world->keyed_count = 0;
    world->first_rule = GW_NONE;
    world->unit_costs = true;
    for (int32_t i = 0; i < world->trigger_count; i++) world->unit_costs &= world->triggers[i].cost == 0;
    for (int32_t number = world->rule_count; number-- > 0;) {
        gw_rule *rule = &world->rules[number];
        int32_t *chain = chain_for(world, rule);
        if (!chain) return GW_OUT_OF_MEMORY;
        rule->next = *chain;
        *chain = number;
        world->unit_costs &= rule->cost == 1;
    }
    return GW_OK;
}
