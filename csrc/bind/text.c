/* core.text: formats, and the writer. */
#include <string.h>

#include "bind/text.h"
#include "core/text/write.h"

/* Takes the character and its value from the top of the stack. */
static void add_character(lua_State *L, gw_format *format, int written) {
    size_t length = 0;
    const char *bytes = lua_type(L, -2) == LUA_TSTRING ? lua_tolstring(L, -2, &length) : "";
    luaL_argcheck(L, length && length <= GW_UTF8_LENGTH && lua_isinteger(L, -1), 2, "expected characters and values");
    luaL_argcheck(L, format->character_count < GW_MAX_CHARACTERS, 2, "too many characters");
    gw_character *character = &format->characters[format->character_count++];
    memcpy(character->spelling.bytes, bytes, length);
    character->spelling.length = (uint8_t)length;
    character->value = lua_tointeger(L, -1);
    lua_rawgeti(L, written, character->value);
    character->written = lua_rawequal(L, -1, -3);
    lua_pop(L, 1);
}

/* (fields, values, written) */
static int new_format(lua_State *L) {
    for (int index = 1; index <= 3; index++) luaL_checktype(L, index, LUA_TTABLE);
    gw_format *format = lua_newuserdatauv(L, sizeof *format, 0);
    memset(format, 0, sizeof *format);
    format->spaced = gw_lua_boolean_field(L, 1, "spaced");
    format->numbers = gw_lua_boolean_field(L, 1, "numbers");
    format->narrow = gw_lua_boolean_field(L, 1, "narrow");
    format->blank = gw_lua_integer_field(L, 1, "blank", INT64_MIN, INT64_MAX);
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) add_character(L, format, 3);
    gw_format_finish(format);
    luaL_setmetatable(L, GW_LUA_FORMAT_TYPE);
    return 1;
}

/* Writes some rows at a time, so that Ctrl-C is noticed and the room asked for stays close to the text's length. */
static gw_status add_rows(luaL_Buffer *text, const gw_format *format, const gw_grid *grid, gw_fault *fault) {
    enum { BATCH_BYTES = 1 << 18 };
    gw_lua_watch watch;
    gw_lua_watch_begin(text->L, &watch);
    gw_grid widest = *grid; /* A finalizer may widen the grid whenever the buffer grows. */
    widest.width = sizeof(int64_t);
    size_t bound = gw_row_length_bound(format, &widest);
    int32_t batch = (int32_t)(BATCH_BYTES / bound) + 1;
    for (int32_t first = 0, end = grid->rows; first < end; first += batch) {
        int32_t count = end - first < batch ? end - first : batch;
        char *room = luaL_prepbuffsize(text, (size_t)count * bound + GW_WRITE_SLACK);
        size_t length = 0;
        gw_status status = gw_write_rows(format, grid, first, first + count, room, &length, fault);
        if (status != GW_OK) return status;
        luaL_addsize(text, length);
        if (gw_interrupted(&watch.interrupt)) gw_lua_raise_interrupt(text->L);
    }
    return GW_OK;
}

/* (format, instance, header) */
static int write_text(lua_State *L) {
    const gw_format *format = luaL_checkudata(L, 1, GW_LUA_FORMAT_TYPE);
    const gw_grid *grid = gw_lua_check_instance(L, 2);
    const char *header = luaL_checkstring(L, 3);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    luaL_addstring(&text, header);
    gw_fault fault;
    gw_status status = add_rows(&text, format, grid, &fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &fault);
    luaL_pushresult(&text);
    return 1;
}

/* Reads a number from 1, of up to nine digits, and moves past it. It gives 0 if there is none. */
static lua_Integer scan_count(const char **at) {
    enum { MOST_DIGITS = 9 };
    const char *first = *at;
    lua_Integer count = 0;
    for (; **at >= '0' && **at <= '9' && *first != '0' && *at - first < MOST_DIGITS; ++*at)
        count = 10 * count + **at - '0';
    return count;
}

/* (text) */
static int read_header(lua_State *L) {
    const char *text = luaL_checkstring(L, 1), *at = text;
    lua_Integer first = scan_count(&at), second = 0;
    if (*at == ' ') {
        at++;
        second = scan_count(&at);
        if (!second) return 0;
    }
    at += *at == '\r';
    if (!first || *at != '\n') return 0;
    lua_pushinteger(L, first);
    second ? lua_pushinteger(L, second) : lua_pushnil(L);
    lua_pushinteger(L, at - text + 2);
    return 3;
}

int gw_open_text(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"format", new_format},
        {"write", write_text},
        {"header", read_header},
        {"cells", gw_lua_new_cells},
        {"convert", gw_lua_convert_text},
        {"end_lines", gw_lua_end_lines},
        {"replace", gw_lua_replace_characters},
        {"measure", gw_lua_measure_text},
        {NULL, NULL},
    };
    gw_lua_define_type(L, GW_LUA_FORMAT_TYPE, NULL, NULL);
    gw_lua_define_cells(L);
    luaL_newlib(L, functions);
    return 1;
}
