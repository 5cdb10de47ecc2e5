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

static bool ends_label(uint8_t byte) {
    return byte == ':' || byte == '=';
}

static bool is_prose(const gw_word *word) {
    size_t letters = 0, digits = 0;
    for (size_t i = 0; i < word->length; i++) {
        letters += gw_is_letter(word->text[i]) || word->text[i] == GW_FOREIGN;
        digits += gw_is_digit(word->text[i]);
    }
    return letters >= (digits ? 3 : 2) && letters > digits;
}

static bool spells(const gw_word *word, const char *name) {
    return strlen(name) == word->length && strncasecmp(name, (const char *)word->text, word->length) == 0;
}

/* What programs and spreadsheets leave in a cell that has no number. */
static bool is_failed_value(const gw_word *word) {
    static const char *const names[] = {"nan",  "inf",   "infinity", "null",  "none",    "nil",     "na",     "n/a",
                                        "true", "false", "#n/a",     "#ref!", "#div/0!", "#value!", "#name?", "#num!"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (spells(word, names[i])) return true;
    return false;
}

/* How many cells end a word such as `Input:0011`, after its label. */
static int64_t cells_after_label(const gw_format *format, const gw_word *word) {
    size_t label = word->length;
    while (label && gw_is_cell(format, word->text[label - 1])) label--;
    return label && ends_label(word->text[label - 1]) ? (int64_t)(word->length - label) : 0;
}

static void count_word(const gw_format *format, const gw_word *word, bool labelled, census *line) {
    int64_t value = 0;
    bool number = gw_word_number(word, &value) != GW_NOT_A_NUMBER;
    bool run = gw_word_run(format, word) == word->length && (format->narrow || word->length == 1);
    if (!line->words++) line->first = *word;
    if (run && format->narrow && (labelled || line->words == 1)) line->unspaced = (int64_t)word->length;
    if (format->narrow && !line->unspaced) line->unspaced = cells_after_label(format, word);
    line->numbers += number;
    if (number || run || is_failed_value(word)) {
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
        labelled = ends_label(word.text[word.length - 1]);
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
    title->half_row = (gw_half_row){input->line, 2 * line.cells == line.words ? line.words : 0};
    title->widths[0] = rowlike ? line.words : 0;
    title->widths[1] = whole_cells > 1 ? whole_cells : 0;
    title->widths[2] = line.unspaced > 1 ? line.unspaced : 0;
    title->widths[3] = rowlike && line.fields > line.words ? line.fields : 0;
    int64_t value = 0;
    gw_word_cell(input, &line.stray, &value, &title->as_row);
    return true;
}

bool gw_title_is_rowlike(const gw_title *title) {
    for (int i = 0; i < GW_TITLE_WIDTHS && title->found; i++)
        if (title->widths[i]) return true;
    return false;
}

bool gw_title_may_be_row(const gw_title *title, int64_t cols) {
    for (int i = 0; i < GW_TITLE_WIDTHS && title->found; i++)
        if (title->widths[i] == cols) return true;
    return false;
}

void gw_title_order(const gw_input *input, const uint8_t *end, uint8_t order[GW_TEXT_FIELDS]) {
    uint8_t found[GW_TEXT_FIELDS] = {0};
    int count = 0, named = 0;
    for (gw_word word = {.text = input->at}; next_word(input, end, &word);) {
        int field = 0;
        while (field < GW_TEXT_FIELDS && !spells(&word, input->format->columns[field])) field++;
        if (field == GW_TEXT_FIELDS) continue;
        named |= 1 << field;
        found[field] = (uint8_t)count++;
    }
    if (count == GW_TEXT_FIELDS && named == (1 << GW_TEXT_FIELDS) - 1) memcpy(order, found, sizeof found);
}
