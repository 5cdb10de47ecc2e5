/* The methods that go through a board's cells row by row. */
#include <string.h>

#include "bind/grid.h"

enum { SELF = 1, VALUES };

static int push_place_and_value(lua_State *L, const gw_grid *grid, size_t cell) {
    gw_lua_push_cell(L, grid, cell);
    lua_pushinteger(L, gw_grid_get(grid, cell));
    return 3;
}

/* The first cell that holds one of the values; or, given a cell, the first after it. */
static int board_find(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    size_t count = gw_grid_count(grid), cell = 0;
    luaL_argexpected(L, !lua_isnoneornil(L, VALUES), VALUES, "values");
    if (!lua_isnoneornil(L, VALUES + 1)) {
        gw_lua_check_place_inside(L, grid, VALUES + 1, &cell);
        cell++;
    }
    int is_one_value = 0;
    lua_Integer value = lua_tointegerx(L, VALUES, &is_one_value);
    if (is_one_value && grid->width == 1 && gw_width_of(value) == 1) {
        const char *cells = grid->cells, *found = memchr(cells + cell, (int)value, count - cell);
        return found ? gw_lua_push_cell(L, grid, (size_t)(found - cells)) : 0;
    }
    gw_lua_filter room;
    cell = gw_grid_next(grid, gw_lua_check_filter(L, VALUES, "values", &room), true, cell);
    return cell < count ? gw_lua_push_cell(L, grid, cell) : 0;
}

static int push_cells(lua_State *L, bool accepted) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    gw_lua_filter room;
    gw_filter *filter = gw_lua_check_filter(L, VALUES, "values", &room);
    gw_lua_watch watch;
    gw_lua_watch_begin(L, &watch);
    lua_newtable(L);
    lua_Integer length = 0;
    for (size_t cell = 0; (cell = gw_grid_next(grid, filter, accepted, cell)) < gw_grid_count(grid); cell++) {
        if (gw_interrupted(&watch.interrupt)) return gw_lua_raise_interrupt(L);
        lua_createtable(L, 2, 0);
        gw_lua_push_cell(L, grid, cell);
        lua_rawseti(L, -3, 2);
        lua_rawseti(L, -2, 1);
        lua_rawseti(L, -2, ++length);
    }
    return 1;
}

static int board_cells(lua_State *L) {
    return push_cells(L, true);
}

static int board_cells_except(lua_State *L) {
    luaL_argexpected(L, !lua_isnoneornil(L, VALUES), VALUES, "values");
    return push_cells(L, false);
}

/* The state of `each`. It is the iterator's last upvalue, after the board and the values. */
typedef struct cell_cursor {
    const gw_grid *grid;
    size_t next;
    gw_lua_filter values;
} cell_cursor;

static int next_cell(lua_State *L) {
    cell_cursor *cursor = lua_touserdata(L, lua_upvalueindex(VALUES + 1));
    gw_lua_filter *values = &cursor->values;
    values->L = L;
    size_t cell = gw_grid_next(cursor->grid, &values->filter, true, cursor->next);
    if (cell >= gw_grid_count(cursor->grid)) return 0;
    cursor->next = cell + 1;
    return push_place_and_value(L, cursor->grid, cell);
}

static int board_each(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    lua_settop(L, VALUES);
    cell_cursor *cursor = lua_newuserdatauv(L, sizeof *cursor, 0);
    *cursor = (cell_cursor){.grid = grid};
    gw_lua_check_filter(L, VALUES, "values", &cursor->values);
    cursor->values.index = lua_upvalueindex(VALUES);
    lua_pushcclosure(L, next_cell, VALUES + 1);
    return 1;
}

static int board_count(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    gw_lua_filter room;
    lua_pushinteger(L, (lua_Integer)gw_grid_count_accepted(grid, gw_lua_check_filter(L, VALUES, "values", &room)));
    return 1;
}

static int board_sum(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    gw_lua_filter room;
    int64_t sum = 0;
    if (!gw_grid_sum(grid, gw_lua_check_filter(L, VALUES, "values", &room), &sum))
        return luaL_error(L, "the sum is too large for an integer");
    lua_pushinteger(L, sum);
    return 1;
}

static int push_extreme(lua_State *L, bool greatest) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    gw_lua_filter room;
    size_t cell = gw_grid_extreme(grid, gw_lua_check_filter(L, VALUES, "values", &room), greatest);
    if (cell == gw_grid_count(grid)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, gw_grid_get(grid, cell));
    return 1 + gw_lua_push_cell(L, grid, cell);
}

static int board_min(lua_State *L) {
    return push_extreme(L, false);
}

static int board_max(lua_State *L) {
    return push_extreme(L, true);
}

/* What the table or function at VALUES makes of a cell. */
static int64_t map_cell(lua_State *L, const gw_grid *grid, size_t cell, bool by_table) {
    int64_t value = gw_grid_get(grid, cell);
    if (!by_table) {
        lua_pushvalue(L, VALUES);
        lua_pushinteger(L, value);
        lua_call(L, 1 + gw_lua_push_cell(L, grid, cell), 1);
        value = gw_lua_check_value(L, -1, "what the function returns");
    } else if (lua_geti(L, VALUES, value) != LUA_TNIL) {
        value = gw_lua_check_value(L, -1, "each value in the table");
    }
    lua_pop(L, 1);
    return value;
}

static int board_map(lua_State *L) {
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    bool by_table = lua_istable(L, VALUES);
    luaL_argexpected(L, by_table || lua_isfunction(L, VALUES), VALUES, "function or table");
    const gw_grid *mapped = gw_lua_push_grid(L, GW_LUA_BOARD, grid->rows, grid->cols, 1);
    for (size_t cell = 0, count = gw_grid_count(grid); cell < count; cell++)
        gw_lua_store(L, -1, mapped, cell, map_cell(L, grid, cell, by_table));
    return 1;
}

typedef struct painter {
    const gw_grid *grid;
    int64_t value;
} painter;

static void paint(void *owner, size_t cell) {
    const painter *self = owner;
    gw_grid_put(self->grid, cell, self->value);
}

static void pass_over(void *owner, size_t cell) {
    (void)owner;
    (void)cell;
}

static int board_fill(lua_State *L) {
    enum { VALUE = 2, WHERE };
    painter brush = {gw_lua_check_grid(L, SELF, GW_LUA_BOARD), gw_lua_check_value(L, VALUE, "the value")};
    gw_lua_widen(L, SELF, gw_width_of(brush.value));
    /* A bad cell in a list must raise before any is changed. */
    if (lua_istable(L, WHERE)) gw_lua_visit_cells(L, brush.grid, WHERE, "where", pass_over, NULL);
    if (lua_isnone(L, WHERE))
        gw_grid_fill(brush.grid, brush.value);
    else
        gw_lua_visit_cells(L, brush.grid, WHERE, "where", paint, &brush);
    lua_settop(L, SELF);
    return 1;
}

void gw_lua_add_scan_methods(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"find", board_find}, {"cells", board_cells}, {"cells_except", board_cells_except},
        {"each", board_each}, {"count", board_count}, {"sum", board_sum},
        {"min", board_min},   {"max", board_max},     {"map", board_map},
        {"fill", board_fill}, {NULL, NULL},
    };
    luaL_setfuncs(L, methods, 0);
}
