/* The fast well for any rules up to 64 columns wide: a word of bits for each line. */
#ifndef GW_DOMINO_MASKS_H
#define GW_DOMINO_MASKS_H

#include "families/domino/rules.h"
#include "families/domino/score.h"

enum { GW_MASKS_MAX_WIDTH = 64 };

/* Plays a whole game. Its points are added to `score`. */
gw_status gw_masks_play(const gw_domino_rules *rules, const gw_grid *blocks, gw_budget *budget, gw_score *score,
                        int64_t *tiles);

#endif
