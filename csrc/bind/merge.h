/* What merge_play.c gives to core.merge. */
#ifndef GW_BIND_MERGE_H
#define GW_BIND_MERGE_H

#include "bind/bind.h"

/* By gw_move_kind, ending with NULL. */
extern const char *const gw_lua_merge_directions[];

extern const luaL_Reg gw_lua_merge_play_functions[];

#endif
