/* Colour the cells as on a chessboard. If every move takes a tile to the other colour, it swaps that tile with the gap
 * and changes the gap's colour. So the parity of the permutation from a state to the goal always equals that of the
 * distance from its gap to the goal's, as it does at the goal. */
#include "engine/bounds/tiling.h"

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

/* Whether nothing but the other tiles limits a tile's moves. */
static bool is_unconditional(const gw_ground *ground) {
    const gw_world *world = ground->world;
    bool plain = ground->exact && world->unit_costs && !world->variable_count && !world->trigger_count &&
                 world->invariant == GW_ALWAYS && world->kind_count < GW_MAX_TILES;
    for (const gw_rule *rule = world->rules; rule < world->rules + world->rule_count; rule++)
        plain &= rule->action == GW_SLIDE && gw_is_bare(world, rule);
    for (const gw_kind *kind = world->kinds; kind < world->kinds + world->kind_count; kind++)
        plain &= kind->pose_count == 1 && kind->place_count == world->kind_count + 1;
    for (size_t i = 0; i < ground->count; i++) plain &= ground->moves[i].cell_count == 2;
    return plain;
}

static uint32_t places_beside(const gw_ground *ground, int32_t tile, int32_t place) {
    uint32_t beside = 0;
    for (int32_t i = ground->first_move[tile][place]; i < ground->first_move[tile][place + 1]; i++)
        beside |= 1U << ground->moves[i].mover.to;
    return beside;
}

static bool holds_together_without(const gw_tiling *tiling, int32_t missing) {
    uint32_t left = (UINT32_MAX >> (GW_MAX_TILES - tiling->place_count)) & ~(1U << missing);
    for (uint32_t edge = left & -left; edge; edge = ((edge & (edge - 1)) | tiling->beside[__builtin_ctz(edge)]) & left)
        left &= ~(edge & -edge);
    return !left;
}

/* Whether the tiles move alike and can come back, round several loops, and no one cell parts the board. The right
 * parity is then enough for a solution (R. M. Wilson, 1974), so that a search which remembers nothing will end. */
static bool find_neighbours(const gw_ground *ground, gw_tiling *tiling) {
    int ends = 0;
    bool open = true;
    for (int32_t place = 0; place < tiling->place_count; place++) {
        uint32_t beside = tiling->beside[place] = places_beside(ground, 0, place);
        ends += __builtin_popcount(beside);
        for (int32_t tile = 1; tile < ground->world->kind_count; tile++)
            open &= places_beside(ground, tile, place) == beside;
        for (int32_t other = 0; other < place; other++)
            open &= (beside >> other & 1) == (tiling->beside[other] >> place & 1);
    }
    for (int32_t place = 0; place < tiling->place_count; place++) open &= holds_together_without(tiling, place);
    return open && ends / 2 - tiling->place_count + 1 >= FEWEST_LOOPS;
}

/* Tries the reflection in the main diagonal. */
static void find_reflection(const gw_targets *targets, gw_tiling *tiling) {
    const gw_world *world = targets->ground->world;
    const gw_kind *kind = world->kinds;
    bool holds = world->rows == world->cols;
    for (int32_t place = 0; holds && place < tiling->place_count; place++) {
        int32_t cell = kind->places[place].cell;
        tiling->reflected[place] = kind->place_of[cell % world->cols * world->cols + cell / world->cols];
        holds = tiling->reflected[place] != GW_NONE;
    }
    for (int32_t place = 0; holds && place < tiling->place_count; place++)
        for (int32_t other = 0; other < tiling->place_count; other++)
            holds &= (tiling->beside[place] >> other & 1) ==
                     (tiling->beside[tiling->reflected[place]] >> tiling->reflected[other] & 1);
    holds &= tiling->reflected[tiling->last_gap] == tiling->last_gap;
    for (int32_t place = 0; !holds && place < tiling->place_count; place++) tiling->reflected[place] = place;
    for (int32_t tile = 0; tile < world->kind_count; tile++)
        for (int32_t twin = 0; twin < world->kind_count; twin++)
            if (targets->kinds[twin].first_home == tiling->reflected[targets->kinds[tile].first_home])
                tiling->twins[tile] = twin;
}

static gw_status find_opening(gw_targets *targets, int32_t last_gap) {
    const gw_world *world = targets->ground->world;
    gw_tiling *tiling = NULL;
    uint64_t *home = NULL;
    if (!GW_TAKE_ROOM(&targets->arena, tiling, 1) || !GW_TAKE_ROOM(&targets->arena, home, world->words))
        return GW_OUT_OF_MEMORY;
    for (int32_t tile = 0; tile < world->kind_count; tile++)
        gw_put(home, world->kinds[tile].fields[0], (uint64_t)targets->kinds[tile].first_home);
    tiling->place_count = world->kind_count + 1;
    tiling->last_gap = world->kinds->place_of[last_gap];
    if (!gw_holds(world, home, world->goal)) return GW_UNSOLVABLE;
    if (!find_neighbours(targets->ground, tiling)) return GW_OK;
    find_reflection(targets, tiling);
    targets->tiling = tiling;
    return GW_OK;
}

gw_status gw_examine_tiling(gw_targets *targets, const uint64_t *state) {
    const gw_world *world = targets->ground->world;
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
    if (parity_of(world, marks, bound_for) != (colour(world, gap) ^ colour(world, last_gap))) return GW_UNSOLVABLE;
    return is_unconditional(targets->ground) ? find_opening(targets, last_gap) : GW_OK;
}
