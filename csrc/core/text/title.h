/* Tells a title from a row. A row with a slip in it must not pass for one: the board would silently lose it. */
#ifndef GW_CORE_TEXT_TITLE_H
#define GW_CORE_TEXT_TITLE_H

#include "core/text/word.h"

enum { GW_TITLE_WIDTHS = 4 };

/* A line of as many cells as other words, such as `Case 2`, is a title; but above rows of its width there is doubt. */
typedef struct gw_half_row {
    int64_t line, width; /* The width is 0 for any other title. */
} gw_half_row;

typedef struct gw_title {
    bool found;
    bool under_header;
    int64_t
        widths[GW_TITLE_WIDTHS]; /* It may well be a spoiled row of a board that has any of these widths; 0 for none. */
    gw_refusal as_row;           /* What is wrong with it as one. */
    gw_half_row half_row;
} gw_title;

/* Whether the line from the input's position to `end` is a title. If so, this describes it. */
bool gw_is_title(const gw_input *input, const uint8_t *end, gw_title *title);

bool gw_title_is_rowlike(const gw_title *title);
bool gw_title_may_be_row(const gw_title *title, int64_t cols);

/* If that line names a block's fields, sets `order` to the column that each is in. */
void gw_title_order(const gw_input *input, const uint8_t *end, uint8_t order[GW_TEXT_FIELDS]);

#endif
