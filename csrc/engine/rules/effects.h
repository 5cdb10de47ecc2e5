#ifndef GW_ENGINE_RULES_EFFECTS_H
#define GW_ENGINE_RULES_EFFECTS_H

#include "engine/rules/position.h"

/* Applies an effect that is on variables alone. False if it cannot be done, when the state is spoiled. */
bool gw_change_variables(const gw_world *world, uint64_t *state, const gw_effect *effect);

/* Applies any effect but GW_TILT. False if it cannot be done, when the position must be rewound. */
bool gw_apply_effect(gw_position *position, const gw_effect *effect);

#endif
