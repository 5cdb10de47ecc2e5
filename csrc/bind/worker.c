/* core.worker: Lua functions run in child processes, and the two file operations that a shared log needs. */
#include "process/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "bind/bind.h"

#define LINK "gridwit.link"

enum { RECEIVE_BYTES = 4096, LOCK_ATTEMPTS = 30, LOCK_PAUSE_MICROSECONDS = 10000 };

/* The watch lasts as long as the link, so that Ctrl-C between two waits is noticed even inside a coroutine. */
typedef struct watched_link {
    gw_worker worker;
    gw_lua_watch watch;
} watched_link;

static int push_outcome(lua_State *L, int problem) {
    errno = problem;
    return luaL_fileresult(L, problem == 0, NULL);
}

static watched_link *check_open_link(lua_State *L, int index) {
    watched_link *end = luaL_checkudata(L, index, LINK);
    if (!gw_worker_is_open(&end->worker)) luaL_error(L, "this link is closed, or belongs to another process");
    return end;
}

static int start(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    watched_link *end = lua_newuserdatauv(L, sizeof *end, 0);
    end->worker = (gw_worker){0};
    luaL_setmetatable(L, LINK);
    gw_lua_watch_begin(L, &end->watch);
    int problem = gw_worker_start(&end->worker);
    if (problem) return push_outcome(L, problem);
    if (end->worker.child) return 1;
    /* The child never returns or unwinds: its callers' frames belong to the parent. */
    gw_worker_exit(lua_pcall(L, 1, 0, 0) == LUA_OK ? EXIT_SUCCESS : EXIT_FAILURE);
}

static int wait_for_any(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    double seconds = luaL_optnumber(L, 2, INFINITY);
    lua_Unsigned count = lua_rawlen(L, 1);
    luaL_argcheck(L, count >= 1 && count <= GW_MAX_WORKERS, 1, "too few or too many links");
    const gw_worker *workers[GW_MAX_WORKERS];
    watched_link *end = NULL;
    for (int i = (int)count; i >= 1; i--) {
        lua_rawgeti(L, 1, i);
        end = check_open_link(L, -1);
        workers[i - 1] = &end->worker;
        lua_pop(L, 1);
    }
    gw_budget budget;
    gw_budget_init(&budget, fmax(0, seconds), 0, &end->watch.interrupt);
    int ready = 0;
    gw_status status = gw_worker_wait(workers, (int)count, &budget, &ready);
    if (status == GW_INTERRUPTED) return gw_lua_raise_interrupt(L);
    if (status != GW_OK) return 0;
    lua_pushinteger(L, ready + 1);
    return 1;
}

static int send_bytes(lua_State *L) {
    size_t count = 0;
    const char *bytes = luaL_checklstring(L, 2, &count);
    return push_outcome(L, gw_worker_send(&check_open_link(L, 1)->worker, bytes, count));
}

static int receive_bytes(lua_State *L) {
    char bytes[RECEIVE_BYTES];
    size_t count = gw_worker_receive(&check_open_link(L, 1)->worker, bytes, sizeof bytes);
    if (count == 0) return 0;
    lua_pushlstring(L, bytes, count);
    return 1;
}

static int close_link(lua_State *L) {
    watched_link *end = luaL_checkudata(L, 1, LINK);
    gw_worker_stop(&end->worker);
    return 0;
}

static int stop(lua_State *L) {
    gw_worker_ending ending = gw_worker_stop(&check_open_link(L, 1)->worker);
    int by = ending.signal;
    lua_newtable(L);
    if (by) {
        lua_pushfstring(L, "was ended by signal %d (%s)", by, strsignal(by));
    } else {
        lua_pushfstring(L, "exited with code %d", ending.code);
    }
    lua_setfield(L, -2, "how");
    lua_pushboolean(L, by == SIGKILL || by == SIGTERM || by == SIGINT || by == SIGHUP);
    lua_setfield(L, -2, "killed");
    lua_pushnumber(L, ending.cpu_seconds);
    lua_setfield(L, -2, "cpu_seconds");
    return 1;
}

static int check_descriptor(lua_State *L, int index) {
    const luaL_Stream *stream = luaL_checkudata(L, index, LUA_FILEHANDLE);
    luaL_argcheck(L, stream->closef, index, "the file is closed");
    return fileno(stream->f);
}

/* It waits a moment, since the workers of a run that was just killed share its lock until they die. */
static int lock(lua_State *L) {
    int descriptor = check_descriptor(L, 1);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    int attempts = LOCK_ATTEMPTS;
    while (attempts > 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        usleep(LOCK_PAUSE_MICROSECONDS);
        attempts--;
    }
    lua_pushboolean(L, attempts > 0);
    return 1;
}

static int truncate_file(lua_State *L) {
    off_t size = (off_t)luaL_checkinteger(L, 2);
    return push_outcome(L, ftruncate(check_descriptor(L, 1), size) == 0 ? 0 : errno);
}

int gw_open_worker(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__gc", close_link}, {"__close", close_link}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"send", send_bytes}, {"receive", receive_bytes}, {"stop", stop}, {NULL, NULL}};
    static const luaL_Reg functions[] = {
        {"start", start}, {"wait", wait_for_any}, {"lock", lock}, {"truncate", truncate_file}, {NULL, NULL},
    };
    gw_lua_define_type(L, LINK, metamethods, methods);
    luaL_newlib(L, functions);
    gw_lua_set_integer(L, "most", GW_MAX_WORKERS);
    return 1;
}
