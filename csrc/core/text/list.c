/* Nested lists, as JSON, Python, Lua, C, Java and numpy write them. The innermost lists are the rows. */
#include <string.h>

#include "core/text/calls.h"
#include "core/text/code.h"
#include "core/text/reader.h"

typedef struct lists {
    gw_reader *reader;
    gw_input *input;
    uint8_t closers[GW_MAX_NESTING + 1]; /* By depth, from 1. */
    bool keyed[GW_MAX_NESTING + 1];      /* It is a record that holds the board, not a list of rows. */
    int depth;
    int cell_depth;    /* 0 until the first cell. */
    bool flat;         /* There is one list, whose rows are its strings or its lines. */
    bool row_strings;  /* Its items are strings. */
    bool complete;     /* The list of rows has closed. */
    bool empty;        /* Nothing has followed the last opening bracket. */
    bool after_item;   /* A comma may come next. */
    bool comma;        /* One has come since the last cell. */
    bool row_commas;   /* What `comma` was at this row's second cell. */
    int64_t open_line; /* Of the last opening bracket. */
    bool wraps;        /* This row starts on that line, so it may run over several as numpy's do. */
    int64_t row_cells;
    gw_place cell_end;
} lists;

static bool refuse(lists *state, const char *expected) {
    return gw_refuse_next(state->input, expected, &state->reader->syntax);
}

static bool refuse_extra(lists *state) {
    return refuse(state, state->depth ? "a closing bracket, and no extra data after the board"
                                      : "the end of the text, and no extra data after the board");
}

static void pass_block_comment(gw_input *input) {
    input->at += 2;
    for (gw_input_need(input, 2); *input->at && memcmp(input->at, "*/", 2) != 0; gw_input_need(input, 2)) {
        if (gw_input_class(input) == GW_BREAK)
            gw_input_pass_break(input);
        else
            input->at++;
    }
    if (*input->at) input->at += 2;
}

/* Passes spaces, line ends and comments, and returns how far to look ahead. */
static const uint8_t *pass_filler(const lists *state) {
    gw_input *input = state->input;
    for (;;) {
        if (gw_input_class(input) & (GW_PADDING | GW_BREAK)) gw_input_pass(input, GW_PADDING | GW_BREAK);
        const uint8_t *limit = gw_input_look(input);
        const uint8_t *at = input->at;
        if (gw_input_class(input) & (GW_PADDING | GW_BREAK)) continue;
        if (gw_is_digit(*at) || gw_input_class(input) & (GW_MARK | GW_OPEN | GW_CLOSE)) return limit;
        if (state->complete && state->after_item && gw_is_division(input->format, at, limit)) return limit;
        bool between_rows = state->depth < state->cell_depth;
        if (gw_is_line_comment(input->format, at) || (*at == '#' && between_rows))
            gw_input_pass(input, GW_IN_LINE);
        else if (at[0] == '/' && at[1] == '*')
            pass_block_comment(input);
        else if (!state->depth && gw_is_fence(input->format, at))
            input->at += 3;
        else if (at[0] == '\\' && input->format->classes[at[1]] == GW_BREAK && !gw_is_symbol(input->format, '\\'))
            input->at++;
        else
            return limit;
    }
}

static bool end_row(lists *state) {
    if (!state->row_cells) return true;
    state->row_cells = 0;
    return gw_take_row_end(state->reader, 0, state->cell_end);
}

static bool take_mark(lists *state) {
    uint8_t mark = *state->input->at;
    if (mark == '|' || (state->depth && !state->after_item)) return refuse(state, "a cell");
    state->input->at++;
    state->after_item = false;
    state->comma = true;
    return mark != ';' || end_row(state);
}

static bool open_list(lists *state) {
    if (state->complete) return refuse_extra(state);
    if (state->cell_depth && state->depth == state->cell_depth) return refuse(state, "a cell, not a deeper list");
    if (state->depth == GW_MAX_NESTING)
        return gw_refuse(&state->reader->syntax, GW_OVERSIZED, gw_input_here(state->input),
                         "found another bracket, expected lists nested at most %d deep", GW_MAX_NESTING);
    uint8_t bracket = *state->input->at++;
    state->closers[++state->depth] = bracket == '[' ? ']' : bracket == '{' ? '}' : ')';
    state->keyed[state->depth] = state->after_item = false;
    state->empty = true;
    state->open_line = state->input->line;
    return true;
}

static bool refuse_unclosed(lists *state) {
    const char expected[] = {'\'', (char)state->closers[state->depth], '\'', '\0'};
    return refuse(state, expected);
}

static bool close_list(lists *state) {
    uint8_t bracket = *state->input->at;
    if (!state->depth && !(bracket == ')' && state->reader->in_call)) return refuse_extra(state);
    if (state->depth && bracket != state->closers[state->depth]) return refuse_unclosed(state);
    if (state->empty) return refuse(state, "a cell: this list is empty");
    state->input->at++;
    state->after_item = true;
    state->complete |= state->depth < state->cell_depth || state->row_strings;
    state->depth -= state->depth > 0;
    return end_row(state);
}

/* Whether another list follows the one that the input is in, as when a program prints a row to a line. */
static bool has_sibling(const gw_input *input, const uint8_t *limit) {
    const uint8_t *closer = gw_skip(input->format, input->at, limit, UINT8_MAX & ~GW_CLOSE);
    const uint8_t *next = gw_skip(input->format, closer + 1, limit, GW_PADDING | GW_BREAK | GW_MARK);
    return next < limit && input->format->classes[*gw_skip_maker(input->format, next, limit)] == GW_OPEN;
}

/* The first cell shows how the lists are laid out. */
static void find_layout(lists *state, const uint8_t *limit) {
    int outer = state->depth - 1;
    bool in_call = state->closers[outer] == ')' && state->closers[state->depth] != ')';
    state->cell_depth = state->depth;
    state->flat = (!outer || in_call || state->keyed[outer]) && !has_sibling(state->input, limit);
    state->row_strings = state->flat && gw_input_class(state->input) == GW_QUOTE;
    gw_sheet *sheet = &state->reader->readings[GW_HEADLESS].sheet;
    const int64_t *size = state->reader->declared;
    int32_t most = sheet->format->max_side;
    if (state->flat && !state->row_strings && sheet->wanted_cols == GW_ANY && size[0] > 0 && size[1] > 0 &&
        size[0] <= most && size[1] <= most) {
        sheet->wanted_rows = size[0];
        sheet->wanted_cols = size[1];
        sheet->why = " as declared";
    }
}

/* Ends the row if a line end did, and checks what stood between its last cell and the next. */
static bool follow_cell(lists *state) {
    gw_place place = gw_input_here(state->input);
    if (state->row_cells && place.line > state->cell_end.line) {
        bool wrapped = state->comma || (state->wraps && place.column > 1);
        if (state->flat || !wrapped) return end_row(state);
    }
    if (state->row_cells == 1) state->row_commas = state->comma;
    if (!state->row_cells || state->comma == state->row_commas) return true;
    return refuse(state, state->comma ? "no comma before it, as in the rest of the row" : "a comma before it");
}

/* An unquoted word that shares its row with no other is a number all the same, unless it has a line to itself. */
static bool is_alone(const lists *state, const gw_word *word, const uint8_t *limit) {
    const gw_format *format = state->input->format;
    if (state->row_cells) return false;
    int between = word->quoted ? GW_PADDING | GW_BREAK | GW_MARK : GW_PADDING;
    return format->classes[*gw_skip(format, state->input->at, limit, between)] == (word->quoted ? GW_CLOSE : GW_BREAK);
}

static bool take_cell(lists *state, const uint8_t *limit) {
    gw_input *input = state->input;
    if (!state->cell_depth && state->depth) find_layout(state, limit);
    if (state->complete || !state->depth) return refuse_extra(state);
    bool field = state->keyed[state->depth] && !state->row_strings;
    if (state->depth != state->cell_depth || field) return refuse(state, "a row in brackets");
    if (!follow_cell(state)) return false;
    if (!state->row_cells) state->wraps = input->line == state->open_line;
    const uint8_t *bare = gw_is_digit(*input->at) ? input->at : gw_skip_scalar_type(input->format, input->at, limit);
    bool typed = bare > input->at;
    input->at = bare;
    gw_word word = {.separator = ' ', .in_code = true};
    int64_t reach = gw_input_offset(input, limit);
    if (!gw_word_scan(input, &word, &state->reader->syntax)) return false;
    word.alone = is_alone(state, &word, input->at + (reach - gw_input_offset(input, input->at)));
    state->cell_end = gw_input_here(input);
    input->at += typed && *input->at == ')';
    state->empty = state->comma = false;
    state->after_item = true;
    if (state->row_strings) state->reader->declared[1] = -1; /* A string's room says nothing of its length. */
    if (state->row_strings) return gw_take_row_string(state->reader, &word);
    state->row_cells++;
    return gw_take_word(state->reader, &word);
}

/* Takes a cell, or passes a bit of program that says nothing about the board. */
static bool take_word(lists *state, const uint8_t *limit) {
    const gw_format *format = state->input->format;
    const uint8_t *at = state->input->at;
    if (gw_is_digit(*at) || gw_skip_scalar_type(format, at, limit) > at) return take_cell(state, limit);
    const uint8_t *after = gw_skip_maker(format, at, limit);
    if (after > at && !gw_check_maker(state->input, after, &state->reader->syntax)) return false;
    if (after == at && !state->cell_depth) {
        after = gw_skip_key(format, at, limit);
        state->keyed[state->depth] |= after > at;
    } else if (after == at && state->depth < state->cell_depth) {
        after = gw_skip_array_note(format, at, limit);
        state->after_item |= after > at;
    }
    state->input->at = after;
    return after > at || take_cell(state, limit);
}

bool gw_read_lists(gw_reader *reader) {
    lists state = {.reader = reader, .input = &reader->input};
    for (bool fine = true; fine;) {
        const uint8_t *limit = pass_filler(&state);
        switch (gw_input_class(state.input)) {
        case 0: return !state.depth || refuse_unclosed(&state);
        case GW_MARK: fine = take_mark(&state); break;
        case GW_OPEN: fine = open_list(&state); break;
        case GW_CLOSE: fine = close_list(&state); break;
        default: fine = take_word(&state, limit); break;
        }
    }
    return false;
}
