/* Recognises the bits of program that stand around a list. Each function looks at the text from `at` up to `limit`,
 * and those that return a position give the one after what they name, or `at` if that is not there. */
#ifndef GW_CORE_TEXT_CODE_H
#define GW_CORE_TEXT_CODE_H

#include <string.h>

#include "core/text/format.h"

static inline bool gw_is_name_part(uint8_t byte) {
    return gw_is_letter(byte) || gw_is_digit(byte) || byte == '_';
}

static inline bool gw_is_one_of(uint8_t byte, const char *choices) {
    return byte && strchr(choices, byte);
}

/* The opening bracket of the list that starts on this line, or NULL. `declared` takes the sizes of `int b[2][3]`:
 * 0 for a subscript that is not there, and less for one that is no small number. */
const uint8_t *gw_find_list(const gw_format *format, const uint8_t *at, const uint8_t *limit, int64_t declared[2]);

/* What makes a list, up to its bracket: `np.array`, `List.of`, `new int[]`, `vec!`. */
const uint8_t *gw_skip_maker(const gw_format *format, const uint8_t *at, const uint8_t *limit);

/* What numpy puts before one number: `np.int64(`. */
const uint8_t *gw_skip_scalar_type(const gw_format *format, const uint8_t *at, const uint8_t *limit);

/* `"board":` or `board =`. */
const uint8_t *gw_skip_key(const gw_format *format, const uint8_t *at, const uint8_t *limit);

/* What numpy puts after an array: `dtype=int8`, `shape=(3, 3)`. */
const uint8_t *gw_skip_array_note(const gw_format *format, const uint8_t *at, const uint8_t *limit);

/* Whether a comment that runs to the end of the line starts here. Like the next, it looks three characters ahead. */
bool gw_is_line_comment(const gw_format *format, const uint8_t *at);

/* Whether Python's `// 2` starts here, which would otherwise pass for a comment. */
bool gw_is_division(const gw_format *format, const uint8_t *at, const uint8_t *limit);

/* Whether a Markdown fence, or Python's triple quote, starts here. */
bool gw_is_fence(const gw_format *format, const uint8_t *at);

/* Whether this line is a rule of a drawn table: `|---|---|`, `+---+---+`. */
bool gw_is_table_rule(const gw_format *format, const uint8_t *at, const uint8_t *limit);

#endif
