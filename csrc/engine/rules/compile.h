/* Makes a world from its description. */
#ifndef GW_ENGINE_RULES_COMPILE_H
#define GW_ENGINE_RULES_COMPILE_H

#include "engine/rules/world.h"

/* The description is copied. Any numbers at all are safe: bad ones give GW_INVALID or GW_OVERSIZED, with a fault.
 * It keeps to the `limits`, but counts its memory in a budget of its own.
 * The world must not move. Release its arena whatever the status. */
gw_status gw_compile(gw_world *world, const void *description, size_t bytes, const gw_budget *limits, gw_fault *fault);

/* Its stages, in order. */

gw_status gw_read_description(gw_world *world, const int32_t *description, size_t length, gw_fault *fault);

/* Numbers each kind's places, and makes the tables that are indexed by them. */
gw_status gw_find_places(gw_world *world, gw_fault *fault);

/* Gives every variable and kind its bits, and makes the first state. */
gw_status gw_lay_out(gw_world *world, gw_fault *fault);

/* Chains the rules. */
gw_status gw_index_rules(gw_world *world);

#endif
