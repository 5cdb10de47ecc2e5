/* Makes lists of blocks. Stored seeds depend on every draw and every merit here, so none of it may change. */
#ifndef GW_DOMINO_GENERATE_H
#define GW_DOMINO_GENERATE_H

#include "core/random.h"
#include "families/domino/rules.h"

/* What a block is placed for. */
typedef enum gw_domino_aim {
    GW_AIM_UNIFORM,
    GW_AIM_CLEARS,
    GW_AIM_CHAINS,
    GW_AIM_OVERFLOWS,
    GW_AIM_MIXED, /* Spells of each of the above. */
    GW_AIM_LINES, /* So many lines cleared by the end of the game, at an even pace. */
} gw_domino_aim;

typedef struct gw_domino_recipe {
    const gw_domino_rules *rules;
    gw_random *random;
    gw_domino_aim aim;
    int64_t lines; /* For GW_AIM_LINES. */
    /* For each shape, its weight and those before it. The last is above 0, and a shape that does not fit has none. */
    const double *bounds;
} gw_domino_recipe;

/* The narrowest width of grid that holds every legal block. */
int gw_domino_block_width(const gw_domino_rules *rules);

/* A shape by weight, anywhere in the area. */
gw_domino_block gw_domino_draw(const gw_domino_recipe *recipe);

void gw_domino_write(const gw_domino_rules *rules, const gw_grid *blocks, int32_t index, const gw_domino_block *block);

/* Writes every block of the grid. */
gw_status gw_domino_generate(const gw_domino_recipe *recipe, const gw_grid *blocks, gw_budget *budget);

/* Writes the first `count` blocks, playing the game to see where each best serves the aim. */
gw_status gw_domino_steer(const gw_domino_recipe *recipe, const gw_grid *blocks, int32_t count, gw_budget *budget);

#endif
