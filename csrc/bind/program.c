/* core.program: starts other people's programs and collects what they did. */
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bind/bind.h"
#include "core/clock.h"
#include "process/program.h"

static const char RUN_TYPE[] = "gridwit.run", FOLDER_NAME[] = "/gridwit-XXXXXX";

enum { MAX_WORDS = 100000, MAX_RUNS = 1024, SUPERVISOR_WORDS = 4, POLL_MILLISECONDS = 20, STDERR_KEPT = 64 << 10 };

static gw_program *check_running(lua_State *L, int index) {
    gw_program *program = luaL_checkudata(L, index, RUN_TYPE);
    if (!program->supervisor) luaL_error(L, "the run is closed");
    return program;
}

/* Pushes the supervisor's arguments, and then the array that points to them. */
static char *const *push_supervisor_argv(lua_State *L, int words, lua_Integer microseconds, lua_Integer bytes,
                                         const char *folder) {
    size_t count = lua_rawlen(L, words);
    luaL_argcheck(L, count > 0 && count <= MAX_WORDS, words, "too few or too many words");
    luaL_checkstack(L, (int)count + LUA_MINSTACK, "too many words");
    int first = lua_gettop(L) + 1, total = SUPERVISOR_WORDS + (int)count;
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushfstring(L, "%I", microseconds);
    lua_pushfstring(L, "%I", bytes);
    lua_pushstring(L, folder);
    for (int word = 1; word <= (int)count; word++)
        luaL_argcheck(L, lua_rawgeti(L, words, word) == LUA_TSTRING, words, "a word is not a string");
    const char **argv = lua_newuserdatauv(L, ((size_t)total + 1) * sizeof *argv, 0);
    for (int word = 0; word < total; word++) argv[word] = lua_tostring(L, first + word);
    argv[total] = NULL;
    return (char *const *)argv;
}

static gw_program *push_program(lua_State *L) {
    gw_program *program = lua_newuserdatauv(L, sizeof *program, 0);
    gw_program_init(program);
    luaL_setmetatable(L, RUN_TYPE);
    return program;
}

static int push_failure(lua_State *L, gw_program *program, const char *path, int error) {
    gw_program_close(program);
    lua_pushnil(L);
    lua_pushfstring(L, "%s: %s", path, strerror(error));
    return 2;
}

static int start(lua_State *L) {
    size_t length = 0;
    luaL_checktype(L, 1, LUA_TTABLE);
    const char *input = luaL_checklstring(L, 2, &length), *folder = luaL_optstring(L, 5, "");
    char *const *argv = push_supervisor_argv(L, 1, luaL_checkinteger(L, 3), luaL_checkinteger(L, 4), folder);
    gw_program *program = push_program(L);
    int error = gw_program_start(program, argv, input, length);
    return error ? push_failure(L, program, argv[0], error) : 1;
}

/* No Lua runs between making the folder and starting the supervisor that removes it, so Ctrl-C cannot part them. */
static int make_temporary_folder(lua_State *L) {
    const char *parent = luaL_checkstring(L, 1);
    gw_program *program = push_program(L);
    char whole[PATH_MAX], path[PATH_MAX + sizeof FOLDER_NAME];
    if (!realpath(parent, whole)) return push_failure(L, program, parent, errno);
    (void)snprintf(path, sizeof path, "%s%s", whole, FOLDER_NAME);
    if (!mkdtemp(path)) return push_failure(L, program, parent, errno);
    const char *argv[] = {lua_tostring(L, lua_upvalueindex(1)), path, NULL};
    int error = gw_program_start(program, (char *const *)argv, "", 0);
    if (error) {
        rmdir(path);
        return push_failure(L, program, argv[0], error);
    }
    lua_pushstring(L, path);
    return 2;
}

static int await(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    double deadline = gw_wall_seconds() + luaL_checknumber(L, 2);
    size_t count = lua_rawlen(L, 1);
    luaL_argcheck(L, count > 0 && count <= MAX_RUNS, 1, "too few or too many runs");
    struct pollfd lines[MAX_RUNS];
    for (size_t run = 0; run < count; run++) {
        lua_rawgeti(L, 1, (lua_Integer)run + 1);
        lines[run] = (struct pollfd){.fd = check_running(L, -1)->descriptors[GW_SUPERVISOR_LINE], .events = POLLIN};
        lua_pop(L, 1);
    }
    gw_lua_watch watch;
    gw_lua_watch_begin(L, &watch);
    for (bool waiting = true; waiting;) {
        waiting = gw_wall_seconds() < deadline;
        int ready = poll(lines, (nfds_t)count, waiting ? POLL_MILLISECONDS : 0);
        if (gw_interrupted(&watch.interrupt)) return gw_lua_raise_interrupt(L);
        for (size_t run = 0; ready > 0 && run < count; run++) {
            if (!lines[run].revents) continue;
            lua_pushinteger(L, (lua_Integer)run + 1);
            return 1;
        }
    }
    return 0;
}

static void add_written(luaL_Buffer *text, const gw_program *program, int stream, size_t offset, size_t count) {
    char *room = luaL_prepbuffsize(text, count);
    luaL_addsize(text, gw_program_read(program, stream, offset, room, count));
}

/* Past `most` bytes it keeps both ends: a Java trace starts with its cause, and a Python one ends with it. */
static void push_written(lua_State *L, const gw_program *program, int stream, size_t most) {
    size_t length = gw_program_written(program, stream);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    add_written(&text, program, stream, 0, length > most ? most / 2 : length);
    if (length > most) {
        luaL_addstring(&text, "\n...\n");
        add_written(&text, program, stream, length - most / 2, most / 2);
    }
    luaL_pushresult(&text);
}

static void push_report(lua_State *L, const gw_program_report *report) {
    static const char *const endings[] = {"exited", "signalled", "time", "memory", "flooded", "unstarted", "abandoned"};
    lua_createtable(L, 0, 8);
    lua_pushstring(L, endings[report->ending <= GW_PROGRAM_ABANDONED ? report->ending : GW_PROGRAM_ABANDONED]);
    lua_setfield(L, -2, "ending");
    gw_lua_set_integer(L, "code", report->code);
    lua_pushnumber(L, report->wall_seconds);
    lua_setfield(L, -2, "wall_seconds");
    lua_pushnumber(L, report->cpu_seconds);
    lua_setfield(L, -2, "cpu_seconds");
    gw_lua_set_integer(L, "memory_bytes", report->memory_bytes);
    if (report->ending == GW_PROGRAM_SIGNALLED || report->ending == GW_PROGRAM_UNSTARTED) {
        lua_pushstring(L, report->ending == GW_PROGRAM_SIGNALLED ? strsignal(report->code) : strerror(report->code));
        lua_setfield(L, -2, "meaning");
    }
}

static int finish(lua_State *L) {
    gw_program *program = check_running(L, 1);
    gw_program_report report = gw_program_finish(program);
    push_report(L, &report);
    lua_pushboolean(L, gw_program_has_read(program));
    lua_setfield(L, -2, "has_read");
    push_written(L, program, STDOUT_FILENO, report.ending == GW_PROGRAM_FLOODED ? STDERR_KEPT : GW_STDOUT_LIMIT);
    lua_setfield(L, -2, "stdout");
    push_written(L, program, STDERR_FILENO, STDERR_KEPT);
    lua_setfield(L, -2, "stderr");
    gw_program_close(program);
    return 1;
}

static int close_run(lua_State *L) {
    gw_program_close(luaL_checkudata(L, 1, RUN_TYPE));
    return 0;
}

/* Whoever may read the file may then run it. */
static int make_executable(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    struct stat file;
    bool done = stat(path, &file) == 0 && chmod(path, file.st_mode | (file.st_mode & 0444) >> 2) == 0;
    return luaL_fileresult(L, done, path);
}

/* Resolved when the module loads, since the path it was loaded by may be relative to a folder that the host leaves. */
static void push_supervisor_path(lua_State *L) {
    Dl_info module;
    char path[PATH_MAX];
    char *slash = dladdr(RUN_TYPE, &module) && realpath(module.dli_fname, path) ? strrchr(path, '/') : NULL;
    if (slash) *slash = '\0';
    lua_pushfstring(L, "%s/supervisor", slash ? path : "/gridwit");
}

int gw_open_program(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__gc", close_run}, {"__close", close_run}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"finish", finish}, {"close", close_run}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"start", start},
                                         {"await", await},
                                         {"make_executable", make_executable},
                                         {"make_temporary_folder", make_temporary_folder},
                                         {NULL, NULL}};
    gw_lua_define_type(L, RUN_TYPE, metamethods, methods);
    luaL_newlibtable(L, functions);
    push_supervisor_path(L);
    luaL_setfuncs(L, functions, 1);
    return 1;
}
