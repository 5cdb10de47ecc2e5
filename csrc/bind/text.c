/* core.text: formats, and the writer. */
#include <stdio.h>
#include <string.h>

#include "bind/text.h"
#include "core/text/write.h"

#define FORMAT_TYPE "gridwit.format"

enum { LAST_CODE = 0x10FFFF };

const gw_format *gw_lua_check_format(lua_State *L, int index) {
    return luaL_checkudata(L, index, FORMAT_TYPE);
}

static void take_symbols(lua_State *L, gw_format *format, int codes, int values) {
    luaL_checktype(L, codes, LUA_TTABLE);
    luaL_argcheck(L, lua_rawlen(L, codes) <= GW_MAX_SYMBOLS, codes, "too many symbols");
    format->symbol_count = (int)lua_rawlen(L, codes);
    for (int i = 0; i < format->symbol_count; i++)
        format->symbols[i] = (gw_symbol){(uint32_t)gw_lua_integer_item(L, codes, i + 1, '!', LAST_CODE),
                                         gw_lua_integer_item(L, values, i + 1, INT64_MIN, INT64_MAX)};
}

static void take_columns(lua_State *L, gw_format *format, int names) {
    luaL_checktype(L, names, LUA_TTABLE);
    for (int i = 0; i < GW_TEXT_FIELDS; i++) {
        if (lua_rawgeti(L, names, i + 1) == LUA_TSTRING)
            (void)snprintf(format->columns[i], GW_NAME_LENGTH, "%s", lua_tostring(L, -1));
        lua_pop(L, 1);
    }
}

static int new_format(lua_State *L) {
    static const char *const headers[] = {"side", "size", "count", "none", NULL};
    lua_settop(L, 4);
    gw_format *format = lua_newuserdatauv(L, sizeof *format, 0);
    memset(format, 0, sizeof *format);
    format->header = (gw_header)gw_lua_choice_field(L, 1, "header", headers);
    format->max_side = (int32_t)gw_lua_integer_field(L, 1, "max_side", 1, GW_MAX_SIDE);
    format->rows = (int32_t)gw_lua_integer_field(L, 1, "rows", 0, format->max_side);
    format->cols = (int32_t)gw_lua_integer_field(L, 1, "cols", format->rows != 0, format->rows ? format->max_side : 0);
    format->spaced = gw_lua_boolean_field(L, 1, "spaced");
    format->numbers = gw_lua_boolean_field(L, 1, "numbers");
    format->narrow = gw_lua_boolean_field(L, 1, "narrow") || !format->spaced || !format->numbers;
    format->has_blank = gw_lua_boolean_field(L, 1, "has_blank");
    format->blank = gw_lua_integer_field(L, 1, "blank", INT64_MIN, INT64_MAX);
    take_symbols(L, format, 2, 3);
    take_columns(L, format, 4);
    gw_format_finish(format);
    luaL_setmetatable(L, FORMAT_TYPE);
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
    for (int32_t first = 0; first < grid->rows; first += batch) {
        int32_t count = grid->rows - first < batch ? grid->rows - first : batch;
        char *room = luaL_prepbuffsize(text, (size_t)count * bound + GW_WRITE_SLACK);
        size_t length = 0;
        gw_status status = gw_write_rows(format, grid, first, first + count, room, &length, fault);
        if (status != GW_OK) return status;
        luaL_addsize(text, length);
        if (gw_interrupted(&watch.interrupt)) gw_lua_raise_interrupt(text->L);
    }
    return GW_OK;
}

static int write_text(lua_State *L) {
    const gw_format *format = gw_lua_check_format(L, 1);
    const gw_grid *grid = gw_lua_kind_of(format) == GW_LUA_LIST ? gw_lua_check_list(L, 2, GW_TEXT_FIELDS)
                                                                : gw_lua_check_grid(L, 2, GW_LUA_BOARD);
    gw_fault fault;
    gw_status status = gw_format_allows(format, grid->rows, grid->cols, &fault);
    luaL_Buffer text;
    char *header = luaL_buffinitsize(L, &text, GW_WRITE_SLACK);
    luaL_addsize(&text, gw_write_header(format, grid->rows, grid->cols, header));
    if (status == GW_OK) status = add_rows(&text, format, grid, &fault);
    if (status != GW_OK) return gw_lua_push_fault(L, status, &fault);
    luaL_pushresult(&text);
    return 1;
}

int gw_open_text(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"format", new_format}, {"write", write_text}, {"convert", gw_lua_convert_text}, {NULL, NULL}};
    gw_lua_define_type(L, FORMAT_TYPE, NULL, NULL);
    luaL_newlib(L, functions);
    gw_lua_add_reader(L);
    return 1;
}
