#include "core/text/places.h"

static gw_place plus(gw_place place, gw_place step, int64_t times) {
    return (gw_place){place.line + step.line * times, place.column + step.column * times};
}

static bool same(gw_place first, gw_place second) {
    return first.line == second.line && first.column == second.column;
}

static gw_status add_span(gw_places *places, gw_budget *budget, gw_span span) {
    if (!places->spans || places->count == places->capacity) {
        size_t capacity = places->capacity * 2 + 2;
        gw_span *spans = gw_resize(budget, places->spans, capacity, sizeof *spans);
        if (!spans) return GW_OUT_OF_MEMORY;
        places->spans = spans;
        places->capacity = capacity;
    }
    places->spans[places->count++] = span;
    places->within = 1;
    places->group_start = span.place;
    return GW_OK;
}

/* A span learns its step from its second cell, and its group and leap from the first cell that is out of step. */
static bool extend(gw_places *places, gw_span *span, gw_place place) {
    if (span->count == 1) span->step = plus(place, span->place, -1);
    bool in_step = same(place, plus(places->group_start, span->step, places->within));
    if (!span->group && !in_step) {
        span->group = span->count;
        span->leap = plus(place, span->place, -1);
    }
    if (places->within == span->group) {
        if (!same(place, plus(places->group_start, span->leap, 1))) return false;
        places->group_start = place;
        places->within = 0;
    } else if (!in_step) {
        return false;
    }
    places->within++;
    span->count++;
    return true;
}

gw_status gw_places_note(gw_places *places, gw_budget *budget, int64_t index, gw_place place, uint64_t kind) {
    gw_span *last = places->count ? &places->spans[places->count - 1] : NULL;
    if (last && !last->spelled && last->first + last->count == index && extend(places, last, place)) return GW_OK;
    if (!gw_places_have_room(places)) {
        if (!places->seen) places->seen = gw_allocate_zeroed(budget, GW_CELL_KINDS, 1);
        if (!places->seen) return GW_OUT_OF_MEMORY;
        if (places->seen[kind % GW_CELL_KINDS]) return GW_OK;
        places->seen[kind % GW_CELL_KINDS] = true;
    }
    return add_span(places, budget, (gw_span){.first = index, .count = 1, .place = place});
}

gw_status gw_places_note_rows(gw_places *places, gw_budget *budget, int64_t index, int64_t rows, int64_t cols,
                              int64_t line, int gap) {
    return add_span(places, budget, (gw_span){index, rows * cols, cols, {line, 1}, {0, gap}, {1, 0}, true});
}

void gw_places_release(gw_places *places, gw_budget *budget) {
    gw_release(budget, places->spans);
    gw_release(budget, places->seen);
    *places = (gw_places){0};
}

/* The characters that the cells before this one in its row take up. */
static int64_t spelled_before(const gw_format *format, const gw_grid *grid, int32_t row, int32_t col) {
    int64_t length = 0;
    for (int32_t before = 0; before < col; before++) {
        char digits[GW_SPELLING_LENGTH];
        int64_t value = gw_grid_get(grid, gw_grid_index(grid, row, before));
        length += gw_symbol_for(format, value) ? 1 : gw_put_decimal(value, digits);
    }
    return length;
}

bool gw_places_find(const gw_span *spans, size_t count, const gw_layout *layout, const gw_format *format,
                    const gw_grid *grid, int32_t row, int32_t col, gw_place *place) {
    if (col < GW_TEXT_FIELDS) col += layout->shifts[col];
    int64_t index = layout->origin + row * layout->stride + col;
    while (count && spans[count - 1].first > index) count--;
    *place = layout->start;
    if (!count) return false;
    const gw_span *span = &spans[count - 1];
    bool exact = index < span->first + span->count;
    int64_t position = exact ? index - span->first : span->count - 1;
    int64_t group = span->group ? span->group : span->count;
    *place = plus(plus(span->place, span->step, position % group), span->leap, position / group);
    if (exact && span->spelled) place->column += spelled_before(format, grid, row, col);
    return exact;
}
