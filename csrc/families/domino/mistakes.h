/* A block's turn as wrong programs play it. */
#ifndef GW_DOMINO_MISTAKES_H
#define GW_DOMINO_MISTAKES_H

#include "families/domino/plain.h"

/* The bits of gw_domino_rules.flaws, in the order of gw_domino_flaw_names. */
enum {
    GW_FLAW_TUNNELS = 1 << 0,      /* A block takes the farthest place that is free, covered or not. */
    GW_FLAW_SPLITS = 1 << 1,       /* Each tile of a block lands by itself. */
    GW_FLAW_BUFFER_FIRST = 1 << 2, /* The buffer is handled before full lines. */
    GW_FLAW_LINE_BY_LINE = 1 << 3, /* Gravity acts after each full line, the farthest first. */
    GW_FLAW_NO_RETURN = 1 << 4,    /* With the last: the scan goes on to the next line, and never comes back. */
    GW_FLAW_ONE_ROUND = 1 << 5,    /* Lines vanish at most once for each block. */
    GW_FLAW_BUFFER_STAYS = 1 << 6, /* Gravity leaves the buffer's tiles where they are. */
    GW_FLAW_BUFFER_LOST = 1 << 7,  /* An overflow wipes the buffer, and does not move it on. */
    GW_FLAW_COUNT = 8,
};

extern const char *const gw_domino_flaw_names[GW_FLAW_COUNT];

/* As gw_well_drop, but with the flaws of the well's rules, if it has any. */
gw_status gw_well_play(gw_well *well, const gw_domino_piece *piece, int32_t column, int32_t number);

#endif
