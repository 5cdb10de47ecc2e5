/* The rules of the domino family, and how a block of an instance enters each well.
 *
 * Both wells are seen the same way: line 0 is the farthest from the entrance, and a column is the placing area's
 * column in the green well and its row in the blue one. */
#ifndef GW_DOMINO_RULES_H
#define GW_DOMINO_RULES_H

#include "core/solver.h"

enum {
    GW_DOMINO_MAX_WIDTH = 1000,
    GW_DOMINO_MAX_LINES = 10000,   /* Of the depth, and of the buffer. */
    GW_DOMINO_MAX_CELLS = 1000000, /* In one well. */
    GW_DOMINO_MAX_SHAPES = 10000,
    GW_DOMINO_MAX_SPAN = 64, /* A shape's longer side. */
    GW_DOMINO_MAX_OFFSET = 10000,
    GW_DOMINO_STANDARD_SHAPES = 3,
};

typedef enum gw_domino_side { GW_GREEN, GW_BLUE, GW_DOMINO_SIDES } gw_domino_side;

typedef enum gw_gravity { GW_CASCADE, GW_SHIFT, GW_STICKY, GW_LOOSE, GW_GRAVITIES } gw_gravity;

/* A shape as one well sees it, moved to line 0 and column 0. */
typedef struct gw_domino_piece {
    int32_t lines, columns, tile_count;
    int32_t origin;                     /* The block's y (green) or x (blue) that puts the piece in column 0. */
    uint64_t tiles[GW_DOMINO_MAX_SPAN]; /* For each line, bit c is column c. */
} gw_domino_piece;

typedef struct gw_domino_shape {
    gw_domino_piece in[GW_DOMINO_SIDES];
} gw_domino_shape;

/* A well's cells as well.h lays them out, up to its highest tile. They need not be aligned. */
typedef struct gw_domino_tiles {
    const void *cells;
    int32_t height;
} gw_domino_tiles;

/* No shape's span is more than `buffer`, so a block always fits above tiles that keep out of the buffer. */
typedef struct gw_domino_rules {
    gw_gravity gravity;
    int32_t width, depth, buffer;
    int32_t shape_count;
    const gw_domino_shape *shapes;
    bool tabled; /* What gw_domino_is_tabled says, asked once. */
    bool best;   /* The goal "best": of each block only t counts, and the player chooses x and y. */
    gw_domino_tiles starts[GW_DOMINO_SIDES]; /* The wells that best play begins with. */
} gw_domino_rules;

typedef struct gw_domino_offset {
    int32_t row, col;
} gw_domino_offset;

/* `count` is at least 1. False if the shape spans more than GW_DOMINO_MAX_SPAN. */
bool gw_domino_make_shape(gw_domino_shape *shape, const gw_domino_offset *offsets, size_t count);

/* The judge's rules but for the gravity. They point into `shapes`. */
gw_domino_rules gw_domino_standard(gw_gravity gravity, gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES]);

/* Whether the wells and shapes are the judge's, for which there are tables under every gravity. */
bool gw_domino_is_tabled(const gw_domino_rules *rules);

/* How many columns the piece can enter at; 0 or less if the well is too narrow. */
static inline int32_t gw_domino_places(const gw_domino_rules *rules, const gw_domino_piece *piece) {
    return rules->width - piece->columns + 1;
}

/* `place` is the block's y for a green piece, and its x for a blue one. */
static inline bool gw_domino_is_inside(const gw_domino_rules *rules, const gw_domino_piece *piece, int64_t place) {
    return place >= piece->origin && place < piece->origin + gw_domino_places(rules, piece);
}

enum { GW_DOMINO_T, GW_DOMINO_X, GW_DOMINO_Y, GW_DOMINO_FIELDS };

/* The field of a block that says where it enters this well. */
static inline int gw_domino_field(int side) {
    return side == GW_GREEN ? GW_DOMINO_Y : GW_DOMINO_X;
}

/* The shape of an admitted block, from 0. */
static inline int32_t gw_domino_shape_of(const gw_grid *blocks, int32_t index) {
    return (int32_t)gw_grid_get(blocks, gw_grid_index(blocks, index, GW_DOMINO_T)) - 1;
}

typedef struct gw_domino_block {
    const gw_domino_shape *shape;
    int32_t column[GW_DOMINO_SIDES];
} gw_domino_block;

/* False if the rules forbid block `index`. */
static inline bool gw_domino_read(const gw_domino_rules *rules, const gw_grid *blocks, int32_t index,
                                  gw_domino_block *block) {
    size_t start = (size_t)index * GW_DOMINO_FIELDS;
    int64_t type = gw_grid_get(blocks, start);
    if (type < 1 || type > rules->shape_count) return false;
    block->shape = &rules->shapes[type - 1];
    for (int side = 0; side < GW_DOMINO_SIDES; side++) {
        const gw_domino_piece *piece = &block->shape->in[side];
        int64_t place = gw_grid_get(blocks, start + (size_t)gw_domino_field(side));
        if (!gw_domino_is_inside(rules, piece, place)) return false;
        block->column[side] = (int32_t)place - piece->origin;
    }
    return true;
}

/* GW_INVALID with the first block from `first` on that the rules forbid, or GW_OK. */
gw_status gw_domino_find_fault(const gw_domino_rules *rules, const gw_grid *blocks, int32_t first, gw_fault *fault);

/* As gw_solver.admit. */
gw_status gw_domino_admit(const void *rules, const gw_grid *blocks, gw_fault *fault);

#endif
