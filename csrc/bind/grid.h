/* Shared by the files that make up the grid types. */
#ifndef GW_BIND_GRID_H
#define GW_BIND_GRID_H

#include "bind/bind.h"

#define GW_LUA_BOARD_TYPE "gridwit.board"
#define GW_LUA_LIST_TYPE "gridwit.list"

/* Pushes an unfilled grid of the kind, width and shape (or transposed shape) of the one at `index`. */
gw_grid *gw_lua_push_like(lua_State *L, int index, bool transposed);

/* Pushes the row and column, from 1, of the cell with this index, and returns 2. */
int gw_lua_push_cell(lua_State *L, const gw_grid *grid, size_t index);

/* core.grid.from(rows, kind, column_count) */
int gw_lua_grid_from_table(lua_State *L);

#endif
