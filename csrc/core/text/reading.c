#include "core/text/reading.h"

#include <inttypes.h>

void gw_reading_open(gw_reading *reading, int header_words, const gw_format *format, gw_budget *budget) {
    bool native = header_words == 1 ? format->header == GW_HEADER_SIDE || format->header == GW_HEADER_COUNT
                                    : format->header == GW_HEADER_SIDE || format->header == GW_HEADER_SIZE;
    *reading = (gw_reading){
        .header_words = header_words, .native = native && header_words, .in_body = !header_words, .live = true};
    gw_sheet_open(&reading->sheet, format, budget, &reading->refusal);
}

bool gw_reading_lacks_header(gw_reading *reading, const char *found, gw_place place) {
    const char *expected = reading->sheet.format->header == GW_HEADER_COUNT ? "the number of blocks"
                           : reading->header_words == 1                     ? "the board's size, from 1"
                           : reading->words_taken == 0                      ? "the number of rows, from 1"
                                                                            : "the number of columns, from 1";
    return gw_refuse(&reading->refusal, GW_INVALID, place, "found %s, expected a header with %s", found, expected);
}

static bool take_claim(gw_reading *reading, const gw_input *input, const gw_word *word) {
    gw_sheet *sheet = &reading->sheet;
    int64_t claim = INT64_MAX;
    gw_number kind = gw_word_number(word, &claim);
    bool number = kind == GW_WHOLE || (kind == GW_TOO_LARGE && *word->text != '-');
    bool gap = reading->words_taken && word->blanks;
    if (!number || gap || claim < (input->format->header != GW_HEADER_COUNT))
        return gw_reading_lacks_header(reading, gw_input_show(input, word->text, word->length).text, word->place);
    if (!reading->words_taken) {
        sheet->layout.start = word->place;
        sheet->margin = word->blanks;
    }
    reading->claims[reading->words_taken++] = claim;
    return true;
}

static bool begin_body(gw_reading *reading) {
    gw_sheet *sheet = &reading->sheet;
    const gw_format *format = sheet->format;
    bool blocks = format->header == GW_HEADER_COUNT;
    int64_t rows = reading->claims[0];
    int64_t cols = blocks ? GW_TEXT_FIELDS : reading->claims[reading->header_words - 1];
    int64_t longest = blocks || rows > cols ? rows : cols;
    int most = blocks ? GW_MAX_LIST_ROWS : format->max_side;
    sheet->wanted_rows = rows;
    sheet->wanted_cols = cols;
    sheet->why = " as the header says";
    if (longest > most)
        return gw_refuse(&reading->refusal, GW_OVERSIZED, sheet->layout.start,
                         "found %s of %" PRId64 "%s in the header, expected at most %d", blocks ? "a count" : "a side",
                         longest, longest == INT64_MAX ? " or more" : "", most);
    if (format->rows && (rows != format->rows || cols != format->cols))
        return gw_refuse(&reading->refusal, GW_INVALID, sheet->layout.start,
                         "found a size of %" PRId64 "x%" PRId64 " in the header, expected %dx%d", rows, cols,
                         format->rows, format->cols);
    reading->in_body = true;
    return true;
}

/* Among other words, one of several digits is a number, so that `10 11` is never four cells. But when the whole board
 * is on one line, a word may be any of its rows, or all of them. */
static bool may_be_unspaced(const gw_sheet *sheet, const gw_word *word) {
    if (word->alone) return true;
    if (sheet->rows || sheet->wanted_rows == GW_ANY || (word->in_code && !word->quoted)) return false;
    int64_t length = (int64_t)word->length;
    return (length == sheet->wanted_cols && sheet->col % length == 0) ||
           (length == sheet->wanted_rows * sheet->wanted_cols && !sheet->col);
}

static bool take_cells(gw_reading *reading, const gw_input *input, const gw_word *word) {
    gw_sheet *sheet = &reading->sheet;
    const gw_format *format = sheet->format;
    if (!sheet->col && !gw_sheet_room(sheet))
        return gw_sheet_refuse_extra(sheet, gw_input_show(input, word->text, word->length).text, word->place);
    reading->unspaced =
        format->narrow && word->length > 1 && may_be_unspaced(sheet, word) && gw_word_run(format, word) == word->length;
    if (!reading->unspaced) {
        int64_t value = 0;
        return gw_word_cell(input, word, &value, &reading->refusal) &&
               gw_sheet_put(sheet, word->blanks, word->separator, value, word->place);
    }
    for (size_t i = 0; i < word->length; i++)
        if (!gw_sheet_put(sheet, 0, ' ', gw_cell_value(format, word->text[i]), gw_place_after(word->place, (int64_t)i)))
            return false;
    return true;
}

bool gw_reading_word(gw_reading *reading, const gw_input *input, const gw_word *word) {
    if (reading->in_body) return take_cells(reading, input, word);
    if (reading->words_taken < reading->header_words) return take_claim(reading, input, word);
    if (!reading->native)
        return gw_refuse(&reading->refusal, GW_INVALID, word->place, "found %s, expected the end of the header's line",
                         gw_input_show(input, word->text, word->length).text);
    reading->sheet.one_line = true;
    return begin_body(reading) && take_cells(reading, input, word);
}

bool gw_reading_end_row(gw_reading *reading, int64_t blanks, gw_place place) {
    if (reading->in_body) return gw_sheet_end_row(&reading->sheet, reading->unspaced ? 0 : blanks, place);
    if (reading->words_taken < reading->header_words)
        return gw_reading_lacks_header(reading, "the end of the line", place);
    reading->own_line = true;
    reading->padding = blanks;
    reading->sheet.margin_binds = blanks > 0;
    return begin_body(reading);
}

bool gw_reading_finish(gw_reading *reading, gw_place end) {
    if (!reading->in_body) return gw_reading_lacks_header(reading, "an empty text", end);
    return gw_sheet_finish(&reading->sheet, end);
}
