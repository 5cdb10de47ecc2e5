/* Reads rows that are all laid out alike, with each cell spelled plainly. It refuses nothing: at any other row it
 * stops, and leaves that row to the grammar in lua/gridwit/input/text/grammar.lua. */
#ifndef GW_CORE_TEXT_CLEAN_ROWS_H
#define GW_CORE_TEXT_CLEAN_ROWS_H

#include "core/text/cells.h"
#include "core/text/format.h"

typedef struct gw_bytes {
    const uint8_t *at;
    size_t length;
} gw_bytes;

/* A row is `before`, then its cells with `between` between them, then `after`: such as "[", ", " and "],\n".
 * Spaces may align a number of any length. */
typedef struct gw_row_layout {
    gw_bytes before, between, after;
    gw_bytes wrap; /* If it is not empty, it may stand for `between`, as where numpy breaks a long row. */
    size_t cols;
    bool blanks; /* Cells may be left out, though not all of a row's. */
} gw_row_layout;

typedef struct gw_clean_rows {
    const gw_format *format;
    gw_row_layout layout;
    gw_cells *cells;
    const uint8_t *at, *end; /* The text that is left. */
    int64_t rows;            /* Taken so far. */
    size_t left, right;      /* Those rows have no cell written outside these columns, */
    int64_t blanks;          /* and leave out this many. */
} gw_clean_rows;

/* The writer's layout, but with the separator and the line end of the text's first row. */
gw_row_layout gw_clean_layout(const gw_format *format, size_t cols, gw_bytes text);

/* Adds up to `most` more rows to the cells. */
gw_status gw_take_clean_rows(gw_clean_rows *reader, int64_t most);

#endif
