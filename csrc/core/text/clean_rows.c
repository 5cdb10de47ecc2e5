#include "core/text/clean_rows.h"

#include <string.h>

static inline bool starts_with(const uint8_t *at, const uint8_t *end, gw_bytes prefix) {
    if ((size_t)(end - at) < prefix.length) return false;
    for (size_t i = 0; i < prefix.length; i++)
        if (at[i] != prefix.at[i]) return false;
    return true;
}

/* The bytes of a row in which every cell is one byte. */
static size_t shortest_row(const gw_row_layout *layout) {
    return layout->before.length + (layout->cols - 1) * (layout->between.length + 1) + 1 + layout->after.length;
}

/* Takes such rows. It is inlined for the usual layouts, so that their loops are compiled with constants. */
static inline __attribute__((always_inline)) int64_t take_byte_rows(gw_clean_rows *reader, int64_t most, size_t cols,
                                                                    size_t before, size_t between, size_t after) {
    const int8_t *plain = reader->format->plain;
    const gw_row_layout layout = reader->layout;
    const size_t step = between + 1, length = (cols - 1) * step + 1;
    const uint8_t *at = reader->at;
    int8_t *cells = (int8_t *)reader->cells->grid.cells + reader->cells->count;
    int64_t rows = 0;
    for (; rows < most; rows++, cells += cols, at += before + length + after) {
        const uint8_t *first = at + before;
        uint8_t odd = 0;
        for (size_t i = 0; i < before; i++) odd |= at[i] ^ layout.before.at[i];
        for (size_t i = 0; i < after; i++) odd |= first[length + i] ^ layout.after.at[i];
        for (size_t k = 0; k < between; k++)
            for (size_t i = 1; i < cols; i++) odd |= first[i * step - between + k] ^ layout.between.at[k];
        for (size_t i = 0; i < cols; i++) cells[i] = plain[first[i * step]];
        for (size_t i = 0; i < cols; i++) odd |= cells[i] == GW_NOT_PLAIN;
        if (odd) break;
    }
    reader->at = at;
    reader->cells->count += (size_t)rows * cols;
    return rows;
}

static int64_t take_any_byte_rows(gw_clean_rows *reader, int64_t most) {
    enum { TRIPLE = 3 }; /* The longest lists are of these. */
    const gw_row_layout *layout = &reader->layout;
    size_t cols = layout->cols, before = layout->before.length, after = layout->after.length;
    switch (layout->between.length) {
    case 0: return take_byte_rows(reader, most, cols, before, 0, after);
    case 1:
        if (cols == TRIPLE && !before && after == 1) return take_byte_rows(reader, most, TRIPLE, 0, 1, 1);
        return take_byte_rows(reader, most, cols, before, 1, after);
    default: return take_byte_rows(reader, most, cols, before, layout->between.length, after);
    }
}

/* Reads up to seven digits with no branch on their number. With the first character in the lowest byte, a shift puts
 * zeros before them, and each multiplication joins neighbours: 8 digits, 4 pairs, 2 fours, 1 number. */
static inline size_t scan_short_number(const uint8_t *at, int64_t *value) {
    const uint64_t ones = 0x0101010101010101;
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    bytes ^= '0' * ones;
    uint64_t others = (bytes | (bytes + (0x80 - 10) * ones)) & 0x80 * ones;
    size_t length = others ? (size_t)__builtin_ctzll(others) / 8 : 0;
    if (!length) return 0;
    bytes <<= 64 - 8 * length;
    bytes = (bytes * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
    bytes = (bytes * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
    *value = (int64_t)(bytes * ((uint64_t)10000 << 32 | 1) >> 32);
    return length;
}

/* Returns the length of an integer that is spelled as the writer spells it, or 0. */
static size_t scan_any_number(const gw_format *format, const uint8_t *at, const uint8_t *end, int64_t *value) {
    bool negative = *at == '-';
    const uint8_t *first = at + negative, *next = first;
    for (*value = 0; next < end && *next >= '0' && *next <= '9'; next++)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, negative ? '0' - *next : *next - '0', value))
            return 0;
    if (next == first || *first == '0' || (negative && gw_symbol_for(format, *value))) return 0;
    return (size_t)(next - at);
}

static size_t scan_character(const gw_format *format, const uint8_t *at, const uint8_t *end, int64_t *value) {
    if (format->ascii[*at] >= 0) {
        *value = format->characters[format->ascii[*at]].value;
        return 1;
    }
    for (int i = 0; *at > INT8_MAX && i < format->character_count; i++) {
        const gw_spelling *spelling = &format->characters[i].spelling;
        if (!starts_with(at, end, (gw_bytes){(const uint8_t *)spelling->bytes, spelling->length})) continue;
        *value = format->characters[i].value;
        return spelling->length;
    }
    return 0;
}

/* Returns the cell's length, or 0 if there is none. */
static inline size_t scan_cell(const gw_format *format, const uint8_t *at, const uint8_t *end, int64_t *value) {
    if (at == end) return 0;
    if (format->narrow) return scan_character(format, at, end, value);
    size_t length = (size_t)(end - at) >= sizeof(uint64_t) ? scan_short_number(at, value) : 0;
    if (length && ((length > 1) & (*at != '0')) | ((length == 1) & (format->plain[*at] == *value))) return length;
    length = scan_any_number(format, at, end, value);
    return length > 1 ? length : scan_character(format, at, end, value);
}

/* Takes one row of any cells, for which there must be room. False if it is not clean, or `status` is set. */
static bool take_row(gw_clean_rows *reader, gw_status *status) {
    const gw_row_layout layout = reader->layout;
    gw_cells *cells = reader->cells;
    const uint8_t *at = reader->at, *end = reader->end;
    if (!starts_with(at, end, layout.before)) return false;
    at += layout.before.length;
    size_t start = cells->count, col = 0, left = layout.cols, right = 0, blanks = 0;
    for (; col < layout.cols; col++) {
        int64_t value = 0;
        size_t length = scan_cell(reader->format, at, end, &value);
        while (!length && !reader->format->narrow && at < end && *at == ' ')
            length = scan_cell(reader->format, ++at, end, &value);
        if (!length && !layout.blanks) break;
        gw_bytes next = col + 1 < layout.cols ? layout.between : layout.after;
        if (!starts_with(at + length, end, next)) {
            next = layout.wrap;
            if (col + 1 == layout.cols || !next.length || !starts_with(at + length, end, next)) break;
        }
        at += length + next.length;
        if (!length) value = reader->format->blank;
        blanks += !length;
        if (length && !right) left = col;
        if (length) right = col + 1;
        if (gw_width_of(value) > cells->grid.width) {
            cells->count = start + col;
            *status = gw_cells_grow(cells, 0, gw_width_of(value));
            if (*status != GW_OK) break;
        }
        gw_grid_put(&cells->grid, start + col, value);
    }
    bool taken = col == layout.cols && right;
    cells->count = start + (taken ? col : 0);
    if (!taken) return false;
    reader->at = at;
    reader->blanks += (int64_t)blanks;
    if (left < reader->left) reader->left = left;
    if (right > reader->right) reader->right = right;
    return true;
}

gw_row_layout gw_clean_layout(const gw_format *format, size_t cols, gw_bytes text) {
    static const uint8_t space[] = " ", line_end[] = "\r\n";
    const uint8_t *end = text.at + text.length, *newline = memchr(text.at, '\n', text.length);
    int64_t value = 0;
    const uint8_t *gap = text.at + scan_cell(format, text.at, end, &value);
    bool is_mark = gap < end && (*gap == ',' || *gap == ';' || *gap == '\t') && format->ascii[*gap] < 0;
    bool has_return = newline && newline > text.at && newline[-1] == '\r';
    return (gw_row_layout){
        .between = is_mark && format->ascii[' '] < 0 ? (gw_bytes){gap, 1} : (gw_bytes){space, format->spaced},
        .after = has_return ? (gw_bytes){line_end, 2} : (gw_bytes){line_end + 1, 1},
        .cols = cols,
    };
}

gw_status gw_take_clean_rows(gw_clean_rows *reader, int64_t most) {
    size_t cols = reader->layout.cols;
    int64_t byte_rows = (int64_t)((size_t)(reader->end - reader->at) / shortest_row(&reader->layout));
    if (byte_rows > most) byte_rows = most;
    gw_status status = gw_cells_reserve(reader->cells, (size_t)byte_rows * cols, 1);
    if (status != GW_OK) return status;
    int64_t rows = byte_rows && reader->cells->grid.width == 1 ? take_any_byte_rows(reader, byte_rows) : 0;
    if (rows) reader->left = 0, reader->right = cols;
    for (; rows < most; rows++) {
        status = gw_cells_reserve(reader->cells, cols, 1);
        if (status != GW_OK || !take_row(reader, &status)) break;
    }
    reader->rows += rows;
    return status;
}
