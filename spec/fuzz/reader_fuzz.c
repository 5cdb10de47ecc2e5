/* Feeds the reader any bytes. Besides not crashing, it must give the same outcome however the text is cut into pieces,
 * point only at places that the text has, and read back what the writer makes of the board.
 *
 * The first byte picks the format, the second what is said of the header, and the third the size of the pieces. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/read.h"
#include "core/text/write.h"

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *condition) {
    if (holds) return;
    (void)fprintf(stderr, "does not hold: %s\n", condition);
    abort();
}

enum { SETTINGS = 3, FORMATS = 9 };

static const gw_format descriptions[FORMATS] = {
    {.header = GW_HEADER_SIDE,
     .max_side = 64,
     .spaced = true,
     .numbers = true,
     .has_blank = true,
     .symbol_count = 1,
     .symbols = {{'#', GW_WALL}}},
    {.header = GW_HEADER_SIZE,
     .max_side = GW_MAX_SIDE,
     .numbers = true,
     .narrow = true,
     .symbol_count = 1,
     .symbols = {{'H', GW_HOLE}}},
    {.header = GW_HEADER_COUNT, .max_side = GW_MAX_SIDE, .spaced = true, .numbers = true, .columns = {"t", "x", "y"}},
    {.header = GW_HEADER_SIDE,
     .max_side = GW_MAX_SIDE,
     .spaced = true,
     .numbers = true,
     .narrow = true,
     .has_blank = true},
    {.header = GW_HEADER_NONE,
     .rows = 3,
     .cols = 3,
     .max_side = 3,
     .spaced = true,
     .numbers = true,
     .narrow = true,
     .has_blank = true},
    {.header = GW_HEADER_SIZE,
     .max_side = 5,
     .narrow = true,
     .symbol_count = 6,
     .symbols = {{'.', 0}, {'#', -1}, {'0', 7}, {'1', 1000}, {'a', 1}, {'A', 2}}},
    {.header = GW_HEADER_NONE,
     .max_side = 9,
     .narrow = true,
     .symbol_count = 7,
     .symbols = {{',', 0}, {'[', 1}, {'"', 2}, {'-', 3}, {'`', 4}, {'/', 5}, {0x2588, 6}}},
    {.header = GW_HEADER_NONE,
     .max_side = 9,
     .spaced = true,
     .numbers = true,
     .has_blank = true,
     .blank = 300,
     .symbol_count = 2,
     .symbols = {{'-', 12}, {'5', -7}}},
    {.header = GW_HEADER_COUNT, .max_side = GW_MAX_SIDE, .spaced = true, .numbers = true, .narrow = true},
};

typedef struct pieces {
    gw_source source;
    const uint8_t *next, *end;
    size_t size;
} pieces;

static gw_status next_piece(gw_source *source) {
    pieces *text = (pieces *)source;
    size_t size = source->bytes ? text->size : GW_SNIFF_LENGTH;
    source->bytes = text->next;
    source->length = (size_t)(text->end - text->next) < size ? (size_t)(text->end - text->next) : size;
    text->next += source->length;
    return GW_OK;
}

static gw_grid grid_of(const gw_sheet *sheet) {
    gw_grid grid = sheet->shape;
    REQUIRE(gw_grid_count(&grid) == sheet->cells.count);
    grid.cells = sheet->cells.count ? sheet->cells.grid.cells : (void *)"";
    return grid;
}

static bool same_board(const gw_sheet *first, const gw_sheet *second) {
    if (!first || !second) return first == second;
    gw_grid one = grid_of(first), other = grid_of(second);
    return gw_grid_equal(&one, &other);
}

static bool same_place(gw_place first, gw_place second) {
    return first.line == second.line && first.column == second.column;
}

static bool is_within(gw_place place, size_t length) {
    return place.line >= 1 && place.column >= 1 && (size_t)(place.line + place.column) <= length + 2 + GW_MAX_SIDE;
}

static gw_place last_place(const gw_sheet *sheet) {
    gw_grid grid = grid_of(sheet);
    gw_place place = sheet->layout.start;
    if (grid.rows)
        gw_places_find(sheet->places.spans, sheet->places.count, &sheet->layout, sheet->format, &grid, grid.rows - 1, 0,
                       &place);
    return place;
}

static void check_alike(const gw_reader *whole, const gw_reader *cut, size_t length) {
    REQUIRE(same_board(whole->board, cut->board) && same_board(whole->rival, cut->rival));
    REQUIRE(strcmp(whole->doubt, cut->doubt) == 0);
    if (whole->board) {
        REQUIRE(is_within(last_place(whole->board), length));
        REQUIRE(same_place(last_place(whole->board), last_place(cut->board)));
        return;
    }
    const gw_refusal *refusal = whole->refusal;
    REQUIRE(refusal->status == GW_INVALID || refusal->status == GW_OVERSIZED);
    REQUIRE(strstr(refusal->message, "found ") && strstr(refusal->message, "expected "));
    REQUIRE(is_within(refusal->place, length));
    REQUIRE(same_place(refusal->place, cut->refusal->place) && strcmp(refusal->message, cut->refusal->message) == 0);
}

static void check_round_trip(const gw_sheet *board, gw_budget *budget) {
    const gw_format *format = board->format;
    gw_grid grid = grid_of(board);
    gw_fault fault;
    REQUIRE(gw_format_allows(format, grid.rows, grid.cols, &fault) == GW_OK);
    char *text = malloc(gw_row_length_bound(format, &grid) * (size_t)grid.rows + (size_t)2 * GW_WRITE_SLACK);
    REQUIRE(text);
    size_t header = gw_write_header(format, grid.rows, grid.cols, text), body = 0;
    REQUIRE(gw_write_rows(format, &grid, 0, grid.rows, text + header, &body, &fault) == GW_OK);
    gw_source source = {(const uint8_t *)text, header + body, NULL};
    gw_reader again;
    REQUIRE(gw_read(&again, format, &source, GW_HEADER_IF_IT_FITS, budget) == GW_OK);
    REQUIRE(same_board(board, again.board) && !*again.doubt);
    gw_reader_release(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static gw_format formats[FORMATS];
    if (size < SETTINGS) return 0;
    gw_format *format = &formats[data[0] % FORMATS];
    if (!format->max_side) {
        *format = descriptions[data[0] % FORMATS];
        gw_format_finish(format);
    }
    gw_header_use use = (gw_header_use)(data[1] % (GW_HEADER_NEVER + 1));
    gw_budget budget;
    gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    gw_source source = {data + SETTINGS, size - SETTINGS, NULL};
    pieces text = {{NULL, 0, next_piece}, data + SETTINGS, data + size, data[2] % 16U + 1};

    gw_reader whole, cut;
    REQUIRE(gw_read(&whole, format, &source, use, &budget) == gw_read(&cut, format, &text.source, use, &budget));
    check_alike(&whole, &cut, size - SETTINGS);
    if (whole.board) check_round_trip(whole.board, &budget);
    gw_reader_release(&whole);
    gw_reader_release(&cut);
    REQUIRE(atomic_load(&budget.memory_used) == 0);
    return 0;
}
