/* What merge_play.c and merge_chance.c give to core.merge. */
#ifndef GW_BIND_MERGE_H
#define GW_BIND_MERGE_H

#include "bind/bind.h"

/* By gw_move_kind, ending with NULL. */
extern const char *const gw_lua_merge_directions[];

extern const luaL_Reg gw_lua_merge_play_functions[], gw_lua_merge_chance_functions[];

#endif
