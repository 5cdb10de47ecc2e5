/* How a puzzle's cells are spelled: all that the reader of clean rows and the writer know about it. */
#ifndef GW_CORE_TEXT_FORMAT_H
#define GW_CORE_TEXT_FORMAT_H

#include "core/grid.h"
#include "core/status.h"

enum {
    GW_MAX_CHARACTERS = 320, /* Symbols, aliases, lower-case stand-ins and digits together. */
    GW_UTF8_LENGTH = 4,
    GW_SPELLING_LENGTH = 24,
    GW_NOT_PLAIN = INT8_MIN,
};

typedef struct gw_spelling {
    char bytes[7];
    uint8_t length; /* 0 if the format cannot write the value. */
} gw_spelling;

/* One character that is a cell. */
typedef struct gw_character {
    gw_spelling spelling;
    int64_t value;
    bool written; /* It is the symbol that is written for its value. */
} gw_character;

typedef struct gw_format {
    bool spaced, numbers, narrow;
    int64_t blank; /* The value of a cell that is left out. */
    int character_count;
    gw_character characters[GW_MAX_CHARACTERS];

    /* gw_format_finish works out the rest. */
    int16_t ascii[UINT8_MAX + 1];         /* A one-byte character's position in `characters`, or -1. */
    int8_t plain[UINT8_MAX + 1];          /* Its value, if that fits a byte too; or GW_NOT_PLAIN. */
    gw_spelling spellings[UINT8_MAX + 1]; /* Of the one-byte values, indexed by that byte. */
} gw_format;

void gw_format_finish(gw_format *format);

/* The symbol that is written for a value, or NULL. */
const gw_character *gw_symbol_for(const gw_format *format, int64_t value);

/* Writes a cell as judge text does, and returns its length: 0 if it would not read back as that value. */
int gw_format_spell(const gw_format *format, int64_t value, char bytes[GW_SPELLING_LENGTH]);

#endif
