/* A judge's format: what the reader and the writer know about a puzzle. */
#ifndef GW_CORE_TEXT_FORMAT_H
#define GW_CORE_TEXT_FORMAT_H

#include "core/grid.h"
#include "core/status.h"

typedef enum gw_header { GW_HEADER_SIDE, GW_HEADER_SIZE, GW_HEADER_COUNT, GW_HEADER_NONE } gw_header;

enum {
    GW_MAX_SYMBOLS = 256,
    GW_ASCII = 128,
    GW_UTF8_LENGTH = 4,
    GW_NOT_PLAIN = INT8_MIN,
};

typedef struct gw_symbol {
    uint32_t code; /* A Unicode code point. */
    int64_t value;
} gw_symbol;

/* How a small value is written. */
typedef struct gw_spelling {
    char bytes[7];
    uint8_t length; /* 0 if the format cannot write it. */
} gw_spelling;

typedef struct gw_format {
    gw_header header;
    int32_t rows, cols; /* Both 0 unless there is only one size. */
    int32_t max_side;
    bool spaced, numbers, narrow;
    bool has_blank;
    int64_t blank;
    int symbol_count;
    gw_symbol symbols[GW_MAX_SYMBOLS]; /* Of several with one value, the first is written. */

    /* gw_format_finish works out the rest. */
    int16_t ascii_symbols[GW_ASCII];       /* Positions in `symbols`, or -1. A letter's other case may stand in. */
    int8_t plain[UINT8_MAX + 1];           /* The one-byte cell that a byte is in judge text, or GW_NOT_PLAIN. */
    gw_spelling spellings[UINT8_MAX + 1];  /* Of the one-byte values, indexed by that byte. */
    bool digit_symbols;                    /* Whether some digit stands for another value than its own. */
} gw_format;

void gw_format_finish(gw_format *format);

static inline bool gw_is_digit(uint32_t code) {
    return code - '0' < 10;
}

static inline bool gw_is_letter(uint32_t code) {
    return (code | ('a' ^ 'A')) - 'a' < 26;
}

/* The cell that one character stands for, as a symbol or a digit. */
bool gw_format_cell(const gw_format *format, uint32_t code, int64_t *value);

enum { GW_SPELLING_LENGTH = 24 };

/* Writes a cell as judge text does, and returns its length: 0 if it would not read back as that value. */
int gw_format_spell(const gw_format *format, int64_t value, char bytes[GW_SPELLING_LENGTH]);

/* Each returns the number of bytes written, with no NUL after them. */
int gw_put_utf8(uint32_t code, char *bytes);
int gw_put_decimal(int64_t value, char *bytes);

#endif
