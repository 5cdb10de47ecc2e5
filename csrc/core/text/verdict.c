/* Which reading of a text stands; or, if none does, whose fault is the one to report. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/text/reader.h"

static bool is_refused(const gw_reading *reading) {
    return reading->refusal.status != GW_OK;
}

/* A title that may be a spoiled row counts against a reading that would silently lose that row, and explains a
 * header's missing one. */
static bool is_spoiled(const gw_reader *reader, const gw_reading *reading, bool whole) {
    const gw_title *title = &reader->title;
    const gw_sheet *sheet = &reading->sheet;
    if (!title->found || (reading->header_words && reading->in_body && !title->under_header)) return false;
    if (!reader->rows || (reader->rows == 1 && title->under_header && !whole)) return true;
    if (whole) return gw_title_may_be_row(title, sheet->shape.cols);
    bool blocks = sheet->format->header == GW_HEADER_COUNT;
    return sheet->wanted_rows == sheet->rows + 1 && (!blocks || gw_title_may_be_row(title, GW_TEXT_FIELDS));
}

static gw_status reorder(gw_sheet *blocks, const uint8_t order[GW_TEXT_FIELDS]) {
    if (order[0] == 0 && order[1] == 1) return GW_OK;
    for (int field = 0; field < GW_TEXT_FIELDS; field++) blocks->layout.shifts[field] = order[field] - field;
    return gw_cells_reorder(&blocks->cells, order);
}

static void finish_readings(gw_reader *reader) {
    gw_place end = reader->rows ? gw_input_here(&reader->input) : (gw_place){1, 1};
    reader->events++;
    for (int i = 0; i < GW_READINGS; i++) {
        gw_reading *reading = &reader->readings[i];
        if (!reading->live) continue;
        bool whole = gw_reading_finish(reading, end);
        if ((whole || reading->refusal.status == GW_INVALID) && is_spoiled(reader, reading, whole))
            reading->refusal = reader->title.as_row;
        if (!is_refused(reading) && reader->input.format->header == GW_HEADER_COUNT)
            gw_succeeded(&reading->refusal, reorder(&reading->sheet, reader->order));
        if (is_refused(reading)) gw_refute(reader, reading);
    }
}

static bool is_likelier(const gw_reading *first, const gw_reading *second) {
    if (first->live != second->live) return first->live;
    if (first->native != second->native) return first->native;
    if (first->own_line != second->own_line) return first->own_line;
    return first->lasted > second->lasted;
}

/* The likelier of the readings with a header, or NULL if neither was tried. */
static gw_reading *best_headed(gw_reader *reader) {
    gw_reading *best = NULL;
    for (int i = GW_HEADLESS + 1; i < GW_READINGS; i++) {
        gw_reading *reading = &reader->readings[i];
        if ((reading->live || is_refused(reading)) && (!best || is_likelier(reading, best))) best = reading;
    }
    return best;
}

/* What looks like a header is held to, unless the rows under it have its own shape. Otherwise the reading that got
 * furthest is the one that the user meant. */
static const gw_refusal *likeliest_refusal(const gw_reading *headed, const gw_reading *headless) {
    if (!is_refused(headless)) return &headed->refusal;
    if (!headed) return &headless->refusal;
    bool lone_first_cell = headless->sheet.narrowest == 1 && headless->sheet.rows < 2;
    if (headed->native && headed->header_words == 1 && !headed->words_taken && lone_first_cell)
        return &headed->refusal; /* A size of 0, or less. */
    if (!headed->in_body && !headed->own_line) return &headless->refusal;
    if (headed->native && headed->own_line && headless->sheet.rows < 2) return &headed->refusal;
    bool several_blocks = headed->sheet.one_line && headless->sheet.col >= (int64_t)2 * GW_TEXT_FIELDS;
    return headed->lasted + several_blocks > headless->lasted ? &headed->refusal : &headless->refusal;
}

/* Whether a refuted header is so nearly right that the text is as likely cut short, or its header mistyped. */
static bool nearly_fits(const gw_reader *reader, const gw_reading *headed, gw_grid whole) {
    int64_t rows = headed->sheet.wanted_rows, cols = headed->sheet.wanted_cols;
    int64_t below = whole.rows - 1;
    if (headed->own_line && !below) return true;
    if (!headed->in_body) return false;
    if (!headed->own_line) return rows > 2 && llabs(whole.cols - headed->header_words - rows * cols) < cols;
    bool two_by_two = headed->header_words == 2 && rows == 2 && cols == 2 && below == 1 && !headed->padding;
    if (two_by_two && reader->input.format->header == GW_HEADER_SIDE) return false; /* Its header would be one 2. */
    bool cut_in_a_row = below == 1 && whole.cols < cols && gw_input_here(&reader->input).column > 1;
    return cols == whole.cols || (rows == below && !headed->padding) || rows * cols == below * whole.cols ||
           cut_in_a_row;
}

static bool differs_from_declared(const int64_t declared[2], gw_grid shape) {
    return declared[0] &&
           ((declared[0] > 0 && declared[0] != shape.rows) || (declared[1] > 0 && declared[1] != shape.cols));
}

/* pandas numbers a sheet's columns from 0 unless it is told not to. */
static bool starts_with_labels(const gw_sheet *board) {
    if (board->separator != ',' || board->wanted_cols != GW_ANY || board->shape.cols < 3) return false;
    for (int32_t col = 0; col < board->shape.cols; col++)
        if (gw_grid_get(&board->cells.grid, (size_t)col) != col) return false;
    return true;
}

/* The size of the board ends the sentence. It starts with the line, unless that is 0. */
static void doubt(gw_reader *reader, int64_t line, const char *reason) {
    int length = line ? snprintf(reader->doubt, sizeof reader->doubt, "line %" PRId64 " ", line) : 0;
    (void)snprintf(reader->doubt + length, sizeof reader->doubt - (size_t)length, "%s a %dx%d board", reason,
                   reader->board->shape.rows, reader->board->shape.cols);
}

/* Why a board with no header may not be what was meant. */
static void describe_doubt(gw_reader *reader, const gw_reading *headed) {
    const gw_sheet *board = reader->board;
    bool unasked = reader->header_use == GW_HEADER_IF_IT_FITS;
    bool like_header = headed && headed->native && headed->words_taken == headed->header_words &&
                       (headed->own_line || board->shape.rows == 1);
    if (like_header) reader->not_a_header = &headed->refusal;
    if (like_header && nearly_fits(reader, headed, board->shape))
        doubt(reader, headed->sheet.layout.start.line,
              "starts like a size header, but the rest does not match it, so it was read as cells of");
    else if (reader->half_row.width == board->shape.cols)
        doubt(reader, reader->half_row.line,
              "is as wide as a row, but has words in it, so it was read as the title of");
    else if (differs_from_declared(reader->declared, board->shape))
        doubt(reader, 0, "the array is declared with another size; no zeros were added, and the list was read as");
    else if (unasked && starts_with_labels(board))
        doubt(reader, board->layout.start.line, "counts from 0 as column labels do, but was read as cells of");
    else if (unasked && board->blank_column == GW_COLUMN_KEPT)
        doubt(reader, 0, "a column at the edge is wholly blank, and was read as empty cells of");
    else if (unasked && board->blank_column == GW_COLUMN_DROPPED)
        doubt(reader, 0, "a column at the edge is wholly blank, and was read as space beside");
}

static bool is_displaced(const gw_reading *headed, const gw_reading *headless) {
    return headed->sheet.format->has_blank && (headed->sheet.margin || headless->sheet.above.count);
}

/* A header that stands in the sheet's corner, and is no wider than its board, settles the blank edges. Any other may
 * be a lone tile, so the ambiguous reading stays as its rival, for the rules to judge. */
static void drop_ambiguous(gw_reader *reader, const gw_reading *headed, gw_reading *headless) {
    if (!headless->live || headless->sheet.ambiguity.status == GW_OK) return;
    if (headed && headed->live && headed->native &&
        (is_displaced(headed, headless) || headed->header_words + headed->padding > headed->sheet.wanted_cols))
        return;
    headless->refusal = headless->sheet.ambiguity;
    gw_refute(reader, headless);
}

static gw_status refuse(gw_reader *reader, const gw_refusal *refusal) {
    reader->refusal = refusal;
    return refusal->status;
}

gw_status gw_give_verdict(gw_reader *reader) {
    if (reader->input.failure.status == GW_OK && reader->syntax.status == GW_OK) finish_readings(reader);
    if (reader->input.failure.status != GW_OK) return refuse(reader, &reader->input.failure);
    if (reader->syntax.status != GW_OK) return refuse(reader, &reader->syntax);
    gw_reading *headed = best_headed(reader);
    gw_reading *headless = &reader->readings[GW_HEADLESS];
    drop_ambiguous(reader, headed, headless);
    if (!reader->live) return refuse(reader, likeliest_refusal(headed, headless));
    if (headed && headed->live && (headed->native || !headless->live)) {
        reader->board = &headed->sheet;
        reader->rival = headless->live ? &headless->sheet : NULL;
        reader->displaced = is_displaced(headed, headless);
    } else {
        reader->board = &headless->sheet;
        describe_doubt(reader, headed);
    }
    return GW_OK;
}
