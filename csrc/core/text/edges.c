/* Decides which of a sheet's blank edge rows and columns belong to the board. */
#include <inttypes.h>

#include "core/text/sheet.h"

static void note_ambiguity(gw_sheet *sheet, gw_place place, const char *edge) {
    if (sheet->ambiguity.status != GW_OK) return;
    gw_refuse(&sheet->ambiguity, GW_INVALID, place,
              "found a wholly blank %s at the edge, which is ambiguous: expected a size header in the first cell to "
              "say whether it "
              "is part of the board, or %" PRId64 " in one of its cells",
              edge, sheet->format->blank);
}

static bool settle_free_rows(gw_sheet *sheet, gw_place end) {
    bool blank = sheet->above.count || gw_sheet_waiting_rows(sheet);
    if (blank) note_ambiguity(sheet, sheet->above.count ? sheet->above.place : sheet->waiting.place, "row");
    if (sheet->rows) return true;
    *sheet->refusal = sheet->ambiguity;
    return !blank && gw_refuse(sheet->refusal, GW_INVALID, end, "found an empty text, expected %s",
                               sheet->format->header == GW_HEADER_COUNT ? "blocks" : "a board");
}

/* Blank rows make up the wanted number, those next to the header first. */
static bool settle_wanted_rows(gw_sheet *sheet, gw_place end, int64_t *above, int64_t *below) {
    *above = sheet->above.count;
    *below = gw_sheet_waiting_rows(sheet);
    int64_t missing = gw_sheet_room(sheet);
    int64_t found = sheet->rows + *above + *below;
    if (found < sheet->wanted_rows)
        return gw_refuse(sheet->refusal, GW_INVALID, end,
                         "found the end of the text after %" PRId64 " %s%s, expected %" PRId64 "%s", found,
                         gw_row_name(sheet->format), gw_plural(found), sheet->wanted_rows, sheet->why);
    if (*above > missing) *above = missing;
    *below = missing - *above;
    return true;
}

/* The board starts under its header, as nearly as its cells allow. */
static bool settle_wanted_cols(gw_sheet *sheet, int64_t *left) {
    int64_t least = sheet->right - sheet->wanted_cols;
    int64_t most = sheet->narrowest - sheet->wanted_cols;
    if (most > sheet->left) most = sheet->left;
    *left = sheet->margin > most ? most : sheet->margin < least ? least : sheet->margin;
    if (*left <= sheet->margin || !sheet->margin_binds) return true;
    return gw_refuse(sheet->refusal, GW_INVALID, sheet->narrowest_end,
                     "found %" PRId64 " cells in a row, expected %" PRId64 "%s", sheet->right - sheet->margin,
                     sheet->wanted_cols, sheet->why);
}

/* Blank cells are cells. But in a sheet that has them only at its edges, they may be indentation, or a separator after
 * every cell. Tabs are taken for that if the rest is square or spells its empty cells out; marks are too doubtful. */
static void settle_free_cols(gw_sheet *sheet, int64_t *left, int64_t *cols) {
    int64_t filled = sheet->right - sheet->left;
    *cols = sheet->narrowest;
    if (filled == *cols) return;
    bool only_at_edges = sheet->values == sheet->rows * filled;
    bool square_without = only_at_edges && sheet->rows == filled;
    bool spelled_out = only_at_edges && sheet->spells_blank;
    if (sheet->separator == '\t' && (spelled_out || (square_without && !sheet->tabs_are_cells))) {
        *left = sheet->left;
        *cols = filled;
        if (!spelled_out) sheet->blank_column = GW_COLUMN_DROPPED;
        return;
    }
    if (sheet->rows != *cols || spelled_out) sheet->blank_column = GW_COLUMN_KEPT;
    gw_place place = sheet->left ? (gw_place){sheet->layout.start.line, 1} : sheet->narrowest_end;
    if (square_without) note_ambiguity(sheet, place, "column");
}

/* Spare separators after a row are harmless, unless blanks are cells: then one may have pushed a cell along. */
static bool check_even_rows(gw_sheet *sheet, int64_t cols) {
    return !sheet->odd_width || sheet->values == sheet->rows * cols ||
           gw_refuse(sheet->refusal, GW_INVALID, sheet->odd_end,
                     "found %" PRId64 " cell%s in this row, blank ones included, expected %" PRId64 " as in the first",
                     sheet->odd_width, gw_plural(sheet->odd_width), sheet->first_width);
}

bool gw_sheet_finish(gw_sheet *sheet, gw_place end) {
    int64_t above = 0, below = 0, left = 0, cols = sheet->wanted_cols;
    if (!(sheet->wanted_rows == GW_ANY ? settle_free_rows(sheet, end) : settle_wanted_rows(sheet, end, &above, &below)))
        return false;
    if (cols == GW_ANY)
        settle_free_cols(sheet, &left, &cols);
    else if (sheet->rows && !settle_wanted_cols(sheet, &left))
        return false;
    if (!check_even_rows(sheet, cols)) return false;
    if (sheet->wanted_cols == GW_ANY && cols > sheet->format->max_side)
        return gw_refuse(sheet->refusal, GW_OVERSIZED, sheet->narrowest_end,
                         "found %" PRId64 " cells in a row, expected at most %d", cols, sheet->format->max_side);
    gw_cells *cells = &sheet->cells;
    int64_t blank = sheet->format->blank;
    gw_cells_crop(cells, (size_t)sheet->stride, (size_t)left, (size_t)cols);
    if (!gw_succeeded(sheet->refusal, gw_cells_insert(cells, 0, (size_t)(above * cols), blank)) ||
        !gw_succeeded(sheet->refusal, gw_cells_insert(cells, cells->count, (size_t)(below * cols), blank)))
        return false;
    gw_cells_trim(cells);
    if (!sheet->layout.start.line) sheet->layout.start = sheet->waiting.place;
    sheet->layout.stride = sheet->stride;
    sheet->layout.origin = left - above * sheet->stride;
    sheet->shape = (gw_grid){(int32_t)(above + sheet->rows + below), (int32_t)cols, cells->grid.width, NULL};
    return true;
}
