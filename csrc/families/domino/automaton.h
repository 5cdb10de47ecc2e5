/* The judge's well as a finite automaton, one for each gravity. automaton_main.c works them out when the project is
 * built.
 *
 * A move is 4 * kind + column, where the kinds are one tile, a flat domino and an upright one. Move 7, a flat domino
 * in the last column, does not exist. An entry says where a move leads and what it scores:
 *
 *   15 ........ 2   1 .. 0
 *    next state     lines
 *
 * Two bits are enough: a well holds at most 12 tiles before a block, and 14 tiles fill at most 3 lines. */
#ifndef GW_DOMINO_AUTOMATON_H
#define GW_DOMINO_AUTOMATON_H

#include "families/domino/rules.h"

enum { GW_AUTOMATON_MOVES = 12, GW_AUTOMATON_NO_MOVE = 7, GW_AUTOMATON_LINE_BITS = 2, GW_AUTOMATON_LINES = 3 };

/* A state's row is half a cache line: an entry for each move, then the number of tiles, then padding. */
enum { GW_AUTOMATON_TILES = GW_AUTOMATON_MOVES, GW_AUTOMATON_ROW = 16 };

typedef struct gw_automaton {
    const uint16_t *entries;
    uint16_t empty; /* The empty well, as an entry that scores nothing. */
} gw_automaton;

extern const gw_automaton gw_automata[GW_GRAVITIES];

/* Where the row of an entry's next state starts. */
static inline size_t gw_automaton_row(size_t entry) {
    return (entry & ~(size_t)GW_AUTOMATON_LINES) * (GW_AUTOMATON_ROW >> GW_AUTOMATON_LINE_BITS);
}

/* For tabled rules, blocks one byte wide and a point a line. Fills in the score and the tiles, or the fault. */
gw_status gw_automaton_play(const gw_domino_rules *rules, const gw_grid *blocks, const gw_request *request,
                            gw_result *result);

#endif
