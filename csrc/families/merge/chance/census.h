/* Tells, long before a search would, that a game has far too many afterstates. */
#ifndef GW_MERGE_CHANCE_CENSUS_H
#define GW_MERGE_CHANCE_CENSUS_H

#include "families/merge/chance/turn.h"

/* Whether random games from this position suggest that it leads to more than `most` afterstates. The cost grows with
 * the square root of their number, and the games are the same on every machine. `due` is as for gw_chance_worth. */
bool gw_chance_is_too_large(gw_chance_game *game, gw_chance_position position, int due, double most);

#endif
