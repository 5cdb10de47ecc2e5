#include "core/text/code.h"

#include <string.h>

enum { LONGEST_NAME = 80 };

static bool starts_with(const uint8_t *at, const uint8_t *limit, const char *prefix) {
    size_t length = strlen(prefix);
    return (size_t)(limit - at) >= length && memcmp(at, prefix, length) == 0;
}

/* A name that may also hold the characters of `others`. */
static const uint8_t *skip_name(const uint8_t *at, const uint8_t *limit, const char *others) {
    if (limit - at > LONGEST_NAME) limit = at + LONGEST_NAME;
    if (!gw_is_letter(*at) && *at != '_') return at;
    while (at < limit && (gw_is_name_part(*at) || gw_is_one_of(*at, others))) at++;
    return at;
}

/* `[]`, `[3]` or `[N]`. `size` is -1 unless it is a small number. */
static const uint8_t *skip_subscript(const uint8_t *at, const uint8_t *limit, int64_t *size) {
    *size = 0;
    if (*at != '[') return at;
    const uint8_t *end = skip_name(at + 1, limit, "+");
    for (; end < limit && gw_is_digit(*end) && *size <= GW_MAX_LIST_ROWS; end++) *size = *size * 10 + (*end - '0');
    if (!*size) *size = -1;
    return end < limit && *end == ']' ? end + 1 : at;
}

const uint8_t *gw_skip_maker(const gw_format *format, const uint8_t *at, const uint8_t *limit) {
    const uint8_t *name = starts_with(at, limit, "new ") ? at + strlen("new ") : at;
    const uint8_t *end = skip_name(name, limit, ".:<>!");
    if (end - name < 2 || end[-1] == ':') return at;
    while (starts_with(end, limit, "[]")) end += 2;
    end = gw_skip(format, end, limit, GW_PADDING);
    return end < limit && format->classes[*end] == GW_OPEN ? end : at;
}

const uint8_t *gw_skip_scalar_type(const gw_format *format, const uint8_t *at, const uint8_t *limit) {
    if (!starts_with(at, limit, "np.")) return at;
    const uint8_t *end = skip_name(at, limit, ".");
    return end < limit && *end == '(' && format->classes[end[1]] & (GW_WORD | GW_QUOTE) ? end + 1 : at;
}

const uint8_t *gw_skip_key(const gw_format *format, const uint8_t *at, const uint8_t *limit) {
    bool quoted = format->classes[*at] == GW_QUOTE;
    const uint8_t *end = skip_name(at + quoted, limit, quoted ? " -" : "");
    if (end == at + quoted || (quoted && *end++ != *at)) return at;
    end = gw_skip(format, end, limit, GW_PADDING);
    if (starts_with(end, limit, "::")) return at;
    return end < limit && gw_is_one_of(*end, ":=") && !gw_is_symbol(format, *end) ? end + 1 : at;
}

const uint8_t *gw_skip_array_note(const gw_format *format, const uint8_t *at, const uint8_t *limit) {
    if (!starts_with(at, limit, "dtype") && !starts_with(at, limit, "shape")) return at;
    const uint8_t *end = gw_skip_key(format, at, limit);
    if (end == at) return at;
    end = gw_skip(format, end, limit, GW_PADDING | GW_WORD | GW_QUOTE);
    if (*end != '(') return end;
    end = gw_skip(format, end + 1, limit, GW_PADDING | GW_WORD | GW_MARK);
    return *end == ')' ? end + 1 : at;
}

bool gw_is_line_comment(const gw_format *format, const uint8_t *at) {
    if (gw_is_symbol(format, *at)) /* Then only prose after it tells a comment from a cell. */
        return *at == '#' && at[1] == ' ' && (gw_is_letter(at[2]) || at[2] == GW_FOREIGN) && !gw_is_cell(format, at[2]);
    return *at == '#' || (gw_is_one_of(*at, "/-") && at[1] == *at);
}

bool gw_is_division(const gw_format *format, const uint8_t *at, const uint8_t *limit) {
    if (!starts_with(at, limit, "//")) return false;
    const uint8_t *divisor = gw_skip(format, at + 2, limit, GW_PADDING), *end = divisor;
    while (end < limit && gw_is_digit(*end)) end++;
    return end > divisor && !(format->classes[*gw_skip(format, end, limit, GW_PADDING)] & GW_WORD);
}

bool gw_is_fence(const gw_format *format, const uint8_t *at) {
    return gw_is_one_of(*at, "`~\"'") && at[1] == *at && at[2] == *at && !gw_is_symbol(format, *at);
}

bool gw_is_table_rule(const gw_format *format, const uint8_t *at, const uint8_t *limit) {
    bool dashes = false, joints = false;
    for (; at < limit && format->classes[*at] != GW_BREAK; at++) {
        if (!gw_is_one_of(*at, "-=|+: ") || gw_is_symbol(format, *at)) return false;
        dashes |= gw_is_one_of(*at, "-=") && at[1] == *at;
        joints |= gw_is_one_of(*at, "|+");
    }
    return dashes && joints;
}

/* Passes opening brackets and what makes them, and counts them. */
static const uint8_t *skip_openings(const gw_format *format, const uint8_t *at, const uint8_t *limit, int *depth) {
    for (*depth = 0; at < limit && format->classes[*at] == GW_OPEN; ++*depth) {
        at = gw_skip(format, at + 1, limit, GW_PADDING);
        at = gw_skip_maker(format, gw_skip(format, gw_skip_key(format, at, limit), limit, GW_PADDING), limit);
    }
    return at;
}

static bool starts_cell(const gw_format *format, const uint8_t *at) {
    if (format->classes[*at] == GW_QUOTE || gw_is_digit(*at) || (gw_is_one_of(*at, "+-.") && gw_is_digit(at[1])))
        return true;
    return gw_is_symbol(format, *at) && (format->classes[at[1]] != GW_WORD || gw_is_cell(format, at[1]));
}

/* Titles have brackets too: `Sample (1)`, `[Example 2]`, `Board (3x3)`. So one that stands alone, with no quote in
 * it, must open the line or follow an assignment. */
static bool may_follow(const gw_format *format, const uint8_t *line, const uint8_t *bracket) {
    while (bracket > line && format->classes[bracket[-1]] & GW_PADDING) bracket--;
    return bracket == line || gw_is_one_of(bracket[-1], "=]!");
}

const uint8_t *gw_find_list(const gw_format *format, const uint8_t *at, const uint8_t *limit, int64_t declared[2]) {
    const uint8_t *line = at;
    declared[0] = declared[1] = 0;
    while ((at = gw_skip(format, at, limit, GW_IN_LINE & ~GW_OPEN)) < limit) {
        int64_t size = 0;
        const uint8_t *after = skip_subscript(at, limit, &size);
        if (after > at && at > line && (gw_is_name_part(at[-1]) || at[-1] == ']')) {
            declared[0] = declared[1];
            declared[1] = size;
            at = after;
            continue;
        }
        int depth = 0;
        after = skip_openings(format, at, limit, &depth);
        if (after >= limit || gw_is_line_comment(format, after) || starts_with(after, limit, "/*")) return at;
        bool likely = depth > 1 || format->classes[*after] == GW_QUOTE || may_follow(format, line, at);
        if (likely && starts_cell(format, after)) return at;
        if (at == line && format->classes[*after] == GW_CLOSE) return at;
        if (depth > 1 && *at != '(' && may_follow(format, line, at)) return at; /* To be refused for what it holds. */
        at = after;
    }
    return NULL;
}
