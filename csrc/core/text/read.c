#include <string.h>

#include "core/text/calls.h"
#include "core/text/code.h"
#include "core/text/reader.h"

/* What a line before the board turned out to be. */
typedef enum opening { CELLS, PASSED, LAST } opening;

static void open_readings(gw_reader *reader, const gw_format *format, gw_budget *budget) {
    for (int words = 0; words < GW_READINGS; words++) {
        gw_reading *reading = &reader->readings[words];
        gw_reading_open(reading, words, format, budget);
        if (words == GW_HEADLESS)
            reading->live = reader->header_use != GW_HEADER_ALWAYS;
        else
            reading->live = reader->header_use != GW_HEADER_NEVER && (words == 1 || format->header != GW_HEADER_COUNT);
        reader->live += reading->live;
        reading->sheet.tabs_are_cells = reader->header_use == GW_HEADER_NEVER;
    }
}

/* Under a header, what is not a row shows that the header is no row either. */
static void refute_headless(gw_reader *reader, const gw_refusal *refusal) {
    gw_reading *headless = &reader->readings[GW_HEADLESS];
    if (!reader->rows || !headless->live) return;
    headless->refusal = *refusal;
    reader->events++;
    gw_refute(reader, headless);
}

/* A list has its own shape, so its first row is not tried as a header unless the user insists. */
static void read_lists(gw_reader *reader, const int64_t declared[2]) {
    gw_refusal as_row;
    gw_refuse_next(&reader->input, "a cell", &as_row);
    refute_headless(reader, &as_row);
    for (int i = GW_HEADLESS + 1; i < GW_READINGS && reader->header_use == GW_HEADER_IF_IT_FITS; i++) {
        gw_reading *reading = &reader->readings[i];
        if (!reading->live || reading->in_body) continue;
        reading->live = false;
        reader->live--;
    }
    reader->title.found = false;
    reader->half_row.width = 0;
    memcpy(reader->declared, declared, sizeof reader->declared);
    gw_read_lists(reader);
}

static bool pass_title(gw_reader *reader, gw_title *title, const uint8_t *end) {
    gw_input *input = &reader->input;
    const uint8_t *binary = memchr(input->at, GW_BINARY, (size_t)(end - input->at));
    if (binary) {
        input->at = binary;
        return gw_refuse_next(input, "text", &reader->syntax);
    }
    if (end - input->at > GW_MAX_WORD || ++reader->titles > GW_MAX_TITLES)
        return gw_refuse(&reader->syntax, GW_OVERSIZED, gw_input_here(input),
                         "found %s, expected a board after at most %d lines of title, of %d characters each",
                         gw_input_show(input, input->at, (size_t)(end - input->at)).text, GW_MAX_TITLES, GW_MAX_WORD);
    gw_title_order(input, end, reader->order);
    title->under_header = reader->rows > 0;
    if (title->under_header > reader->title.under_header || !reader->title.found ||
        (gw_title_is_rowlike(title) && memcmp(title->widths, reader->title.widths, sizeof title->widths) != 0))
        reader->title = *title;
    reader->half_row = title->half_row;
    refute_headless(reader, &title->as_row);
    input->at = end;
    return true;
}

static opening read_opening(gw_reader *reader, const uint8_t *limit) {
    gw_input *input = &reader->input;
    const uint8_t *end = gw_skip(input->format, input->at, limit, GW_IN_LINE);
    int64_t declared[2];
    const uint8_t *list = gw_find_list(input->format, input->at, end, declared);
    if (list) {
        if (!gw_check_lead(input, list, &reader->syntax)) return LAST;
        reader->in_call = memchr(input->at, '(', (size_t)(list - input->at));
        input->at = list;
        read_lists(reader, declared);
        return LAST;
    }
    gw_title title;
    if (!gw_is_title(input, end, &title)) return CELLS;
    return pass_title(reader, &title, end) ? PASSED : LAST;
}

static void pass_fence(gw_input *input, const uint8_t *fence, const uint8_t *limit) {
    input->at = fence;
    while (input->at < limit && *input->at == *fence) input->at++;
}

/* A fence after the first row closes the board. Were it passed over, two boards could run together. */
static void read_after_fence(gw_reader *reader) {
    gw_input *input = &reader->input;
    gw_input_pass(input, GW_PADDING | GW_BREAK | GW_CLOSE);
    if (*input->at) gw_refuse_next(input, "the end of the text, and no extra data after the board", &reader->syntax);
}

/* Reads up to the end of the line. False if that is the last that can be read. */
static bool read_any_line(gw_reader *reader) {
    gw_input *input = &reader->input;
    const uint8_t *limit = gw_input_look(input);
    const uint8_t *first = input->at;
    while (first < limit && (*first == ' ' || *first == '\t')) first++;
    if (gw_is_fence(input->format, first)) {
        pass_fence(input, first, limit);
        if (!gw_before_body(reader)) {
            read_after_fence(reader);
            return false;
        }
    }
    if (gw_is_table_rule(input->format, first, limit)) {
        gw_input_pass(input, GW_IN_LINE);
        return true;
    }
    opening kind = gw_before_body(reader) ? read_opening(reader, limit) : CELLS;
    return kind == CELLS ? gw_read_line(reader) : kind == PASSED;
}

static void read_text(gw_reader *reader) {
    gw_input *input = &reader->input;
    gw_lane_begin(reader);
    for (gw_input_pass(input, GW_BREAK); *input->at && reader->live; gw_input_pass(input, GW_BREAK)) {
        if (!read_any_line(reader)) return;
        gw_input_pass_break(input);
        gw_lane_continue(reader);
    }
}

gw_status gw_read(gw_reader *reader, const gw_format *format, gw_source *source, gw_header_use header_use,
                  gw_budget *budget) {
    *reader = (gw_reader){.header_use = header_use, .order = {0, 1, 2}};
    open_readings(reader, format, budget);
    if (gw_input_open(&reader->input, format, source, budget)) read_text(reader);
    gw_status status = gw_give_verdict(reader);
    gw_input_close(&reader->input);
    return status;
}

void gw_reader_release(gw_reader *reader) {
    for (int i = 0; i < GW_READINGS; i++) gw_sheet_release(&reader->readings[i].sheet);
}
