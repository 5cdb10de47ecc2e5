#include "engine/ground/symmetry.h"

enum { FLIP = 1, MIRROR = 2, TRANSPOSE = 4, MOST_CELLS = 1 << 12 };

typedef struct mapping {
    const gw_ground *ground;
    int how;
    int32_t **places; /* By kind and place: the image. */
} mapping;

static int32_t image_of_cell(const mapping *map, int32_t cell) {
    const gw_world *world = map->ground->world;
    int32_t row = cell / world->cols, col = cell % world->cols;
    if (map->how & FLIP) row = world->rows - 1 - row;
    if (map->how & MIRROR) col = world->cols - 1 - col;
    return map->how & TRANSPOSE ? col * world->cols + row : row * world->cols + col;
}

/* The place of the same pose that covers the images of this one's cells, or GW_NONE. */
static int32_t image_of_place(const mapping *map, const gw_kind *kind, gw_place place) {
    const gw_world *world = map->ground->world;
    gw_list shape = kind->poses[place.pose];
    int32_t anchor = INT32_MAX;
    for (int32_t i = 0; i < shape.count; i += 2) {
        int32_t cell = image_of_cell(map, place.cell + gw_offset(world, shape, i));
        anchor = cell < anchor ? cell : anchor;
    }
    for (int32_t i = 0; i < shape.count; i += 2) {
        int32_t cell = image_of_cell(map, place.cell + gw_offset(world, shape, i)), j = 0;
        while (j < shape.count && cell != anchor + gw_offset(world, shape, j)) j += 2;
        if (j == shape.count) return GW_NONE;
    }
    return kind->place_of[place.pose * world->cells + anchor];
}

static bool maps_places(mapping *map) {
    const gw_world *world = map->ground->world;
    for (int32_t number = 0; number < world->kind_count; number++) {
        const gw_kind *kind = &world->kinds[number];
        for (int32_t place = 0; place < kind->place_count; place++)
            if ((map->places[number][place] = image_of_place(map, kind, kind->places[place])) == GW_NONE) return false;
    }
    return true;
}

static bool is_image(const mapping *map, gw_transfer piece, gw_transfer image) {
    if (piece.kind != image.kind || piece.kind == GW_NONE) return piece.kind == image.kind;
    const int32_t *places = map->places[piece.kind];
    return places[piece.from] == image.from && (piece.to == GW_NONE ? GW_NONE : places[piece.to]) == image.to;
}

/* It is enough that the image needs no cell that the move does not: repeating the map leads back to the move. */
static bool has_image(const mapping *map, const gw_ground_move *move) {
    const gw_ground *ground = map->ground;
    const int32_t *block = ground->first_move[move->mover.kind] + map->places[move->mover.kind][move->mover.from];
    for (const gw_ground_move *image = ground->moves + block[0]; image < ground->moves + block[1]; image++) {
        bool same = image->rule == move->rule && is_image(map, move->mover, image->mover) &&
                    is_image(map, move->other, image->other);
        for (int32_t i = 0; same && i < image->cell_count; i++) {
            same = false;
            for (int32_t j = 0; j < move->cell_count; j++)
                same |= image_of_cell(map, ground->cells[move->first_cell + j]) == ground->cells[image->first_cell + i];
        }
        if (same) return true;
    }
    return false;
}

/* Every condition is looked at, so the goal, the invariant and the rules' own are all covered. */
static bool keeps_the_rules(const mapping *map) {
    const gw_world *world = map->ground->world;
    for (const gw_condition *count = world->conditions; count < world->conditions + world->condition_count; count++) {
        if (count->test == GW_HOLDS) return false;
        for (int32_t place = 0; count->test == GW_COUNT && place < world->kinds[count->subject].place_count; place++)
            if (gw_set_has(count->places, place) != gw_set_has(count->places, map->places[count->subject][place]))
                return false;
    }
    for (size_t i = 0; i < map->ground->count; i++)
        if (map->ground->moves[i].mover.kind != GW_NONE && !has_image(map, &map->ground->moves[i])) return false;
    return true;
}

static void map_bit(gw_symmetry *symmetry, uint32_t bit, uint32_t image) {
    uint64_t *by_value = symmetry->by_byte[bit / 8];
    for (uint32_t value = 0; value <= UINT8_MAX; value++) by_value[value] |= (uint64_t)(value >> bit % 8 & 1) << image;
}

/* False unless the lone piece lies within one byte of the state. */
static bool map_within_byte(gw_symmetry *symmetry, const gw_kind *kind, const uint64_t *by_place) {
    gw_field field = *kind->fields;
    if (field.mask << field.shift % 8 > UINT8_MAX) return false;
    for (uint64_t value = 0; value <= UINT8_MAX; value++) {
        uint64_t place = value >> field.shift % 8 & field.mask;
        if (place <= (uint64_t)kind->place_count) symmetry->by_byte[field.shift / 8][value] |= by_place[place];
    }
    return true;
}

static bool add_images(gw_symmetries *found, const mapping *map) {
    const gw_world *world = map->ground->world;
    gw_symmetry *symmetry = NULL;
    if (!GW_TAKE_ROOM(&found->arena, symmetry, 1) ||
        !GW_TAKE_ROOM(&found->arena, symmetry->by_place, world->kind_count))
        return false;
    found->maps[found->count++] = symmetry;
    found->lone_count = 0;
    for (int32_t number = 0; number < world->kind_count; number++) {
        const gw_kind *kind = &world->kinds[number];
        const int32_t *images = map->places[number];
        for (int32_t place = 0; kind->as_set && place < kind->place_count; place++)
            map_bit(symmetry, kind->fields->shift + (uint32_t)place, kind->fields->shift + (uint32_t)images[place]);
        if (kind->as_set || !kind->capacity) continue;
        uint64_t *by_place = NULL;
        if (!GW_TAKE_ROOM(&found->arena, by_place, kind->place_count + 1)) return false;
        for (int32_t place = 0; place <= kind->place_count; place++)
            by_place[place] = (uint64_t)(place < kind->place_count ? images[place] : place) << kind->fields->shift;
        if (map_within_byte(symmetry, kind, by_place)) continue;
        symmetry->by_place[found->lone_count] = by_place;
        found->lone_fields[found->lone_count++] = *kind->fields;
    }
    return true;
}

static inline uint64_t image_of(const gw_symmetries *symmetries, const gw_symmetry *symmetry, uint64_t state) {
    uint64_t image = 0;
    for (int byte = 0; byte < 8; byte++) image ^= symmetry->by_byte[byte][state >> 8 * byte & UINT8_MAX];
    for (int lone = 0; lone < symmetries->lone_count; lone++)
        image ^=
            symmetry->by_place[lone][state >> symmetries->lone_fields[lone].shift & symmetries->lone_fields[lone].mask];
    return image;
}

void gw_take_least_images(const gw_symmetries *symmetries, uint64_t *restrict states, size_t count) {
    for (uint64_t *state = states; symmetries->count == 1 && state < states + count; state++) {
        uint64_t image = image_of(symmetries, symmetries->maps[0], *state);
        *state = image < *state ? image : *state;
    }
    for (uint64_t *state = states; symmetries->count > 1 && state < states + count; state++) {
        uint64_t least = *state;
        for (int i = 0; i < symmetries->count; i++) {
            uint64_t image = image_of(symmetries, symmetries->maps[i], *state);
            least = image < least ? image : least;
        }
        *state = least;
    }
}

gw_status gw_find_symmetries(gw_symmetries *found, const gw_ground *ground, gw_budget *budget) {
    const gw_world *world = ground->world;
    *found = (gw_symmetries){.arena = {budget, NULL}};
    if (!ground->exact || world->words > 1 || world->has_sorted_kinds || world->variable_count ||
        world->trigger_count || world->cells > MOST_CELLS)
        return GW_OK;
    mapping map = {.ground = ground};
    bool fits = GW_TAKE_ROOM(&found->arena, map.places, world->kind_count) &&
                GW_TAKE_ROOM(&found->arena, found->lone_fields, world->kind_count);
    for (int32_t kind = 0; fits && kind < world->kind_count; kind++)
        fits = GW_TAKE_ROOM(&found->arena, map.places[kind], world->kinds[kind].place_count);
    for (map.how = 1; fits && map.how < (world->rows == world->cols ? 2 * TRANSPOSE : TRANSPOSE); map.how++)
        if (maps_places(&map) && keeps_the_rules(&map)) fits = add_images(found, &map);
    return fits ? GW_OK : GW_OUT_OF_MEMORY;
}
