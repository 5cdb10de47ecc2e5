#include "families/domino/generate.h"

#include <string.h>

#include "core/spend.h"

enum { MOST_STEERED = 1 << 16, STEERING_WORK = 1 << 27, LEAST_STEERED = 256 };

static int wider(int width, int64_t value) {
    return gw_width_of(value) > width ? gw_width_of(value) : width;
}

int gw_domino_block_width(const gw_domino_rules *rules) {
    int width = gw_width_of(rules->shape_count);
    for (int32_t type = 0; type < rules->shape_count; type++)
        for (int side = 0; side < GW_DOMINO_SIDES; side++) {
            const gw_domino_piece *piece = &rules->shapes[type].in[side];
            width = wider(wider(width, piece->origin), piece->origin + gw_domino_places(rules, piece) - 1);
        }
    return width;
}

/* Scaling 32 random bits favours no place by more than one part in four million, and needs no second try. */
static int32_t scale(uint64_t bits, int32_t bound) {
    return (int32_t)((bits & UINT32_MAX) * (uint64_t)bound >> 32);
}

gw_domino_block gw_domino_draw(const gw_domino_recipe *recipe) {
    const gw_domino_rules *rules = recipe->rules;
    double point = gw_random_fraction(recipe->random) * recipe->bounds[rules->shape_count - 1];
    int32_t type = 0;
    for (int32_t count = rules->shape_count; count > 1; count -= count / 2)
        type += point >= recipe->bounds[type + count / 2 - 1] ? count / 2 : 0;
    const gw_domino_shape *shape = &rules->shapes[type];
    uint64_t bits = gw_random_next(recipe->random);
    return (gw_domino_block){shape,
                             {scale(bits, gw_domino_places(rules, &shape->in[GW_GREEN])),
                              scale(bits >> 32, gw_domino_places(rules, &shape->in[GW_BLUE]))}};
}

void gw_domino_write(const gw_domino_rules *rules, const gw_grid *blocks, int32_t index, const gw_domino_block *block) {
    gw_grid_put(blocks, gw_grid_index(blocks, index, GW_DOMINO_T), block->shape - rules->shapes + 1);
    for (int side = 0; side < GW_DOMINO_SIDES; side++)
        gw_grid_put(blocks, gw_grid_index(blocks, index, gw_domino_field(side)),
                    block->column[side] + block->shape->in[side].origin);
}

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
static gw_status reprise(gw_random *random, const gw_grid *blocks, int32_t steered, gw_budget *budget) {
    size_t block_bytes = (size_t)blocks->width * GW_BLOCK_FIELDS;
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
    return status == GW_OK ? reprise(recipe->random, blocks, steered, budget) : status;
}
