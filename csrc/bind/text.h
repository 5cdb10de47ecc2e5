/* Shared by the files that make up core.text. */
#ifndef GW_BIND_TEXT_H
#define GW_BIND_TEXT_H

#include "bind/bind.h"

#define GW_LUA_FORMAT_TYPE "gridwit.format"

/* text_cells.c */
void gw_lua_define_cells(lua_State *L);
int gw_lua_new_cells(lua_State *L);

/* text_convert.c */
int gw_lua_convert_text(lua_State *L);
int gw_lua_end_lines(lua_State *L);
int gw_lua_replace_characters(lua_State *L);
int gw_lua_measure_text(lua_State *L);

#endif
