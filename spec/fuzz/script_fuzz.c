/* Gives the bytes to the function that the Lua file SCRIPT returns, which raises if anything is amiss. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "../host/state.h"

static void must(lua_State *L, int status) {
    if (status == LUA_OK) return;
    (void)fprintf(stderr, "%s\n", lua_tostring(L, -1));
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static lua_State *L;
    if (!L) {
        L = luaL_newstate();
        test_open_state(L);
        must(L, luaL_loadfile(L, SCRIPT));
        must(L, lua_pcall(L, 0, 1, 0));
    }
    lua_pushvalue(L, 1);
    lua_pushlstring(L, (const char *)data, size);
    must(L, lua_pcall(L, 1, 0, 0));
    return 0;
}
