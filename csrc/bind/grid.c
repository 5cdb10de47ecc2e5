/* Grids as Lua values. The cells are a second userdata, held as the first one's user value: the collector then knows
 * their true size, and there is no finalizer to get wrong. */
#include <string.h>

#include "bind/grid.h"

static const char *const type_names[] = {[GW_LUA_BOARD] = GW_LUA_BOARD_TYPE, [GW_LUA_BLOCKS] = GW_LUA_BLOCKS_TYPE};

/* Pushes room for the cells of `shape`, with the slack cleared. */
static void *push_cells(lua_State *L, const gw_grid *shape) {
    size_t bytes = gw_grid_bytes(shape);
    char *cells = lua_newuserdatauv(L, bytes, 0);
    memset(cells + bytes - GW_GRID_SLACK, 0, GW_GRID_SLACK);
    return cells;
}

gw_grid *gw_lua_push_unfilled_grid(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, int width) {
    gw_grid *grid = lua_newuserdatauv(L, sizeof *grid, 1);
    *grid = (gw_grid){rows, cols, width, NULL};
    grid->cells = push_cells(L, grid);
    lua_setiuservalue(L, -2, 1);
    luaL_setmetatable(L, type_names[kind]);
    return grid;
}

gw_grid *gw_lua_push_grid(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, int width) {
    gw_grid *grid = gw_lua_push_unfilled_grid(L, kind, rows, cols, width);
    memset(grid->cells, 0, gw_grid_bytes(grid));
    return grid;
}

void gw_lua_widen(lua_State *L, int index, int width) {
    index = lua_absindex(L, index);
    gw_grid *grid = lua_touserdata(L, index);
    if (grid->width >= width) return;
    gw_grid wider = {grid->rows, grid->cols, width, NULL};
    wider.cells = push_cells(L, &wider);
    if (grid->width >= width) { /* A finalizer got there first. */
        lua_pop(L, 1);
        return;
    }
    gw_grid_copy(grid, &wider);
    *grid = wider;
    lua_setiuservalue(L, index, 1);
}

gw_grid *gw_lua_push_like(lua_State *L, int index, bool transposed) {
    const gw_grid *model = gw_lua_check_instance(L, index);
    gw_lua_kind kind = gw_lua_test_grid(L, index, GW_LUA_BOARD) ? GW_LUA_BOARD : GW_LUA_BLOCKS;
    for (;;) {
        gw_grid *grid = gw_lua_push_unfilled_grid(L, kind, transposed ? model->cols : model->rows,
                                                  transposed ? model->rows : model->cols, model->width);
        if (grid->width == model->width) return grid;
        lua_pop(L, 1); /* A finalizer widened the model meanwhile. */
    }
}

gw_grid *gw_lua_push_copy(lua_State *L, int index) {
    const gw_grid *original = gw_lua_check_instance(L, index);
    gw_grid *copy = gw_lua_push_like(L, index, false);
    gw_grid_copy(original, copy);
    return copy;
}

gw_grid *gw_lua_test_grid(lua_State *L, int index, gw_lua_kind kind) {
    return luaL_testudata(L, index, type_names[kind]);
}

gw_grid *gw_lua_check_grid(lua_State *L, int index, gw_lua_kind kind) {
    return luaL_checkudata(L, index, type_names[kind]);
}

gw_grid *gw_lua_check_instance(lua_State *L, int index) {
    gw_grid *blocks = gw_lua_test_grid(L, index, GW_LUA_BLOCKS);
    return blocks ? blocks : gw_lua_check_grid(L, index, GW_LUA_BOARD);
}

int gw_lua_push_cell(lua_State *L, const gw_grid *grid, size_t index) {
    lua_pushinteger(L, (lua_Integer)(index / (size_t)grid->cols) + 1);
    lua_pushinteger(L, (lua_Integer)(index % (size_t)grid->cols) + 1);
    return 2;
}

static int new_board(lua_State *L) {
    lua_Integer rows = luaL_checkinteger(L, 1);
    lua_Integer cols = luaL_checkinteger(L, 2);
    luaL_argcheck(L, rows >= 1 && rows <= GW_MAX_SIDE, 1, "row count must be in 1..10000");
    luaL_argcheck(L, cols >= 1 && cols <= GW_MAX_SIDE, 2, "column count must be in 1..10000");
    gw_lua_push_grid(L, GW_LUA_BOARD, (int32_t)rows, (int32_t)cols, 1);
    return 1;
}

static int kind_of(lua_State *L) {
    if (gw_lua_test_grid(L, 1, GW_LUA_BOARD))
        lua_pushliteral(L, "board");
    else if (gw_lua_test_grid(L, 1, GW_LUA_BLOCKS))
        lua_pushliteral(L, "blocks");
    else
        lua_pushnil(L);
    return 1;
}

static int size_of(lua_State *L) {
    const gw_grid *grid = gw_lua_check_instance(L, 1);
    lua_pushinteger(L, grid->rows);
    lua_pushinteger(L, grid->cols);
    return 2;
}

/* (board, set) gives the row and column of the first cell whose value is not a key of the set. */
static int find_outside(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    luaL_checktype(L, 2, LUA_TTABLE);
    int64_t passed[UINT8_MAX + 1]; /* For each low byte, the last value found in the set. */
    for (int low = 0; low <= UINT8_MAX; low++) passed[low] = low + 1;
    for (size_t i = 0, count = gw_grid_count(grid); i < count; i++) {
        int64_t value = gw_grid_get(grid, i);
        if (passed[(uint8_t)value] == value) continue;
        if (lua_rawgeti(L, 2, value) == LUA_TNIL) return gw_lua_push_cell(L, grid, i);
        lua_pop(L, 1);
        passed[(uint8_t)value] = value;
    }
    return 0;
}

int gw_open_grid(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"new", new_board}, {"from", gw_lua_grid_from_table}, {"kind", kind_of},
        {"size", size_of},  {"find_outside", find_outside},   {NULL, NULL},
    };
    gw_lua_define_grid_types(L);
    luaL_newlib(L, functions);
    return 1;
}
