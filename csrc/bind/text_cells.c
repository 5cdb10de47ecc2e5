/* core.text.cells: the cells that a reader has gathered, packed, until they become an instance. */
#include <math.h>

#include "bind/text.h"
#include "core/text/clean_rows.h"

#define CELLS_TYPE "gridwit.cells"

enum { CELLS_BETWEEN_POLLS = 1 << 20 };

typedef struct store {
    gw_cells cells;
    gw_budget budget;
    gw_lua_watch watch;
} store;

static store *check_store(lua_State *L, int index) {
    store *self = luaL_checkudata(L, index, CELLS_TYPE);
    gw_lua_watch_begin(L, &self->watch);
    return self;
}

static void need(lua_State *L, gw_status status) {
    if (status == GW_INTERRUPTED) gw_lua_raise_interrupt(L);
    if (status == GW_OK) return;
    lua_pushliteral(L, "not enough memory");
    lua_error(L);
}

int gw_lua_new_cells(lua_State *L) {
    store *self = lua_newuserdatauv(L, sizeof *self, 0);
    gw_budget_init(&self->budget, INFINITY, SIZE_MAX / 2, &self->watch.interrupt);
    self->cells = (gw_cells){.budget = &self->budget, .grid.width = 1};
    luaL_setmetatable(L, CELLS_TYPE);
    return 1;
}

static int release(lua_State *L) {
    store *self = luaL_checkudata(L, 1, CELLS_TYPE);
    gw_cells_release(&self->cells);
    return 0;
}

static int count_cells(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)check_store(L, 1)->cells.count);
    return 1;
}

/* The string stays on the stack. A missing one is empty. */
static gw_bytes bytes_field(lua_State *L, int index, const char *name) {
    gw_bytes bytes = {0};
    int type = lua_getfield(L, index, name);
    luaL_argcheck(L, type == LUA_TSTRING || type == LUA_TNIL, index, name);
    bytes.at = (const uint8_t *)lua_tolstring(L, -1, &bytes.length);
    return bytes;
}

static void check_layout(lua_State *L, int index, gw_clean_rows *reader) {
    luaL_checktype(L, index, LUA_TTABLE);
    lua_getfield(L, index, "format");
    reader->format = luaL_checkudata(L, -1, GW_LUA_FORMAT_TYPE);
    reader->layout.before = bytes_field(L, index, "before");
    reader->layout.between = bytes_field(L, index, "between");
    reader->layout.wrap = bytes_field(L, index, "wrap");
    reader->layout.after = bytes_field(L, index, "after");
    reader->layout.cols = (size_t)gw_lua_integer_field(L, index, "cols", 1, GW_MAX_SIDE);
    reader->layout.blanks = gw_lua_boolean_field(L, index, "blanks");
}

/* The text at `index`, from the byte that the next argument names. */
static gw_bytes check_text(lua_State *L, int index) {
    size_t length = 0;
    const uint8_t *text = (const uint8_t *)luaL_checklstring(L, index, &length);
    lua_Integer from = luaL_checkinteger(L, index + 1);
    luaL_argcheck(L, from >= 1 && from - 1 <= (lua_Integer)length, index + 1, "outside the text");
    return (gw_bytes){text + from - 1, length - (size_t)(from - 1)};
}

/* The last arguments, from `index`, are the text, the byte to start at and the most rows to take. */
static int take(lua_State *L, store *self, gw_clean_rows *reader, int index) {
    gw_bytes text = check_text(L, index);
    lua_Integer most = luaL_checkinteger(L, index + 2);
    reader->cells = &self->cells;
    reader->at = text.at;
    reader->end = text.at + text.length;
    reader->left = reader->layout.cols;
    int64_t batch = CELLS_BETWEEN_POLLS / (int64_t)reader->layout.cols;
    for (int64_t asked = 0; reader->rows == asked && asked < most;) {
        if (asked) need(L, gw_budget_poll(&self->budget));
        asked += most - asked < batch ? most - asked : batch;
        need(L, gw_take_clean_rows(reader, asked - reader->rows));
    }
    lua_pushinteger(L, reader->rows);
    lua_pushinteger(L, reader->at - text.at + lua_tointeger(L, index + 1));
    lua_pushinteger(L, (lua_Integer)reader->left);
    lua_pushinteger(L, (lua_Integer)reader->right);
    lua_pushinteger(L, reader->blanks);
    return 5;
}

/* (cells, layout, text, from, most) */
static int take_rows(lua_State *L) {
    store *self = check_store(L, 1);
    gw_clean_rows reader = {0};
    lua_settop(L, 5);
    check_layout(L, 2, &reader);
    return take(L, self, &reader, 3);
}

/* (cells, format, cols, text, from, most) */
static int take_clean(lua_State *L) {
    store *self = check_store(L, 1);
    gw_clean_rows reader = {.format = luaL_checkudata(L, 2, GW_LUA_FORMAT_TYPE)};
    lua_Integer cols = luaL_checkinteger(L, 3);
    luaL_argcheck(L, cols >= 1 && cols <= GW_MAX_SIDE, 3, "no such width");
    reader.layout = gw_clean_layout(reader.format, (size_t)cols, check_text(L, 4));
    return take(L, self, &reader, 4);
}

/* (cells, value, count) */
static int add_cells(lua_State *L) {
    store *self = check_store(L, 1);
    lua_Integer value = luaL_checkinteger(L, 2);
    for (lua_Integer left = luaL_optinteger(L, 3, 1); left > 0; left--) need(L, gw_cells_add(&self->cells, value));
    return 0;
}

/* (cells, other, skipped, rows, cols, columns, fill) */
static int copy_rows(lua_State *L) {
    store *self = check_store(L, 1);
    const gw_cells *from = &check_store(L, 2)->cells;
    size_t first = (size_t)luaL_checkinteger(L, 3), rows = (size_t)luaL_checkinteger(L, 4);
    size_t cols = (size_t)luaL_checkinteger(L, 5);
    luaL_argcheck(L, from != &self->cells && first <= from->count && cols && rows <= (from->count - first) / cols, 2,
                  "has no such rows");
    luaL_checktype(L, 6, LUA_TTABLE);
    lua_Integer count = (lua_Integer)lua_rawlen(L, 6), fill = luaL_checkinteger(L, 7);
    for (size_t row = 0; row < rows; row++, first += cols) {
        for (lua_Integer i = 1; i <= count; i++) {
            lua_rawgeti(L, 6, i);
            size_t col = (size_t)lua_tointeger(L, -1) - 1;
            lua_pop(L, 1);
            need(L, gw_cells_add(&self->cells, col < cols ? gw_grid_get(&from->grid, first + col) : fill));
        }
        if (first % CELLS_BETWEEN_POLLS < cols) need(L, gw_budget_poll(&self->budget));
    }
    return 0;
}

/* (cells, kind, cols, skipped) */
static int make_instance(lua_State *L) {
    static const char *const kinds[] = {[GW_LUA_BOARD] = "board", [GW_LUA_LIST] = "list", NULL};
    gw_cells *cells = &check_store(L, 1)->cells;
    gw_lua_kind kind = (gw_lua_kind)luaL_checkoption(L, 2, NULL, kinds);
    lua_Integer cols = luaL_checkinteger(L, 3);
    size_t skipped = (size_t)luaL_optinteger(L, 4, 0), count = cells->count - skipped;
    luaL_argcheck(L, skipped <= cells->count, 4, "more than there are");
    luaL_argcheck(L, cols >= 1 && cols <= GW_MAX_SIDE && count % (size_t)cols == 0, 3, "makes no whole rows");
    size_t rows = count / (size_t)cols;
    luaL_argcheck(L, kind == GW_LUA_LIST ? rows <= GW_MAX_LIST_ROWS : rows >= 1 && rows <= GW_MAX_SIDE, 1, "row count");
    const gw_grid *grid = gw_lua_push_unfilled_grid(L, kind, (int32_t)rows, (int32_t)cols, cells->grid.width);
    need(L, gw_cells_move(cells, skipped, grid));
    gw_cells_release(cells);
    return 1;
}

void gw_lua_define_cells(lua_State *L) {
    static const luaL_Reg metamethods[] = {
        {"__gc", release}, {"__close", release}, {"__len", count_cells}, {NULL, NULL}};
    static const luaL_Reg methods[] = {
        {"take_rows", take_rows}, {"take_clean", take_clean},  {"clear", release}, {"add", add_cells},
        {"copy", copy_rows},      {"instance", make_instance}, {NULL, NULL},
    };
    gw_lua_define_type(L, CELLS_TYPE, metamethods, methods);
}
