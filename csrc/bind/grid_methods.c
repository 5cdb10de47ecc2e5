/* The plain methods of boards and lists, and the functions of core.grid. */
#include "bind/grid.h"

/* The board and cell of the usual call of `get` or `set`, the hot path of every puzzle in Lua, in the fewest calls of
 * Lua's API. NULL for any other call, which the full checks then read. Only a success leaves values on the stack. */
static inline const gw_grid *read_usual_call(lua_State *L, size_t *cell) {
    const gw_grid *grid = lua_touserdata(L, 1);
    lua_Unsigned row = (lua_Unsigned)lua_tointeger(L, 2) - 1, col = (lua_Unsigned)lua_tointeger(L, 3) - 1;
    if (!grid || !lua_getmetatable(L, 1)) return NULL;
    bool is_board = lua_rawgetp(L, -1, &gw_lua_kind_names[GW_LUA_BOARD]) != LUA_TNIL;
    if (!is_board || row >= (lua_Unsigned)grid->rows || col >= (lua_Unsigned)grid->cols) {
        lua_pop(L, 2);
        return NULL;
    }
    *cell = gw_grid_index(grid, (int32_t)row, (int32_t)col);
    return grid;
}

static int board_get(lua_State *L) {
    size_t cell = 0;
    const gw_grid *grid = read_usual_call(L, &cell);
    if (!grid) {
        grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
        gw_lua_check_place_inside(L, grid, 2, &cell);
    }
    lua_pushinteger(L, gw_grid_get(grid, cell));
    return 1;
}

static int board_set(lua_State *L) {
    size_t cell = 0;
    int value = 4;
    const gw_grid *grid = lua_isinteger(L, value) ? read_usual_call(L, &cell) : NULL;
    if (!grid) {
        grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
        value = gw_lua_check_place_inside(L, grid, 2, &cell);
        luaL_argexpected(L, lua_type(L, value) == LUA_TNUMBER, value, "integer");
    }
    gw_lua_store(L, 1, grid, cell, luaL_checkinteger(L, value));
    return 0;
}

static int board_inside(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    lua_Integer place[2];
    gw_lua_check_place(L, 2, place);
    lua_pushboolean(L, place[0] >= 1 && place[0] <= grid->rows && place[1] >= 1 && place[1] <= grid->cols);
    return 1;
}

static int size(lua_State *L) {
    const gw_grid *grid = gw_lua_check_instance(L, 1);
    lua_pushinteger(L, grid->rows);
    lua_pushinteger(L, grid->cols);
    return 2;
}

static int copy(lua_State *L) {
    gw_lua_push_copy(L, 1);
    return 1;
}

/* Pushes a copy with the order of the rows, of the columns or of both reversed. */
static int push_reversed(lua_State *L, bool rows, bool cols) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    gw_grid_extract(grid, gw_lua_push_as_wide(L, GW_LUA_BOARD, grid->rows, grid->cols, grid), rows ? grid->rows - 1 : 0,
                    cols ? grid->cols - 1 : 0, rows ? -1 : 1, cols ? -1 : 1);
    return 1;
}

static int push_transposed(lua_State *L, bool mirror) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    gw_grid_transpose(grid, gw_lua_push_as_wide(L, GW_LUA_BOARD, grid->cols, grid->rows, grid), mirror);
    return 1;
}

static int board_rotated(lua_State *L) {
    enum { QUARTER = 1, HALF = 2 };
    lua_Unsigned turns = (lua_Unsigned)luaL_optinteger(L, 2, QUARTER);
    if (!(turns & QUARTER)) return push_reversed(L, turns & HALF, turns & HALF);
    if (turns & HALF) {
        push_reversed(L, true, true);
        lua_replace(L, 1);
    }
    return push_transposed(L, true);
}

static int board_transposed(lua_State *L) {
    return push_transposed(L, false);
}

static int board_flipped(lua_State *L) {
    luaL_argcheck(L, lua_isnone(L, 2), 2, "flipped() swaps top and bottom, and mirrored() left and right");
    return push_reversed(L, true, false);
}

static int board_mirrored(lua_State *L) {
    luaL_argcheck(L, lua_isnone(L, 2), 2, "mirrored() swaps left and right, and flipped() top and bottom");
    return push_reversed(L, false, true);
}

static int board_crop(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    size_t first = 0, last = 0;
    gw_lua_check_place_inside(L, grid, gw_lua_check_place_inside(L, grid, 2, &first), &last);
    int32_t top = (int32_t)first / grid->cols, left = (int32_t)first % grid->cols;
    int32_t rows = (int32_t)last / grid->cols - top + 1, cols = (int32_t)last % grid->cols - left + 1;
    if (rows < 1 || cols < 1) return luaL_error(L, "crop takes the top left corner, and then the bottom right one");
    gw_grid_extract(grid, gw_lua_push_as_wide(L, GW_LUA_BOARD, rows, cols, grid), top, left, 1, 1);
    return 1;
}

/* The cells at their narrowest width, then the two sides. The length of the string settles that width. */
static int board_key(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    gw_grid narrow = {grid->rows, grid->cols, gw_grid_narrowest(grid), NULL};
    const uint16_t sides[] = {(uint16_t)grid->rows, (uint16_t)grid->cols};
    size_t bytes = gw_grid_count(grid) * (size_t)narrow.width;
    luaL_Buffer key;
    narrow.cells = luaL_buffinitsize(L, &key, bytes + sizeof sides);
    gw_grid_copy(grid, &narrow);
    luaL_addsize(&key, bytes);
    luaL_addlstring(&key, (const char *)sides, sizeof sides);
    luaL_pushresult(&key);
    return 1;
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
    push_row(L, grid, gw_lua_check_position(L, luaL_checkinteger(L, 2), "row", grid->rows));
    return 1;
}

/* A method, from the table in the upvalue; or a copy of a row, so that ipairs works. */
static int list_index(lua_State *L) {
    if (lua_type(L, 2) == LUA_TSTRING) return lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL;
    lua_Integer row = gw_lua_check_value(L, 2, "a row");
    return row >= 1 && row <= gw_lua_check_grid(L, 1, GW_LUA_LIST)->rows ? list_get(L) : 0;
}

static int length(lua_State *L) {
    lua_pushinteger(L, gw_lua_check_instance(L, 1)->rows);
    return 1;
}

/* Leaves the table of methods on the stack. */
static void define_boards(lua_State *L) {
    static const luaL_Reg metamethods[] = {
        {"__eq", boards_equal}, {"__tostring", tostring}, {"__len", length}, {NULL, NULL}};
    static const luaL_Reg methods[] = {
        {"get", board_get},
        {"set", board_set},
        {"inside", board_inside},
        {"size", size},
        {"copy", copy},
        {"totable", totable},
        {"rotated", board_rotated},
        {"transposed", board_transposed},
        {"flipped", board_flipped},
        {"mirrored", board_mirrored},
        {"crop", board_crop},
        {"key", board_key},
        {NULL, NULL},
    };
    gw_lua_define_grid_type(L, GW_LUA_BOARD, metamethods, methods);
    lua_getfield(L, -1, "__index");
    gw_lua_add_scan_methods(L);
    gw_lua_add_walk_methods(L);
    lua_insert(L, -2);
    gw_lua_add_board_indexing(L);
    lua_pop(L, 1);
}

static void define_lists(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__eq", lists_equal},   {"__tostring", tostring},       {"__len", length},
                                           {"__index", list_index}, {"__pairs", gw_lua_item_pairs}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"get", list_get}, {"totable", totable}, {NULL, NULL}};
    gw_lua_define_grid_type(L, GW_LUA_LIST, NULL, methods);
    lua_getfield(L, -1, "__index");
    luaL_setfuncs(L, metamethods, 1);
    lua_pop(L, 1);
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

/* (board, set) gives the row and column of the first cell whose value is not a key of the set. */
static int find_outside(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, 1, GW_LUA_BOARD);
    luaL_checktype(L, 2, LUA_TTABLE);
    gw_lua_filter set;
    size_t cell = gw_grid_next(grid, gw_lua_set_filter(L, 2, &set), false, 0);
    return cell < gw_grid_count(grid) ? gw_lua_push_cell(L, grid, cell) : 0;
}

int gw_open_grid(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"new", new_board}, {"from", gw_lua_grid_from_table}, {"kind", kind_of},
        {"size", size},     {"find_outside", find_outside},   {NULL, NULL},
    };
    define_lists(L);
    luaL_newlib(L, functions);
    define_boards(L);
    lua_setfield(L, -2, "board_methods");
    return 1;
}
