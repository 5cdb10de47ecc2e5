#include "families/merge/chance/layers.h"

#include <math.h>
#include <string.h>

#include "core/array.h"
#include "families/merge/chance/step.h"
#include "families/merge/goal.h"

#define FADING 0.8

static bool can_go_on(const gw_chance_layers *store, const gw_chance_game *game) {
    return gw_chance_is_going(game) && !store->packing.unfit;
}

/* The index of the first layer whose stage is no lower. */
static size_t place_of(const gw_chance_layers *store, int64_t stage) {
    size_t low = 0, high = store->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (store->layers[middle].stage < stage)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static gw_chance_layer *find_layer(const gw_chance_layers *store, int64_t stage) {
    size_t place = place_of(store, stage);
    return place < store->count && store->layers[place].stage == stage ? &store->layers[place] : NULL;
}

/* Adding a layer moves the others. */
static bool ensure_layer(gw_chance_layers *store, gw_chance_game *game, int64_t stage) {
    if (find_layer(store, stage)) return true;
    gw_chance_layer added,
        *layers = gw_reserve(store->budget, store->layers, &store->capacity, store->count + 1, sizeof added);
    if (layers) store->layers = layers;
    if (!layers ||
        !gw_chance_layer_begin(&added, store->budget, stage, game->merge.request->threads, store->packing.rows))
        return gw_chance_note(game, GW_OUT_OF_MEMORY);
    size_t place = place_of(store, stage);
    memmove(layers + place + 1, layers + place, (store->count++ - place) * sizeof added);
    layers[place] = added;
    return true;
}

/* The highest sum at which an afterstate that follows this one is sure to be within the limit on moves. */
static int64_t last_sum_within(const gw_chance_layers *store, int64_t sum, int64_t moves_left) {
    return moves_left < (INT64_MAX - sum) / store->least_spawn ? sum + moves_left * store->least_spawn : INT64_MAX;
}

static void want(gw_chance_layers *store, gw_chance_game *game, int64_t stage, uint64_t board) {
    uint32_t number = 0;
    if (!ensure_layer(store, game, stage)) return;
    gw_chance_layer *layer = find_layer(store, stage);
    layer->is_wanted = true;
    gw_chance_note(game, gw_table_add(layer->tables, &board, 1, gw_table_hash(&board, 1), &number));
}

static double look_up(gw_chance_game *game, gw_chance_position after) {
    gw_chance_layers *store = game->store;
    uint64_t board = gw_pack(&store->packing, after.tiles);
    int64_t sum = 0, largest = 0;
    for (size_t cell = 0; cell < game->merge.cells && !store->packing.unfit; cell++) {
        if (after.tiles[cell] > 0) sum += after.tiles[cell];
        if (after.tiles[cell] > largest) largest = after.tiles[cell];
    }
    store->packing.unfit |= game->merge.rules.goal == GW_MERGE_LARGEST && after.largest > largest;
    gw_least_images(&store->packing, &board, 1);
    int64_t stage = store->by_sum ? sum : -after.moves_left;
    int64_t last_stage = store->by_sum ? last_sum_within(store, sum, after.moves_left) : INT64_MAX;
    const gw_chance_layer *layer = can_go_on(store, game) && store->is_settled ? find_layer(store, stage) : NULL;
    const double *worth = layer && store->last_stage <= last_stage ? gw_chance_layer_find(layer, board) : NULL;
    if (worth) return *worth;
    game->lacking = true;
    if (can_go_on(store, game) && !store->is_settled) {
        if (last_stage < store->last_stage) store->last_stage = last_stage;
        want(store, game, stage, board);
    }
    return 0;
}

void gw_chance_layers_begin(gw_chance_layers *store, gw_chance_game *game, bool by_sum) {
    *store = (gw_chance_layers){
        .budget = game->merge.request->budget, .by_sum = by_sum, .least_spawn = INT64_MAX, .last_stage = INT64_MAX};
    gw_packing_begin(&store->packing, game);
    for (const gw_chance_spawn *spawn = game->spawns; spawn < game->spawns + game->spawn_count; spawn++) {
        gw_letter_of(&store->packing, spawn->tile);
        if (spawn->tile < store->least_spawn) store->least_spawn = spawn->tile;
        if (spawn->tile > store->largest_spawn) store->largest_spawn = spawn->tile;
    }
    game->look_up = look_up;
    game->store = store;
}

/* Stage 0 has no moves left, and so needs no layer. */
static int64_t next_stage(const gw_chance_layers *store, size_t index, int64_t spawned) {
    return store->layers[index].stage + (store->by_sum ? spawned : 1);
}

static gw_chance_step step_from(gw_chance_layers *store, const gw_chance_game *game, size_t index) {
    gw_chance_step step = {game, &store->packing, &store->layers[index], {NULL}};
    for (size_t spawn = 0; spawn < game->spawn_count; spawn++)
        step.next[spawn] = find_layer(store, next_stage(store, index, game->spawns[spawn].tile));
    return step;
}

/* Whether the layers by moves that are still to come are too many for the memory. Their growth is taken to fade faster
 * than it does, and is followed only as far ahead as it has been seen. */
static bool will_outgrow(const gw_chance_layers *store, size_t index) {
    if (store->by_sum || index == 0) return false;
    double count = (double)store->layers[index].count, growth = count / (double)store->layers[index - 1].count, sum = 0;
    for (int64_t ahead = 1; ahead <= (int64_t)index && store->layers[index].stage + ahead < 0; ahead++) {
        growth = growth > 1 ? pow(growth, FADING) : growth;
        sum += count *= growth;
    }
    return sum * GW_PACKED_BYTES > (double)store->budget->memory_limit;
}

static void list_layer(gw_chance_layers *store, gw_chance_game *game, size_t index) {
    gw_chance_layer *layer = &store->layers[index];
    if (!gw_chance_note(game, gw_chance_layer_list(layer))) return;
    gw_packing_learn(&store->packing, game, layer->tables->keys, layer->count);
    gw_table_release(layer->tables);
    gw_merge_count_states(&game->merge, layer->count);
    if (!layer->count || next_stage(store, index, store->least_spawn) == 0) return;
    if (will_outgrow(store, index)) gw_chance_note(game, GW_OUT_OF_MEMORY);
    store->packing.unfit |= store->by_sum && (!store->packing.keeps_sum || layer->stage > store->last_stage);
    for (size_t spawn = 0; spawn < game->spawn_count && can_go_on(store, game); spawn++)
        ensure_layer(store, game, next_stage(store, index, game->spawns[spawn].tile));
    if (!can_go_on(store, game)) return;
    gw_chance_step step = step_from(store, game, index);
    gw_chance_note(game, gw_chance_step_forward(&step));
}

/* A guess. Under doubling, the sum ends near the largest spawn doubled once for each cell. */
static double share_listed(const gw_chance_layers *store, const gw_chance_game *game, size_t index) {
    double first = (double)store->layers[0].stage, now = (double)store->layers[index].stage;
    double last = store->by_sum ? ldexp((double)store->largest_spawn, (int)game->merge.cells) : 0;
    return now < last ? (now - first) / (last - first) : 1;
}

static void retire(const gw_chance_layers *store, gw_chance_layer *layer, bool keep) {
    if (keep || layer->is_wanted)
        gw_table_release(layer->tables);
    else
        gw_chance_layer_release(layer, store->budget);
}

void gw_chance_layers_settle(gw_chance_layers *store, gw_chance_game *game, bool keep) {
    double listed = 0, valued = 0;
    int64_t last_stage = INT64_MIN;
    for (size_t index = 0; index < store->count && can_go_on(store, game); index++) {
        list_layer(store, game, index);
        listed += (double)store->layers[index].count;
        if (store->layers[index].count) last_stage = store->layers[index].stage;
        gw_chance_report(game, share_listed(store, game, index) / 2);
    }
    size_t in_use = store->count;
    for (size_t index = store->count; index-- > 0 && can_go_on(store, game);) {
        while (store->layers[in_use - 1].stage > next_stage(store, index, store->largest_spawn))
            retire(store, &store->layers[--in_use], keep);
        gw_chance_step step = step_from(store, game, index);
        gw_chance_note(game, gw_chance_step_back(&step));
        valued += (double)step.layer->count;
        gw_chance_report(game, (1 + valued / listed) / 2);
    }
    while (in_use) retire(store, &store->layers[--in_use], keep);
    store->last_stage = last_stage;
    store->is_settled = true;
}

void gw_chance_layers_release(gw_chance_layers *store) {
    for (size_t index = 0; index < store->count; index++) gw_chance_layer_release(&store->layers[index], store->budget);
    gw_release(store->budget, store->layers);
    gw_packing_release(&store->packing, store->budget);
    *store = (gw_chance_layers){0};
}
