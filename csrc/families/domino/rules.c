#include "families/domino/rules.h"

#include <string.h>

/* `along` is the offset toward the far end of the well, and `across` the other one. */
typedef struct seen_offset {
    int32_t along, across;
} seen_offset;

static seen_offset seen_from(int side, gw_domino_offset offset) {
    return side == GW_GREEN ? (seen_offset){offset.row, offset.col} : (seen_offset){offset.col, offset.row};
}

static bool make_piece(gw_domino_piece *piece, int side, const gw_domino_offset *offsets, size_t count) {
    seen_offset least = seen_from(side, offsets[0]);
    seen_offset most = least;
    for (size_t i = 1; i < count; i++) {
        seen_offset cell = seen_from(side, offsets[i]);
        if (cell.along < least.along) least.along = cell.along;
        if (cell.along > most.along) most.along = cell.along;
        if (cell.across < least.across) least.across = cell.across;
        if (cell.across > most.across) most.across = cell.across;
    }
    *piece = (gw_domino_piece){
        most.along - least.along + 1, most.across - least.across + 1, (int32_t)count, -least.across, {0}};
    if (piece->lines > GW_DOMINO_MAX_SPAN || piece->columns > GW_DOMINO_MAX_SPAN) return false;
    for (size_t i = 0; i < count; i++) {
        seen_offset cell = seen_from(side, offsets[i]);
        piece->tiles[most.along - cell.along] |= (uint64_t)1 << (cell.across - least.across);
    }
    return true;
}

bool gw_domino_make_shape(gw_domino_shape *shape, const gw_domino_offset *offsets, size_t count) {
    return make_piece(&shape->in[GW_GREEN], GW_GREEN, offsets, count) &&
           make_piece(&shape->in[GW_BLUE], GW_BLUE, offsets, count);
}

gw_domino_rules gw_domino_standard(gw_gravity gravity, gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES]) {
    gw_domino_make_shape(&shapes[0], (gw_domino_offset[]){{0, 0}}, 1);
    gw_domino_make_shape(&shapes[1], (gw_domino_offset[]){{0, 0}, {0, 1}}, 2);
    gw_domino_make_shape(&shapes[2], (gw_domino_offset[]){{0, 0}, {1, 0}}, 2);
    return (gw_domino_rules){gravity, 4, 4, 2, GW_DOMINO_STANDARD_SHAPES, shapes, .tabled = true};
}

static bool same_shape(const gw_domino_shape *first, const gw_domino_shape *second) {
    const gw_domino_piece *one = first->in;
    const gw_domino_piece *other = second->in;
    return one[GW_GREEN].origin == other[GW_GREEN].origin && one[GW_BLUE].origin == other[GW_BLUE].origin &&
           memcmp(one[GW_GREEN].tiles, other[GW_GREEN].tiles, sizeof one->tiles) == 0;
}

/* The buffer's depth is left out: lines that no block can reach change nothing. */
bool gw_domino_is_tabled(const gw_domino_rules *rules) {
    gw_domino_shape shapes[GW_DOMINO_STANDARD_SHAPES];
    gw_domino_rules standard = gw_domino_standard(rules->gravity, shapes);
    bool same =
        rules->width == standard.width && rules->depth == standard.depth && rules->shape_count == standard.shape_count;
    for (int i = 0; same && i < standard.shape_count; i++) same = same_shape(&rules->shapes[i], &shapes[i]);
    return same;
}

static gw_status admit_shape(const gw_domino_rules *rules, const gw_grid *blocks, int32_t index, gw_fault *fault) {
    long long type = gw_grid_get(blocks, gw_grid_index(blocks, index, GW_DOMINO_T));
    if (type < 1 || type > rules->shape_count)
        return gw_fail(fault, GW_INVALID, index, GW_DOMINO_T, "found t = %lld, expected a shape in 1..%d", type,
                       (int)rules->shape_count);
    const gw_domino_piece *pieces = rules->shapes[type - 1].in;
    if (gw_domino_places(rules, &pieces[GW_GREEN]) < 1 || gw_domino_places(rules, &pieces[GW_BLUE]) < 1)
        return gw_fail(fault, GW_INVALID, index, GW_DOMINO_T,
                       "found t = %lld, expected a shape that fits the %dx%d area", type, (int)rules->width,
                       (int)rules->width);
    return GW_OK;
}

static gw_status explain(const gw_domino_rules *rules, const gw_grid *blocks, int32_t index, gw_fault *fault) {
    if (admit_shape(rules, blocks, index, fault) != GW_OK) return GW_INVALID;
    long long type = gw_domino_shape_of(blocks, index) + 1;
    const gw_domino_piece *pieces = rules->shapes[type - 1].in;
    long long x = gw_grid_get(blocks, gw_grid_index(blocks, index, GW_DOMINO_X));
    int side = gw_domino_is_inside(rules, &pieces[GW_BLUE], x) ? GW_GREEN : GW_BLUE;
    int least = pieces[side].origin;
    return gw_fail(fault, GW_INVALID, index, gw_domino_field(side),
                   "found %c = %lld, expected %d..%d, which keeps a block of t = %lld inside the area",
                   side == GW_BLUE ? 'x' : 'y',
                   (long long)gw_grid_get(blocks, gw_grid_index(blocks, index, gw_domino_field(side))), least,
                   least + gw_domino_places(rules, &pieces[side]) - 1, type);
}

gw_status gw_domino_find_fault(const gw_domino_rules *rules, const gw_grid *blocks, int32_t first, gw_fault *fault) {
    gw_domino_block block;
    for (int32_t index = first; index < blocks->rows; index++)
        if (!gw_domino_read(rules, blocks, index, &block)) return explain(rules, blocks, index, fault);
    return GW_OK;
}

gw_status gw_domino_admit(const void *rules, const gw_grid *blocks, gw_fault *fault) {
    if (!((const gw_domino_rules *)rules)->best) return gw_domino_find_fault(rules, blocks, 0, fault);
    gw_status status = GW_OK;
    for (int32_t index = 0; index < blocks->rows && status == GW_OK; index++)
        status = admit_shape(rules, blocks, index, fault);
    return status;
}
