#include "support.h"

#include <string.h>

#include "core/text/read.h"

static gw_format *blocks_format(void) {
    gw_format *format = calloc(1, sizeof *format);
    if (!format) abort();
    format->header = GW_HEADER_COUNT;
    format->spaced = format->numbers = true;
    gw_format_finish(format);
    return format;
}

static gw_source source_of(const char *text) {
    return (gw_source){(const uint8_t *)text, strlen(text), NULL};
}

static void numbers_are_read_exactly(void **state) {
    (void)state;
    static const struct {
        const char *text;
        gw_number kind;
        int64_t value;
    } cases[] = {
        {"9007199254740993.0", GW_WHOLE, 9007199254740993},
        {"9223372036854775807", GW_WHOLE, INT64_MAX},
        {"-9223372036854775808", GW_WHOLE, INT64_MIN},
        {"1.024000000000000000000000e+03", GW_WHOLE, 1024},
        {"2000e-3", GW_WHOLE, 2},
        {"-0.", GW_WHOLE, 0},
        {"0e999999999999999999999", GW_WHOLE, 0},
        {"9223372036854775808", GW_TOO_LARGE, 0},
        {"1e19", GW_TOO_LARGE, 0},
        {"2001e-3", GW_FRACTION, 0},
        {".5", GW_FRACTION, 0},
        {"1.1e3", GW_ROUNDED, 0},
        {"010", GW_ZERO_LED, 0},
        {"0x10", GW_NOT_A_NUMBER, 0},
        {"1e", GW_NOT_A_NUMBER, 0},
        {"-.", GW_NOT_A_NUMBER, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int64_t value = 0;
        assert_int_equal(gw_read_number((const uint8_t *)cases[i].text, strlen(cases[i].text), 0, &value),
                         cases[i].kind);
        assert_int_equal(value, cases[i].value);
    }
}

static void cells_take_the_narrowest_width(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int width;
        int64_t last;
    } cases[] = {
        {"2\n1 2 3\n1 2 127\n", 1, 127},
        {"2\n1 2 3\n1 2 128\n", 2, 128},
        {"2\n1 2 3\n300 9999999 12345678\n", 4, 12345678},
        {"2\n1 2 3\n1 300 123456789012345678\n", 8, 123456789012345678},
        {"[[1, 2, 3], [1, 2, -32769]]", 4, -32769},
    };
    gw_format *format = blocks_format();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        gw_budget budget;
        gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
        gw_source source = source_of(cases[i].text);
        gw_reader reader;
        assert_int_equal(gw_read(&reader, format, &source, GW_HEADER_IF_IT_FITS, &budget), GW_OK);
        const gw_grid *grid = &reader.board->cells.grid;
        assert_int_equal(grid->width, cases[i].width);
        assert_int_equal(gw_grid_get(grid, 2), 3);
        assert_int_equal(gw_grid_get(grid, 5), cases[i].last);
        gw_reader_release(&reader);
    }
    free(format);
}

/* Never a refusal: the reading that ran out might have been the right one. */
static void too_little_memory_is_reported_and_leaks_nothing(void **state) {
    (void)state;
    static const char *const texts[] = {"2\n1 2 3\n1 2 300\n", "\xC3\xA9t\xC3\xA9\n2 1 2 3  1 2   300"};
    gw_format *format = blocks_format();
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        gw_status status = GW_OUT_OF_MEMORY;
        for (size_t bytes = 0; status == GW_OUT_OF_MEMORY; bytes += 8) {
            gw_budget budget;
            gw_budget_init(&budget, INFINITY, bytes, NULL);
            gw_source source = source_of(texts[i]);
            gw_reader reader;
            status = gw_read(&reader, format, &source, GW_HEADER_IF_IT_FITS, &budget);
            if (status == GW_OK) assert_int_equal(reader.board->cells.count, 6);
            gw_reader_release(&reader);
            assert_int_equal(atomic_load(&budget.memory_used), 0);
        }
        assert_int_equal(status, GW_OK);
    }
    free(format);
}

enum { PIECES = 50000 };

typedef struct repeated {
    gw_source source;
    const char *piece;
    int given;
} repeated;

static gw_status repeat(gw_source *source) {
    repeated *text = (repeated *)source;
    source->bytes = (const uint8_t *)text->piece;
    source->length = text->given++ < PIECES ? strlen(text->piece) : 0;
    return GW_OK;
}

static const char *const regular_blocks[] = {"1 2 3\n", "[1, 2, 3], ", "\"1\";\"2\";\"3\"\r\n\r\n"};

static void regular_text_takes_few_places(void **state) {
    (void)state;
    static const gw_place last_places[] = {{PIECES, 5}, {1, 11 * PIECES - 3}, {2 * PIECES - 1, 10}};
    gw_format *format = blocks_format();
    for (size_t i = 0; i < sizeof regular_blocks / sizeof *regular_blocks; i++) {
        repeated text = {{NULL, 0, repeat}, regular_blocks[i], 0};
        gw_budget budget;
        gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
        gw_reader reader;
        assert_int_equal(gw_read(&reader, format, &text.source, GW_HEADER_NEVER, &budget), GW_OK);
        const gw_sheet *sheet = reader.board;
        assert_in_range(sheet->places.count, 1, 3);
        gw_grid grid = {PIECES, GW_TEXT_FIELDS, 1, sheet->cells.grid.cells};
        gw_place place;
        assert_true(gw_places_find(sheet->places.spans, sheet->places.count, &sheet->layout, format, &grid, PIECES - 1,
                                   2, &place));
        assert_int_equal(place.line, last_places[i].line);
        assert_int_equal(place.column, last_places[i].column);
        gw_reader_release(&reader);
    }
    free(format);
}

static bool is_half_read(void *text) {
    return ((repeated *)text)->given >= PIECES / 2;
}

static void an_interrupt_stops_the_reading(void **state) {
    (void)state;
    gw_format *format = blocks_format();
    for (size_t i = 0; i < sizeof regular_blocks / sizeof *regular_blocks; i++) {
        repeated text = {{NULL, 0, repeat}, regular_blocks[i], 0};
        gw_interrupt interrupt;
        gw_interrupt_init(&interrupt, is_half_read, &text);
        gw_budget budget;
        gw_budget_init(&budget, INFINITY, GW_DEFAULT_MEMORY, &interrupt);
        gw_reader reader;
        assert_int_equal(gw_read(&reader, format, &text.source, GW_HEADER_IF_IT_FITS, &budget), GW_INTERRUPTED);
        assert_int_equal(text.given, PIECES / 2);
        gw_reader_release(&reader);
        assert_int_equal(atomic_load(&budget.memory_used), 0);
    }
    free(format);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_exactly),
        cmocka_unit_test(cells_take_the_narrowest_width),
        cmocka_unit_test(too_little_memory_is_reported_and_leaks_nothing),
        cmocka_unit_test(regular_text_takes_few_places),
        cmocka_unit_test(an_interrupt_stops_the_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
