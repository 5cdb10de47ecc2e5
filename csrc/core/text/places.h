/* Where each cell stood in the text, kept so that a cell which the rules refuse can be pointed at.
 *
 * Text that a program wrote is regular, and takes a few spans however long it is. Once irregular text has used up
 * GW_MAX_SPANS, only the first cell of each kind is noted: that is the one which a check of values stops at. */
#ifndef GW_CORE_TEXT_PLACES_H
#define GW_CORE_TEXT_PLACES_H

#include "core/budget.h"
#include "core/text/format.h"
#include "core/text/refusal.h"

enum { GW_MAX_SPANS = 1 << 15, GW_CELL_KINDS = 1 << 12 };

/* Cell i of a span is at `place + (i % group) * step + (i / group) * leap`. */
typedef struct gw_span {
    int64_t first, count;
    int64_t group; /* 0 while there is only one. */
    gw_place place, step, leap;
    bool spelled; /* Whole rows, in which a cell's own length is added to `step`. */
} gw_span;

typedef struct gw_places {
    gw_span *spans;
    size_t count, capacity;
    int64_t within;       /* Of the last span: the next cell's position in its group, */
    gw_place group_start; /* and where that group began. */
    uint8_t *seen;        /* A flag for each kind of cell, once the spans are used up. */
} gw_places;

/* Notes the cell at `index`, which follows all noted before. Cells of one `kind` are alike to the rules. */
gw_status gw_places_note(gw_places *places, gw_budget *budget, int64_t index, gw_place place, uint64_t kind);

/* Whether gw_places_note_rows may be called. */
static inline bool gw_places_have_room(const gw_places *places) {
    return places->count < GW_MAX_SPANS;
}

/* Notes rows that are on one line each from `line`, with `gap` characters between their cells and none before. */
gw_status gw_places_note_rows(gw_places *places, gw_budget *budget, int64_t index, int64_t rows, int64_t cols,
                              int64_t line, int gap);

void gw_places_release(gw_places *places, gw_budget *budget);

/* How a board lies among the noted cells: its cell (row, col) has the index `origin + row * stride + col`. */
typedef struct gw_layout {
    int64_t origin, stride;
    int shifts[GW_TEXT_FIELDS]; /* Added to the first values of `col`, where a block's fields came in another order. */
    gw_place start;             /* Of its header, or else its first cell. */
} gw_layout;

/* Finds a cell of the board. If that was not noted, it gives false and an earlier place. */
bool gw_places_find(const gw_span *spans, size_t count, const gw_layout *layout, const gw_format *format,
                    const gw_grid *grid, int32_t row, int32_t col, gw_place *place);

#endif
