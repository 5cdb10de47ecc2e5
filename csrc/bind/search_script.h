/* Lua's callbacks as a space. */
#ifndef GW_BIND_SEARCH_SCRIPT_H
#define GW_BIND_SEARCH_SCRIPT_H

#include "bind/search_state.h"

/* Lua owns it, since a script may keep `emit` for longer than the search lasts. */
typedef struct gw_lua_script {
    gw_space space;
    lua_State *L;
    int base, extras; /* Where its callbacks lie on the stack, and how many arguments follow them. */
    gw_budget *budget;
    gw_spelling spelling;
    const char *calling; /* The callback that is running, or that failed. Its error is then on top of the stack. */

    gw_successors *out; /* While `moves` runs. */
    gw_status status;   /* Why `emit` has stopped it. */
    bool keeps_names;
    int32_t emitted, name_count;
    int64_t moves_left; /* Until it stops as if out of time. */
} gw_lua_script;

/* Pushes what the gridwit.CoreSpace at `index` needs, which must stay on the stack. Sets `names` in that table: a
 * label is a position in it, or minus the move's ordinal. Nothing needs releasing until the space is used; after
 * that, `spelling.words` does. */
gw_lua_script *gw_lua_push_script(lua_State *L, int index, int settings, gw_budget *budget);

#endif
