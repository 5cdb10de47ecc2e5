/* Gathers cells into rows, and finds the board among a spreadsheet's blank margins.
 *
 * The rows from the first that holds something to the last are stored, `stride` cells each. Blank rows above and
 * below them are only counted, until the end shows whether they are part of the board. */
#ifndef GW_CORE_TEXT_SHEET_H
#define GW_CORE_TEXT_SHEET_H

#include "core/text/cells.h"
#include "core/text/places.h"

enum { GW_ANY = -1, GW_MAX_BLANK_ROWS = 1 << 21 };

typedef struct gw_blank_rows {
    int64_t count;
    int64_t width; /* Of the widest. */
    uint8_t separator;
    gw_place place; /* Of the first. */
} gw_blank_rows;

/* What became of a blank edge column, if that may have been the wrong choice. */
typedef enum gw_blank_column { GW_COLUMN_PLAIN, GW_COLUMN_KEPT, GW_COLUMN_DROPPED } gw_blank_column;

typedef struct gw_sheet {
    const gw_format *format;
    gw_refusal *refusal;

    /* What a header, or the format, says of it. */
    int64_t wanted_rows, wanted_cols; /* Or GW_ANY. */
    const char *why;                  /* Who wants them, for messages. */
    int64_t margin;                   /* Blank columns left of the header, */
    bool margin_binds;                /* and whether the board's margin must be no wider. */
    bool one_line;                    /* The whole board must come as one row. Any board of a known size may. */
    bool tabs_are_cells;              /* Tabs at an edge are as doubtful as commas. */

    /* What has been found. */
    uint8_t separator;
    bool spells_blank; /* Some cell holds what a blank stands for. */
    gw_cells cells;
    gw_places places;
    gw_layout layout;
    int64_t rows, stride;
    int64_t col;         /* Cells so far in this row, blank ones included. */
    int64_t left, right; /* No row has anything outside these columns. */
    int64_t values;      /* Cells that were put, and not left blank. */
    int64_t narrowest;   /* The width of the narrowest row. */
    gw_place narrowest_end;
    int64_t first_width, odd_width; /* Blanks included: of the first row, and of the first unlike it or 0. */
    gw_place odd_end;
    gw_place excess; /* Of this row's first cell beyond the board, if its line is not 0. */
    int64_t indent;  /* In a format with no blank cell: those that every row starts with. */
    uint64_t kind;   /* Of the last cell, for `places`. */
    gw_blank_rows above, waiting;

    /* What gw_sheet_finish makes of it. */
    gw_grid shape; /* It has no cells. */
    gw_blank_column blank_column;
    gw_refusal ambiguity; /* If set, nothing settles a blank edge: the cells may be judged, but are no board. */
} gw_sheet;

void gw_sheet_open(gw_sheet *sheet, const gw_format *format, gw_budget *budget, gw_refusal *refusal);
void gw_sheet_release(gw_sheet *sheet);

void gw_sheet_blank_row(gw_sheet *sheet, int64_t width, uint8_t separator, gw_place place);

/* Each of these returns false with the refusal set, after which the sheet can only be released. */

/* Adds `blanks` blank cells and then one that holds a value. */
bool gw_sheet_put(gw_sheet *sheet, int64_t blanks, uint8_t separator, int64_t value, gw_place place);
/* Ends a row that holds something, after `blanks` more blank cells. */
bool gw_sheet_end_row(gw_sheet *sheet, int64_t blanks, gw_place place);
/* Refuses what was found when there is no room for another row. */
bool gw_sheet_refuse_extra(gw_sheet *sheet, const char *found, gw_place place);
/* edges.c: leaves in `cells` just those of `shape`. `end` is the place after the last row. */
bool gw_sheet_finish(gw_sheet *sheet, gw_place end);

/* The blank rows that are waiting, if they are rows at all: elsewhere than in a sheet of tabs, tabs are just space. */
int64_t gw_sheet_waiting_rows(const gw_sheet *sheet);

/* How many more rows there may be. */
int64_t gw_sheet_room(const gw_sheet *sheet);

/* What a row is called in messages. */
static inline const char *gw_row_name(const gw_format *format) {
    return format->header == GW_HEADER_COUNT ? "block" : "row";
}

#endif
