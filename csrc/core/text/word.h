/* The words of a text, and the cells that they stand for. */
#ifndef GW_CORE_TEXT_WORD_H
#define GW_CORE_TEXT_WORD_H

#include "core/text/input.h"
#include "core/text/number.h"

typedef struct gw_word {
    const uint8_t *text; /* In the input's window, without quotes. */
    size_t length;
    gw_place place;
    int64_t blanks;    /* Blank cells just before it. */
    uint8_t separator; /* What stands between the cells of its row: a space, a tab or a mark. */
    bool alone;        /* The only word of its row, and so perhaps an unspaced row. */
    bool quoted;
    bool in_code; /* Part of a list. */
} gw_word;

/* Passes the word or quoted string that is next, and sets the text, length, place and `quoted`. */
bool gw_word_scan(gw_input *input, gw_word *word, gw_refusal *refusal);

gw_number gw_word_number(const gw_word *word, int64_t *value);

/* How many characters at its start are cells. */
size_t gw_word_run(const gw_format *format, const gw_word *word);

/* The one cell that the whole word stands for. */
bool gw_word_cell(const gw_input *input, const gw_word *word, int64_t *value, gw_refusal *refusal);

/* Refuses the word or other character that is next in the input. */
bool gw_refuse_next(gw_input *input, const char *expected, gw_refusal *refusal);

#endif
