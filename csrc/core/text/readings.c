#include "core/text/reader.h"

void gw_refute(gw_reader *reader, gw_reading *reading) {
    gw_status status = reading->refusal.status;
    if (status != GW_INVALID && status != GW_OVERSIZED) { /* It might have been the right one. */
        reader->input.failure.status = status;
        reader->input.ended = true;
    }
    reading->live = false;
    reading->lasted = reader->events;
    reader->live--;
    gw_sheet_release(&reading->sheet);
}

static bool goes_on(const gw_reader *reader) {
    return reader->live && reader->input.failure.status == GW_OK;
}

bool gw_before_body(const gw_reader *reader) {
    for (int i = GW_HEADLESS + 1; i < GW_READINGS && reader->rows == 1; i++)
        if (reader->readings[i].live && reader->readings[i].own_line) return true;
    return reader->rows == 0;
}

bool gw_starts_like_header(const gw_reader *reader) {
    for (int i = GW_HEADLESS + 1; i < GW_READINGS; i++)
        if (reader->readings[i].native && reader->readings[i].own_line) return true;
    return false;
}

/* `3 2` above `12` and `34` is a header that lacks a row. Nobody spaces one row of a board and not the next. */
static bool keeps_its_spacing(gw_reader *reader, gw_reading *headless, bool was_unspaced, const gw_word *word) {
    if (reader->rows != 1 || headless->unspaced == was_unspaced || !gw_starts_like_header(reader)) return true;
    return gw_refuse(&headless->refusal, GW_INVALID, word->place, "found a row that is %s, expected one like the first",
                     was_unspaced ? "spaced" : "not spaced");
}

bool gw_take_word(gw_reader *reader, const gw_word *word) {
    reader->events++;
    gw_input_progress(&reader->input);
    for (int i = 0; i < GW_READINGS; i++) {
        gw_reading *reading = &reader->readings[i];
        if (!reading->live) continue;
        bool was_unspaced = reading->unspaced;
        if (!gw_reading_word(reading, &reader->input, word) ||
            (i == GW_HEADLESS && !keeps_its_spacing(reader, reading, was_unspaced, word)))
            gw_refute(reader, reading);
    }
    return goes_on(reader);
}

bool gw_take_row_end(gw_reader *reader, int64_t blanks, gw_place place) {
    reader->events++;
    reader->rows++;
    for (int i = 0; i < GW_READINGS; i++) {
        gw_reading *reading = &reader->readings[i];
        if (reading->live && !gw_reading_end_row(reading, blanks, place)) gw_refute(reader, reading);
    }
    return goes_on(reader);
}

bool gw_take_blank_row(gw_reader *reader, int64_t width, uint8_t separator, gw_place place) {
    if (++reader->blank_rows > GW_MAX_BLANK_ROWS)
        return gw_refuse(&reader->syntax, GW_OVERSIZED, place, "found another blank row, expected at most %d",
                         GW_MAX_BLANK_ROWS);
    if (reader->blank_rows <= GW_MAX_SIDE) gw_input_progress(&reader->input);
    for (int i = 0; i < GW_READINGS; i++) {
        gw_reading *reading = &reader->readings[i];
        if (reading->live && reading->in_body) gw_sheet_blank_row(&reading->sheet, width, separator, place);
    }
    return true;
}

static bool is_escaped_break(const gw_format *format, const uint8_t *at) {
    return at[0] == '\\' && (at[1] == 'n' || at[1] == 'r') && !gw_is_symbol(format, '\\');
}

/* Takes the words from `at` up to `end`, which is the end of the string or an escaped line end. */
static bool take_string_line(gw_reader *reader, const uint8_t *at, const uint8_t *end) {
    const gw_format *format = reader->input.format;
    gw_word word = {.separator = ' '};
    for (at = gw_skip(format, at, end, GW_PADDING); at < end;) {
        const uint8_t *after = gw_skip(format, at + 1, format->classes[*at] == GW_WORD ? end : at, GW_WORD);
        const uint8_t *next = gw_skip(format, after, end, GW_PADDING);
        if (next < end && format->classes[*next] == GW_MARK) next = gw_skip(format, next + 1, end, GW_PADDING);
        word.alone = !word.text && next == end;
        word.text = at;
        word.length = (size_t)(after - at);
        word.place = gw_input_place(&reader->input, at);
        if (!gw_take_word(reader, &word)) return false;
        at = next;
    }
    return !word.text || gw_take_row_end(reader, 0, gw_input_place(&reader->input, end));
}

bool gw_take_row_string(gw_reader *reader, const gw_word *string) {
    const uint8_t *end = string->text + string->length;
    for (const uint8_t *at = string->text; at < end;) {
        const uint8_t *line_end = at;
        while (line_end < end && !is_escaped_break(reader->input.format, line_end)) line_end++;
        if (!take_string_line(reader, at, line_end)) return false;
        at = line_end + 2;
    }
    return true;
}
