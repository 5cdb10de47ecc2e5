/* core.world: compiles a description, and plays it by the plain rules. A `spot` is pose * cells + the anchor's cell. */
#include "bind/world.h"

#include <math.h>
#include <string.h>

#include "bind/work.h"
#include "core/array.h"
#include "engine/rules/compile.h"
#include "engine/rules/moves.h"

#define WORLD_TYPE "gridwit.world"
#define LISTING_TYPE "gridwit.world.listing"

const gw_world *gw_lua_check_world(lua_State *L, int index) {
    const gw_world *world = luaL_checkudata(L, index, WORLD_TYPE);
    luaL_argcheck(L, world->start, index, "a closed world");
    return world;
}

const uint64_t *gw_lua_check_world_state(lua_State *L, const gw_world *world, int index) {
    size_t bytes = 0;
    const char *text = luaL_checklstring(L, index, &bytes);
    uint64_t *state = memcpy(lua_newuserdatauv(L, bytes, 0), text, bytes);
    luaL_argcheck(L, bytes == world->words * sizeof *state && gw_is_state(world, state), index, "not its state");
    return state;
}

static void push_state(lua_State *L, const gw_world *world, const uint64_t *state) {
    lua_pushlstring(L, (const char *)state, world->words * sizeof *state);
}

static int close_world(lua_State *L) {
    gw_world *world = luaL_checkudata(L, 1, WORLD_TYPE);
    gw_arena_release(&world->arena);
    world->start = NULL;
    return 0;
}

/* (description, options) gives the world and its first state; or nil, and the fault as gw_lua_push_fault gives it; or
 * false, and the limit that stopped it: "time" or "memory". */
static int compile(lua_State *L) {
    size_t bytes = 0;
    const char *description = luaL_checklstring(L, 1, &bytes);
    gw_lua_work work;
    gw_lua_begin_work(L, &work, gw_lua_read_limits(L, 2));
    gw_world *world = memset(lua_newuserdatauv(L, sizeof *world, 0), 0, sizeof *world);
    luaL_setmetatable(L, WORLD_TYPE);
    gw_fault fault;
    gw_status status = gw_compile(world, description, bytes, &work.budget, &fault);
    if (status == GW_OK) {
        push_state(L, world, world->start);
        return 2;
    }
    gw_arena_release(&world->arena);
    if (status == GW_INTERRUPTED) return gw_lua_raise_interrupt(L);
    if (status != GW_OUT_OF_MEMORY && status != GW_OUT_OF_TIME) return gw_lua_push_fault(L, status, &fault);
    lua_pushboolean(L, false);
    lua_pushstring(L, status == GW_OUT_OF_TIME ? "time" : "memory");
    return 2;
}

/* Lua's collector cannot see a world's memory, so one that is left to it makes as much garbage. */
static int weigh(lua_State *L) {
    lua_newuserdatauv(L, atomic_load(&gw_lua_check_world(L, 1)->budget.memory_used), 0);
    return 0;
}

static int holds(lua_State *L) {
    const gw_world *world = gw_lua_check_world(L, 1);
    lua_Integer condition = luaL_optinteger(L, 3, world->goal);
    luaL_argcheck(L, condition >= 0 && condition < world->condition_count, 3, "no such condition");
    lua_pushboolean(L, gw_holds(world, gw_lua_check_world_state(L, world, 2), (int32_t)condition));
    return 1;
}

static int32_t spot_of(const gw_world *world, const gw_kind *kind, int32_t place) {
    return place == GW_NONE ? GW_NONE : kind->places[place].pose * world->cells + kind->places[place].cell;
}

static void append(lua_State *L, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

/* Gives the variables' values, and for each kind its pieces' spots. */
static int read_state(lua_State *L) {
    const gw_world *world = gw_lua_check_world(L, 1);
    const uint64_t *state = gw_lua_check_world_state(L, world, 2);
    int32_t *places = lua_newuserdatauv(L, (size_t)world->piece_count * sizeof *places, 0);
    lua_createtable(L, world->variable_count, 0);
    for (int32_t i = 0; i < world->variable_count; i++)
        append(L, (lua_Integer)gw_get(state, world->variables[i].field));
    lua_createtable(L, world->kind_count, 0);
    for (int32_t kind = 0; kind < world->kind_count; kind++) {
        int32_t count = gw_read_pieces(state, &world->kinds[kind], places);
        lua_createtable(L, count, 0);
        for (int32_t i = 0; i < count; i++) append(L, spot_of(world, &world->kinds[kind], places[i]));
        lua_rawseti(L, -2, kind + 1);
    }
    return 2;
}

/* A state's moves, on their way to Lua. */
typedef struct listing {
    gw_budget budget;
    gw_position position;
    gw_successors successors;
    int32_t *accounts; /* For each move: how many numbers follow, and then those of gridwit.core.Move. */
    size_t length, capacity;
} listing;

static int close_listing(lua_State *L) {
    listing *list = lua_touserdata(L, 1);
    gw_position_release(&list->position);
    gw_successors_release(&list->successors);
    gw_release(&list->budget, list->accounts);
    list->accounts = NULL;
    return 0;
}

/* Where the piece was when the position was loaded, which is where the log first finds it. */
static size_t first_mention(const gw_position *position, int32_t piece) {
    size_t entry = 0;
    while (entry < position->logged && position->log[entry].piece != piece) entry++;
    return entry;
}

static int32_t *add_shift(int32_t *out, const gw_position *position, int32_t piece) {
    const gw_kind *kind = gw_kind_of(position, piece);
    size_t entry = first_mention(position, piece);
    *out++ = position->world->kind_of[piece];
    *out++ =
        spot_of(position->world, kind, entry < position->logged ? position->log[entry].was : position->places[piece]);
    *out++ = spot_of(position->world, kind, position->places[piece]);
    return out;
}

static void tell(void *self, gw_position *position, gw_step step) {
    listing *list = self;
    size_t most = list->length + 7 + 3 * position->logged;
    int32_t *accounts = gw_reserve(&list->budget, list->accounts, &list->capacity, most, sizeof *accounts);
    position->out_of_memory |= !accounts;
    if (!accounts) return;
    list->accounts = accounts;
    int32_t *head = accounts + list->length, *out = head + 1;
    *out++ = step.rule;
    *out++ = step.way;
    *out++ = step.distance;
    if (step.piece != GW_NONE) out = add_shift(out, position, step.piece);
    for (size_t entry = 0; entry < position->logged; entry++) {
        int32_t piece = position->log[entry].piece;
        if (piece != step.piece && first_mention(position, piece) == entry) out = add_shift(out, position, piece);
    }
    *head = (int32_t)(out - head - 1);
    list->length = (size_t)(out - accounts);
}

static int list_moves(lua_State *L) {
    const gw_world *world = gw_lua_check_world(L, 1);
    gw_state state = {gw_lua_check_world_state(L, world, 2), world->words};
    listing *list = memset(lua_newuserdatauv(L, sizeof *list, 0), 0, sizeof *list);
    luaL_setmetatable(L, LISTING_TYPE);
    lua_toclose(L, -1);
    gw_budget_init(&list->budget, INFINITY, GW_DEFAULT_MEMORY, NULL);
    list->successors = (gw_successors){.budget = &list->budget, .words = world->words};
    gw_status status = gw_position_begin(&list->position, world, &list->budget);
    list->position.witness = (gw_witness){tell, list};
    gw_space space = gw_plain_space(&list->position);
    gw_lua_finish_work(L, status == GW_OK ? space.expand(space.self, state, &list->successors) : status);
    lua_createtable(L, (int)list->successors.count, 0);
    const int32_t *account = list->accounts;
    for (size_t move = 0; move < list->successors.count; move++, account += 1 + *account) {
        lua_createtable(L, *account, 2);
        for (int32_t i = 1; i <= *account; i++) append(L, account[i]);
        push_state(L, world, gw_successor(&list->successors, move).key);
        lua_setfield(L, -2, "state");
        lua_pushinteger(L, list->successors.costs[move]);
        lua_setfield(L, -2, "cost");
        lua_rawseti(L, -2, (lua_Integer)move + 1);
    }
    return 1;
}

int gw_open_world(lua_State *L) {
    static const luaL_Reg closers[] = {{"__gc", close_world}, {"__close", close_world}, {NULL, NULL}};
    static const luaL_Reg listing_closers[] = {{"__gc", close_listing}, {"__close", close_listing}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"moves", list_moves}, {"read", read_state},   {"holds", holds},
                                       {"weigh", weigh},      {"close", close_world}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"compile", compile}, {NULL, NULL}};
    gw_lua_define_type(L, WORLD_TYPE, closers, methods);
    gw_lua_define_type(L, LISTING_TYPE, listing_closers, NULL);
    luaL_newlib(L, functions);
    return 1;
}
