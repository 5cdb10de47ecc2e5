/* core.worlds: solves compiled worlds, several at once. */
#include <string.h>

#include "bind/world.h"
#include "core/threads.h"
#include "engine/solve.h"

#define CACHE_TYPE "gridwit.cache"
#define BATCH_TYPE "gridwit.world.batch"

enum { SPACES = 1, OPTIONS, CACHE };

typedef struct job {
    gw_world_request request;
    gw_world_result result;
} job;

typedef struct batch {
    gw_lua_limits limits;
    gw_lua_watch watch;
    atomic_size_t next;
    size_t count;
    job jobs[];
} batch;

static int new_cache(lua_State *L) {
    gw_cache *cache = lua_newuserdatauv(L, sizeof *cache, 0);
    *cache = (gw_cache){.lock = PTHREAD_MUTEX_INITIALIZER};
    luaL_setmetatable(L, CACHE_TYPE);
    return 1;
}

static int clear_cache(lua_State *L) {
    gw_cache_clear(lua_touserdata(L, 1));
    return 0;
}

static int close_batch(lua_State *L) {
    batch *work = lua_touserdata(L, 1);
    for (; work->count; work->count--) gw_release(NULL, work->jobs[work->count - 1].result.route.choices);
    return 0;
}

/* The world itself counts toward the limit on memory. */
static void run_jobs(void *shared, int worker) {
    (void)worker;
    batch *work = shared;
    while (!gw_interrupted(&work->watch.interrupt)) {
        size_t taken = atomic_fetch_add(&work->next, 1);
        if (taken >= work->count) break;
        job *task = &work->jobs[taken];
        size_t used = atomic_load(&task->request.world->budget.memory_used), most = work->limits.bytes;
        gw_budget budget;
        gw_budget_init(&budget, work->limits.seconds, used < most ? most - used : 0, &work->watch.interrupt);
        gw_solve_world(&task->request, &budget, &task->result);
    }
}

static lua_Integer optional_count(lua_State *L, int index, const char *name, lua_Integer absent) {
    lua_getfield(L, index, name);
    int exact = 0;
    lua_Integer count = lua_tointegerx(L, -1, &exact);
    lua_pop(L, 1);
    return exact && count >= 0 ? count : absent;
}

/* The space is on top of the stack, and gives way to the copy of its start. */
static gw_world_request read_request(lua_State *L, gw_world_request request) {
    int space = lua_gettop(L);
    luaL_checktype(L, space, LUA_TTABLE);
    request.plan.max_cost = optional_count(L, space, "max_cost", INT64_MAX);
    lua_getfield(L, space, "world");
    request.world = gw_lua_check_world(L, -1);
    lua_getfield(L, space, "start");
    request.start = gw_lua_check_world_state(L, request.world, -1);
    lua_replace(L, space);
    lua_settop(L, space);
    return request;
}

static void push_result(lua_State *L, const job *task) {
    const gw_world_result *result = &task->result;
    if (result->overflowed) luaL_error(L, "the costs add up to more than 2^63 - 1");
    gw_lua_push_search_outcome(L, &result->outcome);
    if (result->outcome.status != GW_OK || !task->request.plan.keeps_links) return;
    lua_createtable(L, (int)result->route.length, 0);
    for (size_t step = 0; step < result->route.length; step++) {
        lua_pushinteger(L, (lua_Integer)result->route.choices[step] + 1);
        lua_rawseti(L, -2, (lua_Integer)step + 1);
    }
    lua_setfield(L, -2, "solution");
}

/* (spaces, options, cache) gives their results. */
static int solve(lua_State *L) {
    luaL_checktype(L, SPACES, LUA_TTABLE);
    luaL_checktype(L, OPTIONS, LUA_TTABLE);
    lua_settop(L, CACHE);
    gw_world_request common = {.plan.keeps_links = gw_lua_boolean_field(L, OPTIONS, "solution"),
                               .max_moves = (uint64_t)optional_count(L, OPTIONS, "max_moves", INT64_MAX),
                               .cache = lua_isnil(L, CACHE) ? NULL : luaL_checkudata(L, CACHE, CACHE_TYPE)};
    common.plain = lua_getfield(L, OPTIONS, "method") == LUA_TSTRING && strcmp(lua_tostring(L, -1), "plain") == 0;
    size_t count = lua_rawlen(L, SPACES);
    luaL_argcheck(L, count <= INT16_MAX, SPACES, "too many at once");
    luaL_checkstack(L, (int)count + LUA_MINSTACK, NULL);
    size_t bytes = sizeof(batch) + count * sizeof(job);
    batch *work = memset(lua_newuserdatauv(L, bytes, 0), 0, bytes);
    luaL_setmetatable(L, BATCH_TYPE);
    lua_toclose(L, -1);
    work->limits = gw_lua_read_limits(L, OPTIONS);
    for (; work->count < count; work->count++) {
        lua_rawgeti(L, SPACES, (lua_Integer)work->count + 1);
        work->jobs[work->count].request = read_request(L, common);
    }
    lua_Integer threads = optional_count(L, OPTIONS, "threads", 1);
    threads = threads < (lua_Integer)count ? threads : (lua_Integer)count;
    gw_lua_watch_begin(L, &work->watch);
    gw_run_threads(threads < GW_MAX_THREADS ? (int)threads : GW_MAX_THREADS, run_jobs, work, &work->watch.interrupt);
    if (atomic_load(&work->watch.interrupt.raised)) return gw_lua_raise_interrupt(L);
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_result(L, &work->jobs[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

int gw_open_worlds(lua_State *L) {
    static const luaL_Reg cache_closers[] = {{"__gc", clear_cache}, {NULL, NULL}};
    static const luaL_Reg batch_closers[] = {{"__gc", close_batch}, {"__close", close_batch}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"cache", new_cache}, {"solve", solve}, {NULL, NULL}};
    gw_lua_define_type(L, CACHE_TYPE, cache_closers, NULL);
    gw_lua_define_type(L, BATCH_TYPE, batch_closers, NULL);
    luaL_newlib(L, functions);
    return 1;
}
