/* Reads the tables in which the Lua side describes rules. That side words the errors that users see; these checks
 * are the border that no wrong number gets past. All access is raw, so no script runs. */
#include <string.h>

#include "bind/bind.h"

static void push_field(lua_State *L, int index, const char *name) {
    index = lua_absindex(L, index);
    if (!lua_istable(L, index)) luaL_error(L, "expected a table holding '%s'", name);
    lua_pushstring(L, name);
    lua_rawget(L, index);
}

static int64_t pop_integer(lua_State *L, const char *name, int64_t least, int64_t most) {
    int exact = 0;
    lua_Integer value = lua_type(L, -1) == LUA_TNUMBER ? lua_tointegerx(L, -1, &exact) : 0;
    if (!exact || value < least || value > most)
        luaL_error(L, "%s must be an integer in %I..%I", name, (lua_Integer)least, (lua_Integer)most);
    lua_pop(L, 1);
    return value;
}

int64_t gw_lua_integer_field(lua_State *L, int index, const char *name, int64_t least, int64_t most) {
    push_field(L, index, name);
    return pop_integer(L, name, least, most);
}

bool gw_lua_boolean_field(lua_State *L, int index, const char *name) {
    push_field(L, index, name);
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

int gw_lua_choice_field(lua_State *L, int index, const char *name, const char *const *choices) {
    push_field(L, index, name);
    const char *chosen = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    int position = 0;
    while (choices[position] && strcmp(choices[position], chosen) != 0) position++;
    if (!choices[position]) luaL_error(L, "%s cannot be '%s'", name, chosen);
    lua_pop(L, 1);
    return position;
}

int64_t gw_lua_integer_item(lua_State *L, int index, lua_Integer position, int64_t least, int64_t most) {
    if (!lua_istable(L, index)) luaL_error(L, "expected a list of integers");
    lua_rawgeti(L, index, position);
    return pop_integer(L, "a list's item", least, most);
}

void gw_lua_set_integer(lua_State *L, const char *name, int64_t value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}
