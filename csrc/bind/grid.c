/* Grids as Lua values. A small grid's cells follow it in its userdata. A large or widened one's are a second userdata,
 * held as the first one's user value. Either way the collector knows their true size, and there is no finalizer. */
#include <string.h>

#include "bind/grid.h"

enum { MOST_INLINE_BYTES = 1024 };

const char *const gw_lua_kind_names[] = {[GW_LUA_BOARD] = "gridwit.board", [GW_LUA_LIST] = "gridwit.list"};

void gw_lua_define_grid_type(lua_State *L, gw_lua_kind kind, const luaL_Reg *metamethods, const luaL_Reg *methods) {
    gw_lua_define_type(L, gw_lua_kind_names[kind], metamethods, methods);
    luaL_getmetatable(L, gw_lua_kind_names[kind]);
    lua_pushboolean(L, true);
    lua_rawsetp(L, -2, &gw_lua_kind_names[kind]);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &gw_lua_kind_names[kind]);
}

static void take_room(gw_grid *grid, void *room) {
    grid->cells = room;
    memset((char *)room + gw_grid_bytes(grid) - GW_GRID_SLACK, 0, GW_GRID_SLACK);
}

gw_grid *gw_lua_push_unfilled_grid(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, int width) {
    gw_grid shape = {rows, cols, width, NULL};
    size_t bytes = gw_grid_bytes(&shape);
    bool is_small = bytes <= MOST_INLINE_BYTES;
    gw_lua_grid *self = lua_newuserdatauv(L, sizeof *self + (is_small ? bytes : 0), 1);
    *self = (gw_lua_grid){.grid = shape};
    take_room(&self->grid, is_small ? self + 1 : lua_newuserdatauv(L, bytes, 0));
    if (!is_small) lua_setiuservalue(L, -2, 1);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &gw_lua_kind_names[kind]);
    lua_setmetatable(L, -2);
    return &self->grid;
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
    take_room(&wider, lua_newuserdatauv(L, gw_grid_bytes(&wider), 0));
    if (grid->width >= width) { /* A finalizer got there first. */
        lua_pop(L, 1);
        return;
    }
    gw_grid_copy(grid, &wider);
    *grid = wider;
    lua_setiuservalue(L, index, 1);
}

gw_grid *gw_lua_push_as_wide(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, const gw_grid *model) {
    for (;;) {
        gw_grid *grid = gw_lua_push_unfilled_grid(L, kind, rows, cols, model->width);
        if (grid->width == model->width) return grid;
        lua_pop(L, 1); /* A finalizer widened the model meanwhile. */
    }
}

gw_grid *gw_lua_push_copy(lua_State *L, int index) {
    const gw_grid *board = gw_lua_test_grid(L, index, GW_LUA_BOARD);
    const gw_grid *original = board ? board : gw_lua_check_instance(L, index);
    gw_grid *copy =
        gw_lua_push_as_wide(L, board ? GW_LUA_BOARD : GW_LUA_LIST, original->rows, original->cols, original);
    gw_grid_copy(original, copy);
    ((gw_lua_grid *)copy)->moves_made = ((const gw_lua_grid *)original)->moves_made;
    return copy;
}

gw_grid *gw_lua_test_grid(lua_State *L, int index, gw_lua_kind kind) {
    gw_grid *grid = lua_touserdata(L, index);
    if (!grid || !lua_getmetatable(L, index)) return NULL;
    bool is_of_kind = lua_rawgetp(L, -1, &gw_lua_kind_names[kind]) != LUA_TNIL;
    lua_pop(L, 2);
    return is_of_kind ? grid : NULL;
}

gw_grid *gw_lua_check_grid(lua_State *L, int index, gw_lua_kind kind) {
    gw_grid *grid = gw_lua_test_grid(L, index, kind);
    luaL_argexpected(L, grid, index, gw_lua_kind_names[kind]);
    return grid;
}

gw_grid *gw_lua_check_list(lua_State *L, int index, int32_t cols) {
    gw_grid *list = gw_lua_check_grid(L, index, GW_LUA_LIST);
    if (list->cols != cols)
        luaL_argerror(L, index, lua_pushfstring(L, "found rows of %d values, expected %d", (int)list->cols, (int)cols));
    return list;
}

gw_grid *gw_lua_check_instance(lua_State *L, int index) {
    gw_grid *grid = gw_lua_test_grid(L, index, GW_LUA_BOARD);
    if (!grid) grid = gw_lua_test_grid(L, index, GW_LUA_LIST);
    luaL_argexpected(L, grid, index, gw_lua_kind_names[GW_LUA_BOARD]);
    return grid;
}

int gw_lua_push_cell(lua_State *L, const gw_grid *grid, size_t index) {
    lua_pushinteger(L, (lua_Integer)(index / (size_t)grid->cols) + 1);
    lua_pushinteger(L, (lua_Integer)(index % (size_t)grid->cols) + 1);
    return 2;
}
