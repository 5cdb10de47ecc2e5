/* The one reader, for every puzzle and every form that people hold boards in. It streams, and runs nothing.
 *
 *   input, decode          bytes to characters
 *   lines, list, title     characters to words and rows; `lane` takes whole rows of clean text at once
 *   reading, sheet         words and rows to a board, with and without a header
 *   verdict                which reading stands, and what the user must be told */
#ifndef GW_CORE_TEXT_READ_H
#define GW_CORE_TEXT_READ_H

#include "core/text/reading.h"
#include "core/text/title.h"

enum { GW_MAX_NESTING = 16, GW_MAX_TITLES = 1000 };

typedef enum gw_header_use { GW_HEADER_IF_IT_FITS, GW_HEADER_ALWAYS, GW_HEADER_NEVER } gw_header_use;

typedef struct gw_reader {
    gw_input input;
    gw_header_use header_use;
    gw_reading readings[GW_READINGS];
    int live;       /* How many of them. */
    int64_t events; /* Words and rows so far. */
    int64_t rows;   /* Lines or lists that held a word. */
    int blank_rows;
    int titles;
    gw_title title;                /* The one that is most like a row. */
    uint8_t order[GW_TEXT_FIELDS]; /* The column of the text that holds each of a block's fields. */
    gw_half_row half_row;          /* Of the last title. */
    int64_t declared[2];           /* As gw_find_list gives them, if the text is a list. */
    bool in_call;                  /* A call opened before the list, on its line. */
    gw_refusal syntax;             /* A fault that no reading survives. */

    /* What gw_read found. */
    gw_sheet *board;
    gw_sheet *rival;                /* NULL, or the text without a header, if `board` has one and both are whole. */
    bool displaced;                 /* That header has blank cells above it or to its left. */
    const gw_refusal *not_a_header; /* NULL, or why the start of `board`, which looks like a header, is not one. */
    char doubt[GW_MESSAGE_LENGTH];  /* Empty, or why `board` may not be what was meant. */
    const gw_refusal *refusal;      /* Unless the status is GW_OK. */
} gw_reader;

/* Whatever the status, the reader must be released. It must not move until then. */
gw_status gw_read(gw_reader *reader, const gw_format *format, gw_source *source, gw_header_use header_use,
                  gw_budget *budget);

void gw_reader_release(gw_reader *reader);

#endif
