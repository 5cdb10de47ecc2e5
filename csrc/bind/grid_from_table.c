/* Makes a grid from a list of lists. The lists are read raw, so no script runs, bar finalizers. Every key is looked at,
 * since the length operator passes over cells at index 0, beyond a gap or under a name. */
#include "bind/grid.h"

enum { ROWS = 1, KIND, COLUMN_COUNT, GRID };

/* Says why the key below the top of the stack has no place in a list. */
static gw_status refuse_key(lua_State *L, int32_t row, gw_fault *fault) {
    if (lua_isinteger(L, -2))
        return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found an item at [%lld], but a list starts at [1]",
                       (long long)lua_tointeger(L, -2));
    if (lua_type(L, -2) == LUA_TSTRING)
        return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found a field named '%.40s', expected only a list's items",
                       lua_tostring(L, -2));
    return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found a key that is not an integer, expected a list");
}

/* Measures the value on top of the stack, which must be a table with the keys 1..length and no others. */
static gw_status measure_list(lua_State *L, int32_t row, lua_Integer *length, gw_fault *fault) {
    if (!lua_istable(L, -1))
        return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found a %s, expected a list", luaL_typename(L, -1));
    lua_Integer last = 0;
    *length = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1), ++*length) {
        lua_Integer key = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (key < 1) return refuse_key(L, row, fault);
        if (key > last) last = key;
    }
    if (last == *length) return GW_OK;
    lua_Integer gap = 1;
    for (; lua_rawgeti(L, -1, gap) != LUA_TNIL; gap++) lua_pop(L, 1);
    return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found a gap at [%lld], in a list that goes on to [%lld]",
                   (long long)gap, (long long)last);
}

static gw_status measure_board(lua_State *L, lua_Integer rows, lua_Integer *cols, gw_fault *fault) {
    gw_status status = lua_rawgeti(L, ROWS, 1) == LUA_TTABLE ? measure_list(L, 0, cols, fault) : GW_OK;
    if (status != GW_OK) return status;
    if (*cols == 0)
        return gw_fail(fault, GW_INVALID, GW_NOWHERE, GW_NOWHERE,
                       "expected a list of rows, each a list of at least one integer");
    if (rows > GW_MAX_SIDE || *cols > GW_MAX_SIDE)
        return gw_fail(fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "a side is longer than %d", GW_MAX_SIDE);
    return GW_OK;
}

/* Says what is wrong with a row that is not a list of the grid's length. */
static gw_status refuse_row(lua_State *L, const gw_grid *grid, int32_t row, gw_fault *fault) {
    lua_Integer length = 0;
    lua_rawgeti(L, ROWS, row + 1);
    gw_status status = measure_list(L, row, &length, fault);
    if (status != GW_OK) return status;
    return gw_fail(fault, GW_INVALID, row, GW_NOWHERE, "found %lld values, expected %d", (long long)length,
                   (int)grid->cols);
}

/* Stores the value on top of the stack. */
static gw_status take_cell(lua_State *L, const gw_grid *grid, int32_t row, int32_t col, gw_fault *fault) {
    if (lua_type(L, -1) != LUA_TNUMBER)
        return gw_fail(fault, GW_INVALID, row, col, "found a %s, expected an integer", luaL_typename(L, -1));
    int exact = 0;
    lua_Integer value = lua_tointegerx(L, -1, &exact);
    if (!exact) return gw_fail(fault, GW_INVALID, row, col, "found %.17g, expected an integer", lua_tonumber(L, -1));
    gw_lua_store(L, GRID, grid, gw_grid_index(grid, row, col), value);
    return GW_OK;
}

static gw_status take_row(lua_State *L, const gw_grid *grid, int32_t row, gw_fault *fault) {
    if (lua_rawgeti(L, ROWS, row + 1) != LUA_TTABLE) return refuse_row(L, grid, row, fault);
    int32_t taken = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1), taken++) {
        lua_Integer key = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (key < 1 || key > grid->cols) return refuse_row(L, grid, row, fault);
        gw_status status = take_cell(L, grid, row, (int32_t)key - 1, fault);
        if (status != GW_OK) return status;
    }
    lua_pop(L, 1);
    return taken == grid->cols ? GW_OK : refuse_row(L, grid, row, fault);
}

int gw_lua_grid_from_table(lua_State *L) {
    static const char *const kinds[] = {[GW_LUA_BOARD] = "board", [GW_LUA_LIST] = "list", NULL};
    luaL_checktype(L, ROWS, LUA_TTABLE);
    gw_lua_kind kind = (gw_lua_kind)luaL_checkoption(L, KIND, "board", kinds);
    lua_Integer rows = 0, cols = kind == GW_LUA_LIST ? luaL_checkinteger(L, COLUMN_COUNT) : 0;
    luaL_argcheck(L, kind == GW_LUA_BOARD || (cols >= 1 && cols <= GW_MAX_SIDE), COLUMN_COUNT, "must be in 1..10000");
    gw_fault fault;
    lua_pushvalue(L, ROWS);
    gw_status status = measure_list(L, GW_NOWHERE, &rows, &fault);
    if (status == GW_OK && kind == GW_LUA_BOARD) status = measure_board(L, rows, &cols, &fault);
    if (status == GW_OK && rows > GW_MAX_LIST_ROWS)
        status = gw_fail(&fault, GW_OVERSIZED, GW_NOWHERE, GW_NOWHERE, "more than %d rows", GW_MAX_LIST_ROWS);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &fault);
    lua_settop(L, COLUMN_COUNT);
    const gw_grid *grid = gw_lua_push_grid(L, kind, (int32_t)rows, (int32_t)cols, 1);
    for (int32_t row = 0; row < grid->rows && status == GW_OK; row++) status = take_row(L, grid, row, &fault);
    return status == GW_OK ? 1 : gw_lua_push_fault(L, status, &fault);
}
