#include "families/domino/generate.h"

#include <string.h>

#include "core/spend.h"

enum { MOST_STEERED = 1 << 16, STEERING_WORK = 1 << 27, LEAST_STEERED = 256 };

static gw_status scatter(const gw_domino_recipe *recipe, const gw_grid *blocks, gw_budget *budget) {
    uint64_t unpolled = 0;
    gw_status status = GW_OK;
    for (int32_t index = 0; index < blocks->rows && status == GW_OK; index++) {
        gw_domino_block block = gw_domino_draw(recipe);
        gw_domino_write(recipe->rules, blocks, index, &block);
        status = gw_spend(budget, &unpolled, 1);
    }
    return status;
}

/* Fills the rest of a long game with random passages of its first `steered` blocks. Wells soon forget their past, so a
 * passage soon plays as it did the first time. */
static gw_status repeat_passages(gw_random *random, const gw_grid *blocks, int32_t steered, gw_budget *budget) {
    size_t block_bytes = (size_t)blocks->width * GW_DOMINO_FIELDS;
    char *cells = blocks->cells;
    gw_status status = GW_OK;
    for (int32_t done = steered; done < blocks->rows && status == GW_OK;) {
        int32_t first = (int32_t)gw_random_below(random, (uint64_t)steered);
        int32_t length = steered - first < blocks->rows - done ? steered - first : blocks->rows - done;
        memcpy(cells + (size_t)done * block_bytes, cells + (size_t)first * block_bytes, (size_t)length * block_bytes);
        done += length;
        status = gw_budget_poll(budget);
    }
    return status;
}

gw_status gw_domino_generate(const gw_domino_recipe *recipe, const gw_grid *blocks, gw_budget *budget) {
    const gw_domino_rules *rules = recipe->rules;
    if (recipe->aim == GW_AIM_UNIFORM) return scatter(recipe, blocks, budget);
    int32_t steered = LEAST_STEERED + STEERING_WORK / (rules->width * (rules->depth + rules->buffer));
    if (steered > MOST_STEERED) steered = MOST_STEERED;
    if (steered > blocks->rows || recipe->aim == GW_AIM_LINES) steered = blocks->rows;
    gw_status status = gw_domino_steer(recipe, blocks, steered, budget);
    return status == GW_OK ? repeat_passages(recipe->random, blocks, steered, budget) : status;
}
