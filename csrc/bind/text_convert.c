/* The passes over every byte of a text: to UTF-8, to LF line ends, and counting lines. */
#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "bind/text.h"

/* What stands for bytes that are no character. A stray 0xA0 is Latin-1's no-break space, which web pages are full of;
 * others are most likely a title in an older encoding. */
static const char *stand_in(const char *bytes, size_t unit) {
    return unit == 1 && *bytes == '\xA0' ? " " : "\xEF\xBF\xBD";
}

/* (bytes, encoding, more) */
int gw_lua_convert_text(lua_State *L) {
    size_t left = 0;
    char *from = (char *)luaL_checklstring(L, 1, &left);
    const char *encoding = luaL_checkstring(L, 2);
    bool more = lua_toboolean(L, 3);
    size_t unit = strcmp(encoding, "UTF-8") == 0 ? 1 : 2;
    size_t room = (left / unit + 1) * 3;
    luaL_Buffer text;
    char *start = luaL_buffinitsize(L, &text, room), *to = start;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return luaL_error(L, "cannot convert from %s: %s", encoding, strerror(errno));
    while (left && iconv(converter, &from, &left, &to, &room) == (size_t)-1 && !(more && errno == EINVAL)) {
        for (const char *byte = stand_in(from, unit); *byte; room--) *to++ = *byte++;
        size_t skipped = left < unit ? left : unit;
        from += skipped;
        left -= skipped;
    }
    iconv_close(converter);
    luaL_pushresultsize(&text, (size_t)(to - start));
    lua_pushlstring(L, from, left);
    return 2;
}

static bool is_plain(const uint8_t *bytes, size_t length) {
    uint8_t odd = 0;
    for (size_t i = 0; i < length; i++)
        odd |= ((uint8_t)(bytes[i] - ' ') > '~' - ' ') & ((uint8_t)(bytes[i] - '\t') > 1);
    return !odd;
}

/* (text) */
int gw_lua_end_lines(lua_State *L) {
    size_t length = 0;
    const char *text = luaL_checklstring(L, 1, &length), *end = text + length;
    lua_settop(L, 1);
    if (memchr(text, '\r', length)) {
        luaL_Buffer lines;
        char *start = luaL_buffinitsize(L, &lines, length), *to = start;
        for (const char *stop = NULL; (stop = memchr(text, '\r', (size_t)(end - text)));) {
            memcpy(to, text, (size_t)(stop - text));
            to += stop - text;
            *to++ = '\n';
            text = stop + (stop[1] == '\n' ? 2 : stop[1] == '\r' && stop[2] == '\n' ? 3 : 1);
        }
        memcpy(to, text, (size_t)(end - text));
        luaL_pushresultsize(&lines, (size_t)(to - start + (end - text)));
        text = lua_tolstring(L, -1, &length);
    }
    lua_pushboolean(L, is_plain((const uint8_t *)text, length));
    return 2;
}

/* (text, replacements): as gsub does, for the characters beyond ASCII, and several times as fast. */
int gw_lua_replace_characters(lua_State *L) {
    size_t length = 0;
    const char *at = luaL_checklstring(L, 1, &length), *end = at + length;
    luaL_checktype(L, 2, LUA_TTABLE);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    while (at < end) {
        if ((uint8_t)*at <= INT8_MAX) {
            luaL_addchar(&text, *at++);
            continue;
        }
        const char *first = at++;
        while (at < end && ((uint8_t)*at & 0xC0) == 0x80) at++;
        lua_pushlstring(L, first, (size_t)(at - first));
        if (lua_gettable(L, 2) == LUA_TSTRING) {
            luaL_addvalue(&text);
        } else {
            lua_pop(L, 1);
            luaL_addlstring(&text, first, (size_t)(at - first));
        }
    }
    luaL_pushresult(&text);
    return 1;
}

/* Counts in bytes, a block at a time, which compilers turn into vector code. */
static lua_Integer count_bytes(const uint8_t *at, const uint8_t *end, uint8_t mask, uint8_t wanted) {
    enum { BLOCK = 128 };
    lua_Integer count = 0;
    for (; end - at >= BLOCK; at += BLOCK) {
        uint8_t some = 0;
        for (int i = 0; i < BLOCK; i++) some += (at[i] & mask) == wanted;
        count += some;
    }
    for (; at < end; at++) count += (*at & mask) == wanted;
    return count;
}

/* (text, from, to) */
int gw_lua_measure_text(lua_State *L) {
    size_t length = 0;
    const uint8_t *text = (const uint8_t *)luaL_checklstring(L, 1, &length);
    lua_Integer from = luaL_checkinteger(L, 2), to = luaL_checkinteger(L, 3);
    luaL_argcheck(L, from >= 1 && from <= to && to - 1 <= (lua_Integer)length, 2, "outside the text");
    const uint8_t *line = text + from - 1, *end = text + to - 1;
    lua_Integer lines = count_bytes(line, end, UINT8_MAX, '\n');
    if (lines)
        for (line = end; line[-1] != '\n';) line--;
    lua_pushinteger(L, lines);
    lua_pushinteger(L, end - line - count_bytes(line, end, 0xC0, 0x80)); /* Such bytes continue a character. */
    return 2;
}
