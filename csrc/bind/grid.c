/* Grids as Lua values. The cells are a second userdata, held as the first one's user value: the collector then knows
 * their true size, and there is no finalizer to get wrong. */
#include <string.h>

#include "bind/grid.h"

static const char *const type_names[] = {[GW_LUA_BOARD] = GW_LUA_BOARD_TYPE, [GW_LUA_LIST] = GW_LUA_LIST_TYPE};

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
    gw_lua_kind kind = gw_lua_test_grid(L, index, GW_LUA_BOARD) ? GW_LUA_BOARD : GW_LUA_LIST;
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

gw_grid *gw_lua_check_list(lua_State *L, int index, int32_t cols) {
    gw_grid *list = gw_lua_check_grid(L, index, GW_LUA_LIST);
    if (list->cols != cols)
        luaL_argerror(L, index, lua_pushfstring(L, "found rows of %d values, expected %d", (int)list->cols, (int)cols));
    return list;
}

gw_grid *gw_lua_check_instance(lua_State *L, int index) {
    gw_grid *list = gw_lua_test_grid(L, index, GW_LUA_LIST);
    return list ? list : gw_lua_check_grid(L, index, GW_LUA_BOARD);
}

int gw_lua_push_cell(lua_State *L, const gw_grid *grid, size_t index) {
    lua_pushinteger(L, (lua_Integer)(index / (size_t)grid->cols) + 1);
    lua_pushinteger(L, (lua_Integer)(index % (size_t)grid->cols) + 1);
    return 2;
}
