/* The fast lane: whole rows in which each cell is as the writer spells it, with one character or none between cells.
 * It refuses nothing. At any other row it stops, and leaves that row to the general reader. */
#include <string.h>

#include "core/text/reader.h"

enum { UNSPACED = 0, LONGEST_NUMBER = 18 };

typedef struct lane {
    const gw_format *format;
    gw_cells *cells;
    size_t cols;
    uint8_t separator;
    const uint8_t *at, *end;
    gw_status status;
} lane;

/* The length of the line end at `at`, or 0. A last CR in the window may yet be half of one. */
static inline size_t break_length(const uint8_t *at) {
    return at[0] == '\n' ? 1 : at[0] != '\r' || !at[1] ? 0 : at[1] == '\n' ? 2 : 1;
}

/* Programs that print a space after every cell leave one before the line end too. */
static inline size_t ending_length(const uint8_t *at) {
    size_t length = break_length(at);
    return length || *at != ' ' || !break_length(at + 1) ? length : break_length(at + 1) + 1;
}

/* Inlined for each `step`, and for blocks, so that those loops are compiled with their constants. */
static inline __attribute__((always_inline)) int64_t take_character_rows(lane *lane, int64_t most, size_t cols,
                                                                         size_t step) {
    const int8_t *plain = lane->format->plain;
    const uint8_t *at = lane->at, *end = lane->end;
    const uint8_t separator = lane->separator;
    const size_t length = (cols - 1) * step + 1;
    int8_t *cells = (int8_t *)lane->cells->grid.cells + lane->cells->count;
    int64_t rows = 0;
    for (; rows < most && (size_t)(end - at) > length; rows++, cells += cols) {
        size_t ending = ending_length(at + length);
        if (!ending) break;
        uint8_t odd = 0;
        for (size_t i = 0; i < cols; i++) cells[i] = plain[at[i * step]];
        for (size_t i = 0; i < cols; i++) odd |= cells[i] == GW_NOT_PLAIN;
        for (size_t i = 1; step == 2 && i < cols; i++) odd |= at[2 * i - 1] ^ separator;
        if (odd) break;
        at += length + ending;
    }
    lane->at = at;
    lane->cells->count += (size_t)rows * cols;
    return rows;
}

static int64_t take_characters(lane *lane, int64_t most) {
    int64_t in_window = (int64_t)((size_t)(lane->end - lane->at) / (lane->cols * (lane->separator ? 2 : 1)));
    if (most > in_window) most = in_window;
    if (!most || lane->cells->grid.width > 1) return 0;
    lane->status = gw_cells_reserve(lane->cells, (size_t)most * lane->cols, 1);
    if (lane->status != GW_OK) return 0;
    if (lane->separator == UNSPACED) return take_character_rows(lane, most, lane->cols, 1);
    if (lane->cols == GW_TEXT_FIELDS) return take_character_rows(lane, most, GW_TEXT_FIELDS, 2);
    return take_character_rows(lane, most, lane->cols, 2);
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

/* Returns the cell's length, or 0 if the lane does not take it. */
static inline size_t scan_cell(const gw_format *format, const uint8_t *at, int64_t *value) {
    if (gw_is_symbol(format, *at)) {
        *value = gw_cell_value(format, *at);
        return 1;
    }
    size_t length = scan_short_number(at, value);
    if (!length)
        for (*value = 0; length < LONGEST_NUMBER && gw_is_digit(at[length]); length++)
            *value = *value * 10 + (at[length] - '0');
    return ((*at == '0') & (length > 1)) ? 0 : length;
}

static bool take_number_row(lane *lane) {
    gw_cells *cells = lane->cells;
    const uint8_t *at = lane->at;
    size_t start = cells->count, cols = lane->cols;
    lane->status = gw_cells_reserve(cells, cols, 1);
    for (size_t col = 0; col < cols && lane->status == GW_OK; col++) {
        int64_t value = 0;
        size_t length = scan_cell(lane->format, at, &value);
        size_t ending = col + 1 < cols ? at[length] == lane->separator : ending_length(at + length);
        if (!length || !ending) break;
        if (gw_width_of(value) > cells->grid.width) {
            cells->count = start + col;
            lane->status = gw_cells_grow(cells, 0, gw_width_of(value));
        }
        gw_grid_put(&cells->grid, start + col, value);
        at += length + ending;
        if (col + 1 < cols) continue;
        lane->at = at;
        cells->count = start + cols;
        return true;
    }
    cells->count = start;
    return false;
}

static int64_t take_rows(lane *lane, int64_t most) {
    int64_t rows = take_characters(lane, most);
    if (rows || lane->format->narrow) return rows;
    while (rows < most && lane->status == GW_OK && take_number_row(lane)) rows++;
    return rows;
}

/* Takes rows of `cols` cells for a sheet that has no margins, and returns how many. */
static int64_t run(gw_reader *reader, gw_reading *reading, int64_t cols, uint8_t separator) {
    gw_input *input = &reader->input;
    gw_sheet *sheet = &reading->sheet;
    lane lane = {input->format, &sheet->cells, (size_t)cols, separator, NULL, NULL, GW_OK};
    size_t longest = lane.cols * (input->format->narrow ? 2 : LONGEST_NUMBER + 1) + 4;
    int64_t room = gw_sheet_room(sheet), first = (int64_t)sheet->cells.count, line = input->line, rows = 0;
    for (int64_t taken = 1; taken && rows < room && lane.status == GW_OK; rows += taken) {
        gw_input_need(input, longest < GW_LONGEST_NEED ? longest : GW_LONGEST_NEED);
        lane.at = input->at;
        lane.end = input->end;
        taken = take_rows(&lane, room - rows);
        if (!taken) continue;
        input->at = lane.at;
        input->line += taken;
        input->line_offset = gw_input_offset(input, input->at);
        gw_input_progress(input);
    }
    if (rows && lane.status == GW_OK)
        lane.status =
            gw_places_note_rows(&sheet->places, input->budget, first, rows, cols, line, separator != UNSPACED);
    if (!gw_succeeded(&reading->refusal, lane.status)) gw_refute(reader, reading);
    if (!sheet->rows) sheet->first_width = cols;
    sheet->values += rows * cols;
    sheet->rows += rows;
    reader->rows += rows;
    if (rows) sheet->left = 0, sheet->stride = sheet->right = sheet->narrowest = cols;
    return rows;
}

void gw_lane_continue(gw_reader *reader) {
    if (reader->live != 1 || reader->rows < 2) return;
    gw_reading *reading = reader->readings;
    while (!reading->live) reading++;
    const gw_sheet *sheet = &reading->sheet;
    bool whole = sheet->rows && sheet->narrowest == sheet->stride &&
                 (sheet->wanted_cols == GW_ANY || sheet->wanted_cols == sheet->stride);
    if (whole && !sheet->indent && !sheet->waiting.count && gw_places_have_room(&sheet->places))
        run(reader, reading, sheet->stride, reading->unspaced ? UNSPACED : sheet->separator);
}

/* Returns how many numbers a clean header has, or 0, and sets `end` to its line end. */
static int scan_header(const uint8_t *at, int64_t claims[2], const uint8_t **end) {
    for (int words = 1; words <= 2 && *at != '0'; words++) {
        const uint8_t *first = at;
        for (claims[words - 1] = 0; gw_is_digit(*at) && claims[words - 1] <= GW_MAX_LIST_ROWS; at++)
            claims[words - 1] = claims[words - 1] * 10 + (*at - '0');
        *end = at;
        if (at > first && break_length(at)) return words;
        if (at == first || *at++ != ' ') break;
    }
    return 0;
}

void gw_lane_begin(gw_reader *reader) {
    gw_input *input = &reader->input;
    const gw_format *format = input->format;
    int64_t claims[2] = {0};
    const uint8_t *end = gw_input_look(input);
    int words = scan_header(input->at, claims, &end);
    gw_reading *reading = &reader->readings[words];
    if (!words || !reading->native || !reading->live) return;
    int64_t cols = format->header == GW_HEADER_COUNT ? GW_TEXT_FIELDS : claims[words - 1];
    int64_t length = end - input->at;
    if (cols == words || (format->narrow && cols == length)) return; /* The header is as wide as a row. */

    /* The row under it is already in the window, so the input can be put back if that is not clean. */
    gw_input start = *input;
    memcpy(reading->claims, claims, (size_t)words * sizeof *claims);
    reading->words_taken = words;
    reading->sheet.layout.start = gw_input_here(input);
    input->at = end;
    gw_input_pass_break(input);
    if (gw_reading_end_row(reading, 0, reading->sheet.layout.start) &&
        (format->narrow || cols * (LONGEST_NUMBER + 1) < GW_MAX_WORD) &&
        run(reader, reading, cols, format->spaced ? ' ' : UNSPACED)) {
        for (int i = 0; i < GW_READINGS; i++) reader->readings[i].live &= i == words;
        reader->live = reading->live;
        reader->rows++;
        reader->events++;
        reading->unspaced = !format->spaced;
        reading->sheet.separator = ' ';
    } else if (reading->live) {
        *input = start;
        gw_sheet_release(&reading->sheet);
        gw_reading_open(reading, words, format, input->budget);
    }
}
