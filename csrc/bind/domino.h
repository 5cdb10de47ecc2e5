/* Shared by the files that make up core.domino. */
#ifndef GW_BIND_DOMINO_H
#define GW_BIND_DOMINO_H

#include "bind/work.h"
#include "families/domino/solver.h"

/* It points into the string at `index`. */
gw_domino_tiles gw_lua_domino_check_well(lua_State *L, int index, const gw_domino_rules *rules);

int gw_lua_domino_drop(lua_State *L);
int gw_lua_domino_mistaken_drop(lua_State *L);
int gw_lua_domino_generate(lua_State *L);
int gw_lua_domino_redraw(lua_State *L);

#endif
