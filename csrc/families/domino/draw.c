/* Single random blocks. */
#include "families/domino/generate.h"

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
