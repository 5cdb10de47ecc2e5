/* core.domino.generate and core.domino.redraw. */
#include "bind/domino.h"
#include "families/domino/generate.h"

enum { SOLVER = 1, RANDOM, WEIGHTS, SUBJECT };

/* Far from where doubles lose precision, so that a drawn point always lies below the total. */
static const double least_total = 1e-200;
static const double most_total = 1e200;

static gw_domino_recipe push_recipe(lua_State *L) {
    const gw_domino_rules *rules = gw_lua_check_rules(L, SOLVER, &gw_domino_solver);
    gw_random *random = gw_lua_check_random(L, RANDOM);
    luaL_checktype(L, WEIGHTS, LUA_TTABLE);
    lua_settop(L, SUBJECT);
    double *bounds = lua_newuserdatauv(L, (size_t)rules->shape_count * sizeof *bounds, 0);
    double total = 0;
    for (int32_t type = 0; type < rules->shape_count; type++) {
        const gw_domino_piece *piece = &rules->shapes[type].in[GW_GREEN];
        bool fits = piece->lines <= rules->width && piece->columns <= rules->width;
        double weight = lua_rawgeti(L, WEIGHTS, type + 1) == LUA_TNUMBER ? lua_tonumber(L, -1) : 0;
        lua_pop(L, 1);
        luaL_argcheck(L, weight == 0 || (weight > 0 && fits), WEIGHTS, "a weight is negative, or its shape too large");
        total += weight;
        bounds[type] = total;
    }
    luaL_argcheck(L, total > least_total && total < most_total, WEIGHTS, "the sum is out of range");
    return (gw_domino_recipe){.rules = rules, .random = random, .bounds = bounds};
}

int gw_lua_domino_generate(lua_State *L) {
    static const char *const aims[] = {"uniform", "clears", "chains", "overflows", "mixed", "lines", NULL};
    gw_domino_recipe recipe = push_recipe(L);
    int32_t count = (int32_t)gw_lua_integer_field(L, SUBJECT, "count", 0, GW_MAX_LIST_ROWS);
    recipe.aim = (gw_domino_aim)gw_lua_choice_field(L, SUBJECT, "aim", aims);
    recipe.lines = recipe.aim == GW_AIM_LINES ? gw_lua_integer_field(L, SUBJECT, "lines", 0, INT32_MAX) : INT32_MAX;
    gw_lua_limits limits = gw_lua_read_limits(L, SUBJECT);
    const gw_grid *blocks =
        gw_lua_push_unfilled_grid(L, GW_LUA_LIST, count, GW_DOMINO_FIELDS, gw_domino_block_width(recipe.rules));
    gw_lua_work work;
    gw_lua_begin_work(L, &work, limits);
    return gw_lua_finish_work(L, gw_domino_generate(&recipe, blocks, &work.budget)) ? 1 : 0;
}

int gw_lua_domino_redraw(lua_State *L) {
    gw_domino_recipe recipe = push_recipe(L);
    int32_t count = gw_lua_check_list(L, SUBJECT, GW_DOMINO_FIELDS)->rows;
    luaL_argcheck(L, count > 0, SUBJECT, "there are no blocks");
    const gw_grid *blocks = gw_lua_push_copy(L, SUBJECT);
    gw_lua_widen(L, -1, gw_domino_block_width(recipe.rules));
    gw_domino_block block = gw_domino_draw(&recipe);
    gw_domino_write(recipe.rules, blocks, (int32_t)gw_random_below(recipe.random, (uint64_t)count), &block);
    return 1;
}
