#include "families/jump/field.h"

#include <stdlib.h>
#include <string.h>

#include "families/jump/arrivals.h"

enum { STRETCH = 128 * GW_ARRIVALS_BLOCK };

bool gw_field_plan(gw_field *field, const gw_jump_graph *graph) {
    const gw_jump_rules *rules = graph->rules;
    if (rules->wrap || graph->request->oracle || rules->offset_count > GW_FIELD_MAX_DIRECTIONS) return false;
    uint64_t down = 0, across = 0;
    for (uint32_t i = 0; i < rules->offset_count; i++) {
        uint64_t rows = (uint64_t)abs(rules->offsets[i].row), cols = (uint64_t)abs(rules->offsets[i].col);
        down = rows > down ? rows : down;
        across = cols > across ? cols : across;
    }
    uint64_t stride = (uint64_t)graph->cols + GW_JUMP_MAX_DIGIT * across;
    uint64_t margin = GW_JUMP_MAX_DIGIT * (down * stride + across), body = (uint64_t)graph->rows * stride;
    uint64_t size = margin + body + GW_ARRIVALS_BLOCK + margin;
    /* A field that is mostly margin would cost more than it saves. */
    if (size > 2 * (uint64_t)graph->cell_count + (1 << 17) || size >> GW_FIELD_INDEX_BITS) return false;
    *field = (gw_field){
        .size = size, .stride = stride, .first = margin, .end = margin + body, .direction_count = rules->offset_count};
    unsigned neighbours = 0; /* A bit for each cell of a 3x3 square. */
    for (uint32_t i = 0; i < rules->offset_count; i++) {
        gw_jump_place offset = rules->offsets[i];
        field->deltas[i] = offset.row * (int32_t)stride + offset.col;
        if (down == 1 && across == 1) neighbours |= 1U << (3 * offset.row + offset.col + 4);
    }
    field->standard = rules->offset_count == 4 && neighbours == 0252;
    return true;
}

/* Returns how many of the cells hold 1..9. It reads into a grid's slack, and writes zeros past the row's end. */
static uint32_t copy_row(const int8_t *cells, int32_t count, uint8_t *digits) {
    const lanes positions = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint32_t found = 0;
    for (int32_t done = 0; done < count; done += LANES) {
        lanes row = load(cells + done);
        lanes kept = (row > 0) & (positions < (int8_t)(count - done < LANES ? count - done : LANES));
        store(digits + done, row & kept);
        uint64_t halves[2];
        store(halves, kept & 1);
        found += (uint32_t)((halves[0] + halves[1]) * 0x0101010101010101U >> 56);
    }
    return found;
}

gw_status gw_field_lay_out(gw_field *field, gw_jump_graph *graph) {
    gw_field_plan(field, graph);
    field->graph = graph;
    field->digits = gw_allocate_zeroed(graph->request->budget, 2, field->size);
    if (!field->digits) return GW_OUT_OF_MEMORY;
    gw_prefer_huge_pages(field->digits, 2 * field->size);
    field->waiting = field->digits + field->size;
    gw_status status = GW_OK;
    for (size_t row = 0; row < (size_t)graph->rows && status == GW_OK; row++) {
        uint8_t *digits = field->digits + field->first + row * field->stride;
        field->digit_count += copy_row(graph->cells + row * (size_t)graph->cols, graph->cols, digits);
        status = gw_jump_spend(graph, (size_t)graph->cols / 4);
    }
    return status;
}

void gw_field_release(gw_field *field) {
    gw_release(field->graph->request->budget, field->digits);
}

size_t gw_field_index(const gw_field *field, uint32_t cell) {
    gw_jump_place place = gw_jump_place_of(field->graph, cell);
    return field->first + (size_t)place.row * field->stride + (size_t)place.col;
}

static void set_stretch(const gw_field *field, size_t from, size_t to, gw_field_wait wait) {
    for (size_t index = from; index < to; index += LANES) {
        counts wanted = wait == GW_WAIT_FOR_LANDED ? ~(counts)load(field->waiting + index) : (counts){0};
        store(field->waiting + index, (lanes)wanted | (load(field->digits + index) == 0));
    }
}

static gw_arrival_counter *choose_counter(gw_cpu cpu) {
#ifdef GW_X86
    if (cpu >= GW_CPU_AVX2) return gw_count_arrivals_avx2;
#endif
    (void)cpu;
    return gw_count_arrivals;
}

gw_status gw_field_set_waiting(gw_field *field, gw_field_wait wait) {
    memset(field->waiting, GW_FIELD_NEVER, field->first);
    memset(field->waiting + field->end, GW_FIELD_NEVER, field->size - field->end);
    gw_status status = GW_OK;
    for (size_t from = field->first; from < field->end && status == GW_OK; from += STRETCH) {
        size_t length = field->end - from < STRETCH ? field->end - from : STRETCH;
        if (wait == GW_WAIT_FOR_ALL)
            choose_counter(field->graph->request->cpu)(field, from, from + length);
        else
            set_stretch(field, from, from + length, wait);
        status = gw_jump_spend(field->graph, length / 4);
    }
    return status;
}
