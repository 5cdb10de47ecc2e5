/* A family's solver with its rules, as a Lua value: solver:admit, solver:solve and solver:solve_all. */
#include <string.h>

#include "bind/bind.h"
#include "core/threads.h"

#define SOLVER_TYPE "gridwit.solver"

enum { ORACLE = 1, NAMES, ROOM, USER_VALUES = ROOM };
enum { SELF = 1, INSTANCE, OPTIONS };

typedef struct solver {
    const gw_solver *type;
    gw_lua_kind kind;
    int32_t list_cols;
    bool has_oracle;
    void *rules;
} solver;

void *gw_lua_solver_room(lua_State *L, int index, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) luaL_error(L, "not enough memory");
    lua_getiuservalue(L, index, ROOM);
    void *room = memset(lua_newuserdatauv(L, bytes, 0), 0, bytes);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    lua_pop(L, 1);
    return room;
}

static const gw_grid *check_instance(lua_State *L, int index, const solver *self) {
    if (self->kind == GW_LUA_LIST) return gw_lua_check_list(L, index, self->list_cols);
    return gw_lua_check_grid(L, index, GW_LUA_BOARD);
}

void gw_lua_set_list_columns(lua_State *L, int index, int32_t cols) {
    ((solver *)lua_touserdata(L, index))->list_cols = cols;
}

void *gw_lua_push_solver(lua_State *L, const gw_solver *type, gw_lua_kind kind, size_t rules_size, int description) {
    description = lua_absindex(L, description);
    luaL_checktype(L, description, LUA_TTABLE);
    solver *self = lua_newuserdatauv(L, sizeof *self, USER_VALUES);
    *self = (solver){type, kind, 0, lua_getfield(L, description, "oracle") != LUA_TNIL, NULL};
    lua_setiuservalue(L, -2, ORACLE);
    lua_getfield(L, description, "names");
    lua_setiuservalue(L, -2, NAMES);
    lua_newtable(L);
    lua_setiuservalue(L, -2, ROOM);
    self->rules = gw_lua_solver_room(L, -1, 1, rules_size);
    luaL_setmetatable(L, SOLVER_TYPE);
    return self->rules;
}

const void *gw_lua_check_rules(lua_State *L, int index, const gw_solver *type) {
    const solver *self = luaL_checkudata(L, index, SOLVER_TYPE);
    luaL_argcheck(L, self->type == type, index, "a solver of another family");
    return self->rules;
}

static int admit(lua_State *L) {
    const solver *self = luaL_checkudata(L, SELF, SOLVER_TYPE);
    gw_fault fault;
    gw_status status = self->type->admit(self->rules, check_instance(L, INSTANCE, self), &fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &fault);
    lua_pushboolean(L, true);
    return 1;
}

gw_status gw_lua_ask_oracle(void *script, const int64_t *question, int length, int64_t *answer) {
    lua_State *L = script;
    if (!lua_checkstack(L, length + 1)) return GW_OUT_OF_MEMORY;
    lua_getiuservalue(L, SELF, ORACLE);
    for (int i = 0; i < length; i++) lua_pushinteger(L, question[i]);
    if (lua_pcall(L, length, 1, 0) != LUA_OK) return GW_RAISED;
    *answer = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return GW_OK;
}

gw_status gw_lua_explore_family(lua_State *L, int board, const gw_explorer *explorer, gw_budget *budget) {
    const solver *self = luaL_checkudata(L, SELF, SOLVER_TYPE);
    gw_oracle oracle = {gw_lua_ask_oracle, L};
    gw_request request = {
        .threads = 1, .budget = budget, .oracle = self->has_oracle ? &oracle : NULL, .explorer = explorer};
    gw_result unused = {0};
    return self->type->solve(self->rules, check_instance(L, board, self), &request, &unused);
}

typedef struct job {
    const gw_grid *instance;
    gw_status status;
    gw_result result;
} job;

/* One call's work: a single job, or a list of them. */
typedef struct batch {
    const solver *self;
    gw_request request;
    gw_lua_limits limits;
    gw_lua_watch watch;
    job *jobs;
    size_t count;
    atomic_size_t next;
} batch;

gw_request gw_lua_read_request(lua_State *L, int index) {
    gw_request request = (gw_request){.threads = 1, .cpu = gw_lua_cpu(L)};
    if (!lua_isnil(L, index)) {
        request.solution = gw_lua_boolean_field(L, index, "solution");
        if (lua_getfield(L, index, "method") == LUA_TSTRING) request.plain = strcmp(lua_tostring(L, -1), "plain") == 0;
        lua_getfield(L, index, "threads");
        lua_Integer threads = lua_tointeger(L, -1);
        if (threads > 1) request.threads = threads < GW_MAX_THREADS ? (int)threads : GW_MAX_THREADS;
        lua_getfield(L, index, "max_states");
        request.max_states = (uint64_t)lua_tointeger(L, -1);
        lua_getfield(L, index, "first_state");
        request.first_state = (uint64_t)lua_tointeger(L, -1);
        lua_pop(L, 4);
    }
    return request;
}

static void begin_batch(lua_State *L, batch *work) {
    work->self = luaL_checkudata(L, SELF, SOLVER_TYPE);
    lua_settop(L, OPTIONS);
    work->limits = gw_lua_read_limits(L, OPTIONS);
    work->request = gw_lua_read_request(L, OPTIONS);
    gw_lua_watch_begin(L, &work->watch);
}

static void run_job(batch *work, job *task, gw_request request) {
    gw_budget budget;
    gw_budget_init(&budget, work->limits.seconds, work->limits.bytes, &work->watch.interrupt);
    request.budget = &budget;
    memset(&task->result, 0, offsetof(gw_result, fault));
    task->status = work->self->type->solve(work->self->rules, task->instance, &request, &task->result);
}

static void release_job(job *task) {
    gw_release(NULL, task->result.moves);
    gw_release(NULL, task->result.digits);
}

/* Pushes the job's result; or nil, a message and a detail. */
static int push_job(lua_State *L, const solver *self, const job *task) {
    const gw_result *result = &task->result;
    if (task->status == GW_INVALID || task->status == GW_OVERSIZED)
        return gw_lua_push_fault(L, task->status, &result->fault);
    gw_lua_push_outcome(L, task->status, result, self->type->second_name);
    if (result->has_moves && (task->status == GW_OK || task->status == GW_ENDLESS)) {
        lua_getiuservalue(L, SELF, NAMES);
        gw_lua_push_moves(L, result->moves, result->move_count, -1);
        lua_setfield(L, -3, "solution");
        lua_pop(L, 1);
    }
    return 1;
}

static int push_one(lua_State *L) {
    const batch *work = lua_touserdata(L, 2);
    return push_job(L, work->self, work->jobs);
}

/* A refused instance's place in the list holds { message, detail }. */
static int push_all(lua_State *L) {
    const batch *work = lua_touserdata(L, 2);
    lua_createtable(L, (int)work->count, 0);
    for (size_t i = 0; i < work->count; i++) {
        if (push_job(L, work->self, &work->jobs[i]) > 1) {
            lua_createtable(L, 0, 2);
            lua_replace(L, -4);
            lua_setfield(L, -3, "detail");
            lua_setfield(L, -2, "message");
        }
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

/* Pushes the results in protected mode, so that the jobs' memory is released even if Lua runs out of its own. */
static int finish_batch(lua_State *L, batch *work, lua_CFunction push) {
    bool interrupted = atomic_load(&work->watch.interrupt.raised);
    bool failed = work->count == 1 && work->jobs->status == GW_RAISED;
    int base = lua_gettop(L);
    if (!interrupted && !failed) {
        lua_pushcfunction(L, push);
        lua_pushvalue(L, SELF);
        lua_pushlightuserdata(L, work);
        failed = lua_pcall(L, 2, LUA_MULTRET, 0) != LUA_OK;
    }
    for (size_t i = 0; i < work->count; i++) release_job(&work->jobs[i]);
    if (failed) return lua_error(L);
    return interrupted ? gw_lua_raise_interrupt(L) : lua_gettop(L) - base;
}

static int solve(lua_State *L) {
    batch work;
    job task;
    gw_oracle oracle = {gw_lua_ask_oracle, L};
    begin_batch(L, &work);
    task.instance = check_instance(L, INSTANCE, work.self);
    if (work.self->has_oracle) {
        /* The oracle's script can reach the original, and change it if it is a board. */
        if (work.self->kind == GW_LUA_BOARD) task.instance = gw_lua_push_copy(L, INSTANCE);
        work.request.oracle = &oracle;
    }
    run_job(&work, &task, work.request);
    if (task.status <= GW_ENDLESS && !task.result.moves && !task.result.digits) return push_job(L, work.self, &task);
    work.jobs = &task;
    work.count = 1;
    return finish_batch(L, &work, push_one);
}

static void run_jobs(void *shared, int worker) {
    (void)worker;
    batch *work = shared;
    gw_request request = work->request;
    request.threads = 1;
    while (!gw_interrupted(&work->watch.interrupt)) {
        size_t taken = atomic_fetch_add(&work->next, 1);
        if (taken >= work->count) break;
        run_job(work, &work->jobs[taken], request);
    }
}

static int solve_all(lua_State *L) {
    batch work;
    begin_batch(L, &work);
    luaL_argcheck(L, !work.self->has_oracle, SELF, "its rules need Lua as they go");
    luaL_checktype(L, INSTANCE, LUA_TTABLE);
    work.count = lua_rawlen(L, INSTANCE);
    luaL_argcheck(L, work.count <= INT32_MAX / sizeof(job), INSTANCE, "too many instances at once");
    work.jobs = memset(lua_newuserdatauv(L, work.count * sizeof(job), 0), 0, work.count * sizeof(job));
    /* No Lua runs from here until the threads have ended, so the list keeps every instance alive and unchanged. */
    for (size_t i = 0; i < work.count; i++) {
        lua_rawgeti(L, INSTANCE, (lua_Integer)i + 1);
        work.jobs[i].instance = check_instance(L, -1, work.self);
        lua_pop(L, 1);
    }
    atomic_init(&work.next, 0);
    int threads = (size_t)work.request.threads < work.count ? work.request.threads : (int)work.count;
    gw_run_threads(threads, run_jobs, &work, &work.watch.interrupt);
    return finish_batch(L, &work, push_all);
}

static int needs_lua(lua_State *L) {
    lua_pushboolean(L, ((const solver *)luaL_checkudata(L, SELF, SOLVER_TYPE))->has_oracle);
    return 1;
}

void gw_lua_define_solvers(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"admit", admit}, {"solve", solve}, {"solve_all", solve_all}, {"needs_lua", needs_lua}, {NULL, NULL}};
    gw_lua_define_type(L, SOLVER_TYPE, NULL, methods);
}
