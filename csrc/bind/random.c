/* core.random: the seeded generator that styles draw from. */
#include <math.h>

#include "bind/bind.h"

#define RANDOM_TYPE "gridwit.random"

gw_random *gw_lua_check_random(lua_State *L, int index) {
    return luaL_checkudata(L, index, RANDOM_TYPE);
}

static int new_random(lua_State *L) {
    uint64_t seed = (uint64_t)luaL_checkinteger(L, 1);
    uint64_t stream = (uint64_t)luaL_optinteger(L, 2, 0);
    gw_random_seed(lua_newuserdatauv(L, sizeof(gw_random), 0), seed, stream);
    luaL_setmetatable(L, RANDOM_TYPE);
    return 1;
}

static int integer(lua_State *L) {
    gw_random *random = gw_lua_check_random(L, 1);
    lua_Integer least = luaL_checkinteger(L, 2);
    lua_Integer most = luaL_checkinteger(L, 3);
    luaL_argcheck(L, least <= most, 3, "the range is empty");
    uint64_t drawn = (uint64_t)least + gw_random_below(random, (uint64_t)most - (uint64_t)least + 1);
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

static int fraction(lua_State *L) {
    lua_pushnumber(L, gw_random_fraction(gw_lua_check_random(L, 1)));
    return 1;
}

static int chance(lua_State *L) {
    lua_pushboolean(L, gw_random_fraction(gw_lua_check_random(L, 1)) < luaL_checknumber(L, 2));
    return 1;
}

static lua_Unsigned check_list(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TTABLE);
    return lua_rawlen(L, index);
}

static int pick(lua_State *L) {
    gw_random *random = gw_lua_check_random(L, 1);
    lua_Unsigned count = check_list(L, 2);
    luaL_argcheck(L, count > 0, 2, "the list is empty");
    lua_rawgeti(L, 2, (lua_Integer)gw_random_below(random, count) + 1);
    return 1;
}

static int shuffle(lua_State *L) {
    gw_random *random = gw_lua_check_random(L, 1);
    for (lua_Integer last = (lua_Integer)check_list(L, 2); last > 1; last--) {
        lua_Integer other = (lua_Integer)gw_random_below(random, (uint64_t)last) + 1;
        lua_rawgeti(L, 2, last);
        lua_rawgeti(L, 2, other);
        lua_rawseti(L, 2, last);
        lua_rawseti(L, 2, other);
    }
    lua_settop(L, 2);
    return 1;
}

typedef struct choice {
    int64_t value;
    double bound; /* The weights up to and including this one. */
} choice;

/* Pushes the choices that the lists of values and weights describe. */
static const choice *push_choices(lua_State *L, int values, int weights, size_t *count) {
    *count = check_list(L, values);
    luaL_argcheck(L, *count > 0 && *count <= INT32_MAX, values, "expected at least one value");
    bool weighted = !lua_isnil(L, weights);
    luaL_argcheck(L, !weighted || check_list(L, weights) == *count, weights, "expected one weight for each value");
    choice *choices = lua_newuserdatauv(L, *count * sizeof *choices, 0);
    double total = 0;
    for (size_t i = 0; i < *count; i++) {
        double weight = 1;
        if (weighted) {
            weight = lua_rawgeti(L, weights, (lua_Integer)i + 1) == LUA_TNUMBER ? lua_tonumber(L, -1) : -1;
            lua_pop(L, 1);
        }
        luaL_argcheck(L, weight >= 0, weights, "a weight must be a number from 0");
        total += weight;
        choices[i] = (choice){gw_lua_integer_item(L, values, (lua_Integer)i + 1, INT64_MIN, INT64_MAX), total};
    }
    luaL_argcheck(L, total > 0 && isfinite(total), weights, "the weights must have a finite sum above 0");
    return choices;
}

static int64_t draw(gw_random *random, const choice *choices, size_t count) {
    double point = gw_random_fraction(random) * choices[count - 1].bound;
    size_t first = 0;
    while (count > 1) {
        size_t half = count / 2;
        first += point >= choices[first + half - 1].bound ? half : 0;
        count -= half;
    }
    return choices[first].value;
}

static int board(lua_State *L) {
    gw_random *random = gw_lua_check_random(L, 1);
    lua_Integer rows = luaL_checkinteger(L, 2);
    lua_Integer cols = luaL_checkinteger(L, 3);
    luaL_argcheck(L, rows >= 1 && rows <= GW_MAX_SIDE && cols >= 1 && cols <= GW_MAX_SIDE, 2, "sides are 1..10000");
    lua_settop(L, 5);
    size_t count = 0;
    const choice *choices = push_choices(L, 4, 5, &count);
    int width = 1;
    for (size_t i = 0; i < count; i++)
        if (gw_width_of(choices[i].value) > width) width = gw_width_of(choices[i].value);
    gw_lua_watch watch;
    gw_lua_watch_begin(L, &watch);
    const gw_grid *grid = gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, (int32_t)rows, (int32_t)cols, width);
    for (int32_t row = 0; row < rows; row++) {
        if (gw_interrupted(&watch.interrupt)) return gw_lua_raise_interrupt(L);
        for (int32_t col = 0; col < cols; col++)
            gw_grid_put(grid, gw_grid_index(grid, row, col), draw(random, choices, count));
    }
    return 1;
}

int gw_open_random(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"integer", integer}, {"fraction", fraction}, {"chance", chance}, {"pick", pick},
        {"shuffle", shuffle}, {"board", board},       {NULL, NULL},
    };
    static const luaL_Reg functions[] = {{"new", new_random}, {NULL, NULL}};
    gw_lua_define_type(L, RANDOM_TYPE, NULL, methods);
    luaL_newlib(L, functions);
    return 1;
}
