/* Colour the cells as on a chessboard. If every move takes a tile to the other colour, it swaps that tile with the gap
 * and changes the gap's colour. So the parity of the permutation from a state to the goal always equals that of the
 * distance from its gap to the goal's, as it does at the goal. */
#include "engine/bounds/tiles.h"

enum { FEWEST_LOOPS = 3 };
enum { USED = 1, TAKEN = 2, HOME = 4 };

static int colour(const gw_world *world, int32_t cell) {
    return (cell / world->cols + cell % world->cols) & 1;
}

static bool moves_as_tiles(const gw_targets *targets) {
    const gw_ground *ground = targets->ground;
    const gw_world *world = ground->world;
    bool tiles = world->kind_count > 1 && !ground->simultaneous;
    for (int32_t number = 0; number < world->kind_count; number++) {
        const gw_kind *kind = &world->kinds[number];
        tiles &=
            kind->capacity == 1 && kind->one_cell && gw_is_followed(kind) && targets->kinds[number].home_count == 1;
    }
    for (const gw_ground_move *move = ground->moves; tiles && move < ground->moves + ground->count; move++) {
        if (move->mover.kind == GW_NONE) continue;
        const gw_place *places = world->kinds[move->mover.kind].places;
        tiles = move->other.kind == GW_NONE &&
                colour(world, places[move->mover.from].cell) != colour(world, places[move->mover.to].cell);
    }
    return tiles;
}

/* The one used cell that lacks the mark, or GW_NONE. */
static int32_t gap_in(const gw_world *world, const uint8_t *marks, int mark) {
    int32_t gap = GW_NONE, count = 0;
    for (int32_t cell = 0; cell < world->cells; cell++)
        if ((marks[cell] & (USED | mark)) == USED) gap = cell, count++;
    return count == 1 ? gap : GW_NONE;
}

/* Sorts it, and counts the swaps. */
static int parity_of(const gw_world *world, const uint8_t *marks, int32_t *bound_for) {
    int parity = 0;
    for (int32_t cell = 0; cell < world->cells; cell++)
        for (; marks[cell] && bound_for[cell] != cell; parity ^= 1) {
            int32_t home = bound_for[cell];
            bound_for[cell] = bound_for[home];
            bound_for[home] = home;
        }
    return parity;
}

/* Whether nothing but the tiles limits the moves, and each can go everywhere, round enough loops and into no blind
 * alley. */
static bool is_open(const gw_ground *ground) {
    const gw_world *world = ground->world;
    bool open = ground->exact && world->unit_costs && !world->variable_count && !world->trigger_count &&
                world->invariant == GW_ALWAYS;
    for (int32_t rule = 0; rule < world->rule_count; rule++)
        open &= world->rules[rule].action == GW_SLIDE && world->rules[rule].when == GW_ALWAYS;
    for (int32_t kind = 0; kind < world->kind_count; kind++) {
        int32_t places = world->kinds[kind].place_count;
        int32_t edges = (ground->first_move[kind][places] - ground->first_move[kind][0]) / 2;
        open &= places == world->kind_count + 1 && edges - places + 1 >= FEWEST_LOOPS;
        for (int32_t place = 0; place < places; place++)
            open &= ground->first_move[kind][place + 1] - ground->first_move[kind][place] > 1;
    }
    return open;
}

gw_status gw_classify_tiling(gw_targets *targets, const uint64_t *state, gw_tiling *tiling) {
    const gw_world *world = targets->ground->world;
    *tiling = GW_NO_TILING;
    if (!moves_as_tiles(targets)) return GW_OK;
    uint8_t *marks = NULL;
    int32_t *bound_for = NULL; /* By cell: where what is there must go. */
    if (!GW_TAKE_ROOM(&targets->arena, marks, world->cells) || !GW_TAKE_ROOM(&targets->arena, bound_for, world->cells))
        return GW_OUT_OF_MEMORY;
    for (int32_t number = 0; number < world->kind_count; number++) {
        const gw_kind *kind = &world->kinds[number];
        int32_t cell = kind->places[gw_get(state, kind->fields[0])].cell;
        int32_t home = bound_for[cell] = kind->places[targets->kinds[number].first_home].cell;
        if (marks[cell] & TAKEN || marks[home] & HOME) return GW_OK;
        for (int32_t place = 0; place < kind->place_count; place++) marks[kind->places[place].cell] |= USED;
        marks[cell] |= TAKEN;
        marks[home] |= HOME;
    }
    int32_t gap = gap_in(world, marks, TAKEN), last_gap = gap_in(world, marks, HOME);
    if (gap == GW_NONE) return GW_OK;
    bound_for[gap] = last_gap;
    if (parity_of(world, marks, bound_for) != (colour(world, gap) ^ colour(world, last_gap)))
        *tiling = GW_WRONG_PARITY;
    else if (is_open(targets->ground))
        *tiling = GW_OPEN_TILING;
    return GW_OK;
}
