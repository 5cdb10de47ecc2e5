/* Shared by the files that make up core.domino. */
#ifndef GW_BIND_DOMINO_H
#define GW_BIND_DOMINO_H

#include "bind/bind.h"
#include "domino/solver.h"

/* Raises the error for work that was interrupted or ran out of memory. */
int gw_lua_domino_raise(lua_State *L, gw_status status);

int gw_lua_domino_drop(lua_State *L);
int gw_lua_domino_generate(lua_State *L);
int gw_lua_domino_redraw(lua_State *L);

#endif
