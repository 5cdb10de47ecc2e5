/* The entry point of gridwit.core. */
#include "bind/bind.h"

#if LUA_VERSION_NUM < 504 || LUA_VERSION_RELEASE_NUM < 50403
#error "gridwit needs Lua 5.4.3 or later"
#endif

__attribute__((visibility("default"))) int luaopen_gridwit_core(lua_State *L);

int luaopen_gridwit_core(lua_State *L) {
    static const luaL_Reg parts[] = {
        {"grid", gw_open_grid},       {"random", gw_open_random}, {"system", gw_open_system},
        {"text", gw_open_text},       {"merge", gw_open_merge},   {"jump", gw_open_jump},
        {"domino", gw_open_domino},   {"robot", gw_open_robot},   {"search", gw_open_search},
        {"world", gw_open_world},     {"worlds", gw_open_worlds}, {"writing", gw_open_writing},
        {"program", gw_open_program}, {"worker", gw_open_worker}, {"shared_note", gw_open_shared_note},
        {"survey", gw_open_survey},
    };
    luaL_checkversion(L);
    gw_lua_define_solvers(L);
    lua_newtable(L);
    gw_lua_add_cpu(L);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        lua_pushcfunction(L, parts[i].func);
        lua_call(L, 0, 1);
        lua_setfield(L, -2, parts[i].name);
    }
    return 1;
}
