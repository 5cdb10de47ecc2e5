/* A window that slides over the decoded text, and knows its line and column. */
#ifndef GW_CORE_TEXT_INPUT_H
#define GW_CORE_TEXT_INPUT_H

#include "core/budget.h"
#include "core/text/decode.h"
#include "core/text/refusal.h"

#define GW_MAX_TEXT ((int64_t)8 << 30)

enum {
    GW_MAX_WORD = 32000,      /* Characters in a word, a quoted string or a title. */
    GW_MAX_FILLER = 16 << 20, /* Characters in a row that hold no cell. */
    GW_LONGEST_NEED = 4 * GW_MAX_WORD,
};

/* The bytes of a text. The first piece holds GW_SNIFF_LENGTH of them, unless the text is shorter. */
typedef struct gw_source {
    const uint8_t *bytes;
    size_t length;
    /* Replaces the piece with the next, which is empty at the end. NULL if the first piece is the whole text. */
    gw_status (*more)(struct gw_source *source);
} gw_source;

typedef struct gw_input {
    const gw_format *format;
    gw_source *source;
    gw_budget *budget;
    gw_decoder decoder;
    uint8_t *buffer;
    uint32_t *codes; /* Beside `buffer`; NULL until the text has something that is not ASCII. */
    size_t capacity;
    const uint8_t *at;
    uint8_t *end; /* Zeros follow it. */
    bool ended;   /* Nothing more will be decoded. */
    int64_t bytes_read;
    int64_t buffer_offset, line_offset, cell_offset; /* In characters: of `buffer`, this line and the last cell. */
    int64_t line;
    gw_refusal failure; /* After one, the text seems to end. */
} gw_input;

/* False, with `failure` set, if it cannot be read. Close it either way. */
bool gw_input_open(gw_input *input, const gw_format *format, gw_source *source, gw_budget *budget);
void gw_input_close(gw_input *input);

void gw_input_fill(gw_input *input, size_t wanted);

/* Brings `wanted` characters into the window, or all that are left. Earlier pointers into it become stale. */
static inline void gw_input_need(gw_input *input, size_t wanted) {
    if ((size_t)(input->end - input->at) < wanted && !input->ended) gw_input_fill(input, wanted);
}

/* Returns how far to look ahead: just past the longest word. That does not depend on how the text was cut into
 * pieces, and as much again may be read beyond it. Earlier pointers into the window become stale. */
static inline const uint8_t *gw_input_look(gw_input *input) {
    gw_input_need(input, (size_t)3 * GW_MAX_WORD);
    return input->end - input->at > GW_MAX_WORD ? input->at + GW_MAX_WORD + 1 : input->end;
}

static inline int64_t gw_input_offset(const gw_input *input, const uint8_t *at) {
    return input->buffer_offset + (at - input->buffer);
}

/* `at` must be on the current line. */
static inline gw_place gw_input_place(const gw_input *input, const uint8_t *at) {
    return (gw_place){input->line, gw_input_offset(input, at) - input->line_offset + 1};
}

static inline gw_place gw_input_here(const gw_input *input) {
    return gw_input_place(input, input->at);
}

/* The class of the next character; 0 at the end. */
static inline int gw_input_class(const gw_input *input) {
    return input->format->classes[*input->at];
}

/* Says that the board has grown, so that what came before is not filler. */
static inline void gw_input_progress(gw_input *input) {
    input->cell_offset = gw_input_offset(input, input->at);
}

/* Passes one line end, if one is next. */
void gw_input_pass_break(gw_input *input);

/* Passes any number of characters of these classes. */
void gw_input_pass(gw_input *input, int classes);

enum { GW_SHOWN_LENGTH = 96 };

typedef struct gw_shown {
    char text[GW_SHOWN_LENGTH];
} gw_shown;

/* Some characters of the window as a message shows them: quoted and short, or named if they cannot be seen. */
gw_shown gw_input_show(const gw_input *input, const uint8_t *text, size_t length);

#endif
