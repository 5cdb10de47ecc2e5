/* The goal "best": the highest score, when the player chooses where each block goes. */
#ifndef GW_DOMINO_BEST_H
#define GW_DOMINO_BEST_H

#include "families/domino/plain.h"

/* Each block is played by `turn`. When stopped, the result may hold the score of the best play found. */
gw_status gw_domino_find_best(const gw_domino_rules *rules, gw_well_turn *turn, const gw_grid *blocks,
                              const gw_request *request, gw_result *result);

#endif
