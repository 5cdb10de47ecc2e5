/* Reads the arguments that the board's methods share: values, cells, filters and steps. */
#include <string.h>

#include "bind/grid.h"

enum { SIDE_STEPS = 4, ALL_STEPS = 8, MOST_STEPS = 10000 };

static const char *const direction_names[SIDE_STEPS] = {"up", "down", "left", "right"};
static const gw_grid_step compass[ALL_STEPS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

static void refuse(lua_State *L, int index, const char *name, const char *expected) {
    int type = lua_type(L, index);
    const char *found = type == LUA_TNUMBER ? luaL_tolstring(L, index, NULL) : lua_typename(L, type);
    luaL_error(L, "%s must be %s, not %s%s", name, expected, type <= LUA_TNIL || type == LUA_TNUMBER ? "" : "a ",
               found);
}

int64_t gw_lua_check_value(lua_State *L, int index, const char *name) {
    int exact = 0;
    lua_Integer value = lua_type(L, index) == LUA_TNUMBER ? lua_tointegerx(L, index, &exact) : 0;
    if (!exact) refuse(L, index, name, "an integer");
    return value;
}

static lua_Integer check_length(lua_State *L, int index, const char *name) {
    index = lua_absindex(L, index);
    lua_Integer length = (lua_Integer)lua_rawlen(L, index), keys = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1), keys++)
        if (!lua_isinteger(L, -2) || lua_tointeger(L, -2) < 1 || lua_tointeger(L, -2) > length)
            luaL_error(L, "%s must be a list, with no gaps and no named fields", name);
    if (keys != length) luaL_error(L, "%s must be a list, with no gaps", name);
    return length;
}

static void check_pair(lua_State *L, int index, const char *name, lua_Integer pair[2]) {
    if (!lua_istable(L, index)) refuse(L, index, name, "{ row, col }");
    for (int i = 0; i < 2; i++) {
        int exact = 0;
        pair[i] = lua_rawgeti(L, index, i + 1) == LUA_TNUMBER ? lua_tointegerx(L, -1, &exact) : 0;
        lua_pop(L, 1);
        if (!exact || lua_rawlen(L, index) != 2) luaL_error(L, "%s must be { row, col }: two integers", name);
    }
}

int32_t gw_lua_check_position(lua_State *L, lua_Integer position, const char *name, int32_t count) {
    if (position < 1 || position > count) luaL_error(L, "%s %I is out of range 1..%d", name, position, (int)count);
    return (int32_t)position - 1;
}

static size_t check_inside(lua_State *L, const gw_grid *grid, const lua_Integer place[2]) {
    int32_t row = gw_lua_check_position(L, place[0], "row", grid->rows);
    return gw_grid_index(grid, row, gw_lua_check_position(L, place[1], "column", grid->cols));
}

size_t gw_lua_check_cell(lua_State *L, const gw_grid *grid, int index) {
    lua_Integer place[2];
    check_pair(L, index, "a cell", place);
    return check_inside(L, grid, place);
}

int gw_lua_check_place(lua_State *L, int index, lua_Integer place[2]) {
    int has_row = 0, has_col = 0;
    place[0] = lua_tointegerx(L, index, &has_row);
    if (!has_row && lua_istable(L, index)) {
        check_pair(L, index, "a cell", place);
        return index + 1;
    }
    place[1] = lua_tointegerx(L, index + 1, &has_col);
    if (!has_row || !has_col) luaL_checkinteger(L, index + has_row);
    return index + 2;
}

int gw_lua_check_place_inside(lua_State *L, const gw_grid *grid, int index, size_t *cell) {
    lua_Integer place[2];
    int next = gw_lua_check_place(L, index, place);
    *cell = check_inside(L, grid, place);
    return next;
}

static bool is_any(gw_filter *filter, int64_t value) {
    (void)filter;
    (void)value;
    return true;
}

static bool is_the_value(gw_filter *filter, int64_t value) {
    return value == ((gw_lua_filter *)filter)->value;
}

static bool is_in_set(gw_filter *filter, int64_t value) {
    const gw_lua_filter *self = (gw_lua_filter *)filter;
    bool found = lua_rawgeti(self->L, self->index, value) != LUA_TNIL;
    lua_pop(self->L, 1);
    return found;
}

static bool passes_test(gw_filter *filter, int64_t value) {
    const gw_lua_filter *self = (gw_lua_filter *)filter;
    lua_pushvalue(self->L, self->index);
    lua_pushinteger(self->L, value);
    lua_call(self->L, 1, 1);
    bool passed = lua_toboolean(self->L, -1);
    lua_pop(self->L, 1);
    return passed;
}

gw_filter *gw_lua_set_filter(lua_State *L, int index, gw_lua_filter *room) {
    *room = (gw_lua_filter){.filter.ask = is_in_set, .L = L, .index = index};
    return &room->filter;
}

static void replace_by_set(lua_State *L, int index, const char *name) {
    lua_Integer length = check_length(L, index, name);
    lua_newtable(L);
    for (lua_Integer i = 1; i <= length; i++) {
        lua_rawgeti(L, index, i);
        lua_rawseti(L, -2, gw_lua_check_value(L, -1, "each value in the list"));
    }
    lua_replace(L, index);
}

gw_filter *gw_lua_check_filter(lua_State *L, int index, const char *name, gw_lua_filter *room) {
    gw_filter *filter = gw_lua_set_filter(L, index, room);
    switch (lua_type(L, index)) {
    case LUA_TNONE:
    case LUA_TNIL: filter->ask = is_any; break;
    case LUA_TNUMBER:
        filter->ask = is_the_value;
        room->value = gw_lua_check_value(L, index, name);
        break;
    case LUA_TTABLE: replace_by_set(L, index, name); break;
    case LUA_TFUNCTION: filter->ask = passes_test; break;
    default: refuse(L, index, name, "an integer, a list of integers or a function");
    }
    return filter;
}

/* Reads the direction's name or the offset on top of the stack. */
static gw_grid_step check_step(lua_State *L) {
    if (lua_type(L, -1) == LUA_TSTRING) {
        for (int i = 0; i < SIDE_STEPS; i++)
            if (strcmp(lua_tostring(L, -1), direction_names[i]) == 0) return compass[i];
        luaL_error(L, "a step's name must be one of up, down, left, right");
    }
    lua_Integer offset[2];
    check_pair(L, -1, "a step", offset);
    for (int i = 0; i < 2; i++)
        if (offset[i] < -GW_MAX_SIDE || offset[i] > GW_MAX_SIDE)
            luaL_error(L, "a step may go at most %d cells each way", GW_MAX_SIDE);
    return (gw_grid_step){(int32_t)offset[0], (int32_t)offset[1]};
}

const gw_grid_step *gw_lua_check_steps(lua_State *L, int index, size_t *count) {
    if (!lua_istable(L, index)) {
        lua_Integer number = lua_isnoneornil(L, index) ? SIDE_STEPS : lua_tointeger(L, index);
        if (number != SIDE_STEPS && number != ALL_STEPS) refuse(L, index, "steps", "4, 8 or a list of offsets");
        *count = (size_t)number;
        return compass;
    }
    *count = (size_t)check_length(L, index, "steps");
    if (*count > MOST_STEPS) luaL_error(L, "steps may have at most %d items", MOST_STEPS);
    gw_grid_step *steps = lua_newuserdatauv(L, *count * sizeof *steps, 0);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, index, (lua_Integer)i + 1);
        steps[i] = check_step(L);
        lua_pop(L, 1);
    }
    lua_replace(L, index);
    return steps;
}

static bool is_one_cell(lua_State *L, int index) {
    bool starts_with_number = lua_rawgeti(L, index, 1) == LUA_TNUMBER;
    lua_pop(L, 1);
    return starts_with_number;
}

void gw_lua_visit_cells(lua_State *L, const gw_grid *grid, int index, const char *name,
                        void (*visit)(void *owner, size_t cell), void *owner) {
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER || type == LUA_TFUNCTION) {
        gw_lua_filter room;
        gw_filter *filter = gw_lua_check_filter(L, index, name, &room);
        for (size_t cell = 0; (cell = gw_grid_next(grid, filter, true, cell)) < gw_grid_count(grid); cell++)
            visit(owner, cell);
    } else if (type != LUA_TTABLE) {
        refuse(L, index, name, "a cell, a list of cells, a value or a function");
    } else if (is_one_cell(L, index)) {
        visit(owner, gw_lua_check_cell(L, grid, index));
    } else {
        for (lua_Integer i = 1, length = check_length(L, index, name); i <= length; i++) {
            lua_rawgeti(L, index, i);
            visit(owner, gw_lua_check_cell(L, grid, -1));
            lua_pop(L, 1);
        }
    }
}
