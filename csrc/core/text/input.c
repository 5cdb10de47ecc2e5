#include "core/text/input.h"

#include <stdio.h>
#include <string.h>

enum {
    CAPACITY = 3 * GW_LONGEST_NEED,
    PIECE = 1 << 16,
    ZEROS = 16, /* After the end, so that short look-aheads and whole-word loads need no bounds. */
    SLACK = GW_DECODE_SLACK + ZEROS,
};

static bool fail(gw_input *input, gw_status status) {
    return gw_succeeded(&input->failure, status);
}

static bool fetch(gw_input *input) {
    gw_source *source = input->source;
    return source->length || !source->more || fail(input, source->more(source));
}

bool gw_input_open(gw_input *input, const gw_format *format, gw_source *source, gw_budget *budget) {
    *input = (gw_input){.format = format, .source = source, .budget = budget, .line = 1};
    input->capacity = source->more || source->length > CAPACITY ? CAPACITY : source->length;
    input->at = input->end = input->buffer = gw_allocate(budget, input->capacity + SLACK, 1);
    if (!input->buffer) return fail(input, GW_OUT_OF_MEMORY);
    if (!fetch(input)) return false;
    size_t mark = gw_decoder_begin(&input->decoder, format, source->bytes, source->length);
    if (mark) source->bytes += mark, source->length -= mark;
    gw_input_fill(input, 1);
    return input->failure.status == GW_OK;
}

void gw_input_close(gw_input *input) {
    gw_release(input->budget, input->buffer);
    gw_release(input->budget, input->codes);
    input->buffer = NULL;
    input->codes = NULL;
}

static void slide(gw_input *input) {
    size_t passed = (size_t)(input->at - input->buffer);
    size_t kept = (size_t)(input->end - input->at);
    memmove(input->buffer, input->at, kept);
    if (input->codes) memmove(input->codes, input->codes + passed, kept * sizeof *input->codes);
    input->buffer_offset += (int64_t)passed;
    input->at = input->buffer;
    input->end = input->buffer + kept;
}

/* No bytes means the end of the text. */
static bool decode(gw_input *input, const uint8_t *bytes, size_t length) {
    if (gw_decode_plain(&input->decoder, bytes, length, input->end)) {
        input->end += length;
        return true;
    }
    if (!input->codes) input->codes = gw_allocate(input->budget, input->capacity + SLACK, sizeof *input->codes);
    if (!input->codes) return fail(input, GW_OUT_OF_MEMORY);
    gw_decoded to = {input->end, input->codes + (input->end - input->buffer)};
    if (length)
        gw_decode(&input->decoder, bytes, length, &to);
    else
        gw_decode_end(&input->decoder, &to);
    input->end = to.next;
    return true;
}

static bool is_within_limits(gw_input *input) {
    if (input->bytes_read > GW_MAX_TEXT)
        return gw_refuse(&input->failure, GW_OVERSIZED, gw_input_here(input),
                         "found more than %d GiB of text, expected its end", (int)(GW_MAX_TEXT >> 30));
    if (gw_input_offset(input, input->at) - input->cell_offset > GW_MAX_FILLER)
        return gw_refuse(&input->failure, GW_OVERSIZED, gw_input_here(input),
                         "found more than %d MiB of text with no cell in it, expected a cell or the end",
                         GW_MAX_FILLER >> 20);
    return true;
}

/* False once there is no more. */
static bool add_piece(gw_input *input) {
    gw_source *source = input->source;
    if (input->bytes_read && !fail(input, gw_budget_poll(input->budget))) return false;
    if (!is_within_limits(input) || !fetch(input)) return false;
    size_t length = source->length < PIECE ? source->length : PIECE;
    if ((size_t)(input->end - input->buffer) + length > input->capacity) slide(input);
    if (!decode(input, source->bytes, length) || !length) return false;
    source->bytes += length;
    source->length -= length;
    input->bytes_read += (int64_t)length;
    return true;
}

void gw_input_fill(gw_input *input, size_t wanted) {
    while ((size_t)(input->end - input->at) < wanted && !input->ended) input->ended = !add_piece(input);
    if (input->failure.status != GW_OK) input->at = input->end;
    memset(input->end, 0, ZEROS);
}

void gw_input_pass_break(gw_input *input) {
    gw_input_need(input, 3);
    if (gw_input_class(input) != GW_BREAK) return;
    input->at += input->at[0] == '\r' && input->at[1] == '\n' ? 2 : 1;
    input->line++;
    input->line_offset = gw_input_offset(input, input->at);
}

void gw_input_pass(gw_input *input, int classes) {
    for (gw_input_need(input, 1); gw_input_class(input) & classes; gw_input_need(input, 1)) {
        if (gw_input_class(input) == GW_BREAK) gw_input_pass_break(input);
        input->at = gw_skip(input->format, input->at, input->end, classes & GW_IN_LINE);
    }
}

gw_shown gw_input_show(const gw_input *input, const uint8_t *text, size_t length) {
    enum { MOST = 22 };
    _Static_assert((size_t)MOST * GW_UTF8_LENGTH + sizeof "'...'" <= GW_SHOWN_LENGTH, "the longest word must fit");
    if (!*text) return (gw_shown){"the end of the text"};
    if (input->format->classes[*text] == GW_BREAK) return (gw_shown){"the end of the line"};
    gw_shown shown = {"'"};
    const uint8_t *binary = memchr(text, GW_BINARY, length);
    if (binary) {
        (void)snprintf(shown.text, sizeof shown.text, "binary data (0x%02X)", input->codes[binary - input->buffer]);
        return shown;
    }
    char *next = shown.text + 1;
    for (const uint8_t *at = text; at < text + length && at < text + MOST; at++)
        next += gw_put_utf8(*at < GW_ASCII ? *at : input->codes[at - input->buffer], next);
    const char *ending = length > MOST ? "...'" : "'";
    memcpy(next, ending, strlen(ending) + 1);
    return shown;
}
