/* The contract that every family's solver fills in. */
#ifndef GW_CORE_SOLVER_H
#define GW_CORE_SOLVER_H

#include "core/budget.h"
#include "core/cpu.h"
#include "core/grid.h"
#include "core/status.h"

typedef enum gw_move_kind {
    GW_MOVE_UP,
    GW_MOVE_DOWN,
    GW_MOVE_LEFT,
    GW_MOVE_RIGHT,
    GW_MOVE_BY,    /* by:row,col   an offset */
    GW_MOVE_TO,    /* to:row,col   a cell, counted from 1 as in the name */
    GW_MOVE_CW,    /* cw:row,col   likewise */
    GW_MOVE_CCW,   /* ccw:row,col  likewise */
    GW_MOVE_AT,    /* at:row,col   a place, numbered as in the puzzle's text */
    GW_MOVE_NAMED, /* GW_MOVE_NAMED + i is name i, from 0, of the list that came with the rules. */
} gw_move_kind;

/* Of the four directions, `row` says how many more times the move is made, so that a long run takes little memory. */
typedef struct gw_move {
    int32_t kind, row, col;
} gw_move;

/* Rules that only a script knows, asked one question at a time and only from the thread that called the solver.
 * Anything but GW_OK must end the solve with that status. */
typedef struct gw_oracle {
    gw_status (*ask)(void *script, const int64_t *question, int length, int64_t *answer);
    void *script;
} gw_oracle;

typedef struct gw_explorer gw_explorer; /* See engine/space.h. */

typedef struct gw_request {
    bool solution; /* Record the moves. */
    bool plain;    /* The textbook algorithm on the plain rules. */
    int threads;
    gw_cpu cpu; /* The highest path allowed. */
    gw_budget *budget;
    const gw_oracle *oracle; /* NULL unless the rules came with one. */
    /* Unless 0, a solver whose work can grow exponentially stops, as if out of time, soon after passing this many
     * states. It lets a generator give up on a board at the same point on every machine. */
    uint64_t max_states;
    const gw_explorer *explorer; /* Unless NULL, a family that has a space hands it to this, in place of solving. */
    uint64_t first_state; /* Unless 0, where to begin in place of the start, for a family that says how it counts. */
} gw_request;

static inline bool gw_has_too_many_states(const gw_request *request, uint64_t states) {
    return request->max_states && states > request->max_states;
}

/* The caller zeroes everything before `fault`, and releases `moves` and `digits` whatever the status. */
typedef struct gw_result {
    bool has_value;
    bool has_moves;
    int64_t value;  /* The answer under GW_OK; when stopped, the best found so far. */
    int64_t second; /* See gw_solver.second_name. */
    uint64_t states;
    char *digits;   /* In place of a value past 2^63 - 1: its decimal digits, ending in NUL. From gw_allocate. */
    gw_move *moves; /* From gw_allocate; may be NULL when there are none. */
    size_t move_count;
    gw_fault fault;
} gw_result;

/* Rules are made once and then only read, so any number of threads may solve with them at once. */
typedef struct gw_solver {
    /* GW_OK, or GW_INVALID or GW_OVERSIZED with the first fault. */
    gw_status (*admit)(const void *rules, const gw_grid *instance, gw_fault *fault);
    /* Takes any grid: it refuses just what `admit` does, so that it can check and convert in one pass. */
    gw_status (*solve)(const void *rules, const gw_grid *instance, const gw_request *request, gw_result *result);
    const char *second_name; /* What the second number of an answer is called, or NULL if there is none. */
} gw_solver;

#endif
