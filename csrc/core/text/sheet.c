#include "core/text/sheet.h"

#include <inttypes.h>

static int64_t lesser(int64_t first, int64_t second) {
    return first < second ? first : second;
}

static int64_t greater(int64_t first, int64_t second) {
    return first > second ? first : second;
}

void gw_sheet_open(gw_sheet *sheet, const gw_format *format, gw_budget *budget, gw_refusal *refusal) {
    bool blocks = format->header == GW_HEADER_COUNT;
    *sheet = (gw_sheet){
        .format = format,
        .refusal = refusal,
        .wanted_rows = format->rows ? format->rows : GW_ANY,
        .wanted_cols = blocks         ? GW_TEXT_FIELDS
                       : format->cols ? format->cols
                                      : GW_ANY,
        .why = blocks || format->rows ? "" : " as in the rows above",
        .cells = {.budget = budget, .grid.width = 1},
        .left = INT32_MAX,
        .narrowest = INT32_MAX,
    };
}

void gw_sheet_release(gw_sheet *sheet) {
    gw_cells_release(&sheet->cells);
    gw_places_release(&sheet->places, sheet->cells.budget);
}

static int64_t most_rows(const gw_format *format) {
    return format->header == GW_HEADER_COUNT ? GW_MAX_LIST_ROWS : format->max_side;
}

int64_t gw_sheet_room(const gw_sheet *sheet) {
    return (sheet->wanted_rows == GW_ANY ? most_rows(sheet->format) : sheet->wanted_rows) - sheet->rows;
}

int64_t gw_sheet_waiting_rows(const gw_sheet *sheet) {
    const gw_blank_rows *waiting = &sheet->waiting;
    bool empty = !sheet->separator;
    bool just_space =
        waiting->separator == '\t' && !empty && (sheet->separator != '\t' || waiting->width < sheet->right);
    return just_space ? 0 : waiting->count;
}

static bool store(gw_sheet *sheet, int64_t value, gw_place place) {
    enum { FIELD_KINDS = 17 };
    bool inside_block = sheet->format->header == GW_HEADER_COUNT && sheet->cells.count % GW_TEXT_FIELDS;
    sheet->kind = (inside_block ? (sheet->kind + 1) * FIELD_KINDS : 0) + (uint64_t)value;
    gw_status status =
        gw_places_note(&sheet->places, sheet->cells.budget, (int64_t)sheet->cells.count, place, sheet->kind);
    return gw_succeeded(sheet->refusal, status == GW_OK ? gw_cells_add(&sheet->cells, value) : status);
}

/* They are taken to stand a character apart, from `place` on. */
static bool store_blanks(gw_sheet *sheet, int64_t count, gw_place place) {
    for (int64_t i = 0; i < count; i++)
        if (!store(sheet, sheet->format->blank, gw_place_after(place, i))) return false;
    return true;
}

bool gw_sheet_refuse_extra(gw_sheet *sheet, const char *found, gw_place place) {
    const char *name = gw_row_name(sheet->format);
    if (sheet->wanted_rows == GW_ANY)
        return gw_refuse(sheet->refusal, GW_OVERSIZED, place, "found another %s, expected at most %" PRId64 " %ss",
                         name, most_rows(sheet->format), name);
    return gw_refuse(sheet->refusal, GW_INVALID, place, "found %s, expected no extra data after %" PRId64 " %s%s%s",
                     found, sheet->wanted_rows, name, gw_plural(sheet->wanted_rows), sheet->why);
}

static bool begin_row(gw_sheet *sheet, uint8_t separator, gw_place place) {
    if (!sheet->layout.start.line) sheet->layout.start = place;
    if (sheet->separator != '\t') sheet->separator = separator;
    int64_t between = gw_sheet_waiting_rows(sheet);
    if (!sheet->rows) {
        sheet->above = sheet->waiting;
        sheet->above.count = between;
        between = 0;
    }
    sheet->waiting.count = 0;
    if (between >= gw_sheet_room(sheet)) return gw_sheet_refuse_extra(sheet, "another row", place);
    for (int64_t i = 0; i < between; i++, sheet->rows++)
        if (!store_blanks(sheet, sheet->stride, (gw_place){sheet->waiting.place.line + i, 1}) ||
            !gw_succeeded(sheet->refusal, gw_budget_poll(sheet->cells.budget)))
            return false;
    return true;
}

/* Where the format has no blank cell, blanks can only be a margin, which is the same for every row. */
static bool is_margin(gw_sheet *sheet, int64_t blanks, uint8_t separator, gw_place place) {
    if (!sheet->col && !sheet->rows && !sheet->one_line) sheet->indent = sheet->margin_binds ? sheet->margin : blanks;
    if (sheet->col ? !blanks : blanks == sheet->indent) return true;
    if (separator == '\t' && sheet->wanted_cols != GW_ANY && !sheet->one_line) return true; /* The count will tell. */
    if (!sheet->col && separator == ' ') return true;
    bool in_first_row = !sheet->col && blanks < sheet->indent;
    return gw_refuse(sheet->refusal, GW_INVALID,
                     in_first_row ? (gw_place){sheet->layout.start.line, 1} : gw_place_after(place, -1),
                     "found a blank cell, expected a value: no cell of this puzzle is empty");
}

static int64_t expected_width(const gw_sheet *sheet) {
    return sheet->wanted_cols == GW_ANY ? sheet->stride : sheet->wanted_cols;
}

static bool refuse_width(gw_sheet *sheet, gw_place place, const char *more, int64_t found, int64_t expected) {
    bool blocks = sheet->format->header == GW_HEADER_COUNT;
    return gw_refuse(sheet->refusal, GW_INVALID, place, "found %s%" PRId64 " %s%s in this row, expected %" PRId64 "%s",
                     more, found, blocks ? "number" : "cell", gw_plural(found), expected, blocks ? "" : sheet->why);
}

static int64_t wanted_cells(const gw_sheet *sheet) {
    return sheet->wanted_rows == GW_ANY ? 0 : sheet->wanted_rows * sheet->wanted_cols;
}

/* A row that is too long is counted to its end, for the message, unless it passes any length that could be right. */
static bool is_within_reach(gw_sheet *sheet, gw_place place) {
    int64_t reach = (int64_t)2 * GW_MAX_SIDE + (sheet->rows ? 0 : wanted_cells(sheet));
    if (!sheet->rows && sheet->wanted_cols == GW_ANY) {
        if (sheet->col <= reach && sheet->col - sheet->left <= sheet->format->max_side) return true;
        return gw_refuse(sheet->refusal, GW_OVERSIZED, place, "found another cell, expected at most %d in a row",
                         sheet->format->max_side);
    }
    return sheet->col <= reach ||
           refuse_width(sheet, sheet->excess.line ? sheet->excess : place, "more than ", reach, expected_width(sheet));
}

bool gw_sheet_put(gw_sheet *sheet, int64_t blanks, uint8_t separator, int64_t value, gw_place place) {
    if (!sheet->col && !begin_row(sheet, separator, place)) return false;
    if (!sheet->format->has_blank) {
        if (!is_margin(sheet, blanks, separator, place)) return false;
        blanks = 0;
    }
    sheet->left = lesser(sheet->left, sheet->col + blanks);
    sheet->col += blanks + 1;
    sheet->values++;
    sheet->spells_blank |= value == sheet->format->blank;
    bool beyond =
        (sheet->rows && sheet->col > sheet->stride) ||
        (sheet->wanted_cols != GW_ANY && greater(sheet->col, sheet->right) - sheet->left > sheet->wanted_cols);
    if (beyond && !sheet->excess.line) sheet->excess = place;
    if (!is_within_reach(sheet, place)) return false;
    return store_blanks(sheet, blanks, gw_place_after(place, -blanks)) && store(sheet, value, place);
}

/* Takes the first row as the whole board. */
static bool fold(gw_sheet *sheet, int64_t width, gw_place place) {
    int64_t wanted = wanted_cells(sheet);
    if (sheet->col > wanted || width < wanted) {
        if (!sheet->one_line) return refuse_width(sheet, sheet->excess, "", sheet->col, sheet->wanted_cols);
        return gw_refuse(sheet->refusal, GW_INVALID, place,
                         "found %" PRId64 " value%s after the header, expected %" PRId64, sheet->col,
                         gw_plural(sheet->col), wanted);
    }
    int64_t missing = wanted - sheet->col;
    sheet->rows = sheet->wanted_rows;
    sheet->stride = sheet->right = sheet->narrowest = sheet->wanted_cols;
    sheet->col = sheet->left = 0;
    return store_blanks(sheet, missing, gw_place_after(place, 1 - missing));
}

static void note_width(gw_sheet *sheet, int64_t width, gw_place end) {
    if (!sheet->rows) sheet->first_width = width;
    if (width == sheet->first_width || sheet->odd_width) return;
    sheet->odd_width = width;
    sheet->odd_end = end;
}

bool gw_sheet_end_row(gw_sheet *sheet, int64_t blanks, gw_place place) {
    int64_t width = sheet->col + (sheet->format->has_blank ? blanks : 0);
    if (!sheet->rows && (sheet->one_line || sheet->excess.line)) return fold(sheet, width, place);
    if (sheet->excess.line) return refuse_width(sheet, sheet->excess, "", sheet->col, expected_width(sheet));
    if (!sheet->rows)
        sheet->stride =
            lesser(width, sheet->left + (sheet->wanted_cols == GW_ANY ? GW_MAX_SIDE + 1 : sheet->wanted_cols));
    note_width(sheet, width, place);
    sheet->right = greater(sheet->right, sheet->col);
    if (lesser(width, sheet->stride) < sheet->narrowest) {
        sheet->narrowest = lesser(width, sheet->stride);
        sheet->narrowest_end = place;
    }
    int64_t least = greater(sheet->right, sheet->wanted_cols);
    if (sheet->narrowest < least) return refuse_width(sheet, sheet->narrowest_end, "", sheet->narrowest, least);
    int64_t missing = sheet->stride - sheet->col;
    gw_place after = gw_place_after(place, 1 - greater(1, width - sheet->col));
    sheet->rows++;
    sheet->col = 0;
    return store_blanks(sheet, missing, after);
}

void gw_sheet_blank_row(gw_sheet *sheet, int64_t width, uint8_t separator, gw_place place) {
    gw_blank_rows *waiting = &sheet->waiting;
    if (!sheet->format->has_blank) return;
    if (!waiting->count) *waiting = (gw_blank_rows){.separator = separator, .place = place};
    waiting->width = greater(waiting->width, width);
    waiting->count++;
}
