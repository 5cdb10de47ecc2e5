/* Shared by the files that make up the grid types. */
#ifndef GW_BIND_GRID_H
#define GW_BIND_GRID_H

#include "bind/bind.h"
#include "core/grid_walk.h"

/* grid.c */

/* The userdata of a board or a list. */
typedef struct gw_lua_grid {
    gw_grid grid;
    uint32_t lookup_cost; /* Spent in the shared metatable; see grid_index.c. */
    uint32_t moves_made;  /* By the play that led to this board, where a board is a whole state. A copy keeps it. */
} gw_lua_grid;

/* The address of a kind's name is the registry key of its metatable, and also a key in that metatable and its copies.
 * Both are found sooner than by a string. */
extern const char *const gw_lua_kind_names[];

/* Makes the metatable of a kind, and leaves it on the stack. */
void gw_lua_define_grid_type(lua_State *L, gw_lua_kind kind, const luaL_Reg *metamethods, const luaL_Reg *methods);
/* Pushes an unfilled grid of that kind and size, as wide as `model`. */
gw_grid *gw_lua_push_as_wide(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, const gw_grid *model);
/* Pushes the row and column, from 1, of the cell with this index, and returns 2. */
int gw_lua_push_cell(lua_State *L, const gw_grid *grid, size_t index);

/* Writes a cell of `grid`, which is the value at `index`, widening it if need be. */
static inline void gw_lua_store(lua_State *L, int index, const gw_grid *grid, size_t cell, int64_t value) {
    if (gw_width_of(value) > grid->width) gw_lua_widen(L, index, gw_width_of(value));
    gw_grid_put(grid, cell, value);
}

/* grid_arguments.c: each reads the value at `index`, and raises if it is not as asked, calling it `name`. */

int64_t gw_lua_check_value(lua_State *L, int index, const char *name);
/* Counts from 0 a position that is in 1..count. */
int32_t gw_lua_check_position(lua_State *L, lua_Integer position, const char *name, int32_t count);
/* The index of the cell { row, col }, which is on the grid. */
size_t gw_lua_check_cell(lua_State *L, const gw_grid *grid, int index);
/* A row and a column, as one table or as two arguments. Returns the index of the argument after them. */
int gw_lua_check_place(lua_State *L, int index, lua_Integer place[2]);
/* Likewise, for a place on the grid, whose index goes in `cell`. */
int gw_lua_check_place_inside(lua_State *L, const gw_grid *grid, int index, size_t *cell);

typedef struct gw_lua_filter {
    gw_filter filter;
    lua_State *L;
    int index; /* Of the function or the set that it asks. */
    int64_t value;
} gw_lua_filter;

/* One value, a list of values, a function of a value, or nil for all. A list is replaced by a set of its values. */
gw_filter *gw_lua_check_filter(lua_State *L, int index, const char *name, gw_lua_filter *room);
/* Accepts the keys of the table at `index`. */
gw_filter *gw_lua_set_filter(lua_State *L, int index, gw_lua_filter *room);
/* 4 or nil, 8, or a list of directions and offsets, which is replaced by the userdata that holds the result. */
const gw_grid_step *gw_lua_check_steps(lua_State *L, int index, size_t *count);
/* Calls `visit` for one cell, a list of cells, or the cells that hold one value or that a function accepts. */
void gw_lua_visit_cells(lua_State *L, const gw_grid *grid, int index, const char *name,
                        void (*visit)(void *owner, size_t cell), void *owner);

/* grid_index.c: adds indexing and `pairs` to the boards' metatable, which is on top of the stack. */
void gw_lua_add_board_indexing(lua_State *L);
/* A `__pairs` that does as ipairs does. */
int gw_lua_item_pairs(lua_State *L);

/* Each adds its methods to the table on top of the stack. */
void gw_lua_add_scan_methods(lua_State *L);
void gw_lua_add_walk_methods(lua_State *L);

/* grid_from_table.c: core.grid.from(rows, kind, column_count) */
int gw_lua_grid_from_table(lua_State *L);

#endif
