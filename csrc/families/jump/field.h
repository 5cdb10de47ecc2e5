/* The board with a margin of holes round it, so that a jump is one addition and needs no test of bounds.
 * One strip of margin serves both as the right of a row and as the left of the next. */
#ifndef GW_JUMP_FIELD_H
#define GW_JUMP_FIELD_H

#include "families/jump/graph.h"

enum {
    GW_FIELD_MAX_DIRECTIONS = 25, /* Each can bring 9 jumps to a cell, and one from itself: all must fit in a byte. */
    GW_FIELD_INDEX_BITS = 27,
    GW_FIELD_NEVER = UINT8_MAX,
};

typedef struct gw_field {
    gw_jump_graph *graph;
    size_t size, stride;
    size_t first, end; /* The board lies within these. */
    uint32_t direction_count;
    bool standard;                           /* The directions are up, down, left and right, in any order. */
    int32_t deltas[GW_FIELD_MAX_DIRECTIONS]; /* What a jump of 1 adds to an index. */
    uint8_t *digits;                         /* 0 for a hole. */
    /* How many more jumps land on a cell before the one that releases it. It wraps round, so a cell at GW_FIELD_NEVER
     * is never released, and none is released twice. */
    uint8_t *waiting;
    uint32_t digit_count; /* Cells that hold 1..9. */
} gw_field;

/* Works out the layout, and allocates nothing. False if the rules or the size do not suit a field. */
bool gw_field_plan(gw_field *field, const gw_jump_graph *graph);

/* Plans and fills the digits. Release the field whatever the status. */
gw_status gw_field_lay_out(gw_field *field, gw_jump_graph *graph);
void gw_field_release(gw_field *field);

size_t gw_field_index(const gw_field *field, uint32_t cell);

typedef enum gw_field_wait {
    GW_WAIT_FOR_FIRST,  /* One jump. */
    GW_WAIT_FOR_ALL,    /* Every jump that the board holds. */
    GW_WAIT_FOR_LANDED, /* As many as have landed since GW_WAIT_FOR_FIRST. */
} gw_field_wait;

/* Sets what each cell that holds 1..9 waits for. The others are never released. */
gw_status gw_field_set_waiting(gw_field *field, gw_field_wait wait);

#endif
