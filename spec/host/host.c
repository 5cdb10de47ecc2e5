/* Runs a Lua script in a host whose allocations can be made to fail: `host SCRIPT [STATES]`.
 *
 * With STATES, that many Lua states run the script at once, each on a thread of its own. The linker sends the module's
 * calls of malloc and its kin, and of pthread_create, through the wrappers here. */
#include <errno.h>
#include <lauxlib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "state.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument);

enum { MODULE_MEMORY, LUA_MEMORY, THREADS, KINDS, MAX_STATES = 8 };

static atomic_long countdowns[KINDS]; /* The request that takes one to 0 fails. */
static atomic_long live_blocks;
static atomic_bool fired;

static bool must_fail(int kind) {
    if (atomic_load(&countdowns[kind]) <= 0 || atomic_fetch_sub(&countdowns[kind], 1) != 1) return false;
    /* Lua collects garbage and asks again, so its failure has to happen twice. */
    if (!atomic_exchange(&fired, true) && kind == LUA_MEMORY) atomic_store(&countdowns[kind], 1);
    return true;
}

static void *counted(void *block) {
    if (block) atomic_fetch_add(&live_blocks, 1);
    return block;
}

void *__wrap_malloc(size_t size) {
    return must_fail(MODULE_MEMORY) ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail(MODULE_MEMORY) ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block) return __wrap_malloc(size);
    return must_fail(MODULE_MEMORY) ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    if (block) atomic_fetch_sub(&live_blocks, 1);
    __real_free(block);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
    return must_fail(THREADS) ? EAGAIN : __real_pthread_create(thread, attributes, run, argument);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void *allocate_for_lua(void *unused, void *block, size_t old_size, size_t size) {
    (void)unused;
    if (size == 0) {
        __real_free(block);
        return NULL;
    }
    return (!block || size > old_size) && must_fail(LUA_MEMORY) ? NULL : __real_realloc(block, size);
}

/* with_fault(kind, n, work): calls `work` with the nth request of that kind failing. Gives whether there was an nth,
 * then what pcall would. */
static int with_fault(lua_State *L) {
    static const char *const kinds[] = {"module memory", "Lua memory", "threads", NULL};
    int kind = luaL_checkoption(L, 1, NULL, kinds);
    atomic_store(&fired, false);
    atomic_store(&countdowns[kind], (long)luaL_checkinteger(L, 2));
    int status = lua_pcall(L, 0, LUA_MULTRET, 0);
    atomic_store(&countdowns[kind], 0);
    lua_pushboolean(L, atomic_load(&fired));
    lua_replace(L, 1);
    lua_pushboolean(L, status == LUA_OK);
    lua_replace(L, 2);
    return lua_gettop(L);
}

static int count_live_blocks(lua_State *L) {
    lua_pushinteger(L, atomic_load(&live_blocks));
    return 1;
}

/* Returns NULL if the script ran to its end. */
static void *run_script(void *path) {
    static const luaL_Reg functions[] = {{"with_fault", with_fault}, {"live_blocks", count_live_blocks}, {NULL, NULL}};
#if LUA_VERSION_NUM >= 505
    lua_State *L = lua_newstate(allocate_for_lua, NULL, 0);
#else
    lua_State *L = lua_newstate(allocate_for_lua, NULL);
#endif
    if (!L) return path;
    test_open_state(L);
    luaL_newlib(L, functions);
    bool failed = luaL_loadfile(L, path) != LUA_OK;
    lua_insert(L, -2);
    failed = failed || lua_pcall(L, 1, 0, 0) != LUA_OK;
    if (failed) (void)fprintf(stderr, "%s\n", lua_tostring(L, lua_isstring(L, -1) ? -1 : -2));
    lua_close(L);
    return failed ? path : NULL;
}

int main(int argc, char **argv) {
    long states = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
    if (argc < 2 || states < 1 || states > MAX_STATES) return 2;
    pthread_t threads[MAX_STATES];
    for (long i = 0; i < states; i++)
        if (__real_pthread_create(&threads[i], NULL, run_script, argv[1]) != 0) abort();
    bool failed = false;
    for (long i = 0; i < states; i++) {
        void *failure = NULL;
        pthread_join(threads[i], &failure);
        failed |= failure != NULL;
    }
    if (atomic_load(&live_blocks) != 0) (void)fprintf(stderr, "%ld blocks leaked\n", atomic_load(&live_blocks));
    return failed || atomic_load(&live_blocks) != 0;
}
