/* A C program that hosts Lua and solves a board with gridwit. See installing.md. */
#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lualib.h>

/* Takes a puzzle's name and some text, and gives the judge's output. */
static const char SOLVE[] = "local name, text = ...\n"
                            "local puzzle = require('gridwit').puzzle(name)\n"
                            "local instance, problem = puzzle:parse(text)\n"
                            "if not instance then error(problem, 0) end\n"
                            "return tostring(puzzle:solve(instance, { time_limit = 10 }))\n";

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fputs("usage: embed PUZZLE TEXT\n", stderr);
        return EXIT_FAILURE;
    }
    lua_State *L = luaL_newstate();
    if (!L) return EXIT_FAILURE;
    luaL_openlibs(L);

    int status = luaL_loadstring(L, SOLVE);
    if (status == LUA_OK) {
        lua_pushstring(L, argv[1]);
        lua_pushstring(L, argv[2]);
        status = lua_pcall(L, 2, 1, 0);
    }
    (void)fprintf(status == LUA_OK ? stdout : stderr, "%s\n", lua_tostring(L, -1));
    lua_close(L);
    return status == LUA_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
