#include "core/text/write.h"

#include <string.h>

gw_status gw_format_allows(const gw_format *format, int32_t rows, int32_t cols, gw_fault *fault) {
    if (format->header == GW_HEADER_COUNT) return GW_OK;
    if (rows > format->max_side || cols > format->max_side)
        return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "found a %dx%d board, expected sides of at most %d",
                       rows, cols, format->max_side);
    if (format->rows && (rows != format->rows || cols != format->cols))
        return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE, "found a %dx%d board, expected %dx%d", rows, cols,
                       format->rows, format->cols);
    return GW_OK;
}

size_t gw_write_header(const gw_format *format, int32_t rows, int32_t cols, char *text) {
    if (format->header == GW_HEADER_NONE) return 0;
    int length = gw_put_decimal(rows, text);
    if (format->header == GW_HEADER_SIZE || (format->header == GW_HEADER_SIDE && rows != cols)) {
        text[length++] = ' ';
        length += gw_put_decimal(cols, text + length);
    }
    text[length++] = '\n';
    return (size_t)length;
}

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
