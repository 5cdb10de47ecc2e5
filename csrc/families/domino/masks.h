/* The fast well for any rules up to 64 columns wide: a word of bits for each line. */
#ifndef GW_DOMINO_MASKS_H
#define GW_DOMINO_MASKS_H

#include "families/domino/ledger.h"
#include "families/domino/rules.h"

enum { GW_MASKS_MAX_WIDTH = 64 };

/* Plays a whole game. The score goes to the ledger. */
gw_status gw_masks_play(const gw_domino_rules *rules, const gw_grid *blocks, gw_budget *budget, gw_ledger *ledger,
                        int64_t *tiles);

#endif
