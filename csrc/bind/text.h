/* Shared by the files that make up core.text. */
#ifndef GW_BIND_TEXT_H
#define GW_BIND_TEXT_H

#include "bind/bind.h"
#include "core/text/format.h"

const gw_format *gw_lua_check_format(lua_State *L, int index);

static inline gw_lua_kind gw_lua_kind_of(const gw_format *format) {
    return format->header == GW_HEADER_COUNT ? GW_LUA_LIST : GW_LUA_BOARD;
}

int gw_lua_convert_text(lua_State *L);

/* Adds the reader's functions to the table on top of the stack. */
void gw_lua_add_reader(lua_State *L);

#endif
