#include "core/text/word.h"

#include <stdio.h>
#include <string.h>

static bool is_ellipsis(const gw_input *input, const gw_word *word) {
    enum { ELLIPSIS = 0x2026 };
    if (word->length == 1) return *word->text == GW_FOREIGN && input->codes[word->text - input->buffer] == ELLIPSIS;
    return word->length == 3 && memcmp(word->text, "...", 3) == 0;
}

static bool refuse_word(const gw_input *input, const gw_word *word, gw_status status, const char *expected,
                        gw_refusal *refusal) {
    if (is_ellipsis(input, word))
        expected = "every cell: the printout was cut short (in numpy, print tolist() instead)";
    gw_shown found = gw_input_show(input, word->text, word->length);
    const uint8_t *binary = memchr(word->text, GW_BINARY, word->length);
    if (binary)
        return gw_refuse(refusal, GW_INVALID, gw_place_after(word->place, binary - word->text),
                         "found %s, expected text", found.text);
    return gw_refuse(refusal, status, word->place, "found %s, expected %s", found.text, expected);
}

static gw_word word_between(const gw_input *input, const uint8_t *first, const uint8_t *end) {
    return (gw_word){.text = first, .length = (size_t)(end - first), .place = gw_input_place(input, first)};
}

bool gw_refuse_next(gw_input *input, const char *expected, gw_refusal *refusal) {
    const uint8_t *limit = gw_input_look(input);
    const uint8_t *end = gw_skip(input->format, input->at, limit, GW_WORD);
    gw_word word = word_between(input, input->at, end + (end == input->at));
    return refuse_word(input, &word, GW_INVALID, expected, refusal);
}

bool gw_word_scan(gw_input *input, gw_word *word, gw_refusal *refusal) {
    const gw_format *format = input->format;
    const uint8_t *limit = gw_input_look(input);
    const uint8_t *first = input->at;
    const uint8_t *end = gw_skip(format, first, limit, GW_WORD);
    word->quoted = gw_input_class(input) == GW_QUOTE;
    if (word->quoted)
        for (end = first + 1; end < limit && *end != *first && format->classes[*end] != GW_BREAK;) end++;
    if (end - first > GW_MAX_WORD) {
        _Static_assert(GW_MAX_WORD == 32000, "the message gives it");
        gw_word whole = word_between(input, first, end);
        return refuse_word(input, &whole, GW_OVERSIZED, "a word of at most 32000 characters", refusal);
    }
    input->at = end;
    if (word->quoted) {
        if (*end != *first) return gw_refuse_next(input, "a closing quote", refusal);
        input->at++;
        first = gw_skip(format, first + 1, end, GW_PADDING);
        while (end > first && format->classes[end[-1]] & GW_PADDING) end--;
    }
    word->text = first;
    word->length = (size_t)(end - first);
    word->place = gw_input_place(input, first);
    return true;
}

/* Between semicolons, a comma is a decimal point rather than a sign of thousands. */
gw_number gw_word_number(const gw_word *word, int64_t *value) {
    int extras = word->in_code ? GW_WITH_SUFFIX : word->quoted && word->separator == ',' ? GW_WITH_THOUSANDS : 0;
    return gw_read_number(word->text, word->length, extras, value);
}

size_t gw_word_run(const gw_format *format, const gw_word *word) {
    size_t length = 0;
    while (length < word->length && gw_is_cell(format, word->text[length])) length++;
    return length;
}

/* Such as "a digit or H", or "one of # . B O R". */
static gw_shown describe_cell(const gw_format *format) {
    gw_shown shown;
    const char *numbers = !format->numbers ? "" : format->narrow ? "a digit" : "a whole number";
    int length = snprintf(shown.text, sizeof shown.text, "%s%s%s", numbers,
                          *numbers && format->symbol_count ? " or " : "", format->symbol_count > 1 ? "one of " : "");
    for (int i = 0; i < format->symbol_count && length + GW_UTF8_LENGTH + 1 < GW_SHOWN_LENGTH; i++) {
        if (i) shown.text[length++] = ' ';
        length += gw_put_utf8(format->symbols[i].code, shown.text + length);
    }
    shown.text[length] = '\0';
    return shown;
}

static bool refuse_cell(const gw_input *input, const gw_word *word, gw_number kind, gw_refusal *refusal) {
    static const char *const expected[] = {
        [GW_FRACTION] = "a whole number, with no fraction or thousands separator",
        [GW_TOO_LARGE] = "a number that fits in 64 bits: this is too large",
        [GW_ZERO_LED] = "a number with no leading zero or thousands separator",
        [GW_ROUNDED] = "a number with all its digits: this may have been rounded",
    };
    const gw_format *format = input->format;
    size_t run = gw_word_run(format, word);
    bool number = kind == GW_FRACTION || (kind == GW_WHOLE && !run);
    bool unspaced = format->narrow && word->alone && !number && run < word->length && !is_ellipsis(input, word);
    if (!unspaced && expected[kind] && format->numbers &&
        (!format->narrow || kind == GW_FRACTION || kind == GW_TOO_LARGE))
        return refuse_word(input, word, kind == GW_TOO_LARGE ? GW_OVERSIZED : GW_INVALID, expected[kind], refusal);
    gw_word part = {.text = word->text + run, .length = 1, .place = gw_place_after(word->place, (int64_t)run)};
    return refuse_word(input, unspaced ? &part : word, GW_INVALID, describe_cell(format).text, refusal);
}

bool gw_word_cell(const gw_input *input, const gw_word *word, int64_t *value, gw_refusal *refusal) {
    const gw_format *format = input->format;
    if (word->length == 1 && gw_is_cell(format, *word->text)) {
        *value = gw_cell_value(format, *word->text);
        return true;
    }
    gw_number kind = gw_word_number(word, value);
    char spelled[GW_SPELLING_LENGTH];
    if (kind != GW_WHOLE || !format->numbers || !gw_format_spell(format, *value, spelled))
        return refuse_cell(input, word, kind, refusal);
    /* A list may be a board's totable(). In other text, -1 is more likely a slip than a wall. */
    if (*value < 0 && !word->in_code && gw_symbol_for(format, *value))
        return gw_refuse(refusal, GW_INVALID, word->place, "found %s, expected %s, and nothing negative",
                         gw_input_show(input, word->text, word->length).text, describe_cell(format).text);
    return true;
}
