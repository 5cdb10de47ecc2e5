/* A well of cells, and the steps that a block's turn is made of. */
#ifndef GW_DOMINO_WELL_H
#define GW_DOMINO_WELL_H

#include "core/spend.h"
#include "families/domino/rules.h"

/* An empty cell is 0, and a tile is
 *
 *   31 ............. 4      3        2        1          0
 *   its block's number   RESTING   MARKED   TIED_UP   TIED_RIGHT
 *
 * A tie joins a tile to the next column's, or the next line's, as one piece. Pieces are told by ties and not by block
 * numbers, so two remnants of a block stay apart when they meet again. */
typedef uint32_t gw_well_cell;

enum { GW_TIED_RIGHT = 1, GW_TIED_UP = 2, GW_MARKED = 4, GW_RESTING = 8, GW_NUMBER_SHIFT = 4 };

/* What is marked when a listener is told of each phase. */
typedef enum gw_well_phase {
    GW_LANDED,      /* The block. */
    GW_CLEARING,    /* The tiles of the full lines, which are about to vanish. */
    GW_FALLEN,      /* The tiles that moved. */
    GW_OVERFLOWING, /* The tiles of the farthest lines, which are about to vanish. */
} gw_well_phase;

typedef struct gw_well gw_well;

/* `lines` counts those about to vanish. Anything but GW_OK ends the block's turn with that status. */
typedef gw_status gw_well_listener(void *owner, const gw_well *well, gw_well_phase phase, int32_t lines);

struct gw_well {
    const gw_domino_rules *rules;
    int32_t height; /* The lines from here on are empty. */
    int32_t chain;  /* How many times lines have vanished since the last block landed. */
    gw_well_cell *cells;
    int32_t *pending; /* Scratch: a stack of cells. */
    bool *vanished;   /* For each line: whether gravity has yet to close it. */
    gw_budget *budget;
    uint64_t unpolled; /* See gw_spend. */
    gw_well_listener *listener;
    void *owner;
};

size_t gw_well_bytes(const gw_domino_rules *rules);

/* An empty well in `room`, which is gw_well_bytes of zeros. */
gw_well gw_well_make(const gw_domino_rules *rules, void *room, gw_budget *budget, gw_well_listener *listener,
                     void *owner);

/* Replaces the tiles with `height` lines of cells, which need not be aligned. */
void gw_well_load(gw_well *well, const void *cells, int32_t height);

static inline gw_well_cell *gw_well_line(const gw_well *well, int32_t line) {
    return well->cells + (size_t)line * (size_t)well->rules->width;
}

int32_t gw_well_tiles(const gw_well *well);

bool gw_well_fits(const gw_well *well, const gw_domino_piece *piece, int32_t line, int32_t column);
/* The line at which a piece from the entrance stops. */
int32_t gw_well_landing(const gw_well *well, const gw_domino_piece *piece, int32_t column);
gw_status gw_well_put(gw_well *well, const gw_domino_piece *piece, int32_t line, int32_t column, int32_t number);
/* The farthest full line from `line` on, or the height. */
int32_t gw_well_next_full(const gw_well *well, int32_t line);
/* The full lines from `first` and before `end` vanish at once. */
gw_status gw_well_clear(gw_well *well, int32_t first, int32_t end);
/* Gravity acts on the lines before `end`. */
gw_status gw_well_fall(gw_well *well, int32_t end);
/* The buffer lines that hold a tile. */
int32_t gw_well_excess(const gw_well *well);
/* The farthest lines vanish, and the rest move on. */
gw_status gw_well_overflow(gw_well *well, int32_t lines);
/* Empties the lines from `line` on. */
void gw_well_truncate(gw_well *well, int32_t line);

/* For gravity.c. */

/* Tells the listener, then takes off the marks, none of which is before line `first`. */
gw_status gw_well_report(gw_well *well, gw_well_phase phase, int32_t lines, int32_t first);
/* Cuts the ties between this line and the one before it. */
void gw_well_cut(const gw_well *well, int32_t line);
/* Lowers the height past empty lines. */
void gw_well_trim(gw_well *well);

#endif
