/* core.system: the few facts about the machine that Lua's libraries do not give. */
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "bind/bind.h"
#include "core/clock.h"
#include "core/threads.h"

static int wall_seconds(lua_State *L) {
    lua_pushnumber(L, gw_wall_seconds());
    return 1;
}

static int cpu_seconds(lua_State *L) {
    lua_pushnumber(L, gw_cpu_seconds());
    return 1;
}

static int cores(lua_State *L) {
    lua_pushinteger(L, gw_core_count());
    return 1;
}

static int process_id(lua_State *L) {
    lua_pushinteger(L, getpid());
    return 1;
}

static int kernel(lua_State *L) {
    struct utsname name;
    if (uname(&name) != 0) return luaL_fileresult(L, 0, NULL);
    lua_pushfstring(L, "%s %s %s", name.sysname, name.release, name.machine);
    return 1;
}

static int terminal_width(lua_State *L) {
    const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
    if (!stream->closef || !isatty(fileno(stream->f))) return 0;
    struct winsize size = {0};
    lua_pushinteger(L, ioctl(fileno(stream->f), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80);
    return 1;
}

/* Blocked, not ignored: the programs that are run for users start with no signal blocked. */
static int fail_oversized_writes(lua_State *L) {
    (void)L;
    sigset_t oversized;
    sigemptyset(&oversized);
    sigaddset(&oversized, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &oversized, NULL);
    return 0;
}

/* As pcall, but the function cannot yield. */
static int sealed_call(lua_State *L) {
    luaL_checkany(L, 1);
    lua_pushboolean(L, true);
    lua_insert(L, 1);
    if (lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0) == LUA_OK) return lua_gettop(L);
    lua_pushboolean(L, false);
    lua_replace(L, 1);
    return 2;
}

int gw_open_system(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"wall_seconds", wall_seconds},
        {"cpu_seconds", cpu_seconds},
        {"cores", cores},
        {"process_id", process_id},
        {"kernel", kernel},
        {"terminal_width", terminal_width},
        {"fail_oversized_writes", fail_oversized_writes},
        {"sealed_call", sealed_call},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
