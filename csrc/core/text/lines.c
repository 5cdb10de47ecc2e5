/* Rows that are lines: judge text, and what spreadsheets export. */
#include "core/text/reader.h"

/* What stands between two words. */
typedef struct gap {
    int64_t marks, tabs;
    uint8_t mark;
    bool mixed;    /* It has marks of two kinds. */
    bool ends_row; /* No word follows. */
    bool slash;    /* It ends at the slash of `2 2 / 4 4`. */
} gap;

/* Adds to the gap, and returns where it stopped. An empty quoted cell is as good as none. */
static const uint8_t *scan_gap(const gw_format *format, const uint8_t *at, const uint8_t *limit, gap *gap) {
    bool spaced = false;
    for (; at < limit; at++) {
        int class = format->classes[*at];
        if (class == GW_MARK) {
            gap->mixed |= gap->marks++ && gap->mark != *at;
            gap->mark = *at;
        } else if (class == GW_QUOTE && at[1] == at[0]) {
            at++;
        } else if (!(class & GW_PADDING)) {
            break;
        }
        gap->tabs += class == GW_TAB;
        spaced = class == GW_SPACE;
    }
    gap->slash = spaced && at[0] == '/' && at[1] == ' ' && !gw_is_symbol(format, '/');
    gap->ends_row = gap->slash || !(format->classes[*at] & GW_IN_LINE);
    return at;
}

static gap pass_gap(gw_input *input) {
    gap found = {0};
    for (bool more = true; more;) {
        const uint8_t *limit = gw_input_look(input);
        input->at = scan_gap(input->format, input->at, limit, &found);
        more = input->at >= limit && limit < input->end && !found.slash;
    }
    return found;
}

static uint8_t separator_of(const gap *gap) {
    return gap->marks ? gap->mark : gap->tabs ? '\t' : ' ';
}

/* How many of the row's separators a gap at its edge holds. A drawn table has a bar there that separates nothing. */
static int64_t blanks_at_edge(const gap *gap, uint8_t separator) {
    if (separator == '\t') return gap->tabs;
    return gap->marks && gap->mark == separator ? gap->marks - (separator == '|') : 0;
}

/* The gap after a row's first word sets its separator. */
static void describe_first(const gw_input *input, const gap *before, gw_word *word) {
    gap after = {0};
    const uint8_t *limit = input->end - input->at > GW_MAX_WORD ? input->at + GW_MAX_WORD : input->end;
    scan_gap(input->format, input->at, limit, &after);
    word->alone = after.ends_row;
    word->separator = separator_of(word->alone && (before->marks || separator_of(&after) == ' ') ? before : &after);
    word->blanks = blanks_at_edge(before, word->separator);
}

/* With two kinds of separator, as in `2 1,024` or `2,0;4,0`, one of them is inside the numbers. */
static bool describe_next(gw_reader *reader, const gap *before, gw_place place, gw_word *word) {
    bool marked = reader->input.format->classes[word->separator] == GW_MARK;
    if (before->mixed || (marked ? before->mark != word->separator : before->marks > 0))
        return gw_refuse(&reader->syntax, GW_INVALID, place,
                         "found both '%c' and '%c' between cells, expected one kind of separator, and no thousands "
                         "separator or decimal comma",
                         marked ? word->separator : ' ', before->marks ? before->mark : ' ');
    word->alone = false;
    word->blanks = marked ? before->marks - 1 : word->separator == '\t' && before->tabs ? before->tabs - 1 : 0;
    return true;
}

static bool scan_word(gw_reader *reader, gw_word *word) {
    if (gw_input_class(&reader->input) & (GW_WORD | GW_QUOTE))
        return gw_word_scan(&reader->input, word, &reader->syntax);
    return gw_refuse_next(&reader->input, "a cell", &reader->syntax);
}

/* With nothing beside it, a quoted string is a row. */
static bool is_row_string(const gw_format *format, const gw_word *word) {
    const uint8_t *end = word->text + word->length;
    int64_t value = 0;
    return word->quoted && word->alone && gw_skip(format, word->text, end, GW_WORD) < end &&
           gw_word_number(word, &value) == GW_NOT_A_NUMBER;
}

/* Reads up to the end of the line or a slash, and leaves the last gap in `between`. */
static bool read_row(gw_reader *reader, gap *between) {
    gw_input *input = &reader->input;
    gw_place start = gw_input_here(input);
    *between = pass_gap(input);
    if (between->ends_row) {
        uint8_t separator = separator_of(between);
        int64_t width = blanks_at_edge(between, separator) + (separator != '|');
        return separator == ' ' || !width || gw_take_blank_row(reader, width, separator, start);
    }
    gw_word word = {0};
    if (!scan_word(reader, &word)) return false;
    describe_first(input, between, &word);
    if (is_row_string(input->format, &word)) {
        bool taken = gw_take_row_string(reader, &word);
        *between = pass_gap(input);
        return taken;
    }
    for (;;) {
        if (!gw_take_word(reader, &word)) return false;
        gw_place word_end = gw_input_here(input);
        *between = pass_gap(input);
        if (between->ends_row) {
            int64_t blanks = blanks_at_edge(between, word.separator);
            return gw_take_row_end(reader, blanks, gw_place_after(word_end, blanks));
        }
        if (!scan_word(reader, &word) || !describe_next(reader, between, word_end, &word)) return false;
    }
}

bool gw_read_line(gw_reader *reader) {
    gap last = {0};
    while (read_row(reader, &last)) {
        if (!last.slash) return true;
        reader->input.at++;
    }
    return false;
}
