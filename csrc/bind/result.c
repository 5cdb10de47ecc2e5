/* Turns what C solvers report into Lua tables. */
#include <string.h>

#include "bind/bind.h"
#include "engine/search.h"

static void set_string(lua_State *L, const char *name, const char *value) {
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

int gw_lua_push_fault(lua_State *L, gw_status status, const gw_fault *fault) {
    lua_pushnil(L);
    lua_pushstring(L, fault->message);
    lua_createtable(L, 0, 3);
    set_string(L, "code", status == GW_OVERSIZED ? "limit" : "input");
    if (fault->row != GW_NOWHERE) gw_lua_set_integer(L, "row", (int64_t)fault->row + 1);
    if (fault->col != GW_NOWHERE) gw_lua_set_integer(L, "col", (int64_t)fault->col + 1);
    return 3;
}

void gw_lua_push_outcome(lua_State *L, gw_status status, const gw_result *result, const char *second_name) {
    lua_createtable(L, 0, 4);
    if (status == GW_OK) {
        set_string(L, "status", "solved");
        if (result->has_value) gw_lua_set_integer(L, "answer", result->value);
        if (result->digits) set_string(L, "digits", result->digits);
        if (second_name) gw_lua_set_integer(L, second_name, result->second);
    } else if (status == GW_UNSOLVABLE || status == GW_ENDLESS) {
        set_string(L, "status", status == GW_ENDLESS ? "endless" : "unsolvable");
    } else {
        set_string(L, "status", "stopped");
        set_string(L, "reason", status == GW_OUT_OF_TIME ? "time" : "memory");
        if (result->has_value) gw_lua_set_integer(L, "best", result->value);
    }
    lua_createtable(L, 0, 1);
    gw_lua_set_integer(L, "states", (int64_t)result->states);
    lua_setfield(L, -2, "stats");
}

void gw_lua_push_search_outcome(lua_State *L, const gw_outcome *outcome) {
    gw_result result = {.has_value = outcome->status == GW_OK, .value = outcome->cost, .states = outcome->states};
    gw_lua_push_outcome(L, outcome->status, &result, NULL);
    if (outcome->status > GW_ENDLESS && outcome->cost >= 0) gw_lua_set_integer(L, "lower_bound", outcome->cost);
    lua_getfield(L, -1, "stats");
    gw_lua_set_integer(L, "moves", (int64_t)outcome->moves);
    gw_lua_set_integer(L, "bytes", (int64_t)outcome->bytes);
    lua_pop(L, 1);
}

/* Writes the number so that it ends just before `end`, and returns its start. printf would cost more than the solve. */
static char *write_backwards(char *end, int32_t number) {
    uint32_t rest = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
    do {
        *--end = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0) *--end = '-';
    return end;
}

static const char *const move_words[GW_MOVE_NAMED] = {
    "up", "down", "left", "right", "by:", "to:", "cw:", "ccw:", "at:"};

static void push_placed_name(lua_State *L, const gw_move *move) {
    char name[32];
    char *end = name + sizeof name;
    char *start = write_backwards(end, move->col);
    *--start = ',';
    start = write_backwards(start, move->row);
    const char *word = move_words[move->kind];
    for (size_t i = strlen(word); i > 0; i--) *--start = word[i - 1];
    lua_pushlstring(L, start, (size_t)(end - start));
}

static int32_t repeats_of(const gw_move *move) {
    return move->kind <= GW_MOVE_RIGHT ? move->row : 0;
}

static void push_name(lua_State *L, const gw_move *move, int words, int names) {
    if (move->kind <= GW_MOVE_RIGHT)
        lua_pushvalue(L, words + move->kind);
    else if (move->kind < GW_MOVE_NAMED)
        push_placed_name(L, move);
    else if (!lua_istable(L, names) || lua_rawgeti(L, names, move->kind - GW_MOVE_NAMED + 1) != LUA_TSTRING)
        luaL_error(L, "a move has no name");
}

/* Lua's own table constructor fills a list several times faster than lua_rawseti can. */
static void push_list_maker(lua_State *L) {
    static const char source[] = "return { ... }";
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, source) == LUA_TFUNCTION) return;
    lua_pop(L, 1);
    if (luaL_loadstring(L, source) != LUA_OK) lua_error(L);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, source);
}

void gw_lua_push_moves(lua_State *L, const gw_move *moves, size_t count, int names) {
    enum { FEWEST_STACKED = 32, MOST_STACKED = 1 << 14 }; /* Below, the call costs more; above, the stack does. */
    names = lua_absindex(L, names);
    size_t length = count;
    for (size_t i = 0; i < count; i++) length += (size_t)repeats_of(&moves[i]);
    int words = lua_gettop(L) + 1;
    for (int kind = GW_MOVE_UP; kind <= GW_MOVE_RIGHT; kind++) lua_pushstring(L, move_words[kind]);
    bool stacked = length >= FEWEST_STACKED && length <= MOST_STACKED && lua_checkstack(L, (int)length + LUA_MINSTACK);
    if (stacked)
        push_list_maker(L);
    else
        lua_createtable(L, length < INT32_MAX ? (int)length : INT32_MAX, 0);
    lua_Integer filled = 0;
    for (size_t i = 0; i < count; i++)
        for (int32_t repeats = repeats_of(&moves[i]); repeats >= 0; repeats--) {
            push_name(L, &moves[i], words, names);
            if (!stacked) lua_rawseti(L, -2, ++filled);
        }
    if (stacked) lua_call(L, (int)length, 1);
    lua_replace(L, words);
    lua_settop(L, words);
}
