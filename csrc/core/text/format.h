/* A judge's format: what the reader and the writer know about a puzzle. */
#ifndef GW_CORE_TEXT_FORMAT_H
#define GW_CORE_TEXT_FORMAT_H

#include "core/grid.h"
#include "core/status.h"

typedef enum gw_header { GW_HEADER_SIDE, GW_HEADER_SIZE, GW_HEADER_COUNT, GW_HEADER_NONE } gw_header;

enum {
    GW_MAX_SYMBOLS = 120,
    GW_TEXT_FIELDS = 3, /* In each row of a list. */
    GW_NAME_LENGTH = 32,
    GW_ASCII = 128,
    GW_UTF8_LENGTH = 4,
    GW_NOT_PLAIN = INT8_MIN,
};

/* The reader sees each character as one byte, so that a column is a difference of offsets:
 *
 *   0             the end of what has been decoded
 *   1..127        that ASCII character, or one that people take for it
 *   128 + i       symbol i, if it is not ASCII
 *   GW_FOREIGN    any other character
 *   GW_BINARY     a control character, which no text holds */
enum { GW_FOREIGN = 0xFE, GW_BINARY = 0xFF };

/* What such a byte does in a text. A symbol is always part of a word, even if it is a comma or a bracket. */
enum {
    GW_SPACE = 1,
    GW_TAB = 2,
    GW_BREAK = 4,
    GW_MARK = 8, /* It stands between a spreadsheet's cells. */
    GW_QUOTE = 16,
    GW_OPEN = 32,
    GW_CLOSE = 64,
    GW_WORD = 128,
    GW_PADDING = GW_SPACE | GW_TAB,
    GW_IN_LINE = UINT8_MAX & ~GW_BREAK,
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
    int symbol_count;
    int64_t blank;
    gw_symbol symbols[GW_MAX_SYMBOLS];            /* Of several with one value, the first is written. */
    char columns[GW_TEXT_FIELDS][GW_NAME_LENGTH]; /* The names of a block's fields; may be empty. */

    /* gw_format_finish works out the rest. */
    uint8_t classes[UINT8_MAX + 1];
    int8_t symbol_at[UINT8_MAX + 1];      /* A byte's position in `symbols`, or -1. */
    int8_t plain[UINT8_MAX + 1];          /* The cell that a byte stands for if that fits a byte, or GW_NOT_PLAIN. */
    gw_spelling spellings[UINT8_MAX + 1]; /* Of the one-byte values, indexed by that byte. */
} gw_format;

void gw_format_finish(gw_format *format);

static inline bool gw_is_digit(uint32_t code) {
    return code - '0' < 10;
}

static inline bool gw_is_letter(uint32_t code) {
    return (code | ('a' ^ 'A')) - 'a' < 26;
}

static inline bool gw_is_symbol(const gw_format *format, uint8_t byte) {
    return format->symbol_at[byte] >= 0;
}

/* Whether one character is a cell, as a symbol or a digit. */
static inline bool gw_is_cell(const gw_format *format, uint8_t byte) {
    return gw_is_symbol(format, byte) || (format->numbers && gw_is_digit(byte));
}

static inline int64_t gw_cell_value(const gw_format *format, uint8_t byte) {
    return gw_is_symbol(format, byte) ? format->symbols[format->symbol_at[byte]].value : byte - '0';
}

/* The first byte from `at` that is of none of these classes, or `limit`. */
static inline const uint8_t *gw_skip(const gw_format *format, const uint8_t *at, const uint8_t *limit, int classes) {
    while (at < limit && format->classes[*at] & classes) at++;
    return at;
}

/* The symbol that is written for a value, or NULL. */
const gw_symbol *gw_symbol_for(const gw_format *format, int64_t value);

enum { GW_SPELLING_LENGTH = 24 };

/* Writes a cell as judge text does, and returns its length: 0 if it would not read back as that value. */
int gw_format_spell(const gw_format *format, int64_t value, char bytes[GW_SPELLING_LENGTH]);

/* Each returns the number of bytes written, with no NUL after them. */
int gw_put_utf8(uint32_t code, char *bytes);
int gw_put_decimal(int64_t value, char *bytes);

#endif
