/* Lua's integers, strings and boards as the search's states. */
#ifndef GW_BIND_SEARCH_STATE_H
#define GW_BIND_SEARCH_STATE_H

#include "bind/bind.h"
#include "engine/space.h"

/* Where a state is spelled out. Zeroed, it is empty; release `words` to its budget. */
typedef struct gw_spelling {
    uint64_t *words;
    size_t capacity;
} gw_spelling;

/* GW_OK, GW_OUT_OF_MEMORY, or GW_INVALID if the value is no state. It never raises. */
gw_status gw_lua_to_state(lua_State *L, int index, gw_spelling *spelling, gw_budget *budget, gw_state *state);

/* Pushes a value of its own for the stored state. Nothing may be added to the store meanwhile. */
void gw_lua_push_state(lua_State *L, gw_state state);

#endif
