/* core.domino: makes solvers from descriptions of rules. */
#include "bind/domino.h"

#include <string.h>

#include "families/domino/mistakes.h"

enum { DESCRIPTION = 1, SOLVER, SHAPES, OFFSETS };
enum { MOST_TILES = GW_DOMINO_MAX_SPAN * GW_DOMINO_MAX_SPAN };

/* The length of the list on top of the stack. */
static int32_t check_length(lua_State *L, const char *name, lua_Unsigned most) {
    lua_Unsigned length = lua_istable(L, -1) ? lua_rawlen(L, -1) : 0;
    if (length < 1 || length > most) luaL_error(L, "%s must be a list of 1..%d items", name, (int)most);
    return (int32_t)length;
}

static int32_t offset_item(lua_State *L, int position) {
    return (int32_t)gw_lua_integer_item(L, -1, position, -GW_DOMINO_MAX_OFFSET, GW_DOMINO_MAX_OFFSET);
}

static void read_shape(lua_State *L, int32_t type, int32_t buffer, gw_domino_shape *shape) {
    gw_domino_offset *offsets = lua_touserdata(L, OFFSETS);
    lua_rawgeti(L, SHAPES, type);
    int32_t count = check_length(L, "a shape", MOST_TILES);
    for (int32_t i = 0; i < count; i++) {
        lua_rawgeti(L, -1, i + 1);
        offsets[i].row = offset_item(L, 1);
        offsets[i].col = offset_item(L, 2);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    if (!gw_domino_make_shape(shape, offsets, (size_t)count) || shape->in[GW_GREEN].lines > buffer ||
        shape->in[GW_BLUE].lines > buffer)
        luaL_error(L, "a shape is too long");
}

static void read_shapes(lua_State *L, gw_domino_rules *rules) {
    lua_getfield(L, DESCRIPTION, "shapes");
    rules->shape_count = check_length(L, "shapes", GW_DOMINO_MAX_SHAPES);
    lua_newuserdatauv(L, MOST_TILES * sizeof(gw_domino_offset), 0);
    gw_domino_shape *shapes = gw_lua_solver_room(L, SOLVER, (size_t)rules->shape_count, sizeof *shapes);
    for (int32_t i = 0; i < rules->shape_count; i++) read_shape(L, i + 1, rules->buffer, &shapes[i]);
    rules->shapes = shapes;
}

static void read_starts(lua_State *L, gw_domino_rules *rules) {
    static const char *const names[] = {[GW_GREEN] = "green", [GW_BLUE] = "blue"};
    for (int side = 0; side < GW_DOMINO_SIDES; side++) {
        if (lua_getfield(L, DESCRIPTION, names[side]) == LUA_TNIL) continue;
        gw_domino_tiles tiles = gw_lua_domino_check_well(L, lua_gettop(L), rules);
        size_t bytes = lua_rawlen(L, -1);
        tiles.cells = memcpy(gw_lua_solver_room(L, SOLVER, bytes, 1), tiles.cells, bytes);
        rules->starts[side] = tiles;
    }
}

/* Leaves the solver on top of the stack. Its rules, of `size` bytes, begin with a gw_domino_rules. */
static void *push_solver(lua_State *L, const gw_solver *type, size_t size) {
    static const char *const gravities[] = {"cascade", "shift", "sticky", "loose", NULL};
    lua_settop(L, DESCRIPTION);
    gw_domino_rules *rules = gw_lua_push_solver(L, type, GW_LUA_LIST, size, DESCRIPTION);
    gw_lua_set_list_columns(L, SOLVER, GW_DOMINO_FIELDS);
    rules->gravity = (gw_gravity)gw_lua_choice_field(L, DESCRIPTION, "gravity", gravities);
    rules->width = (int32_t)gw_lua_integer_field(L, DESCRIPTION, "width", 1, GW_DOMINO_MAX_WIDTH);
    rules->depth = (int32_t)gw_lua_integer_field(L, DESCRIPTION, "depth", 1, GW_DOMINO_MAX_LINES);
    rules->buffer = (int32_t)gw_lua_integer_field(L, DESCRIPTION, "buffer", 1, GW_DOMINO_MAX_LINES);
    if (rules->width * (rules->depth + rules->buffer) > GW_DOMINO_MAX_CELLS) luaL_error(L, "a well is too large");
    rules->best = gw_lua_boolean_field(L, DESCRIPTION, "best");
    read_shapes(L, rules);
    read_starts(L, rules);
    rules->tabled = gw_domino_is_tabled(rules);
    lua_settop(L, SOLVER);
    return rules;
}

static int new_solver(lua_State *L) {
    bool best = gw_lua_boolean_field(L, DESCRIPTION, "best");
    push_solver(L, best ? &gw_domino_best_solver : &gw_domino_solver, sizeof(gw_domino_rules));
    return 1;
}

static int new_mistaken_solver(lua_State *L) {
    gw_domino_mistake *mistake = push_solver(L, &gw_domino_mistaken_solver, sizeof *mistake);
    for (int error = 0; error < GW_DOMINO_ERRORS; error++)
        mistake->errors |= (unsigned)gw_lua_boolean_field(L, DESCRIPTION, gw_domino_error_names[error]) << error;
    return 1;
}

static void push_limits(lua_State *L) {
    static const struct {
        const char *name;
        int most;
    } limits[] = {
        {"width", GW_DOMINO_MAX_WIDTH},   {"lines", GW_DOMINO_MAX_LINES}, {"cells", GW_DOMINO_MAX_CELLS},
        {"shapes", GW_DOMINO_MAX_SHAPES}, {"span", GW_DOMINO_MAX_SPAN},
    };
    lua_newtable(L);
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        gw_lua_set_integer(L, limits[i].name, limits[i].most);
    }
}

int gw_open_domino(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"solver", new_solver},
        {"drop", gw_lua_domino_drop},
        {"mistaken_solver", new_mistaken_solver},
        {"mistaken_drop", gw_lua_domino_mistaken_drop},
        {"generate", gw_lua_domino_generate},
        {"redraw", gw_lua_domino_redraw},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    push_limits(L);
    lua_setfield(L, -2, "most");
    return 1;
}
