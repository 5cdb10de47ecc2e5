/* Makes a board act as a list of rows: board[row][col], board[cell], `#`, ipairs and pairs. As with a table, reading
 * past an edge gives nil; unlike one, writing there raises.
 *
 * `__index` must be a function to know its board, and that costs a call for each `board:get` and a new row for each
 * `board[row]`. So a board in much use gets a metatable of its own, whose `__index` is a table of the rows and methods
 * asked for so far. Scripts cannot reach these metatables, so a metamethod's first argument needs no check. */
#include "bind/grid.h"

#define ROW_TYPE "gridwit.row"

enum { SELF = 1, KEY, VALUE };
enum { METHODS = 1, ROW_METATABLE, CACHE_METATABLE, UPVALUES = CACHE_METATABLE };
/* A new row costs several method lookups. The metatable is made once it is a small part of what has been spent. */
enum { METHOD_COST = 1, ROW_COST = 4, COST_BEFORE_CACHE = 256 };

/* Its address is the key under which a cache holds its board. */
static const char board_key;

/* A view of one row. Its user value is the board. */
typedef struct row_view {
    const gw_grid *grid;
    int32_t row;
} row_view;

static int row_index(lua_State *L) {
    const row_view *self = lua_touserdata(L, SELF);
    lua_Integer col = gw_lua_check_value(L, KEY, "a column");
    if (col < 1 || col > self->grid->cols) return 0;
    lua_pushinteger(L, gw_grid_get(self->grid, gw_grid_index(self->grid, self->row, (int32_t)col - 1)));
    return 1;
}

static int row_newindex(lua_State *L) {
    const row_view *self = lua_touserdata(L, SELF);
    int32_t col = gw_lua_check_position(L, gw_lua_check_value(L, KEY, "a column"), "column", self->grid->cols);
    int64_t value = gw_lua_check_value(L, VALUE, "a cell's value");
    lua_getiuservalue(L, SELF, 1);
    gw_lua_store(L, -1, self->grid, gw_grid_index(self->grid, self->row, col), value);
    return 0;
}

static int row_length(lua_State *L) {
    lua_pushinteger(L, ((const row_view *)lua_touserdata(L, SELF))->grid->cols);
    return 1;
}

static gw_grid row_as_grid(const row_view *view) {
    const gw_grid *grid = view->grid;
    char *cells = (char *)grid->cells + gw_grid_index(grid, view->row, 0) * (size_t)grid->width;
    return (gw_grid){1, grid->cols, grid->width, cells};
}

static int rows_equal(lua_State *L) {
    const row_view *first = luaL_testudata(L, 1, ROW_TYPE), *second = luaL_testudata(L, 2, ROW_TYPE);
    if (!first || !second) return 0;
    gw_grid first_cells = row_as_grid(first), second_cells = row_as_grid(second);
    lua_pushboolean(L, gw_grid_equal(&first_cells, &second_cells));
    return 1;
}

static int row_tostring(lua_State *L) {
    const row_view *self = lua_touserdata(L, SELF);
    const gw_grid *copy = gw_lua_push_as_wide(L, GW_LUA_BOARD, 1, self->grid->cols, self->grid);
    gw_grid cells = row_as_grid(self);
    gw_grid_copy(&cells, copy);
    luaL_tolstring(L, -1, NULL);
    return 1;
}

static int next_item(lua_State *L) {
    lua_Integer position = luaL_intop(+, luaL_checkinteger(L, KEY), 1);
    lua_pushinteger(L, position);
    return lua_geti(L, SELF, position) == LUA_TNIL ? 1 : 2;
}

int gw_lua_item_pairs(lua_State *L) {
    lua_pushcfunction(L, next_item);
    lua_pushvalue(L, SELF);
    lua_pushinteger(L, 0);
    return 3;
}

/* Pushes the method, row or cell that the key stands for, and says whether it may be cached. */
static bool push_member(lua_State *L, int board) {
    int type = lua_type(L, KEY);
    if (type == LUA_TSTRING) {
        lua_pushvalue(L, KEY);
        return lua_rawget(L, lua_upvalueindex(METHODS)) != LUA_TNIL;
    }
    const gw_grid *grid = lua_touserdata(L, board);
    lua_Integer place[2] = {0, 1};
    if (type == LUA_TTABLE)
        gw_lua_check_place(L, KEY, place);
    else
        place[0] = gw_lua_check_value(L, KEY, "a row");
    if (place[0] < 1 || place[0] > grid->rows || place[1] < 1 || place[1] > grid->cols) {
        lua_pushnil(L);
        return false;
    }
    int32_t row = (int32_t)place[0] - 1;
    if (type == LUA_TTABLE) {
        lua_pushinteger(L, gw_grid_get(grid, gw_grid_index(grid, row, (int32_t)place[1] - 1)));
        return false;
    }
    *(row_view *)lua_newuserdatauv(L, sizeof(row_view), 1) = (row_view){grid, row};
    lua_pushvalue(L, board);
    lua_setiuservalue(L, -2, 1);
    lua_pushvalue(L, lua_upvalueindex(ROW_METATABLE));
    lua_setmetatable(L, -2);
    return true;
}

static int cache_index(lua_State *L) {
    lua_rawgetp(L, SELF, &board_key);
    if (push_member(L, lua_gettop(L))) {
        lua_pushvalue(L, KEY);
        lua_pushvalue(L, -2);
        lua_rawset(L, SELF);
    }
    return 1;
}

static void give_cache(lua_State *L, const gw_grid *grid) {
    enum { METATABLE_FIELDS = 16, USUAL_METHODS = 4 };
    lua_createtable(L, 0, METATABLE_FIELDS);
    int own = lua_gettop(L);
    lua_getmetatable(L, SELF);
    for (lua_pushnil(L); lua_next(L, -2); lua_rawset(L, own)) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
    lua_createtable(L, grid->rows, USUAL_METHODS);
    lua_pushvalue(L, SELF);
    lua_rawsetp(L, -2, &board_key);
    lua_pushvalue(L, lua_upvalueindex(CACHE_METATABLE));
    lua_setmetatable(L, -2);
    lua_setfield(L, own, "__index");
    lua_settop(L, own);
    lua_setmetatable(L, SELF);
}

static int board_index(lua_State *L) {
    gw_lua_grid *self = lua_touserdata(L, SELF);
    bool is_method = lua_type(L, KEY) == LUA_TSTRING;
    self->lookup_cost += is_method ? METHOD_COST : ROW_COST;
    if (self->lookup_cost >= COST_BEFORE_CACHE) give_cache(L, &self->grid);
    if (is_method)
        lua_rawget(L, lua_upvalueindex(METHODS));
    else
        push_member(L, SELF);
    return 1;
}

static int board_newindex(lua_State *L) {
    const gw_grid *grid = lua_touserdata(L, SELF);
    if (!lua_istable(L, KEY))
        return luaL_error(L, "only a board's cells can be assigned to, as board[row][col] or board[cell]");
    size_t cell = gw_lua_check_cell(L, grid, KEY);
    gw_lua_store(L, SELF, grid, cell, gw_lua_check_value(L, VALUE, "a cell's value"));
    return 0;
}

void gw_lua_add_board_indexing(lua_State *L) {
    static const luaL_Reg of_rows[] = {
        {"__index", row_index},         {"__newindex", row_newindex}, {"__len", row_length}, {"__eq", rows_equal},
        {"__pairs", gw_lua_item_pairs}, {"__tostring", row_tostring}, {NULL, NULL},
    };
    static const luaL_Reg of_boards[] = {
        {"__index", board_index}, {"__newindex", board_newindex}, {"__pairs", gw_lua_item_pairs}, {NULL, NULL}};
    gw_lua_define_type(L, ROW_TYPE, of_rows, NULL);
    lua_getfield(L, -1, "__index");
    luaL_getmetatable(L, ROW_TYPE);
    lua_newtable(L);
    lua_pushvalue(L, -UPVALUES);
    lua_pushvalue(L, -UPVALUES);
    lua_pushcclosure(L, cache_index, ROW_METATABLE);
    lua_setfield(L, -2, "__index");
    luaL_setfuncs(L, of_boards, UPVALUES);
}
