/* The plain statement of a world's rules: every move from a state, each once, with nothing pruned or merged. A move
 * that would change nothing is none. Play, the plain search and surveys walk this, and the faster way of expanding a
 * state is tested against it. */
#ifndef GW_ENGINE_RULES_MOVES_H
#define GW_ENGINE_RULES_MOVES_H

#include "engine/rules/position.h"
#include "engine/space.h"

/* The space works on the position, which must outlast it. */
gw_space gw_plain_space(gw_position *position);

#endif
