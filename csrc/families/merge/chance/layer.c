#include "families/merge/chance/layer.h"

enum { AT_ONCE = 1024 };

bool gw_chance_layer_begin(gw_chance_layer *layer, gw_budget *budget, int64_t stage, int threads, int height) {
    gw_table *tables = gw_allocate(budget, (size_t)threads, sizeof *tables);
    if (!tables) return false;
    for (int thread = 0; thread < threads; thread++) tables[thread] = (gw_table){.budget = budget};
    *layer = (gw_chance_layer){.stage = stage, .threads = threads, .height = height, .tables = tables};
    return true;
}

static size_t next_count(size_t done, size_t count) {
    return count - done < AT_ONCE ? count - done : AT_ONCE;
}

static gw_status add_some(gw_table *table, const uint64_t *boards, size_t count) {
    uint32_t numbers[AT_ONCE];
    gw_status status = gw_budget_poll(table->budget);
    return status == GW_OK ? gw_table_add_all(table, boards, 1, count, numbers) : status;
}

gw_status gw_chance_layer_list(gw_chance_layer *layer) {
    gw_table *all = layer->tables;
    for (gw_table *own = all + 1; own < all + layer->threads; own++) {
        for (size_t done = 0; done < own->count; done += AT_ONCE) {
            gw_status status = add_some(all, own->keys + done, next_count(done, own->count));
            if (status != GW_OK) return status;
        }
        gw_table_release(own);
    }
    uint16_t *rows = layer->rows = gw_allocate(all->budget, all->count, (size_t)layer->height * sizeof *rows);
    if (!rows) return GW_OUT_OF_MEMORY;
    layer->count = all->count;
    for (size_t number = 0; number < layer->count; number++)
        for (int row = 0; row < layer->height; row++)
            *rows++ = (uint16_t)(all->keys[number] >> row * GW_PACKED_ROW_BITS);
    return GW_OK;
}

gw_status gw_chance_layer_index(gw_chance_layer *layer) {
    uint64_t boards[AT_ONCE];
    gw_status status = GW_OK;
    for (size_t done = 0; done < layer->count && status == GW_OK; done += AT_ONCE) {
        size_t count = next_count(done, layer->count);
        for (size_t i = 0; i < count; i++) boards[i] = gw_chance_layer_board(layer, done + i);
        status = add_some(layer->tables, boards, count);
    }
    return status;
}

const double *gw_chance_layer_find(const gw_chance_layer *layer, uint64_t board) {
    for (size_t number = 0; number < layer->count; number++)
        if (layer->rows[number * (size_t)layer->height] == (uint16_t)board &&
            gw_chance_layer_board(layer, number) == board)
            return &layer->worth[number];
    return NULL;
}

void gw_chance_layer_release(gw_chance_layer *layer, gw_budget *budget) {
    for (int thread = 0; thread < layer->threads; thread++) gw_table_release(&layer->tables[thread]);
    gw_release(budget, layer->tables);
    gw_release(budget, layer->rows);
    gw_release(budget, layer->worth);
    *layer = (gw_chance_layer){.stage = layer->stage};
}
