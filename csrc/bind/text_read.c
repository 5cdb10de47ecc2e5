/* core.text.read: clean judge text with a header, from a string. Gives nothing for any other text. */
#include <stdlib.h>

#include "bind/text.h"

static bool take_cell(const gw_format *format, const char **at, int64_t *value) {
    while (**at == ' ' || **at == '\n' || **at == '\r') ++*at;
    if (format->narrow || !gw_is_digit((uint8_t)**at)) return gw_format_cell(format, (uint8_t)*(*at)++, value);
    for (*value = 0; gw_is_digit((uint8_t)**at); ++*at) {
        if (*value >= INT64_MAX / 10) return false;
        *value = *value * 10 + (**at - '0');
    }
    return true;
}

static int read_text(lua_State *L) {
    const gw_format *format = gw_lua_check_format(L, 1);
    size_t length = 0;
    const char *text = luaL_checklstring(L, 2, &length);
    char *end = NULL;
    long rows = strtol(text, &end, 10);
    long cols = format->header == GW_HEADER_COUNT ? GW_BLOCK_FIELDS : *end == ' ' ? strtol(end, &end, 10) : rows;
    long most = format->header == GW_HEADER_COUNT ? GW_MAX_BLOCKS : format->max_side;
    if (format->header == GW_HEADER_NONE || *end != '\n' || rows < 1 || cols < 1 || rows > most || cols > most ||
        (size_t)(rows * cols) > length)
        return 0;
    gw_grid *grid = gw_lua_push_grid(L, gw_lua_kind_of(format), (int32_t)rows, (int32_t)cols, 1);
    const char *at = end;
    for (size_t i = 0, count = gw_grid_count(grid); i < count; i++) {
        int64_t value = 0;
        if (!take_cell(format, &at, &value)) return 0;
        if (gw_width_of(value) > grid->width) gw_lua_widen(L, -1, gw_width_of(value));
        gw_grid_put(grid, i, value);
    }
    return text + length - at <= 1;
}

void gw_lua_push_reader(lua_State *L) {
    lua_pushcfunction(L, read_text);
}
