/* The methods of boards and lists, and the functions of core.grid. */
#include <string.h>

#include "bind/grid.h"

static int32_t check_position(lua_State *L, int argument, const char *name, int32_t count) {
    lua_Integer position = luaL_checkinteger(L, argument);
    if (position < 1 || position > count)
        luaL_argerror(L, argument, lua_pushfstring(L, "%s %I is out of range 1..%d", name, position, (int)count));
    return (int32_t)position - 1;
}

/* The index of the cell whose row and column are the arguments at `argument` and after it. */
static size_t check_cell(lua_State *L, const gw_grid *grid, int argument) {
    int32_t row = check_position(L, argument, "row", grid->rows);
    return gw_grid_index(grid, row, check_position(L, argument + 1, "column", grid->cols));
}

static int board_get(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    lua_pushinteger(L, gw_grid_get(grid, check_cell(L, grid, 2)));
    return 1;
}

static int board_set(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    size_t index = check_cell(L, grid, 2);
    luaL_argexpected(L, lua_type(L, 4) == LUA_TNUMBER, 4, "integer");
    lua_Integer value = luaL_checkinteger(L, 4);
    gw_lua_widen(L, 1, gw_width_of(value));
    gw_grid_put(grid, index, value);
    return 0;
}

static int board_size(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    lua_pushinteger(L, grid->rows);
    lua_pushinteger(L, grid->cols);
    return 2;
}

/* The first cell, row by row, that holds the value; or, given a row and a column, the first after that cell. */
static int board_find(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    lua_Integer value = luaL_checkinteger(L, 2);
    size_t count = gw_grid_count(grid);
    size_t index = lua_isnoneornil(L, 3) ? 0 : check_cell(L, grid, 3) + 1;
    if (grid->width == 1 && gw_width_of(value) == 1) {
        const char *cells = grid->cells, *found = memchr(cells + index, (int)value, count - index);
        return found ? gw_lua_push_cell(L, grid, (size_t)(found - cells)) : 0;
    }
    while (index < count && gw_grid_get(grid, index) != value) index++;
    return index < count ? gw_lua_push_cell(L, grid, index) : 0;
}

static int copy(lua_State *L) {
    gw_lua_push_copy(L, 1);
    return 1;
}

static int push_transposed(lua_State *L, bool mirror) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    gw_grid_transpose(grid, gw_lua_push_like(L, 1, true), mirror);
    return 1;
}

static int board_rotated(lua_State *L) {
    return push_transposed(L, true);
}

static int board_transposed(lua_State *L) {
    return push_transposed(L, false);
}

static void push_row(lua_State *L, const gw_grid *grid, int32_t row) {
    lua_createtable(L, grid->cols, 0);
    for (int32_t col = 0; col < grid->cols; col++) {
        lua_pushinteger(L, gw_grid_get(grid, gw_grid_index(grid, row, col)));
        lua_rawseti(L, -2, col + 1);
    }
}

static int totable(lua_State *L) {
    const gw_grid *grid = gw_lua_check_instance(L, 1);
    gw_lua_watch watch;
    gw_lua_watch_begin(L, &watch);
    lua_createtable(L, grid->rows, 0);
    for (int32_t row = 0; row < grid->rows; row++) {
        if (gw_interrupted(&watch.interrupt)) return gw_lua_raise_interrupt(L);
        push_row(L, grid, row);
        lua_rawseti(L, -2, row + 1);
    }
    return 1;
}

static int push_equality(lua_State *L, gw_lua_kind kind) {
    const gw_grid *first = gw_lua_test_grid(L, 1, kind);
    const gw_grid *second = gw_lua_test_grid(L, 2, kind);
    lua_pushboolean(L, first && second && gw_grid_equal(first, second));
    return 1;
}

static int boards_equal(lua_State *L) {
    return push_equality(L, GW_LUA_BOARD);
}

static int lists_equal(lua_State *L) {
    return push_equality(L, GW_LUA_LIST);
}

static int tostring(lua_State *L) {
    const gw_grid *grid = gw_lua_check_instance(L, 1);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (size_t i = 0; i < gw_grid_count(grid); i++) {
        int64_t value = gw_grid_get(grid, i);
        if (i > 0) luaL_addchar(&text, i % (size_t)grid->cols ? ' ' : '\n');
        if (value >= GW_HOLE && value <= 9) {
            luaL_addchar(&text, "H#0123456789"[value - GW_HOLE]);
        } else {
            lua_pushinteger(L, value);
            luaL_addvalue(&text);
        }
    }
    luaL_pushresult(&text);
    return 1;
}

static int list_get(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_LIST);
    push_row(L, grid, check_position(L, 2, "row", grid->rows));
    return 1;
}

static int list_length(lua_State *L) {
    lua_pushinteger(L, gw_lua_check_grid(L, 1, GW_LUA_LIST)->rows);
    return 1;
}

static void define_types(lua_State *L) {
    static const luaL_Reg board_metamethods[] = {{"__eq", boards_equal}, {"__tostring", tostring}, {NULL, NULL}};
    static const luaL_Reg board_methods[] = {
        {"get", board_get}, {"find", board_find}, {"set", board_set},         {"size", board_size},
        {"copy", copy},     {"totable", totable}, {"rotated", board_rotated}, {"transposed", board_transposed},
        {NULL, NULL},
    };
    static const luaL_Reg list_metamethods[] = {
        {"__eq", lists_equal}, {"__tostring", tostring}, {"__len", list_length}, {NULL, NULL}};
    static const luaL_Reg list_methods[] = {{"get", list_get}, {"totable", totable}, {NULL, NULL}};
    gw_lua_define_type(L, GW_LUA_BOARD_TYPE, board_metamethods, board_methods);
    gw_lua_define_type(L, GW_LUA_LIST_TYPE, list_metamethods, list_methods);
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
    else if (gw_lua_test_grid(L, 1, GW_LUA_LIST))
        lua_pushliteral(L, "list");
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
    define_types(L);
    luaL_newlib(L, functions);
    return 1;
}
