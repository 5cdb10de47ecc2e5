/* core.text.convert: bytes in some encoding to UTF-8. */
#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "bind/text.h"

/* What stands for bytes that are no character. A stray 0xA0 is Latin-1's no-break space, which web pages are full of;
 * others are most likely a title in an older encoding. */
static const char *stand_in(const char *bytes, size_t unit) {
    return unit == 1 && *bytes == '\xA0' ? " " : "\xEF\xBF\xBD";
}

int gw_lua_convert_text(lua_State *L) {
    size_t left = 0;
    char *from = (char *)luaL_checklstring(L, 1, &left);
    const char *encoding = luaL_checkstring(L, 2);
    size_t unit = strcmp(encoding, "UTF-8") == 0 ? 1 : 2;
    size_t room = (left / unit + 1) * 3;
    luaL_Buffer text;
    char *start = luaL_buffinitsize(L, &text, room), *to = start;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return luaL_error(L, "cannot convert from %s: %s", encoding, strerror(errno));
    while (left && iconv(converter, &from, &left, &to, &room) == (size_t)-1) {
        for (const char *byte = stand_in(from, unit); *byte; room--) *to++ = *byte++;
        size_t skipped = left < unit ? left : unit;
        from += skipped;
        left -= skipped;
    }
    iconv_close(converter);
    luaL_pushresultsize(&text, (size_t)(to - start));
    return 1;
}
