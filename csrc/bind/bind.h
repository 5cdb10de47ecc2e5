/* What the binding's files share. Any function here that takes a lua_State may raise, and any that allocates may run
 * finalizers: so let Lua own memory before filling it, and read a grid's `cells` and `width` after the last such call.
 */
#ifndef GW_BIND_BIND_H
#define GW_BIND_BIND_H

#include <lauxlib.h>
#include <lua.h>

#include "core/random.h"
#include "core/solver.h"

/* types.c */

/* Makes a metatable that scripts cannot reach, so that none can call a finalizer or swap a method. */
void gw_lua_define_type(lua_State *L, const char *name, const luaL_Reg *metamethods, const luaL_Reg *methods);

/* cpu.c */

/* Chooses the vector path, and adds `cpu` and `cpu_paths` to the table on top of the stack. */
void gw_lua_add_cpu(lua_State *L);
/* The path that this Lua state's solves take. */
gw_cpu gw_lua_cpu(lua_State *L);

/* fields.c: each reads one field of the table at `index`, and raises if it is not as asked. */

int64_t gw_lua_integer_field(lua_State *L, int index, const char *name, int64_t least, int64_t most);
bool gw_lua_boolean_field(lua_State *L, int index, const char *name);
/* The position of the field's string in `choices`, which ends with NULL. */
int gw_lua_choice_field(lua_State *L, int index, const char *name, const char *const *choices);
/* Item `position` of the list at `index`. */
int64_t gw_lua_integer_item(lua_State *L, int index, lua_Integer position, int64_t least, int64_t most);

/* Sets a field of the table on top of the stack. */
void gw_lua_set_integer(lua_State *L, const char *name, int64_t value);

/* grid.c */

typedef enum gw_lua_kind { GW_LUA_BOARD, GW_LUA_LIST } gw_lua_kind;

/* Pushes a grid of zeros. The sizes must be within the limits of core/grid.h. */
gw_grid *gw_lua_push_grid(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, int width);
/* Likewise, but the caller must write every cell. Memory is not touched until then. */
gw_grid *gw_lua_push_unfilled_grid(lua_State *L, gw_lua_kind kind, int32_t rows, int32_t cols, int width);
/* Pushes a copy of the board or list at `index`. */
gw_grid *gw_lua_push_copy(lua_State *L, int index);
/* Makes the grid at `index` at least this wide. */
void gw_lua_widen(lua_State *L, int index, int width);
/* NULL if the value is not of that kind. */
gw_grid *gw_lua_test_grid(lua_State *L, int index, gw_lua_kind kind);
gw_grid *gw_lua_check_grid(lua_State *L, int index, gw_lua_kind kind);
/* A list with this many columns. */
gw_grid *gw_lua_check_list(lua_State *L, int index, int32_t cols);
/* A board or a list. */
gw_grid *gw_lua_check_instance(lua_State *L, int index);

/* random.c */

gw_random *gw_lua_check_random(lua_State *L, int index);

/* limits.c */

/* Notices Ctrl-C. It must not move once begun. */
typedef struct gw_lua_watch {
    gw_interrupt interrupt;
    lua_State *main;
    lua_Hook hook;
    int mask, count;
} gw_lua_watch;

void gw_lua_watch_begin(lua_State *L, gw_lua_watch *watch);
/* Raises the error for Ctrl-C. */
int gw_lua_raise_interrupt(lua_State *L);

typedef struct gw_lua_limits {
    double seconds;
    size_t bytes;
} gw_lua_limits;

/* Reads `time_limit` and `memory_limit` from the table, or nil, at `index`. */
gw_lua_limits gw_lua_read_limits(lua_State *L, int index);

/* result.c */

/* Pushes nil, the message and { code, row, col }, counting from 1, and returns 3. */
int gw_lua_push_fault(lua_State *L, gw_status status, const gw_fault *fault);
/* Pushes a result table, less its solution. `second_name` is as in gw_solver. */
void gw_lua_push_outcome(lua_State *L, gw_status status, const gw_result *result, const char *second_name);
/* Likewise, for the general engine. */
struct gw_outcome;
void gw_lua_push_search_outcome(lua_State *L, const struct gw_outcome *outcome);
/* Pushes the list of move names. `names` is the index of the list that GW_MOVE_NAMED counts into. */
void gw_lua_push_moves(lua_State *L, const gw_move *moves, size_t count, int names);

/* solver.c */

/* Makes the metatable of solvers. */
void gw_lua_define_solvers(lua_State *L);

/* Pushes a solver for instances of `kind`, and returns zeroed room for its rules. Lua owns all of a solver's memory,
 * so building one may raise at any point. The table at `description` may hold `oracle`, a function from integers to
 * an integer, and `names`, a list of move names. */
void *gw_lua_push_solver(lua_State *L, const gw_solver *type, gw_lua_kind kind, size_t rules_size, int description);
/* A solver of lists refuses any that has not this many columns. */
void gw_lua_set_list_columns(lua_State *L, int index, int32_t cols);
/* More zeroed room that lives as long as the solver at `index`. */
void *gw_lua_solver_room(lua_State *L, int index, size_t count, size_t size);
/* The rules of the solver at `index`, which must be of that type. */
const void *gw_lua_check_rules(lua_State *L, int index, const gw_solver *type);
/* What the options, or nil, at `index` ask of a solve. The budget and the oracle are left to the caller. */
gw_request gw_lua_read_request(lua_State *L, int index);
/* A gw_oracle's `ask`, whose script is a lua_State with the solver at index 1. Under GW_RAISED the error stays on top
 * of the stack, so that the caller can let go of its memory before raising it. */
gw_status gw_lua_ask_oracle(void *script, const int64_t *question, int length, int64_t *answer);

/* Hands the space of the solver at index 1, on the board at `board`, to the explorer. The family must have one. */
gw_status gw_lua_explore_family(lua_State *L, int board, const gw_explorer *explorer, gw_budget *budget);

/* Each pushes one table of the module: gw_open_grid gives core.grid, and so on. */
int gw_open_grid(lua_State *L);
int gw_open_random(lua_State *L);
int gw_open_system(lua_State *L);
int gw_open_text(lua_State *L);
int gw_open_merge(lua_State *L);
int gw_open_jump(lua_State *L);
int gw_open_domino(lua_State *L);
int gw_open_robot(lua_State *L);
int gw_open_search(lua_State *L);
int gw_open_world(lua_State *L);
int gw_open_worlds(lua_State *L);
int gw_open_writing(lua_State *L);
int gw_open_survey(lua_State *L);
int gw_open_program(lua_State *L);
int gw_open_worker(lua_State *L);
int gw_open_shared_note(lua_State *L);

#endif
