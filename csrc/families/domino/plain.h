/* The plain rules. Play by hand, `check`, the generator and the tables all come from here. */
#ifndef GW_DOMINO_PLAIN_H
#define GW_DOMINO_PLAIN_H

#include "families/domino/well.h"

/* One block's whole turn in one well. `number` is from 1. */
typedef gw_status gw_well_turn(gw_well *well, const gw_domino_piece *piece, int32_t column, int32_t number);

gw_well_turn gw_well_drop;

/* Its owner is a gw_score. */
gw_well_listener gw_well_keep_score;

/* Plays a whole game, each block by `turn`. Fills in the score and the tiles, or the fault. */
gw_status gw_domino_play(const gw_domino_rules *rules, gw_well_turn *turn, const gw_grid *blocks,
                         const gw_request *request, gw_result *result);

#endif
