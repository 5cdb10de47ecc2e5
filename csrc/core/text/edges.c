/* Decides which of a sheet's blank edge rows and columns belong to the board. */
#include <inttypes.h>

#include "core/text/sheet.h"

static bool refuse_ambiguous(gw_sheet *sheet, gw_place place, const char *edge) {
    return gw_refuse(
        sheet->refusal, GW_INVALID, place,
        "found a wholly blank %s at the edge, which is ambiguous: expected a size header to say whether it "
        "is part of the board, or %" PRId64 " in one of its cells",
        edge, sheet->format->blank);
}

/* Blank rows make up the wanted number, those next to the header first. */
static bool settle_rows(gw_sheet *sheet, gw_place end, int64_t *above, int64_t *below) {
    *above = sheet->above.count;
    *below = gw_sheet_waiting_rows(sheet);
    if (sheet->wanted_rows == GW_ANY) {
        if (*above || *below) return refuse_ambiguous(sheet, *above ? sheet->above.place : sheet->waiting.place, "row");
        return sheet->rows || gw_refuse(sheet->refusal, GW_INVALID, end, "found an empty text, expected %s",
                                        sheet->format->header == GW_HEADER_COUNT ? "blocks" : "a board");
    }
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
static bool settle_free_cols(gw_sheet *sheet, int64_t *left, int64_t *cols) {
    int64_t filled = sheet->right - sheet->left;
    *cols = sheet->narrowest;
    if (filled == *cols) return true;
    bool only_at_edges = sheet->values == sheet->rows * filled;
    bool square_without = only_at_edges && sheet->rows == filled;
    bool spelled_out = only_at_edges && sheet->spells_blank;
    if (sheet->separator == '\t' && (square_without || spelled_out)) {
        *left = sheet->left;
        *cols = filled;
        return true;
    }
    sheet->blank_column = sheet->rows != *cols || spelled_out;
    gw_place place = sheet->left ? (gw_place){sheet->layout.start.line, 1} : sheet->narrowest_end;
    return !square_without || refuse_ambiguous(sheet, place, "column");
}

bool gw_sheet_finish(gw_sheet *sheet, gw_place end) {
    int64_t above = 0, below = 0, left = 0, cols = sheet->wanted_cols;
    if (!settle_rows(sheet, end, &above, &below)) return false;
    if (sheet->rows && !(cols == GW_ANY ? settle_free_cols(sheet, &left, &cols) : settle_wanted_cols(sheet, &left)))
        return false;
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
