#include "core/text/title.h"

#include <string.h>
#include <strings.h>

typedef struct census {
    int64_t words, cells, numbers;
    int64_t fields;       /* As a spreadsheet would count them. */
    int64_t unspaced;     /* The length of a word of cells that opens the line or follows a label. */
    bool prose;           /* Some word is clearly one of a language. */
    gw_word first, stray; /* `stray` is the first word that is no cell. */
} census;

/* Moves `word` on to the next before `end`. */
static bool next_word(const gw_input *input, const uint8_t *end, gw_word *word) {
    const uint8_t *at = gw_skip(input->format, word->text + word->length, end, GW_IN_LINE & ~GW_WORD);
    size_t length = (size_t)(gw_skip(input->format, at, end, GW_WORD) - at);
    *word = (gw_word){.text = at, .length = length, .place = gw_input_place(input, at)};
    return length > 0;
}

static bool is_prose(const gw_word *word) {
    size_t letters = 0, digits = 0;
    for (size_t i = 0; i < word->length; i++) {
        letters += gw_is_letter(word->text[i]) || word->text[i] == GW_FOREIGN;
        digits += gw_is_digit(word->text[i]);
    }
    return letters >= (digits ? 3 : 2) && letters > digits;
}

static void count_word(const gw_format *format, const gw_word *word, bool labelled, census *line) {
    int64_t value = 0;
    bool number = gw_word_number(word, &value) != GW_NOT_A_NUMBER;
    bool run = gw_word_run(format, word) == word->length && (format->narrow || word->length == 1);
    if (!line->words++) line->first = *word;
    if (run && format->narrow && (labelled || line->words == 1)) line->unspaced = (int64_t)word->length;
    line->numbers += number;
    if (number || run) {
        line->cells++;
    } else if (word->length > 1 || *word->text != '/') {
        if (!line->stray.text) line->stray = *word;
        line->prose |= is_prose(word);
    }
}

static census take_census(const gw_input *input, const uint8_t *end) {
    census line = {.fields = 1};
    bool labelled = false;
    for (gw_word word = {.text = input->at}; next_word(input, end, &word);) {
        count_word(input->format, &word, labelled, &line);
        labelled = word.text[word.length - 1] == ':' || word.text[word.length - 1] == '=';
    }
    for (const uint8_t *at = input->at; at < end; at++)
        line.fields += (input->format->classes[*at] & (GW_MARK | GW_TAB)) != 0;
    if (line.prose && line.first.length == 1 && *line.first.text == '#' && gw_is_symbol(input->format, '#'))
        line.cells--; /* A heading or a comment. */
    return line;
}

/* A lone word may be an unspaced row, whose cells are its characters. */
static void count_characters(const gw_format *format, census *line) {
    line->stray.alone = true;
    line->words = line->fields = (int64_t)line->first.length;
    for (size_t i = 0; i < line->first.length; i++) {
        line->cells += gw_is_cell(format, line->first.text[i]);
        line->numbers += gw_is_digit(line->first.text[i]);
    }
}

bool gw_is_title(const gw_input *input, const uint8_t *end, gw_title *title) {
    census line = take_census(input, end);
    if (!line.stray.text || (gw_is_digit(*line.first.text) && !line.prose)) return false;
    int64_t whole_cells = line.cells;
    if (line.words == 1 && input->format->narrow) count_characters(input->format, &line);
    bool rowlike = 2 * line.cells > line.words || (line.numbers && !line.prose);
    title->found = true;
    title->widths[0] = !rowlike ? 0 : line.fields > line.words ? line.fields : line.words;
    title->widths[1] = whole_cells > 1 ? whole_cells : 0;
    title->widths[2] = line.unspaced > 1 ? line.unspaced : 0;
    int64_t value = 0;
    gw_word_cell(input, &line.stray, &value, &title->as_row);
    return true;
}

bool gw_title_may_be_row(const gw_title *title, int64_t cols) {
    return title->found && (title->widths[0] == cols || title->widths[1] == cols || title->widths[2] == cols);
}

static int field_named(const gw_format *format, const gw_word *word) {
    for (int i = 0; i < GW_BLOCK_FIELDS; i++)
        if (strlen(format->columns[i]) == word->length &&
            strncasecmp(format->columns[i], (const char *)word->text, word->length) == 0)
            return i;
    return -1;
}

bool gw_title_keeps_order(const gw_input *input, const uint8_t *end, gw_refusal *refusal) {
    const gw_format *format = input->format;
    gw_word misplaced = {0};
    int count = 0;
    for (gw_word word = {.text = input->at}; next_word(input, end, &word);) {
        int field = field_named(format, &word);
        if (field >= 0 && field != count++ && !misplaced.text) misplaced = word;
    }
    if (count != GW_BLOCK_FIELDS || !misplaced.text) return true;
    return gw_refuse(refusal, GW_INVALID, misplaced.place, "found the column %s here, expected the order %s, %s, %s",
                     gw_input_show(input, misplaced.text, misplaced.length).text, format->columns[0],
                     format->columns[1], format->columns[2]);
}
