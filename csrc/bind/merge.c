/* core.merge: the 2048 family's solvers. */
#include "bind/merge.h"

#include "families/merge/mistakes.h"

/* The description is at index 1, and the solver made from it on top of the stack. */
static gw_merge_rules read_rules(lua_State *L) {
    static const char *const goals[] = {"largest", "score", "reach", NULL};
    static const char *const slides[] = {"far", "chain", "step", NULL};
    gw_merge_rules read = {
        .max_moves = gw_lua_integer_field(L, 1, "max_moves", 0, INT64_MAX),
        .target = gw_lua_integer_field(L, 1, "target", 1, INT64_MAX),
        .group = (int)gw_lua_integer_field(L, 1, "group", 2, GW_MERGE_MAX_GROUP),
        .slide = (gw_merge_slide)gw_lua_choice_field(L, 1, "slide", slides),
        .goal = (gw_merge_goal)gw_lua_choice_field(L, 1, "goal", goals),
    };
    for (int direction = 0; direction < GW_MERGE_DIRECTIONS; direction++)
        read.directions |= (unsigned)gw_lua_boolean_field(L, 1, gw_lua_merge_directions[direction]) << direction;
    /* The solver is asked, not the description, which a finalizer could have changed since the solver read it. */
    lua_getfield(L, -1, "needs_lua");
    lua_pushvalue(L, -2);
    lua_call(L, 1, 1);
    read.scripted = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return read;
}

static int new_solver(lua_State *L) {
    gw_merge_rules *rules = gw_lua_push_solver(L, &gw_merge_solver, GW_LUA_BOARD, sizeof *rules, 1);
    *rules = read_rules(L);
    return 1;
}

static int new_mistaken_solver(lua_State *L) {
    gw_merge_line_rule *slide = gw_merge_mistaken_slides[luaL_checkoption(L, 2, NULL, gw_merge_mistake_names)];
    gw_merge_mistake *mistake = gw_lua_push_solver(L, &gw_merge_mistaken_solver, GW_LUA_BOARD, sizeof *mistake, 1);
    *mistake = (gw_merge_mistake){read_rules(L), slide};
    return 1;
}

int gw_open_merge(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"solver", new_solver},
        {"mistaken_solver", new_mistaken_solver},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    luaL_setfuncs(L, gw_lua_merge_play_functions, 0);
    luaL_setfuncs(L, gw_lua_merge_chance_functions, 0);
    lua_pushinteger(L, GW_MERGE_MAX_SIDE);
    lua_setfield(L, -2, "MAX_SIDE");
    return 1;
}
