/* core.writing: the inner loops of writing a world's description, which is done for every board. */
#include <stdlib.h>
#include <string.h>

#include "bind/grid.h"

static void add_number(luaL_Buffer *buffer, lua_Integer number) {
    if (number != (int32_t)number) luaL_error(buffer->L, "a number of a description must fit in 32 bits");
    memcpy(luaL_prepbuffsize(buffer, sizeof(int32_t)), &(int32_t){(int32_t)number}, sizeof(int32_t));
    luaL_addsize(buffer, sizeof(int32_t));
}

/* The buffer needs the top of the stack, and the list keeps its strings alive. */
static void add_item(lua_State *L, luaL_Buffer *buffer, int list, lua_Integer position) {
    int top = lua_gettop(L), type = lua_rawgeti(L, list, position);
    if (type == LUA_TTABLE) lua_getfield(L, -1, "number");
    size_t length = 0;
    const char *text = type == LUA_TSTRING ? lua_tolstring(L, -1, &length) : NULL;
    lua_Integer number = text ? 0 : lua_tointeger(L, -1);
    lua_settop(L, top);
    if (text)
        luaL_addlstring(buffer, text, length);
    else
        add_number(buffer, number);
}

static int pack(lua_State *L) {
    int count = lua_gettop(L);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (int index = 1; index <= count; index++) {
        int type = lua_type(L, index);
        size_t length = type == LUA_TTABLE || type == LUA_TSTRING ? lua_rawlen(L, index) : 0;
        if (type == LUA_TSTRING)
            luaL_addlstring(&buffer, lua_tostring(L, index), length);
        else if (type == LUA_TNUMBER)
            add_number(&buffer, luaL_checkinteger(L, index));
        else
            add_number(&buffer, type == LUA_TTABLE ? (lua_Integer)length : lua_toboolean(L, index));
        for (size_t position = 1; type == LUA_TTABLE && position <= length; position++)
            add_item(L, &buffer, index, (lua_Integer)position);
    }
    luaL_pushresult(&buffer);
    return 1;
}

enum { BOARD = 1, WHERE, NAME };
enum { NEARBY_CELLS = 4096 }; /* Smaller boards need no memory but the stack. */

typedef struct cell_list {
    int32_t *cells; /* After their count. */
    bool *listed;
    int32_t nearby[NEARBY_CELLS];
} cell_list;

static void add_cell(void *owner, size_t cell) {
    cell_list *list = owner;
    if (!list->listed[cell]) list->cells[++list->cells[0]] = (int32_t)cell;
    list->listed[cell] = true;
}

static void gather(lua_State *L, const gw_grid *board, cell_list *list) {
    const char *name = luaL_checkstring(L, NAME);
    size_t count = gw_grid_count(board), bytes = (count + 1) * sizeof *list->cells + count;
    list->cells = bytes <= sizeof list->nearby ? list->nearby : lua_newuserdatauv(L, bytes, 0);
    list->listed = memset(list->cells + count + 1, 0, count);
    list->cells[0] = 0;
    lua_Integer value = lua_isinteger(L, WHERE) ? lua_tointeger(L, WHERE) : INT64_MAX;
    if (board->width > 1 || value != (int8_t)value) {
        gw_lua_visit_cells(L, board, WHERE, name, add_cell, list);
        return;
    }
    const char *first = board->cells;
    for (const char *at = first; (at = memchr(at, (int)value, count - (size_t)(at - first))); at++)
        add_cell(list, (size_t)(at - first));
}

static int list_cells(lua_State *L) {
    cell_list list;
    gather(L, gw_lua_check_grid(L, BOARD, GW_LUA_BOARD), &list);
    lua_pushlstring(L, (const char *)list.cells, ((size_t)list.cells[0] + 1) * sizeof *list.cells);
    lua_pushinteger(L, list.cells[0]);
    return 2;
}

static int in_order(const void *first, const void *second) {
    return *(const int32_t *)first - *(const int32_t *)second;
}

static int find_shape(lua_State *L) {
    const gw_grid *board = gw_lua_check_grid(L, BOARD, GW_LUA_BOARD);
    cell_list list;
    gather(L, board, &list);
    int32_t count = list.cells[0], *cells = list.cells + 1, cols = board->cols;
    if (!count) return 0;
    qsort(cells, (size_t)count, sizeof *cells, in_order);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    add_number(&buffer, 2 * (lua_Integer)count);
    for (int32_t i = 0; i < count; i++) {
        add_number(&buffer, cells[i] / cols - cells[0] / cols);
        add_number(&buffer, cells[i] % cols - cells[0] % cols);
    }
    luaL_pushresult(&buffer);
    lua_pushinteger(L, cells[0]);
    return 2;
}

int gw_open_writing(lua_State *L) {
    static const luaL_Reg functions[] = {{"pack", pack}, {"cells", list_cells}, {"shape", find_shape}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
