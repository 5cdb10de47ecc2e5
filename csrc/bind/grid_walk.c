/* The methods that go from a cell to its neighbours. */
#include <string.h>

#include "bind/grid.h"
#include "bind/work.h"

enum { SELF = 1, FROM };
enum { UNREACHED = -1 };

/* The state of `neighbours` and `along`. It is the iterator's last upvalue; the others keep the board and the steps
 * alive. */
typedef struct step_cursor {
    const gw_grid *grid;
    const gw_grid_step *steps;
    size_t steps_left;
    int32_t row, col;
} step_cursor;

enum { CURSOR = 3 };

static int push_landing(lua_State *L, const gw_grid *grid, int32_t row, int32_t col) {
    lua_pushinteger(L, row + 1);
    lua_pushinteger(L, col + 1);
    lua_pushinteger(L, gw_grid_get(grid, gw_grid_index(grid, row, col)));
    return 3;
}

static int next_along(lua_State *L) {
    step_cursor *cursor = lua_touserdata(L, lua_upvalueindex(CURSOR));
    int32_t row = cursor->row + cursor->steps->down, col = cursor->col + cursor->steps->right;
    if (!gw_grid_is_inside(cursor->grid, row, col)) return 0;
    cursor->row = row;
    cursor->col = col;
    return push_landing(L, cursor->grid, row, col);
}

static int next_neighbour(lua_State *L) {
    step_cursor *cursor = lua_touserdata(L, lua_upvalueindex(CURSOR));
    while (cursor->steps_left > 0) {
        gw_grid_step step = *cursor->steps++;
        cursor->steps_left--;
        int32_t row = cursor->row + step.down, col = cursor->col + step.right;
        if (gw_grid_is_inside(cursor->grid, row, col)) return push_landing(L, cursor->grid, row, col);
    }
    return 0;
}

/* `along` takes one direction where `neighbours` takes a list of them. */
static int push_cursor(lua_State *L, bool is_line) {
    step_cursor cursor = {.grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD)};
    size_t cell = 0;
    int steps = gw_lua_check_place_inside(L, cursor.grid, FROM, &cell);
    cursor.row = (int32_t)cell / cursor.grid->cols;
    cursor.col = (int32_t)cell % cursor.grid->cols;
    lua_settop(L, steps);
    if (is_line) {
        luaL_argexpected(L, !lua_isnil(L, steps), steps, "direction");
        lua_createtable(L, 1, 0);
        lua_insert(L, steps);
        lua_rawseti(L, steps, 1);
    }
    cursor.steps = gw_lua_check_steps(L, steps, &cursor.steps_left);
    luaL_argcheck(L, !is_line || cursor.steps->down || cursor.steps->right, steps, "the offset goes nowhere");
    lua_pushvalue(L, SELF);
    *(step_cursor *)lua_newuserdatauv(L, sizeof cursor, 0) = cursor;
    lua_pushcclosure(L, is_line ? next_along : next_neighbour, CURSOR);
    return 1;
}

static int board_neighbours(lua_State *L) {
    return push_cursor(L, false);
}

static int board_along(lua_State *L) {
    return push_cursor(L, true);
}

static int board_neighbour_sums(lua_State *L) {
    enum { STEPS_GIVEN = 2 };
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    size_t step_count = 0;
    lua_settop(L, STEPS_GIVEN);
    const gw_grid_step *steps = gw_lua_check_steps(L, STEPS_GIVEN, &step_count);
    const gw_grid *sums = gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, grid->rows, grid->cols, sizeof(int64_t));
    if (!gw_grid_neighbour_sums(grid, steps, step_count, sums)) luaL_error(L, "a sum is too large for an integer");
    return 1;
}

/* What `joins` last said of a pair of values that fit a byte each. Other pairs share its place. */
typedef struct known_pair {
    int8_t from, to;
    uint8_t verdict; /* A gw_verdict. */
} known_pair;

enum { KNOWN_PAIRS = 256, PAIR_SPREAD = 23 };

/* A walk, and the places on the stack of what it uses. It must not move once begun. */
typedef struct walker {
    gw_grid_walk walk;
    gw_lua_filter through;
    gw_lua_watch watch;
    int joins, room;
    known_pair known[KNOWN_PAIRS];
} walker;

static bool are_equal(void *owner, int64_t from, int64_t to) {
    (void)owner;
    return from == to;
}

static bool call_joins(const walker *self, int64_t from, int64_t to) {
    lua_State *L = self->through.L;
    lua_pushvalue(L, self->joins);
    lua_pushinteger(L, from);
    lua_pushinteger(L, to);
    lua_call(L, 2, 1);
    bool joined = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return joined;
}

static bool ask_joins(void *owner, int64_t from, int64_t to) {
    walker *self = owner;
    if (from != (int8_t)from || to != (int8_t)to) return call_joins(self, from, to);
    known_pair *pair = &self->known[(uint64_t)((from * PAIR_SPREAD) + to) % KNOWN_PAIRS];
    if (pair->verdict == GW_UNASKED || pair->from != from || pair->to != to)
        *pair = (known_pair){(int8_t)from, (int8_t)to, call_joins(self, from, to) ? GW_ACCEPTED : GW_REJECTED};
    return pair->verdict == GW_ACCEPTED;
}

enum { THROUGH, STEPS, JOINS, OPTION_COUNT };

/* Leaves the options on the stack in that order, just after their table. */
static void unpack_options(lua_State *L, int options) {
    static const char *const names[OPTION_COUNT] = {"through", "steps", "joins"};
    lua_settop(L, options);
    lua_settop(L, options + OPTION_COUNT);
    if (lua_isnil(L, options)) return;
    luaL_argexpected(L, lua_istable(L, options), options, "table of options");
    for (lua_pushnil(L); lua_next(L, options);) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        int option = 0;
        while (option < OPTION_COUNT && strcmp(key, names[option]) != 0) option++;
        if (option == OPTION_COUNT)
            luaL_error(L, "unknown key '%s' in options; the known keys are joins, steps, through",
                       luaL_tolstring(L, -2, NULL));
        lua_replace(L, options + 1 + option);
    }
}

/* A walk that ends leaves its room, all unseen, in a weak table for the next one. So many small floods of a large board
 * cost no more than one large flood. A walk that raises, or one begun by its callback, leaves the others' room alone.
 */
static void take_room(lua_State *L, walker *self) {
    size_t cells = gw_grid_count(self->walk.grid), cell_bytes = sizeof *self->walk.queue + sizeof *self->walk.seen;
    lua_rawgeti(L, lua_upvalueindex(1), 1);
    lua_pushnil(L);
    lua_rawseti(L, lua_upvalueindex(1), 1);
    if (lua_rawlen(L, -1) < cells * cell_bytes)
        memset((uint32_t *)lua_newuserdatauv(L, cells * cell_bytes, 0) + cells, 0, cells * sizeof(bool));
    self->room = lua_gettop(L);
    self->walk.queue = lua_touserdata(L, -1);
    self->walk.seen = (bool *)(self->walk.queue + lua_rawlen(L, -1) / cell_bytes);
}

static void begin_walk(lua_State *L, walker *self, int options) {
    gw_grid_walk *walk = &self->walk;
    *walk = (gw_grid_walk){.grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD), .owner = self};
    unpack_options(L, options);
    int through = options + 1 + THROUGH;
    self->joins = options + 1 + JOINS;
    memset(self->known, 0, sizeof self->known);
    if (lua_isfunction(L, self->joins))
        walk->joins = ask_joins;
    else if (!lua_isnil(L, self->joins))
        luaL_error(L, "joins must be a function");
    else if (lua_isnil(L, through))
        walk->joins = are_equal;
    walk->through = gw_lua_check_filter(L, through, "through", &self->through);
    walk->steps = gw_lua_check_steps(L, options + 1 + STEPS, &walk->step_count);
    gw_lua_watch_begin(L, &self->watch);
    walk->interrupt = &self->watch.interrupt;
    take_room(L, self);
}

static void end_walk(lua_State *L, const walker *self) {
    lua_pushvalue(L, self->room);
    lua_rawseti(L, lua_upvalueindex(1), 1);
}

/* Pushes a board of the same size that can hold any count of cells. */
static const gw_grid *push_board_of_counts(lua_State *L, const gw_grid *grid) {
    int width = gw_width_of((int64_t)gw_grid_count(grid));
    return gw_lua_push_unfilled_grid(L, GW_LUA_BOARD, grid->rows, grid->cols, width);
}

static void start_at(void *walk, size_t cell) {
    gw_grid_walk_start(walk, cell);
}

static void spread(lua_State *L, gw_grid_walk *walk, const gw_grid *distances) {
    gw_lua_visit_cells(L, walk->grid, FROM, "from", start_at, walk);
    gw_lua_finish_work(L, gw_grid_walk_spread(walk, distances));
}

static int board_distances(lua_State *L) {
    walker self;
    begin_walk(L, &self, FROM + 1);
    const gw_grid *distances = push_board_of_counts(L, self.walk.grid);
    gw_grid_fill(distances, UNREACHED);
    spread(L, &self.walk, distances);
    end_walk(L, &self);
    return 1;
}

static int board_flood(lua_State *L) {
    walker self;
    begin_walk(L, &self, FROM + 2);
    int64_t value = gw_lua_check_value(L, FROM + 1, "the value");
    spread(L, &self.walk, NULL);
    gw_lua_widen(L, SELF, gw_width_of(value));
    for (size_t i = 0; i < self.walk.reached; i++) gw_grid_put(self.walk.grid, self.walk.queue[i], value);
    end_walk(L, &self);
    lua_pushinteger(L, (lua_Integer)self.walk.reached);
    return 1;
}

/* Pushes the list of the sums of `grid`, or the counts of cells, under each of the labels 1..count. */
static void push_sums(lua_State *L, const gw_grid *grid, const gw_grid *labels, size_t count) {
    int64_t *sums = memset(lua_newuserdatauv(L, count * sizeof *sums, 0), 0, count * sizeof *sums);
    if (!gw_grid_sum_by_label(grid, labels, sums, count)) luaL_error(L, "a sum is too large for an integer");
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(L, sums[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_remove(L, -2);
}

static int board_regions(lua_State *L) {
    walker self;
    begin_walk(L, &self, SELF + 1);
    const gw_grid *labels = push_board_of_counts(L, self.walk.grid);
    size_t count = 0;
    gw_lua_finish_work(L, gw_grid_walk_regions(&self.walk, labels, &count));
    end_walk(L, &self);
    push_sums(L, NULL, labels, count);
    return 2;
}

static int board_sums(lua_State *L) {
    enum { LABELS = 2 };
    const gw_grid *grid = gw_lua_check_grid(L, SELF, GW_LUA_BOARD);
    const gw_grid *labels = gw_lua_check_grid(L, LABELS, GW_LUA_BOARD);
    luaL_argcheck(L, labels->rows == grid->rows && labels->cols == grid->cols, LABELS, "the boards differ in size");
    gw_lua_filter any;
    lua_settop(L, LABELS);
    int64_t last = gw_grid_get(labels, gw_grid_extreme(labels, gw_lua_check_filter(L, LABELS + 1, "", &any), true));
    luaL_argcheck(L, last <= (int64_t)gw_grid_count(grid), LABELS, "a label is more than the count of cells");
    push_sums(L, grid, labels, last > 0 ? (size_t)last : 0);
    return 1;
}

void gw_lua_add_walk_methods(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"neighbours", board_neighbours},
        {"distances", board_distances},
        {"flood", board_flood},
        {"regions", board_regions},
        {"sums", board_sums},
        {"along", board_along},
        {"neighbour_sums", board_neighbour_sums},
        {NULL, NULL},
    };
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "v");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    luaL_setfuncs(L, methods, 1);
}
