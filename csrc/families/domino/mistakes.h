/* A block's turn as wrong programs play it. */
#ifndef GW_DOMINO_MISTAKES_H
#define GW_DOMINO_MISTAKES_H

#include "families/domino/plain.h"

/* The bits of gw_domino_mistake.errors, in the order of gw_domino_error_names. */
enum {
    GW_WRONG_TUNNELS = 1 << 0,      /* A block takes the farthest place that is free, covered or not. */
    GW_WRONG_SPLITS = 1 << 1,       /* Each tile of a block lands by itself. */
    GW_WRONG_BUFFER_FIRST = 1 << 2, /* The buffer is handled before full lines. */
    GW_WRONG_LINE_BY_LINE = 1 << 3, /* Gravity acts after each full line, the farthest first. */
    GW_WRONG_NO_RETURN = 1 << 4,    /* With the last: the scan goes on to the next line, and never comes back. */
    GW_WRONG_ONE_ROUND = 1 << 5,    /* Lines vanish at most once for each block. */
    GW_WRONG_BUFFER_STAYS = 1 << 6, /* Gravity leaves the buffer's tiles where they are. */
    GW_WRONG_BUFFER_LOST = 1 << 7,  /* An overflow wipes the buffer, and does not move it on. */
    GW_DOMINO_ERRORS = 8,
};

extern const char *const gw_domino_error_names[GW_DOMINO_ERRORS];

typedef struct gw_domino_mistake {
    gw_domino_rules rules;
    unsigned errors;
} gw_domino_mistake;

/* The well's rules must be those within a gw_domino_mistake. */
gw_well_turn gw_well_drop_mistakenly;

/* Its rules are a gw_domino_mistake. */
extern const gw_solver gw_domino_mistaken_solver;

#endif
