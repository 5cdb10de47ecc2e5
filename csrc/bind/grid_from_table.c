/* Makes a grid from a list of lists. The list is read raw, so no script runs, bar finalizers. */
#include "bind/grid.h"

enum { ROWS = 1, KIND = 2 };

static gw_status measure(lua_State *L, gw_lua_kind kind, gw_grid *shape, gw_fault *fault) {
    lua_Unsigned rows = lua_rawlen(L, ROWS);
    lua_Unsigned cols = GW_BLOCK_FIELDS;
    if (kind == GW_LUA_BLOCKS) {
        if (rows > GW_MAX_BLOCKS)
            return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "more than %d blocks", GW_MAX_BLOCKS);
    } else {
        cols = lua_rawgeti(L, ROWS, 1) == LUA_TTABLE ? lua_rawlen(L, -1) : 0;
        lua_pop(L, 1);
        if (rows == 0 || cols == 0)
            return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE,
                           "expected a list of rows, each a list of at least one integer");
        if (rows > GW_MAX_SIDE || cols > GW_MAX_SIDE)
            return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "a side is longer than %d", GW_MAX_SIDE);
    }
    *shape = (gw_grid){(int32_t)rows, (int32_t)cols, 1, NULL};
    return GW_OK;
}

/* Checks one row, and stores it if the grid has cells yet; if not, makes the grid's width enough for it. */
static gw_status take_row(lua_State *L, gw_grid *grid, int32_t row, gw_fault *fault) {
    if (lua_rawgeti(L, ROWS, row + 1) != LUA_TTABLE)
        return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found a %s, expected a list", luaL_typename(L, -1));
    if (lua_rawlen(L, -1) != (lua_Unsigned)grid->cols)
        return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found %llu values, expected %d",
                       (unsigned long long)lua_rawlen(L, -1), (int)grid->cols);
    for (int32_t col = 0; col < grid->cols; col++) {
        int exact = 0;
        int type = lua_rawgeti(L, -1, col + 1);
        lua_Integer value = type == LUA_TNUMBER ? lua_tointegerx(L, -1, &exact) : 0;
        if (!exact && type == LUA_TNUMBER)
            return gw_fail(fault, GW_INVALID, row, col, "found %.17g, expected an integer", lua_tonumber(L, -1));
        if (!exact)
            return gw_fail(fault, GW_INVALID, row, col, "found a %s, expected an integer", lua_typename(L, type));
        lua_pop(L, 1);
        if (grid->cells)
            gw_grid_put(grid, gw_grid_index(grid, row, col), value);
        else if (gw_width_of(value) > grid->width)
            grid->width = gw_width_of(value);
    }
    lua_pop(L, 1);
    return GW_OK;
}

static gw_status take_rows(lua_State *L, gw_grid *grid, gw_fault *fault) {
    gw_status status = GW_OK;
    for (int32_t row = 0; row < grid->rows && status == GW_OK; row++) status = take_row(L, grid, row, fault);
    return status;
}

int gw_lua_grid_from_table(lua_State *L) {
    static const char *const kinds[] = {[GW_LUA_BOARD] = "board", [GW_LUA_BLOCKS] = "blocks", NULL};
    luaL_checktype(L, ROWS, LUA_TTABLE);
    gw_lua_kind kind = (gw_lua_kind)luaL_checkoption(L, KIND, "board", kinds);
    gw_grid shape = {0};
    gw_fault fault;
    gw_status status = measure(L, kind, &shape, &fault);
    if (status == GW_OK) status = take_rows(L, &shape, &fault);
    if (status == GW_OK)
        status = take_rows(L, gw_lua_push_unfilled_grid(L, kind, shape.rows, shape.cols, shape.width), &fault);
    return status == GW_OK ? 1 : gw_lua_push_fault(L, status, &fault);
}
