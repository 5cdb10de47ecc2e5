/* Whole numbers as programs and spreadsheets write them: 2, +2, 2., 2.0, 1.024e+03. They are read exactly. */
#ifndef GW_CORE_TEXT_NUMBER_H
#define GW_CORE_TEXT_NUMBER_H

#include <stddef.h>
#include <stdint.h>

typedef enum gw_number {
    GW_WHOLE,
    GW_NOT_A_NUMBER,
    GW_FRACTION,
    GW_TOO_LARGE,
    GW_ZERO_LED, /* 024: part of 1,024, an octal number or an unspaced row, as likely as 24. */
    GW_ROUNDED,  /* 1.07e+09: its last digits were not written. */
} gw_number;

/* What else a number may hold. */
enum {
    GW_WITH_SUFFIX = 1,    /* 2L, 2.0f */
    GW_WITH_THOUSANDS = 2, /* 1,024 */
};

/* `value` is set only for GW_WHOLE. */
gw_number gw_read_number(const uint8_t *text, size_t length, int extras, int64_t *value);

#endif
