#include "core/text/write.h"

#include <string.h>

size_t gw_row_length_bound(const gw_format *format, const gw_grid *grid) {
    size_t longest = format->narrow || grid->width == 1 ? GW_UTF8_LENGTH : GW_SPELLING_LENGTH;
    return (size_t)grid->cols * (longest + 1) + 1;
}

/* Returns the length, or 0 if the cell cannot be written. */
static inline int write_cell(const gw_format *format, int64_t value, char *text) {
    if (value != (int8_t)value) return gw_format_spell(format, value, text);
    const gw_spelling *spelling = &format->spellings[(uint8_t)value];
    memcpy(text, spelling, sizeof *spelling);
    return spelling->length;
}

gw_status gw_write_rows(const gw_format *format, const gw_grid *grid, int32_t first, int32_t end, char *text,
                        size_t *length, gw_fault *fault) {
    const gw_grid source = *grid;
    const int gap = format->spaced;
    char *next = text;
    size_t index = gw_grid_index(grid, first, 0);
    for (int32_t row = first; row < end; row++) {
        for (int32_t col = 0; col < source.cols; col++) {
            int64_t value = gw_grid_get(&source, index++);
            int written = write_cell(format, value, next);
            if (!written)
                return gw_fail(fault, GW_INVALID, row, col, "found %lld, expected a value that this format can write",
                               (long long)value);
            next[written] = ' ';
            next += written + gap;
        }
        next -= gap;
        *next++ = '\n';
    }
    *length = (size_t)(next - text);
    return GW_OK;
}
